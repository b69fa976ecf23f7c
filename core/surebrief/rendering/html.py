"""The HTML forms of a brief, all from one set of templates."""

import base64
import hashlib
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from surebrief.rendering.annotation import annotate
from surebrief.rendering.articles import NAMED_OTHERS, articles
from surebrief.rendering.charts import chart
from surebrief.rendering.display import clean, direction, one_line, spelled_day
from surebrief.rendering.outline import LONE_HEADING, outline
from surebrief.stories import Digest
from surebrief.summary import Summary

if TYPE_CHECKING:
    from jinja2 import Environment


def render_html(summary: Summary | Digest, whole_articles: bool = False) -> str:
    """One self-contained file that runs and fetches nothing: the brief, its sources, and the passages that it cites.

    Whoever gets the file gets the text in it, so the rest of each article is left out, unless `whole_articles`.
    A digest is given as `render_letter` gives it.
    """
    if isinstance(summary, Digest):
        return render_letter(summary)
    css = stylesheet("theme", "brief", "file")
    digest = base64.b64encode(hashlib.sha256(css.encode()).digest()).decode()
    return _render("file.html", summary, css=css, digest=digest, whole_articles=whole_articles)


def render_letter(result: Summary | Digest, title: str | None = None) -> str:
    """For e-mail and phones: one column with inline styles, which links to the articles and holds none of them."""
    letter = _environment().get_template("letter.html")
    if isinstance(result, Summary):
        brief = annotate(result)
        return letter.render(title=title or brief.title, brief=brief, digest=None)
    whole = outline(result)
    return letter.render(title=title or whole.title, brief=None, digest=whole)


def render_notebook(summary: Summary) -> str:
    """The brief and its sources, in the colours of the notebook around them."""
    return _render("notebook.html", summary, css=stylesheet("brief"))


def render_fragment(summary: Summary) -> str:
    """The brief for a page that loads `stylesheet("brief")`, with its articles in a `<template>`."""
    return _render("fragment.html", summary)


@cache
def stylesheet(*names: str) -> str:
    folder = files("surebrief.rendering") / "styles"
    return "".join((folder / f"{name}.css").read_text("utf-8") for name in names)


def _render(template: str, summary: Summary, **values: object) -> str:
    return _environment().get_template(template).render(brief=annotate(summary), **values)


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("surebrief.rendering"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        clean=clean, direction=direction, articles=articles, chart=chart, one_line=one_line, spelled_day=spelled_day
    )
    environment.globals.update(named_others=NAMED_OTHERS, lone_heading=LONE_HEADING)
    return environment
