"""Small books in each format, for tests and benchmarks."""

from tests.support import zipped

WORD = 'xmlns:w="urn:word" xmlns:mc="urn:compatibility"'
OPEN_DOCUMENT = " ".join(
    f'xmlns:{name}="urn:{name}"' for name in ["office", "text", "style", "draw", "svg", "dc"]
)
_PICTURE = "BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 00> EI"


def properties(title, author):
    return f"<p xmlns:dc='urn:dc'><dc:title>{title}</dc:title><dc:creator>{author}</dc:creator></p>"


def word_paragraph(text, style=""):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>'


def docx(body, title="", author="", **parts):
    """A Word file. Each further argument is a part, such as `footnotes`."""
    parts["document"] = f"<w:body>{body}</w:body>"
    files = {f"word/{name}.xml": f"<w:{name} {WORD}>{x}</w:{name}>" for name, x in parts.items()}
    return zipped(files | {"docProps/core.xml": properties(title, author)})


def odt(body, title="", author="", styles="", kind="text"):
    content = (
        f"<office:document-content {OPEN_DOCUMENT}>"
        f"<office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:{kind}>{body}</office:{kind}></office:body>"
        "</office:document-content>"
    )
    return zipped({"content.xml": content, "meta.xml": properties(title, author)})


def rtf(body):
    return rf"{{\rtf1\ansi\ansicpg1252{{\fonttbl{{\f0 Times;}}}}{body}}}".encode()


def fb2(body, after=""):
    return (
        '<?xml version="1.0" encoding="utf-8"?><FictionBook xmlns="urn:fb" xmlns:l="urn:link">'
        "<description><title-info><genre>antique</genre><author><first-name>Ada</first-name>"
        "<last-name>Reed</last-name><id>7</id></author><book-title>A Tale</book-title></title-info>"
        "<document-info><author><nickname>typist</nickname></author></document-info></description>"
        f"<body>{body}</body>{after}</FictionBook>"
    ).encode()


def tei(body, prolog=""):
    return (
        f'{prolog}<TEI xmlns="urn:tei"><teiHeader><fileDesc><titleStmt>'
        "<title>A Tale : digital edition</title><author>Reed, Ada [pseud.] (1832-1898).</author>"
        "</titleStmt></fileDesc><revisionDesc>checked by script</revisionDesc></teiHeader>"
        f"<text><body>{body}</body></text></TEI>"
    ).encode()


def pdf(pages, title="", author="", *, scanned=(), bookmarks=(), locked=False):
    """A PDF with a string of lines for each page. `scanned` pages also hold a picture.

    Each bookmark is a title and a page's index.
    """
    page_ids = [6 + 2 * index for index in range(len(pages))]
    first_mark = 6 + 2 * len(pages)
    objects = [
        "<</Type/Catalog/Pages 2 0 R/Outlines 5 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(f'{n} 0 R' for n in page_ids)}]>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Times-Roman/Encoding/WinAnsiEncoding>>",
        f"<</Title({title})/Author({author})>>",
        f"<</First {first_mark} 0 R>>" if bookmarks else "<<>>",
    ]
    for index, page in enumerate(pages):
        lines = "".join(f"<{line.encode('cp1252', 'ignore').hex()}>'" for line in page.split("\n"))
        stream = f"{_PICTURE if index in scanned else ''} BT /F 11 Tf 13 TL 60 780 Td {lines} ET"
        objects += [
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {page_ids[index] + 1} 0 R>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    for place, (label, index) in enumerate(bookmarks, 1):
        following = f"/Next {first_mark + place} 0 R" if place < len(bookmarks) else ""
        objects.append(f"<</Title({label})/Dest[{page_ids[index]} 0 R/Fit]{following}>>")
    key = f"<{'ab' * 32}>"
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O{key}/U{key}>>/ID[<00><00>]" if locked else ""
    return _with_cross_references(objects, f"/Root 1 0 R/Info 4 0 R{lock}")


def _with_cross_references(objects, trailer):
    data = bytearray(b"%PDF-1.4\n")
    table = [f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"]
    for number, content in enumerate(objects, 1):
        table.append(f"{len(data):010} 00000 n \n")
        data += f"{number} 0 obj\n{content}\nendobj\n".encode()
    table.append(f"trailer<</Size {len(objects) + 1}{trailer}>>\nstartxref\n{len(data)}\n%%EOF\n")
    return bytes(data) + "".join(table).encode()


def _each(pattern, paragraphs):
    return "".join(pattern.format(paragraph.replace("&", "&amp;")) for paragraph in paragraphs)


def _as_rtf(paragraphs):
    text = "\\par\\par\n".join(paragraph.replace("\n", " ") for paragraph in paragraphs)
    return rtf("".join(c if c.isascii() else rf"\u{ord(c)}?" for c in text))


def _as_pdf(paragraphs, lines_on_page=30):
    lines = "\n".join(paragraphs).split("\n")
    starts = range(0, len(lines), lines_on_page)
    return pdf(["\n".join(lines[start : start + lines_on_page]) for start in starts])


WRITERS = {
    ".pdf": _as_pdf,
    ".docx": lambda paragraphs: docx(_each(word_paragraph("{}"), paragraphs)),
    ".odt": lambda paragraphs: odt(_each("<text:p>{}</text:p>", paragraphs)),
    ".rtf": _as_rtf,
    ".fb2": lambda paragraphs: fb2(_each("<p>{}</p>", paragraphs)),
    ".tei": lambda paragraphs: tei(_each("<p>{}</p>", paragraphs)),
    ".md": lambda paragraphs: "\n\n".join(paragraphs).encode(),
}
"""For each suffix, what makes a file's bytes of a list of paragraphs."""
