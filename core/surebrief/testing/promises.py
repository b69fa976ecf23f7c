"""What every summary promises, checked from its inputs alone."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

from surebrief.corpus.teasers import with_headline
from surebrief.documents import Document, as_documents, in_reading_order
from surebrief.limits import DEFAULT_WORDS
from surebrief.pipeline.api import Documents
from surebrief.summary import Dispute, FigureValue, Sentence, Summary
from surebrief.text.sentences import split_sentences
from surebrief.text.tokens import tokenize


def check_summary(
    summary: Summary,
    documents: Documents,
    history: Documents = (),
    words: int | None = None,
    sentences: int | None = None,
    available: int | None = None,
    allow_repeats: bool = False,
) -> None:
    """Check a summary against the arguments that made it.

    `available` is how many distinct, new sentences the documents hold, if you know: a budget of sentences must then
    be filled. Repeats of the history pass under the novelty filter `none`, or with `allow_repeats`.
    """
    sources = {each.id: with_headline(each) for each in in_reading_order(as_documents(documents))}
    known, chosen = as_documents(history, "history"), summary.sentences
    for sentence in chosen:
        _check_sentence(sentence, sources)

    has_reason = summary.nothing_new or summary.unanswered
    require(bool(chosen) != has_reason, "a summary is empty exactly when nothing is new, or bears on the query")
    require(bool(known) or not summary.nothing_new, "without history, something is always new")
    require(not any(sentence.is_answer for sentence in chosen[1:]), "an answer must stand first")
    _check_passages(summary)
    if sentences is None:
        used, limit = len(summary.text.split()), DEFAULT_WORDS if words is None else words
        require(used <= limit, f"{used} words exceed the budget of {limit}")
    else:
        require(len(chosen) <= sentences, f"{len(chosen)} sentences exceed the budget of {sentences}")
        due = min(sentences, available or 0)
        require(len(chosen) >= due, f"{len(chosen)} sentences were given where {due} are due")

    wordings = [_wording(sentence.text) for sentence in chosen]
    require(len(set(wordings)) == len(wordings), "a sentence appears twice")
    places = {name: place for place, name in enumerate(sources)}
    for before, after in pairwise(sentence for sentence in chosen if not sentence.is_answer):
        in_order = (places[before.document_id], before.end) <= (places[after.document_id], after.start)
        require(in_order, f"{after.text!r} is out of reading order")
    if not allow_repeats and summary.use["novelty"] != "none":
        told = _wordings(known, summary.language)
        for sentence, wording in zip(chosen, wordings, strict=True):
            require(wording not in told, f"{sentence.text!r} only repeats the history")


def require(holds: bool, problem: str) -> None:
    """Unlike `assert`, this survives `python -O`."""
    if not holds:
        raise AssertionError(problem)


def _check_sentence(sentence: Sentence, sources: Mapping[str, Document]) -> None:
    name = repr(sentence.text)
    require(sentence.document_id in sources, f"{name} cites an unknown document")
    text = sources[sentence.document_id].text
    is_span = 0 <= sentence.start < sentence.end <= len(text) and text[sentence.start : sentence.end] == sentence.text
    require(is_span, f"{name} is not an exact span of its document")
    require(math.isfinite(sentence.score) and sentence.score >= 0, f"{name} has the score {sentence.score}")
    require(sentence.certainty is None or 1 <= sentence.certainty <= 5, f"{name} has a certainty outside 1 to 5")
    require(0 <= sentence.novelty <= 1, f"{name} has a novelty outside 0 to 1")
    for cue in sentence.cues:
        is_inside = sentence.start <= cue.start < cue.end <= sentence.end
        require(is_inside and text[cue.start : cue.end] == cue.text, f"the cue {cue.text!r} is not a span of {name}")
    are_others = all(other in sources and other != sentence.document_id for other in sentence.also_in)
    require(are_others, f"`also_in` of {name} must name other documents")


def _check_passages(summary: Summary) -> None:
    texts = {document.id: document.text for document in summary.documents}
    passages: list[Dispute | FigureValue] = [each for sentence in summary.sentences for each in sentence.disputes]
    for passage in passages + [value for figure in summary.figures for value in figure.values]:
        found = texts.get(passage.document_id, "")[passage.start : passage.end]
        require(found == passage.text, f"{passage.text!r} is not an exact span of a cited document")
    for sentence in summary.sentences:
        supporters = tuple(each.document_id for each in sentence.support)
        require(supporters == sentence.also_in, f"`also_in` of {sentence.text!r} must name its `support`")


def _wording(text: str) -> tuple[str, ...]:
    tokenized = tokenize(text)
    return tuple(tokenized.words[word] for word in tokenized.word_ids)


def _wordings(documents: Sequence[Document], language: str) -> set[tuple[str, ...]]:
    texts = (document.text for document in documents)
    return {_wording(text[start:end]) for text in texts for start, end in split_sentences(text, language)}
