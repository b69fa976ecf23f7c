"""The cited articles, cut at the sentences that the brief quotes."""

from collections.abc import Iterator
from dataclasses import dataclass

from surebrief.rendering.annotation import Brief, Claim, Source

NAMED_OTHERS = 3  # of those who also report a sentence, this many are named beside it and can be opened
_WHOLE_ARTICLE = 40_000  # characters; a longer one is shown around its quoted sentences
_CONTEXT = 2_000  # characters on either side


@dataclass(frozen=True, slots=True)
class Stretch:
    """Some text, then either a quoted sentence or a number of characters left out."""

    text: str
    claim: Claim | None = None
    left_out: int = 0


def articles(brief: Brief) -> list[tuple[Source, list[Stretch]]]:
    quoted: dict[Source, list[Claim]] = {}
    for claim in brief.claims:
        quoted.setdefault(claim.source, []).append(claim)
        for other in claim.others[:NAMED_OTHERS]:
            quoted.setdefault(other, [])
    return [(each, list(_stretches(each.document.text, quoted[each]))) for each in brief.sources if each in quoted]


def _stretches(text: str, claims: list[Claim]) -> Iterator[Stretch]:
    context = _CONTEXT if len(text) > _WHOLE_ARTICLE else len(text)
    done = 0
    for claim in sorted(claims, key=lambda claim: claim.sentence.start):
        start = claim.sentence.start
        stop, resume = done + context if done else 0, start - context
        if resume > stop:
            yield Stretch(text[done:stop], left_out=resume - stop)
            done = resume
        yield Stretch(text[done:start], claim)
        done = claim.sentence.end
    yield Stretch(text[done : done + context], left_out=max(len(text) - done - context, 0))
