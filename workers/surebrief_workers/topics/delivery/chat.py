"""The message of a Slack incoming webhook, which Mattermost and Rocket.Chat take too."""

import re
from typing import Any

from surebrief import Digest, Summary
from surebrief.rendering.display import one_line
from surebrief_workers.topics.delivery.lines import Line, lines_of

MOST_CHARACTERS = 12_000
_LONGEST_TEXT = 1_500
_GAP = "\u200b"
# Slack has escapes for three characters only. Other marks of its formatting give way to look-alikes.
_MARKS = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "*": "∗", "`": "ˋ", "~": "∼", "|": "∣"})
_EDGE_UNDERSCORE = re.compile(r"(?<![^\W_])_|_(?![^\W_])")
# Mentions, channels, Markdown's links, bare links and emoji, which no option turns off in every tool.
_TRIGGER = re.compile(r"[@#](?=\w)|\](?=[(\[:])|:(?=//|[\w+-]*[a-z][\w+-]*:)")


def chat_message(title: str, result: Summary | Digest) -> dict[str, Any]:
    lines = [*map(_written, [Line(one_line(title), is_heading=True), *lines_of(result)])]
    room = MOST_CHARACTERS
    shown: list[str] = []
    for line in lines:
        if (room := room - len(line) - 1) < 0:
            shown.append(f"… and {len(lines) - len(shown):,} more lines.")
            break
        shown.append(line)
    return {"text": "\n".join(shown), "unfurl_links": False, "unfurl_media": False}


def _written(line: Line) -> str:
    if line.is_heading:
        return f"*{_inert(line.text).strip()}*"
    if line.source and line.source.url:
        # Mattermost rewrites a link as Markdown, where a bracket would end it.
        target = line.source.url.replace("&", "&amp;").replace("[", "%5B").replace("]", "%5D")
        return f"• {_inert(line.text)} (<{target}|{_inert(line.origin)}>)"
    return f"• {_inert(line.text)} ({_inert(line.origin)})" if line.source else f"• {_inert(line.text)}"


def _inert(text: str) -> str:
    text = text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"
    return _TRIGGER.sub(rf"\g<0>{_GAP}", _EDGE_UNDERSCORE.sub("ˍ", text)).translate(_MARKS)
