"""Choosing a story's headline among its articles' own."""

import re
from collections import Counter

from surebrief.corpus import Corpus
from surebrief.english.grammar import is_finite
from surebrief.summary import Summary

_WORD = re.compile(r"\w{3,}|\d+")
_SITE_MARK = re.compile(r" [-|–—:] ")
_HEADING_WORDS = range(3, 21)
_LONGEST = 200  # characters
_MOST_COMPARED = 50  # the latest articles
_USUAL_WORDS = 6  # added to each length, so that a short title does not win for its shortness
_QUOTED = 1.3  # for an article that the brief quotes


def choose_headline(corpus: Corpus, summary: Summary) -> str:
    """The title that is most like the others, among those that later news cannot have overtaken."""
    count = len(corpus.documents)
    titles = {at: title for at in range(max(count - _MOST_COMPARED, 0), count) if (title := _title(corpus, at))}
    current = [at for at in titles if _is_current(corpus, summary, at)]
    if not current:
        return _shortened(summary.sentences[0].line if summary.sentences else _first_line(corpus, 0))
    words = {at: set(_WORD.findall(title.lower())) for at, title in titles.items()}
    uses = Counter(word for each in words.values() for word in each)
    quoted = {sentence.document_id for sentence in summary.sentences}

    def worth(at: int) -> float:
        typical = sum(uses[word] for word in words[at]) / (len(words[at]) + _USUAL_WORDS)
        return typical * (_QUOTED if corpus.documents[at].id in quoted else 1)

    return _shortened(titles[max(reversed(current), key=worth)])


def _is_current(corpus: Corpus, summary: Summary, at: int) -> bool:
    """Only the last day's titles can be trusted, and not that of an article which the brief corrects."""
    document = corpus.documents[at]
    last_day = max((each.date or "")[:10] for each in corpus.documents)
    overtaken = {
        each.document_id for sentence in summary.sentences for each in sentence.disputes if each.kind == "earlier"
    }
    return (document.date or "")[:10] == last_day and document.id not in overtaken


def _title(corpus: Corpus, at: int) -> str | None:
    """The document's title, or else the heading that its text starts with."""
    if title := " ".join((corpus.documents[at].title or "").split()):
        return _without_site(title)
    table = corpus.sentences
    row = int(table.documents.searchsorted(at))
    is_heading = table.documents[row] == at and not table.is_prose[row] and table.lengths.item(row) in _HEADING_WORDS
    return _first_line(corpus, row) if is_heading else None


def _without_site(title: str) -> str:
    """A page's title often ends in its site's name: "Levee breaks - Calder Courier"."""
    headline, *rest = _SITE_MARK.split(title)
    words = _WORD.findall(" ".join(rest))
    is_a_name = all((word == "and" or not word.islower()) and not is_finite(word.lower()) for word in words)
    return headline if is_a_name and len(headline.split()) >= _HEADING_WORDS.start else title


def _first_line(corpus: Corpus, row: int) -> str:
    return " ".join(corpus.sentence_text(row).split())


def _shortened(headline: str) -> str:
    return headline if len(headline) <= _LONGEST else f"{headline[:_LONGEST].rsplit(' ', 1)[0]}…"
