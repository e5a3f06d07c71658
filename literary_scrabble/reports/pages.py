"""Filling the HTML templates, which escape whatever they are given."""

import base64
import hashlib
from functools import cache
from pathlib import Path

import jinja2

from literary_scrabble.books.word_rules import RuleSet, WordRules

_TEMPLATES = Path(__file__).with_name("templates")
_SCRIPT = (_TEMPLATES / "sorting.js").read_text(encoding="utf-8")


def render(template: str, rules: WordRules, **values: object) -> str:
    return _environment().get_template(template).render(rules=_describe(rules), **values)


def content_policy() -> str:
    """Lets a page use its own styles and the sorting script, and fetch nothing."""
    digest = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
    return (
        f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(content_policy=content_policy(), sorting_script=_SCRIPT)
    return environment


def _describe(rules: WordRules) -> str:
    sentences = [f"A word is playable if it is in the book and in {rules.dictionary.name}."]
    if rules.rule_set is RuleSet.CLUB:
        sentences.append("Club rules add every two- and three-letter word.")
    if rules.allowed or rules.denied:
        sentences.append("House rules apply.")
    return " ".join(sentences)
