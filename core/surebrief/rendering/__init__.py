"""A summary as an annotated brief: for a file, a notebook, the web page or Markdown."""

from surebrief.rendering.html import render_fragment, render_html, render_notebook, stylesheet
from surebrief.rendering.markdown import render_markdown
from surebrief.rendering.notes import render_notes

__all__ = ["render_fragment", "render_html", "render_markdown", "render_notebook", "render_notes", "stylesheet"]
