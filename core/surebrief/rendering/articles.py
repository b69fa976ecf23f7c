"""The cited articles, cut at the passages that the brief quotes or points to."""

from collections.abc import Iterator
from dataclasses import dataclass

from surebrief.rendering.annotation import Brief, Claim, Mention, Source

NAMED_OTHERS = 3  # of those who also report a sentence, this many are named beside it and can be opened
_WHOLE_ARTICLE = 40_000  # characters; a longer one is shown around its quoted sentences
_CONTEXT = 2_000  # characters on either side


@dataclass(frozen=True, slots=True)
class Stretch:
    """Some text, then either a passage that the brief points to, or a number of characters left out."""

    text: str
    passage: str = ""
    anchor: str = ""
    claim: Claim | None = None  # if the brief quotes the passage
    left_out: int = 0


def articles(brief: Brief) -> list[tuple[Source, list[Stretch]]]:
    marked: dict[Source, dict[Mention, Claim | None]] = {}
    for claim in brief.claims:
        marked.setdefault(claim.source, {})[claim.mention] = claim
        for mention in (*claim.others[:NAMED_OTHERS], *(each.mention for each in claim.remarks)):
            marked.setdefault(mention.source, {}).setdefault(mention, None)
    return [(each, list(_stretches(each.document.text, marked[each]))) for each in brief.sources if each in marked]


def _stretches(text: str, marked: dict[Mention, Claim | None]) -> Iterator[Stretch]:
    context = _CONTEXT if len(text) > _WHOLE_ARTICLE else len(text)
    done = 0
    for (start, end), mention in sorted(((each.span, each) for each in marked if each.span), key=lambda pair: pair[0]):
        stop, resume = done + context if done else 0, start - context
        if resume > stop:
            yield Stretch(text[done:stop], left_out=resume - stop)
            done = resume
        yield Stretch(text[done:start], text[start:end], mention.anchor, marked[mention])
        done = end
    yield Stretch(text[done : done + context], left_out=max(len(text) - done - context, 0))
