"""A brief or a digest, annotated: for a file, a letter, a notebook, the web page or Markdown."""

from surebrief.rendering.html import render_fragment, render_html, render_letter, render_notebook, stylesheet
from surebrief.rendering.markdown import render_markdown
from surebrief.rendering.notes import render_notes

__all__ = [
    "render_fragment",
    "render_html",
    "render_letter",
    "render_markdown",
    "render_notebook",
    "render_notes",
    "stylesheet",
]
