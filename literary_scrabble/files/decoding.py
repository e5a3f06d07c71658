"""Text in any usual encoding, as UTF-8 with LF line ends.

Books stay as UTF-8 bytes from here on: one curly quote doubles the size of a `str`.
"""

import codecs
from collections.abc import Iterator

from literary_scrabble.files.limits import MEGABYTE

# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_WIDE_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_ASCII = bytes(range(128))
_STRAY_BYTES = "literary-scrabble-cp1252"


def _read_as_cp1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_STRAY_BYTES, _read_as_cp1252)


def wide_encoding(data: bytes) -> str | None:
    """The UTF-16 or UTF-32 codec that the data is in, if any."""
    for mark, encoding in _WIDE_MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, English in UTF-16 shows itself by a zero in every other byte.
    head = data[:4096]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) <= len(head) / 40:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def to_utf8(data: bytes, declared: str | None = None) -> bytes:
    """The text as valid UTF-8. `declared` is the charset that an HTML page claims."""
    if wide := wide_encoding(data):
        data = _transcode(data, wide, "replace")
    elif not data.isascii():
        data = _from_narrow(data.removeprefix(codecs.BOM_UTF8), declared)
    data = data.replace(b"\r\n", b"\n") if b"\r" in data else data
    if b"\r" in data:  # Old Mac line ends, or CR CR LF from converting a file once too often.
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return data


def _from_narrow(data: bytes, declared: str | None) -> bytes:
    if _is_utf8(data):
        return data
    if declared and (legacy := _legacy_codec(declared)):
        return _transcode(data, legacy, "replace")
    if _is_mostly_utf8(data):
        return _transcode(data, "utf-8", _STRAY_BYTES)
    return _transcode(data, "cp1252", "replace")  # It holds all of Latin-1's letters.


def _legacy_codec(declared: str) -> str | None:
    """The codec for a declared charset, unless guessing would do better."""
    try:
        keeps_ascii = b"<a>".decode(declared, "replace") == "<a>"
    except (LookupError, UnicodeError):
        return None
    name = codecs.lookup(declared).name
    # Pages that declare ASCII or Latin-1 hold Windows quotes, and browsers read them so.
    guessable = name.startswith("utf") or name in ("ascii", "iso8859-1") or "escape" in name
    return name if keeps_ascii and not guessable else None


def _is_utf8(data: bytes) -> bool:
    try:
        for _ in _decode_in_chunks(data, "utf-8", "strict"):
            pass
    except UnicodeDecodeError:
        return False
    return True


def _is_mostly_utf8(data: bytes) -> bool:
    """Whether it is UTF-8 with a few stray bytes, which must not garble every quote."""
    sound = sum(
        len(chunk.encode().translate(None, _ASCII))
        for chunk in _decode_in_chunks(data, "utf-8", "ignore")
    )
    stray = len(data.translate(None, _ASCII)) - sound
    return sound > 2 * stray


def _transcode(data: bytes, encoding: str, errors: str) -> bytes:
    return b"".join(chunk.encode() for chunk in _decode_in_chunks(data, encoding, errors))


def _decode_in_chunks(data: bytes, encoding: str, errors: str) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    for start in range(0, len(data), MEGABYTE):
        yield decoder.decode(data[start : start + MEGABYTE], start + MEGABYTE >= len(data))
