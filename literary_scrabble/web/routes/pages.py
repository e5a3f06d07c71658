"""The report and the crib sheet, as the command line writes them."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from literary_scrabble.reports.pages import content_policy
from literary_scrabble.reports.sheet import sheet_page
from literary_scrabble.shelf.batches import load_batch
from literary_scrabble.web.context import NamedBooks, Rules, on_shelf

router = APIRouter(tags=["Pages"], default_response_class=HTMLResponse)


@router.get("/report")
def report(books: NamedBooks, rules: Rules) -> HTMLResponse:
    """The books side by side; the whole shelf by default."""
    from literary_scrabble.reports.comparison import Comparison
    from literary_scrabble.reports.report import report_page

    comparison = Comparison(load_batch(books or None, rules).all_or_raise())
    return _page(report_page(comparison, comparison.table, rules))


@router.get("/sheet/{name}")
def sheet(name: str, rules: Rules) -> HTMLResponse:
    return _page(sheet_page(rules.lexicon([on_shelf(name)]), rules))


def _page(html: str) -> HTMLResponse:
    return HTMLResponse(html, headers={"Content-Security-Policy": content_policy()})
