"""Other forms of a word, for when the one that was played is not in the book."""

from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import VOWELS

_ENDINGS = ("", "S", "ES", "ED", "ING", "ER", "ERS", "EST", "LY", "NESS")
_SPELLINGS = (("OR", "OUR"), ("IZ", "IS"), ("TER", "TRE"), ("GRAY", "GREY"), ("ENSE", "ENCE"))
_SHORTEST_STEM = 3
_MOST = 6


def near_forms(word: str, lexicon: Lexicon) -> list[str]:
    """The lexicon's inflections and respellings of the word, the book's commonest first."""
    spellings = {word} | {
        word.replace(one, other)
        for pair in _SPELLINGS
        for one, other in (pair, pair[::-1])
        if len(word) > _SHORTEST_STEM + 1 or one == word
    }
    forms = {form for spelt in spellings for stem in _stems(spelt) for form in _inflections(stem)}
    found = (forms | spellings) & lexicon.word_set - {word}
    return sorted(found, key=lambda form: (-lexicon.counts.get(form, 0), form))[:_MOST]


def _stems(word: str) -> set[str]:
    """Whatever could inflect to the word. The guesses are checked by inflecting them."""
    cut = {word.removesuffix(ending) for ending in _ENDINGS}
    guesses = {guess for rest in cut for guess in (rest, rest + "E", rest[:-1], rest[:-1] + "Y")}
    return {stem for stem in guesses if len(stem) >= _SHORTEST_STEM and word in _inflections(stem)}


def _inflections(stem: str) -> set[str]:
    return {stem} | {form for ending in _ENDINGS[1:] for form in _joined(stem, ending)}


def _joined(stem: str, ending: str) -> list[str]:
    def is_vowel(letter: str) -> bool:
        return letter in VOWELS

    if stem.endswith("Y") and not is_vowel(stem[-2]) and ending != "ING":
        return [] if ending == "S" else [stem[:-1] + "I" + ending]
    if ending == "ES":
        return [stem + ending] if stem.endswith(("S", "X", "Z", "CH", "SH", "O")) else []
    if not is_vowel(ending[0]):
        return [stem + ending]
    if stem.endswith("E"):
        return [stem[:-1] + ending, stem + ending]
    if is_vowel(stem[-2]) and not is_vowel(stem[-3]) and stem[-1] not in "AIOUWXY":
        # HOP doubles its P. A longer word doubles it or not, as its stress falls.
        doubled = stem + stem[-1] + ending
        return [doubled] if sum(map(is_vowel, stem)) == 1 else [doubled, stem + ending]
    return [stem + ending]
