"""The chance that an editor would keep a sentence in a short brief."""

from collections.abc import Mapping

import numpy as np

from surebrief import Corpus, Floats, WordTable
from surebrief.arrays import Bools, Ints, run_starts, sort_with_places, sums
from surebrief.english import DAY_WORDS, GRAVE, ROUTINE, SAYING

_DAYS, _ROUTINE, _SAYING = (WordTable(dict.fromkeys(words, 1)) for words in (DAY_WORDS, ROUTINE, SAYING))
# Log-odds, from `python -m benchmarks.reading DATA --fit`.
WEIGHTS = {
    "constant": -0.26,
    "prominence": 4.07,
    "confirmation": 1.02,
    "place": -0.4,
    "names a day": 0.8,
    "grave": 0.42,
    "routine": -0.57,
    "sourced": 0.51,
    "last day": 0.35,
    "old": -0.61,
    "known": -1.01,
}


def newsworthiness(corpus: Corpus, places: Ints) -> Floats:
    """1 throughout for a lone source, since most of the signs lie in what the others say."""
    return chance_of(signs_of_news(corpus, places), WEIGHTS) if corpus.copies.sources.any() else np.ones(corpus.size)


def chance_of(signs: Mapping[str, Floats | float], weights: Mapping[str, float]) -> Floats:
    log_odds = weights["constant"] + sum(weights[name] * value for name, value in signs.items())
    return 0.5 + 0.5 * np.tanh(np.asarray(log_odds) / 2)  # the logistic function, in a form that cannot overflow


def signs_of_news(corpus: Corpus, places: Ints) -> dict[str, Floats]:
    """By sentence. `places` count from each article's lead."""
    size, count, tokens = corpus.size, len(corpus.documents), corpus.tokens
    owners, told, firsts = corpus.sentences.documents[:size], slice(tokens.bounds[size]), tokens.bounds[:size]
    prominence, confirmation = _in_other_sources(corpus, 1 / (1 + places))
    is_grave = np.bincount(list(GRAVE), minlength=corpus.readings.width) > 0
    days = [(each.date or "")[:10] for each in corpus.documents]
    is_last, is_old = np.isin(days, (max(days), "")), corpus.relations.origins.is_old[:count]
    # An article that seldom says who said so is likelier a column than a report.
    sourced = sums(owners, _uses(corpus, _SAYING) > 0, count) / (np.bincount(owners, minlength=count) + 2)
    return {
        "prominence": prominence,
        "confirmation": np.log(0.02 + confirmation / (confirmation.max() or 1)),
        "place": np.log1p(places),
        "names a day": corpus.layer(names_a_day).astype(np.float64),
        "grave": np.maximum.reduceat(is_grave[corpus.readings.senses[told]], firsts).astype(np.float64),
        "routine": _uses(corpus, _ROUTINE),
        "sourced": np.sqrt(sourced)[owners],
        # Against the story's own mean, or one that ran for months would have no news at all.
        "last day": (is_last - is_last.mean())[owners],
        "old": (is_old - is_old.mean())[owners],
        "known": corpus.overlap.similarity * ~corpus.overlap.revises,
    }


def names_a_day(corpus: Corpus) -> Bools:
    return _uses(corpus, _DAYS) > 0


def _uses(corpus: Corpus, table: WordTable) -> Floats:
    """By sentence: how many of its tokens the table has."""
    words, bounds = corpus.tokens.words, corpus.tokens.bounds
    is_listed = (corpus.vocabulary.lookup(table) > 0)[words[: bounds[corpus.size]]]
    return np.add.reduceat(is_listed, bounds[: corpus.size], dtype=np.float64)


def _in_other_sources(corpus: Corpus, earliness: Floats) -> tuple[Floats, Floats]:
    """How early the other sources use a sentence's senses, and how many of them a usual one uses at all."""
    matrix, sources = corpus.relations.matrix.block(0, corpus.size), corpus.copies.sources
    voices = sources[corpus.sentences.documents[: corpus.size]]
    others = max(int(np.count_nonzero(np.bincount(voices))) - 1, 1)
    by_voice = voices[matrix.rows].argsort(kind="stable")
    senses, order = sort_with_places(matrix.terms[by_voice], len(by_voice).bit_length())
    entries = by_voice[order]
    rows = matrix.rows[entries]
    is_first = run_starts(senses) | run_starts(voices[rows])
    firsts = is_first.nonzero()[0]
    earliest = np.maximum.reduceat(earliness[rows], firsts)
    early = sums(senses[firsts], earliest, matrix.shape[1])[senses] - earliest[is_first.cumsum() - 1]
    prominence = matrix.weights[entries] ** 2 * np.sqrt(np.maximum(early, 0) / others)
    confirmation = (np.bincount(senses[firsts])[senses] - 1) / others
    return sums(rows, prominence, corpus.size), sums(rows, confirmation, corpus.size)
