"""A brief or a digest as lines with their sources, for plain-text mail and for chat."""

from collections.abc import Iterator
from dataclasses import dataclass

from surebrief import Digest, Summary
from surebrief.rendering.annotation import Brief, Source, annotate
from surebrief.rendering.display import one_line
from surebrief.rendering.notes import describe_series
from surebrief.rendering.outline import LONE_HEADING, outline


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    source: Source | None = None
    is_heading: bool = False

    @property
    def origin(self) -> str:
        """Such as "Courier, 10 Mar 2025"."""
        return ", ".join(filter(None, (self.source.outlet or self.source.name, self.source.day))) if self.source else ""


def lines_of(result: Summary | Digest) -> Iterator[Line]:
    if isinstance(result, Summary):
        yield from _brief(annotate(result))
        return
    whole = outline(result)
    for section in whole.sections:
        yield Line(section.headline, is_heading=True)
        yield from _brief(section.brief)
    if whole.lone_articles:
        yield Line(LONE_HEADING, is_heading=True)
    yield from (Line(each.headline, each.source) for each in whole.lone_articles)
    yield from (Line(f"Note: {note}") for note in whole.notes)


def plain_text(title: str, result: Summary | Digest) -> str:
    blocks = [one_line(title)]
    for line in lines_of(result):
        if line.is_heading:
            blocks.append(f"== {line.text} ==")
        else:
            below = filter(None, (line.origin, line.source.url if line.source else None))
            blocks.append("\n  ".join([f"- {line.text}", *below]))
    return "\n\n".join(blocks) + "\n"


def _brief(brief: Brief) -> Iterator[Line]:
    for claim in brief.claims:
        warning = f"[{claim.standing}] " if claim.standing else ""
        yield Line(warning + one_line(claim.sentence.line), claim.source)
        yield from (Line(f"{each.label}: {one_line(each.text)}", each.mention.source) for each in claim.remarks)
    yield from (Line(one_line(describe_series(each))) for each in brief.series)
    yield from (Line(f"Note: {one_line(note)}") for note in brief.summary.notes)
