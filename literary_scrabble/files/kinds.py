"""What a file is, judged by its content."""

import re

from literary_scrabble.errors import ReadError
from literary_scrabble.files.decoding import to_utf8, wide_encoding

SAVE_AS_TEXT = "save it as plain text or EPUB, and use that"
_UNPACK = "unpack it, and use the book inside"
_FIND_TEXT = "use the book as plain text, HTML or EPUB"
_KINDLE = "a Kindle file; get the book as EPUB, or convert it with Calibre"

_REFUSED = {
    rb"\s{0,1024}%PDF-": f"a PDF; {SAVE_AS_TEXT}",
    rb".{60}(?:BOOKMOBI|TEXtREAd)|\xeaDRMION|CONT\x02\x00|TPZ0": _KINDLE,
    rb"\xd0\xcf\x11\xe0": f"a Word or other Office document; {SAVE_AS_TEXT}",
    rb"\{\\rtf": f"an RTF (Word) document; {SAVE_AS_TEXT}",
    rb"Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY|.{257}ustar[\0 ][0 ][0\0]": (
        f"a binary archive other than zip or gzip; {_UNPACK}"
    ),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": f"a binary image, not text; {_FIND_TEXT}",
}
# Tabs, line ends, form feeds, bells, backspaces, escapes and DOS's end mark do occur in text.
_CONTROLS = bytes([*range(7), *range(14, 26), *range(28, 32)])
_SAMPLE_BYTES = 65536

_HTML_OPENING = re.compile(
    rb"\s*<(?:!doctype\s+html|!--|(?:html|head|body|meta|title|style|script|div|span|section|p|pre"
    rb"|article|main|h[1-6]|table|ul|ol|blockquote|center|font|br|a|b|i|em|strong)[\s>/])"
)
_HTML_ANYWHERE = re.compile(rb"^\s{0,99}<(?:html|body)[\s>]|</(?:p|div|h[1-6])>\s{0,99}<", re.M)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_gzip(data: bytes) -> bool:
    return data.startswith(b"\x1f\x8b")


def is_archive(data: bytes) -> bool:
    return is_zip(data) or is_gzip(data)


def is_html(data: bytes) -> bool:
    head = to_utf8(data[:8192]).lower()
    if head.lstrip().startswith(b"<?xml"):
        return True
    return bool(_HTML_OPENING.match(head) or _HTML_ANYWHERE.search(head))


def refuse_unreadable(data: bytes) -> None:
    """Raise for anything that is not text, naming its kind and what to do instead."""
    for signature, refusal in _REFUSED.items():
        if re.match(signature, data, re.DOTALL):
            raise ReadError(f"it is {refusal}")
    if _is_binary(data):
        raise ReadError(f"it is a binary file, not text; {_FIND_TEXT}")


def _is_binary(data: bytes) -> bool:
    sample = data[:_SAMPLE_BYTES]
    if wide_encoding(sample):
        sample = to_utf8(sample)
    sample = sample.rstrip(b"\0") or sample  # Old transfers padded a text with zeros.
    controls = len(sample) - len(sample.translate(None, _CONTROLS))
    return controls > len(sample) / 100
