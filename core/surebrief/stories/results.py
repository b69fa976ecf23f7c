"""What `digest` returns."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

import msgspec

from surebrief.summary import Summary
from surebrief.version import __version__


@dataclass(frozen=True, slots=True)
class Story:
    """The articles that an editor would put under one heading, and their brief."""

    headline: str
    document_ids: tuple[str, ...]  # oldest first; the history's are not among them
    status: Literal["new", "continuing"]  # "continuing" if the history has articles on it
    summary: Summary
    sources: int  # independent ones
    first_date: str | None
    last_date: str | None
    number: int | None = None  # in a topic, where it stays the same from run to run

    @property
    def is_lone_article(self) -> bool:
        """Such a story is shown as its headline alone, unless it answers a question or continues another."""
        return len(self.document_ids) == 1 and self.status == "new" and not self.summary.query

    def to_dict(self) -> dict[str, Any]:
        return {**_fields(self), "document_ids": [*self.document_ids], "summary": self.summary.to_dict()}


@dataclass(frozen=True, slots=True)
class Digest:
    """The stories by rank, with the lone articles last."""

    stories: tuple[Story, ...]
    query: str | None = None
    left_out: int = 0  # stories that the limit left out
    nothing_new: bool = False
    unanswered: bool = False
    notes: tuple[str, ...] = ()
    version: str = __version__

    @property
    def text(self) -> str:
        """Each headline above its brief, then the lone articles' headlines."""
        blocks = [f"{each.headline}\n{each.summary.text}".strip() for each in self.stories if not each.is_lone_article]
        headlines = "\n".join(each.headline for each in self.stories if each.is_lone_article)
        return "\n\n".join(filter(None, [*blocks, headlines]))

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, as the command line prints it and the service returns it."""
        stories = [story.to_dict() for story in self.stories]
        return {**_fields(self), "stories": stories, "notes": [*self.notes], "text": self.text}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Digest":
        return msgspec.convert(data, cls)


def _fields(result: Story | Digest) -> dict[str, Any]:
    return {each.name: getattr(result, each.name) for each in fields(result)}
