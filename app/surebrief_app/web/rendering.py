"""Rendering one stored result. Run as a program, it does so within a limit of memory: JSON in, the rendering out."""

import json
import resource
import sys
from functools import cache
from typing import Any

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined

from surebrief import Digest, Story, Summary
from surebrief.rendering import render_fragment, render_html, render_markdown
from surebrief.rendering.annotation import annotate
from surebrief.rendering.display import one_line
from surebrief.rendering.outline import LONE_HEADING, Section

Stored = Summary | Digest | Story

MAX_RENDERED_BYTES = 10_000_000
_MOST_MEMORY = 300_000_000


def parse(stored_json: str) -> Stored:
    data = json.loads(stored_json)
    if "headline" in data:
        return msgspec.convert(data, Story)
    return (Digest if "stories" in data else Summary).from_dict(data)


def summaries(stored: Stored) -> list[Summary]:
    if isinstance(stored, Summary):
        return [stored]
    return [story.summary for story in (stored.stories if isinstance(stored, Digest) else [stored])]


def render(stored: Stored, form: str) -> bytes:
    """A story alone has no file of its own."""
    if form == "fragment" or isinstance(stored, Story):
        text = _fragment(stored)
    else:
        text = render_html(stored) if form == "html" else render_markdown(stored)
    return text.encode(errors="replace")


def _fragment(stored: Stored) -> str:
    if isinstance(stored, Summary):
        return render_fragment(stored)
    if isinstance(stored, Story):
        return _macros().story(_section(stored))
    sections = [_section(story) for story in stored.stories if not story.is_lone_article]
    lone = [_section(story) for story in stored.stories if story.is_lone_article]
    return _macros().digest(sections, lone, map(one_line, stored.notes))


def _section(story: Story) -> Section:
    return Section(story, annotate(story.summary))


@cache
def _macros() -> Any:
    environment = Environment(loader=PackageLoader("surebrief_app.web"), autoescape=True, undefined=StrictUndefined)
    environment.filters["fragment"] = render_fragment
    return environment.get_template("stories.html", globals={"lone_heading": LONE_HEADING}).module


def main(form: str) -> None:
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    rendered = render(parse(sys.stdin.read()), form)
    if len(rendered) > MAX_RENDERED_BYTES:
        sys.exit(1)
    sys.stdout.buffer.write(rendered)


if __name__ == "__main__":
    main(sys.argv[1])
