"""The Markdown form of a brief or a digest."""

import re

from surebrief.rendering.annotation import Brief, Claim, Piece, Point, Series, Source, annotate
from surebrief.rendering.display import one_line
from surebrief.rendering.outline import LONE_HEADING, LoneArticle, outline
from surebrief.stories import Digest
from surebrief.summary import Summary

# CommonMark's inline syntax, and the tables, strike-through and mathematics that common dialects add.
_INLINE_SYNTAX = re.compile(r"[\\`*_\[\]<>&|~$#{}]")
_LIST_MARKER = re.compile(r"^(\d*)([-+.)=])(?=[-= ]|$)")
_WORDS = re.compile(r"[^\W_](?:.*[^\W_])?")


def render_markdown(result: Summary | Digest) -> str:
    """The sentences with their cues in italics, then the numbered sources; for a digest, story by story."""
    if isinstance(result, Summary):
        brief = annotate(result)
        return "\n\n".join([f"# {_escape(brief.title)}", *_brief(brief, "##")])
    whole = outline(result)
    blocks = [f"# {_escape(whole.title)}"]
    for section in whole.sections:
        blocks += [f"## {_escape(section.headline)}", f"*{section.facts}*", *_brief(section.brief, "###")]
    if whole.lone_articles:
        blocks += [f"## {LONE_HEADING}", "\n".join(map(_lone_article, whole.lone_articles))]
    return "\n\n".join([*blocks, *map(_note, whole.notes)])


def _brief(brief: Brief, heading: str) -> list[str]:
    blocks = [*map(_note, brief.summary.notes)]
    if brief.claims:
        blocks.append("\n".join(map(_claim, brief.claims)))
        if brief.series:
            blocks += [f"{heading} Figures", "\n".join(map(_series, brief.series))]
        blocks += [
            f"{heading} Sources",
            "\n".join(f"{each.number}. {_cited(each.name, each)}" for each in brief.sources),
        ]
    return blocks


def _note(note: str) -> str:
    return f"> {_opening(_escape(one_line(note)))}"


def _lone_article(article: LoneArticle) -> str:
    return f"- {_cited(article.headline, article.source) if article.source else _opening(_escape(article.headline))}"


def _escape(text: str) -> str:
    return _INLINE_SYNTAX.sub(r"\\\g<0>", text)


def _opening(text: str) -> str:
    """Text at the start of a block must not open a list or a rule."""
    return _LIST_MARKER.sub(r"\1\\\2", text.lstrip())


def _piece(piece: Piece) -> str:
    # Emphasis holds only if it opens and closes on a letter or digit.
    return _WORDS.sub(r"*\g<0>*", _escape(piece.text)) if piece.cue else _escape(piece.text)


def _claim(claim: Claim) -> str:
    facts = [f"**{claim.standing.lower()}**"] if claim.standing else []
    if claim.verdict and claim.standing != "Overtaken":
        facts.append(f"{claim.verdict.lower()}, {claim.sentence.certainty:.1f}/5")
    if claim.others:
        facts.append("also in " + ", ".join(f"[{other.source.number}]" for other in claim.others))
    facts += claim.days
    label = "**Best answer:** " * claim.sentence.is_answer
    line = f"- {label}{_opening(''.join(map(_piece, claim.pieces)))} [{claim.source.number}]"
    remarks = [f"  - {each.label}: {_escape(each.text)} [{each.mention.source.number}]" for each in claim.remarks]
    return "\n".join([f"{line} ({'; '.join(facts)})" if facts else line, *remarks])


def _series(series: Series) -> str:
    values = ("; " if series.contested else " → ").join(map(_point, series.points))
    return f"- {_opening(_escape(series.title))}, {'sources differ' if series.contested else 'changed'}: {values}"


def _point(point: Point) -> str:
    numbers = ", ".join(f"[{source.number}]" for source in point.sources)
    return f"{_escape(one_line(point.value.text))} ({', '.join(filter(None, (point.sources[0].day, numbers)))})"


def _cited(name: str, source: Source) -> str:
    name = _escape(name)
    name = f"[{name}](<{source.url.replace('&', '&amp;')}>)" if source.url else _opening(name)
    return ", ".join(filter(None, (name, _escape(source.outlet or ""), source.day)))
