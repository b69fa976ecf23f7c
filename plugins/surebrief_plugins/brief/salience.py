"""How much each sentence, and each concept, matters."""

import numpy as np

from surebrief import Bools, Corpus, Evidence, Floats, run_starts, sums

_LEAD_BONUS = 2
_EARLY = 3  # sentences after the lead, by which the bonus for standing early has halved
_FEW_SENTENCES = 5  # damps the mean relevance of a very short document
_OFF_QUERY = 0.1
_UNIGRAM = 0.15
_UNCONFIRMED = 0.02  # for a concept that only one of several sources has


def find_leads(corpus: Corpus) -> Bools:
    """The first sentence of each document's prose."""
    prose = corpus.sentences.is_prose[: corpus.size].nonzero()[0]
    is_lead = np.zeros(corpus.size, bool)
    is_lead[prose[run_starts(corpus.sentences.documents[prose])]] = True
    return is_lead


def sentence_salience(corpus: Corpus, evidence: Evidence, is_lead: Bools) -> Floats:
    """The ranker's score, raised for certain wording, an early place, and a document that is on the query."""
    rows = np.arange(corpus.size)
    place = rows - np.maximum.accumulate(rows * is_lead)
    salience = evidence.scores * evidence.certainty ** (0.5 * evidence.certainty_weight)
    salience *= 1 + _EARLY / (_EARLY + place)
    salience[is_lead] *= _LEAD_BONUS
    count = len(corpus.documents)
    if count > 1 and evidence.relevance.any():
        # Summing over sources rewards what all of a loose collection shares; this holds it to the query.
        owners, ranked = corpus.sentences.documents[: corpus.size], evidence.scores > 0
        focus = sums(owners, evidence.relevance * ranked, count) / (sums(owners, ranked, count) + _FEW_SENTENCES)
        salience *= (_OFF_QUERY + focus / (focus.max() or 1))[owners]
    return salience / (salience.max() or 1)


def concept_weights(corpus: Corpus, evidence: Evidence, salience: Floats, asked: Floats) -> Floats:
    """The sum, over sources, of the highest salience among the source's sentences that hold the concept."""
    concepts, sources = corpus.concepts, corpus.copies.sources
    by_row = np.zeros(corpus.query_row + 1)
    by_row[: corpus.size] = salience
    ids, values = concepts.ids, by_row[concepts.rows]
    weights = np.zeros(concepts.count)
    if not sources.any():
        np.maximum.at(weights, ids, values)
    else:
        held = (values > 0).nonzero()[0]
        ids, values = ids[held], values[held]
        keys = ids * len(sources) + sources[corpus.sentences.documents[: corpus.size]][concepts.rows[held]]
        if (sources[1:] < sources[:-1]).any():
            order = keys.argsort(kind="stable")
            keys, values = keys[order], values[order]
        groups = run_starts(keys)
        best = np.zeros(np.count_nonzero(groups) + 1)
        np.maximum.at(best, groups.cumsum(), values)
        ids = ids[groups.nonzero()[0]]
        weights = sums(ids, best[1:], concepts.count)
        weights *= np.where(np.bincount(ids, minlength=concepts.count) == 1, _UNCONFIRMED, 1)
        if corpus.query:
            # An answer to the question counts even if only one source gives it.
            by_row[: corpus.size] *= asked
            np.maximum.at(weights, concepts.ids, by_row[concepts.rows])
    weights *= np.where(concepts.seconds < 0, _UNIGRAM, 1)
    return weights if evidence.concept_weights is None else weights * evidence.concept_weights


def query_shares(corpus: Corpus) -> Floats:
    """How much of the query each sentence has, from 0 to 1, counting the words that single something out."""
    if not corpus.query:
        return np.zeros(corpus.size)
    matrix, sources, asked = corpus.matrix, corpus.copies.sources, corpus.query_vector**2
    entries = (asked > 0)[matrix.terms].nonzero()[0]
    terms, rows, count = matrix.terms[entries], matrix.rows[entries], len(sources)
    # A word that most sources have only names the story.
    keys = np.sort(terms * count + sources[corpus.sentences.documents[rows]])
    holders = np.bincount(keys[run_starts(keys)] // count, minlength=len(asked))
    asked *= (1 - (holders - 1) / np.count_nonzero(sources == np.arange(count))) ** 3
    return sums(rows, asked[terms], corpus.size)
