"""Rendering one stored brief. Run as a program, it does so within a limit of memory: the summary in, the result out."""

import json
import resource
import sys

from surebrief import Summary
from surebrief.rendering import render_fragment, render_html, render_markdown

MAX_RENDERED_BYTES = 10_000_000
_MOST_MEMORY = 300_000_000
_RENDERERS = {"fragment": render_fragment, "html": render_html, "markdown": render_markdown}


def render(summary: Summary, form: str) -> bytes:
    return _RENDERERS[form](summary).encode(errors="replace")


def main(form: str) -> None:
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    rendered = render(Summary.from_dict(json.load(sys.stdin)), form)
    if len(rendered) > MAX_RENDERED_BYTES:
        sys.exit(1)
    sys.stdout.buffer.write(rendered)


if __name__ == "__main__":
    main(sys.argv[1])
