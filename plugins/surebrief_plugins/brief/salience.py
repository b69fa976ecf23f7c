"""How much each sentence, and each concept, matters."""

import numpy as np

from surebrief import Corpus, Evidence, Floats
from surebrief.arrays import Bools, Ints, run_starts, sums
from surebrief.corpus import has_headline
from surebrief.english import DENY
from surebrief.text import Char
from surebrief_plugins.brief.matching import subject_vector

_EARLY = 3  # sentences after the lead, by which the bonus for standing early has halved
_FEW_SENTENCES = 5  # damps the mean relevance of a very short document
_OFF_QUERY = 0.1
_OPENING = 12  # tokens
_MAIN_TERMS = 8
_ARTICLE = 100  # sentences; a longer text need not tell its news first


def find_leads(corpus: Corpus) -> Bools:
    """The first sentence of each document's prose; or the second, after a caption or a heading with no full stop."""
    prose = corpus.sentences.is_prose[: corpus.size].nonzero()[0]
    owners = corpus.sentences.documents[prose]
    firsts = run_starts(owners).nonzero()[0]
    is_open = corpus.characters[corpus.sentences.ends[prose] - 1] >= Char.LOWER
    seconds = np.minimum(firsts + 1, len(prose) - 1)
    yields = is_open[firsts] & ~is_open[seconds] & (owners[firsts] == owners[seconds])
    yields[yields] = [not has_headline(corpus.documents[owner]) for owner in owners[firsts[yields]]]
    is_lead = np.zeros(corpus.size, bool)
    is_lead[prose[firsts + yields]] = True
    return is_lead


def places(is_lead: Bools) -> Ints:
    rows = np.arange(len(is_lead))
    return rows - np.maximum.accumulate(rows * is_lead)


def stands_early(corpus: Corpus, is_lead: Bools) -> Bools:
    is_long_text = len(corpus.documents) == 1 and corpus.size > _ARTICLE
    return places(is_lead) < (corpus.size if is_long_text else _EARLY)


def reacts(corpus: Corpus) -> Bools:
    """Sentences that open with a denial, which a reader who is new to the story cannot place."""
    is_reaction = np.zeros(corpus.size, bool)
    if not corpus.history_size:
        denials = (corpus.readings.senses[: corpus.tokens.bounds[corpus.size]] == DENY).nonzero()[0]
        rows = corpus.tokens.rows[denials]
        is_reaction[rows[denials - corpus.tokens.bounds[rows] < _OPENING]] = True
    return is_reaction


def find_on_topic(corpus: Corpus, weights: Floats) -> Bools:
    """Sentences that name one of the story's main terms."""
    if len(corpus.documents) == 1:
        return np.ones(corpus.size, bool)
    terms = (~corpus.concepts.is_pair).nonzero()[0]
    main = terms[weights.take(terms).argpartition(-_MAIN_TERMS)[-_MAIN_TERMS:]] if len(terms) > _MAIN_TERMS else terms
    on_topic = np.zeros(corpus.concepts.height, bool)
    on_topic[corpus.concepts.holders(main)[0]] = True
    return on_topic[: corpus.size]


def sentence_salience(corpus: Corpus, evidence: Evidence, is_lead: Bools, lead_bonus: float) -> Floats:
    """The ranker's score, raised for certain wording, an early place, and a document that is on the query."""
    salience = evidence.scores * evidence.certainty ** (0.5 * evidence.certainty_weight)
    salience *= 1 + _EARLY / (_EARLY + places(is_lead))
    salience[is_lead] *= lead_bonus
    count = len(corpus.documents)
    if count > 1 and evidence.relevance.any():
        # Summing over sources rewards what all of a loose collection shares; this holds it to the query.
        owners, ranked = corpus.sentences.documents[: corpus.size], evidence.scores > 0
        focus = sums(owners, evidence.relevance * ranked, count) / (sums(owners, ranked, count) + _FEW_SENTENCES)
        salience *= (_OFF_QUERY + focus / (focus.max() or 1))[owners]
    return salience / (salience.max() or 1)


def concept_weights(
    corpus: Corpus, evidence: Evidence, salience: Floats, asked: Floats, single_terms: float, unconfirmed: float
) -> Floats:
    """The sum, over sources, of the highest salience among the source's sentences that hold the concept."""
    concepts, sources = corpus.concepts, corpus.copies.sources
    by_row, answering, holders = np.zeros(concepts.height), np.zeros(concepts.height), np.zeros(concepts.height, int)
    by_row[: corpus.size], answering[: corpus.size] = salience, salience * asked
    holders[: corpus.size] = sources[corpus.sentences.documents[: corpus.size]]
    in_order = not (sources[1:] < sources[:-1]).any()
    weights = np.zeros(concepts.count)
    for block, entries in concepts.blocks():
        ids, rows, weight = concepts.ids[entries] - block.start, concepts.rows[entries], weights[block]
        values = by_row.take(rows)
        if sources.any():
            weight += _sum_over_sources(ids, holders.take(rows), values, len(sources), in_order, unconfirmed)
        else:
            np.maximum.at(weight, ids, values)
        if corpus.query and sources.any():
            # An answer to the question counts even if only one source gives it.
            np.maximum.at(weight, ids, answering.take(rows))
        weight *= np.where(concepts.is_pair[block], 1, single_terms)
    return weights if evidence.concept_weights is None else weights * evidence.concept_weights


def _sum_over_sources(
    ids: Ints, holders: Ints, values: Floats, sources: int, in_order: bool, unconfirmed: float
) -> Floats:
    count, held = ids[-1] + 1, (values > 0).nonzero()[0]
    ids, values = ids.take(held), values.take(held)
    keys = ids * sources + holders.take(held)
    if not in_order:
        order = keys.argsort(kind="stable")
        keys, values = keys.take(order), values.take(order)
    groups = run_starts(keys)
    best = np.zeros(np.count_nonzero(groups) + 1)
    np.maximum.at(best, groups.cumsum(), values)
    ids = ids.take(groups.nonzero()[0])
    return sums(ids, best[1:], count) * np.where(np.bincount(ids, minlength=count) == 1, unconfirmed, 1)


def query_shares(corpus: Corpus) -> Floats:
    """How much of the query each sentence has, from 0 to 1, counting the words that single something out."""
    if not corpus.query:
        return np.zeros(corpus.size)
    matrix, sources, asked = corpus.matrix, corpus.copies.sources, corpus.layer(subject_vector) ** 2
    entries = (asked > 0)[matrix.terms].nonzero()[0]
    terms, rows, count = matrix.terms[entries], matrix.rows[entries], len(sources)
    # A word that most sources have only names the story.
    keys = np.sort(terms * count + sources[corpus.sentences.documents[rows]])
    holders = np.bincount(keys[run_starts(keys)] // count, minlength=len(asked))
    asked *= (1 - (holders - 1) / np.count_nonzero(sources == np.arange(count))) ** 3
    return sums(rows, asked[terms], corpus.size)
