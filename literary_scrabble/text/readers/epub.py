"""EPUB 2 and 3: the documents of the spine, in order, as one page."""

import posixpath
import unicodedata
from urllib.parse import unquote

from lxml import etree

from literary_scrabble.errors import ReadError
from literary_scrabble.files.archives import Archive
from literary_scrabble.files.kinds import EPUB_CONTAINER, as_text, is_binary
from literary_scrabble.files.limits import HTML_LIMIT
from literary_scrabble.text.readers import Document, html

_ENCRYPTION = "META-INF/encryption.xml"
_STANDARD_EBOOKS_PAGES = frozenset(
    ["titlepage.xhtml", "imprint.xhtml", "colophon.xhtml", "uncopyright.xhtml"]
)


def read(archive: Archive) -> Document:
    rootfile = _xml(archive, EPUB_CONTAINER).find(".//{*}rootfile")
    if rootfile is None:
        raise _damaged(f"{EPUB_CONTAINER} names no package")
    package_name = _member(archive, "", rootfile.get("full-path", ""))
    package = _xml(archive, package_name)
    chapters = _spine(archive, package, posixpath.dirname(package_name))
    _refuse_protected(archive, chapters)
    if _is_standard_ebook(package):
        chapters = [c for c in chapters if posixpath.basename(c) not in _STANDARD_EBOOKS_PAGES]
    pages = [_read_chapter(archive, chapter) for chapter in chapters]
    return Document(
        text=b"\n\n".join(page.text for page in pages),
        title=package.findtext(".//{*}title") or "",
        author=package.findtext(".//{*}creator") or "",
        from_gutenberg=any(page.from_gutenberg for page in pages),
    )


def _damaged(cause: str) -> ReadError:
    return ReadError(f"the EPUB is damaged: {cause}; get a fresh copy")


def _member(archive: Archive, folder: str, href: str) -> str:
    """The name in the archive that a link stands for."""
    for path in (unquote(href.partition("#")[0]), href):
        name = posixpath.normpath(posixpath.join(folder, path)).lstrip("/")
        # Zip tools on macOS decompose the accents in names.
        for spelling in (name, *(unicodedata.normalize(form, name) for form in ("NFC", "NFD"))):
            if spelling in archive.names:
                return spelling
    raise _damaged(f"{unquote(href)} is missing")


def _xml(archive: Archive, name: str) -> etree._Element:
    HTML_LIMIT.check(archive.size(_member(archive, "", name)))
    parser = etree.XMLParser(resolve_entities=False, no_network=True)
    try:
        return etree.fromstring(archive.read(name).lstrip(), parser)
    except etree.LxmlError:
        raise _damaged(f"{name} is not well-formed XML") from None


def _spine(archive: Archive, package: etree._Element, folder: str) -> list[str]:
    manifest = {item.get("id"): item for item in package.iterfind(".//{*}item")}
    chapters = []
    for reference in package.iterfind(".//{*}itemref"):
        item = manifest.get(reference.get("idref"))
        if item is None:
            raise _damaged(f"the chapter {reference.get('idref')} is missing from its manifest")
        media_type = item.get("media-type", "")
        if not media_type.startswith("image/") or "svg" in media_type:
            chapters.append(_member(archive, folder, item.get("href", "")))
    if not chapters:
        raise _damaged("it lists no chapter")
    return list(dict.fromkeys(chapters))


def _refuse_protected(archive: Archive, chapters: list[str]) -> None:
    """Raise if a chapter is encrypted. Fonts often are, and that is no protection."""
    if _ENCRYPTION not in archive.names:
        return
    references = _xml(archive, _ENCRYPTION).iterfind(".//{*}CipherReference")
    encrypted = {unquote(reference.get("URI", "")).lstrip("/") for reference in references}
    if not encrypted.isdisjoint(chapters):
        raise ReadError("the EPUB is protected by DRM; use a DRM-free edition")


def _is_standard_ebook(package: etree._Element) -> bool:
    credit = f"{package.findtext('.//{*}publisher')} {package.findtext('.//{*}identifier')}"
    return "standardebooks" in credit.lower().replace(" ", "")


def _read_chapter(archive: Archive, name: str) -> Document:
    HTML_LIMIT.check(archive.size(name))
    data = archive.read(name)
    if not data.strip():
        raise _damaged(f"{name} is empty")
    if is_binary(data):
        raise ReadError(
            f"its chapter {name} is not text, so the EPUB is damaged or protected by DRM; "
            "use a fresh, DRM-free copy"
        )
    return html.read(as_text(data))
