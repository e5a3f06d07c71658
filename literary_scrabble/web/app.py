"""The application: its routes, its static files, and our errors as HTTP replies."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from literary_scrabble import __version__, errors
from literary_scrabble.books.word_rules import DEFAULT_RULES, WordRules
from literary_scrabble.folding import printable
from literary_scrabble.web.guard import Access, Guard
from literary_scrabble.web.routes import books, games, pages, table
from literary_scrabble.web.schemas import Problem

_STATIC = Path(__file__).with_name("static")
_STATUSES = {
    errors.UnknownBookError: 404,
    errors.UnknownGameError: 404,
    errors.StaleGameError: 409,
    errors.DownloadError: 502,
    errors.WriteError: 507,
}


def create_app(rules: WordRules = DEFAULT_RULES, access: Access | None = None) -> FastAPI:
    """`rules` are the dictionary and house rules of every request."""
    app = FastAPI(
        title="Literary Scrabble",
        version=__version__,
        docs_url=None,  # FastAPI's own pages fetch their scripts from elsewhere.
        redoc_url=None,
        responses={422: {"model": Problem}, "4XX": {"model": Problem}},
    )
    app.state.rules = rules
    app.add_middleware(Guard, access=access or Access())
    for router in (books.router, table.router, games.router):
        app.include_router(router, prefix="/api/v1")
    app.include_router(pages.router)
    mimetypes.add_type("text/javascript", ".js")  # Windows may call it text, and modules then fail.
    app.mount("/static", StaticFiles(directory=_STATIC))

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    def index() -> FileResponse:
        return FileResponse(_STATIC / "index.html")

    @app.exception_handler(errors.LiteraryScrabbleError)
    def our_error(_: Request, error: errors.LiteraryScrabbleError) -> JSONResponse:
        status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 422)
        return _problem(status, str(error), getattr(error, "reason", None))

    @app.exception_handler(RequestValidationError)
    def bad_request(_: Request, error: RequestValidationError) -> JSONResponse:
        faults = [f"{'.'.join(map(str, e['loc']))}: {e['msg']}." for e in error.errors()[:3]]
        return _problem(422, " ".join(faults))

    @app.exception_handler(ClientDisconnect)
    def abandoned(_: Request, error: ClientDisconnect) -> JSONResponse:
        return _problem(400, "The request was cut short.")

    return app


def _problem(status: int, message: str, reason: str | None = None) -> JSONResponse:
    return JSONResponse(Problem(detail=printable(message), reason=reason).model_dump(), status)
