"""The page for a link that does not work. It stands alone, since its reader may load no file."""

import base64
import hashlib
from html import escape

from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse

_STYLE = """
:root { color-scheme: light dark; font: 1.1rem/1.45 Georgia, serif }
body { max-width: 34rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.7rem; font-weight: 400; line-height: 1.15 }
input, button { margin-top: 0.3rem; padding: 0.5rem 0.8rem; font: inherit }
input { width: 7rem; text-transform: uppercase }
"""
_STYLE_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
_POLICY = (
    f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; img-src data:; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'"
)
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>This link does not work · Literary Scrabble</title>
<link rel="icon" href="data:,">
<style>{style}</style>
<main>
<h1>This link does not work</h1>
<p>{message}</p>
{advice}
</main>
</html>
"""
_FOR_THE_HOST = """<p>If you run the server: open the link that <code>literary-scrabble serve</code>
printed in its terminal.</p>"""
_ASK_FOR_A_LINK = """<p>Ask whoever runs the server for its current link. The link changes each time
the server starts.</p>"""
_TYPE_A_CODE = """<form action="/j">
<label>Or type the code that ends the address on the host's screen<br>
<input name="code" required autocomplete="off" autocapitalize="characters" spellcheck="false">
</label> <button>Join</button>
</form>"""


class DeadLinkError(HTTPException):
    """A refusal to let a stranger in to a shared game."""


def dead_link_page(refusal: HTTPException, *, is_sharing: bool) -> HTMLResponse:
    advice = _TYPE_A_CODE if is_sharing else _ASK_FOR_A_LINK
    page = _PAGE.format(style=_STYLE, message=escape(refusal.detail), advice=advice + _FOR_THE_HOST)
    return HTMLResponse(page, refusal.status_code, {"Content-Security-Policy": _POLICY})
