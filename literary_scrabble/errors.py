"""Everything that the library raises on purpose. Each message is fit to show to a player."""


class LiteraryScrabbleError(Exception):
    """The base of all our errors."""


class InputError(LiteraryScrabbleError, ValueError):
    """Letters, a number or an option that make no sense."""


class UnknownBookError(LiteraryScrabbleError, LookupError):
    """A name that fits no book, or more than one."""


class ReadError(LiteraryScrabbleError):
    """A file that is missing, damaged, too large or of a kind that we do not read."""


class WriteError(LiteraryScrabbleError):
    """Something could not be stored. What was there before is untouched."""


class DownloadError(LiteraryScrabbleError):
    """Project Gutenberg's mirror could not be reached, or sent the wrong thing."""


class LiteraryScrabbleWarning(UserWarning):
    """Part of the work was skipped, such as a damaged book, and the rest went on."""
