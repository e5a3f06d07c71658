"""How much one book may hold."""

from literary_scrabble.errors import ReadError

MEGABYTE = 2**20
MAX_TEXT_BYTES = 200 * MEGABYTE
MAX_HTML_BYTES = 50 * MEGABYTE
MAX_ARCHIVE_FILES = 10_000


def check_text_size(size: int) -> None:
    if size > MAX_TEXT_BYTES:
        raise ReadError(f"it is over the limit of {MAX_TEXT_BYTES // MEGABYTE} MB for one book")


def check_html_size(size: int) -> None:
    if size > MAX_HTML_BYTES:
        raise ReadError(
            f"it is over the limit of {MAX_HTML_BYTES // MEGABYTE} MB for one HTML document"
        )
