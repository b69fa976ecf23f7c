"""Disputes and figures as lines of plain text."""

from surebrief.rendering.annotation import Point, Remark, Series, Source, annotate
from surebrief.rendering.display import one_line
from surebrief.stories import Digest
from surebrief.summary import Summary


def render_notes(summary: Summary | Digest) -> list[str]:
    """What a reader of `summary.text` should also know: its notes, its disputes and its changing figures."""
    if isinstance(summary, Digest):
        stories = [each for each in summary.stories if not each.is_lone_article]
        return [
            *(f"{one_line(each.headline)}: {note}" for each in stories for note in render_notes(each.summary)),
            *summary.notes,
        ]
    brief = annotate(summary)
    disputes = [
        f"Sentence {claim.number} is {claim.standing.lower()}. {describe_remark(remark)}"
        for claim in brief.claims
        for remark in claim.remarks
        if claim.standing and remark.kind != "earlier"
    ]
    corrections = [
        f"Sentence {claim.number} overtakes an earlier one. {describe_remark(remark)}"
        for claim in brief.claims
        for remark in claim.remarks
        if remark.kind == "earlier" and not _gives_a_figure(summary, remark)
    ]
    return [*summary.notes, *disputes, *corrections, *map(describe_series, brief.series)]


def describe_remark(remark: Remark) -> str:
    return f"{remark.label} ({_origin(remark.mention.source)}): {remark.text}"


def describe_series(series: Series) -> str:
    values = ("; " if series.contested else " -> ").join(map(_point, series.points))
    return f"{series.title}, {'sources differ' if series.contested else 'changed'}: {values}"


def _gives_a_figure(summary: Summary, remark: Remark) -> bool:
    start, end = remark.mention.span or (0, 0)
    values = (value for figure in summary.figures for value in figure.values)
    return any(each.document_id == remark.mention.source.document.id and start <= each.start < end for each in values)


def _point(point: Point) -> str:
    return f"{one_line(point.value.text)} ({_origin(point.sources[0])})"


def _origin(source: Source) -> str:
    return ", ".join(filter(None, (one_line(source.document.id), source.publisher, source.day)))
