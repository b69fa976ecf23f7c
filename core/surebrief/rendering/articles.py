"""The cited articles, cut at the passages that the brief quotes or points to."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from surebrief.rendering.annotation import Brief, Claim, Mention, Source
from surebrief.text import split_sentences

NAMED_OTHERS = 3  # of those who also report a sentence, this many are named beside it and can be opened
_WHOLE_ARTICLE = 40_000  # characters; a longer one is shown around its quoted sentences
_CONTEXT = 2_000  # characters on either side
_LONGEST_NEIGHBOUR = 600

Widen = Callable[[int, int], tuple[int, int]]  # from a passage's span to the span shown for it


@dataclass(frozen=True, slots=True)
class Stretch:
    """Some text, then either a passage that the brief points to, or a number of characters left out."""

    text: str
    passage: str = ""
    anchor: str = ""
    claim: Claim | None = None  # if the brief quotes the passage
    left_out: int = 0


def articles(brief: Brief, whole: bool) -> list[tuple[Source, list[Stretch]]]:
    """Unless `whole`, an article is shown as its passages, each with the sentence before and after it."""
    marked: dict[Source, dict[Mention, Claim | None]] = {}
    for claim in brief.claims:
        marked.setdefault(claim.source, {})[claim.mention] = claim
        for mention in (*claim.others[:NAMED_OTHERS], *(each.mention for each in claim.remarks)):
            marked.setdefault(mention.source, {}).setdefault(mention, None)
    shown = []
    for source in filter(marked.__contains__, brief.sources):
        text = source.document.text
        widen = _by_characters(text) if whole else _by_sentences(text, brief.summary.language)
        shown.append((source, list(_stretches(text, marked[source], widen))))
    return shown


def _by_characters(text: str) -> Widen:
    context = _CONTEXT if len(text) > _WHOLE_ARTICLE else len(text)
    return lambda start, end: (max(start - context, 0), min(end + context, len(text)))


def _by_sentences(text: str, language: str) -> Widen:
    spans = [span for span in split_sentences(text, language) if span[1] - span[0] <= _LONGEST_NEIGHBOUR]
    starts, ends = [start for start, _ in spans], [end for _, end in spans]

    def widen(start: int, end: int) -> tuple[int, int]:
        before, after = bisect_right(ends, start) - 1, bisect_left(starts, end)
        first = starts[before] if before >= 0 and start - starts[before] <= _LONGEST_NEIGHBOUR else start
        last = ends[after] if after < len(ends) and ends[after] - end <= _LONGEST_NEIGHBOUR else end
        return first, last

    return widen


def _stretches(text: str, marked: dict[Mention, Claim | None], widen: Widen) -> Iterator[Stretch]:
    passages = sorted(((each.span, each) for each in marked if each.span), key=lambda pair: pair[0])
    done, shown_until = 0, 0 if passages else widen(0, 0)[1]
    for (start, end), mention in passages:
        first, last = widen(start, end)
        if text[shown_until:first].strip():
            yield Stretch(text[done:shown_until], left_out=first - shown_until)
            done = first
        yield Stretch(text[done:start], text[start:end], mention.anchor, marked[mention])
        done, shown_until = end, last
    yield Stretch(text[done:shown_until], left_out=len(text.rstrip()[shown_until:]))
