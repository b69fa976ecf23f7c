"""Which matches count as cues, and in what circumstances each stands."""

from dataclasses import dataclass

import numpy as np

from surebrief import Corpus
from surebrief.arrays import Bools, Ints
from surebrief_plugins.certainty.carrying import carried_cues
from surebrief_plugins.certainty.matching import ASIDE, MAIN, Matches
from surebrief_plugins.certainty.senses import AFTER_EVENT, DENIED, Senses

# With the factor that each has before training. Bit i of a cue's `circumstances` is the i-th of these.
CIRCUMSTANCES = {"aside": 0.5, "repeated": 0.5, "late": 0.7, "after-event": 0.6, "second-hand": 2.0}
_BIT_VALUES = 1 << np.arange(len(CIRCUMSTANCES), dtype=np.uint8)[:, None]
_LATE = 11  # words and pauses into a statement, by when it has usually asserted something


@dataclass(frozen=True, slots=True, eq=False)
class FoundCues:
    """One entry a cue: the sentences' own, then those carried over."""

    matches: Matches
    at: Ints  # index into the matches
    rows: Ints
    senses: Ints
    circumstances: Ints

    @classmethod
    def of(cls, corpus: Corpus) -> "FoundCues":
        table = Senses.load()
        matches = Matches.find(corpus, table.lexicon)
        at = _standing(matches, table)
        rows, senses = matches.rows.take(at), matches.senses.take(at)

        circumstances = _circumstances(matches, table, at, rows, senses)
        shown_at, carried = carried_cues(matches, table, rows, senses, aside=circumstances & 1 > 0)
        # A carried cue takes the place of the sentence's own quotation mark.
        has_carried = np.zeros(corpus.size, bool)
        has_carried[matches.rows.take(shown_at)] = True
        kept = ~(table.is_bare_quotation.take(senses) & has_carried.take(rows))
        at = np.concatenate([at[kept], shown_at])
        senses = np.concatenate([senses[kept], carried])
        circumstances = np.concatenate([circumstances[kept], np.zeros_like(carried)])
        return cls(matches, at, matches.rows.take(at), senses, circumstances)


def _standing(matches: Matches, table: Senses) -> Ints:
    """The cues that count: none inside a denial, and none whose sentence lacks what it needs, such as a speaker."""
    signs = table.moods.take(matches.senses)
    telling = signs.nonzero()[0]
    moods = np.zeros(matches.corpus.size, np.intp)
    np.bitwise_or.at(moods, matches.rows.take(telling), signs.take(telling))
    at = table.counts_in_mood.take((moods * len(table.moods)).take(matches.rows) + matches.senses).nonzero()[0]
    return at[matches.scope(table.denials, at) != DENIED]


def _circumstances(matches: Matches, table: Senses, at: Ints, rows: Ints, senses: Ints) -> Ints:
    clauses = matches.scope(table.clauses, at)
    aside = clauses == ASIDE
    if (parsed := matches.parsed_as_subordinate(at)) is not None:
        # The parse knows where a clause ends; the rules, whether it is an aside or the very thing reported.
        aside = parsed & (matches.scope(table.subordinators, at) == ASIDE)
    # A statement begins with the sentence, and again after each verb of speech or thought.
    statements = matches.latest(table.begins_statement, at)
    depths = matches.places.take(at) - matches.places.take(statements)
    # A report inside a report. Two cues side by side, as in "the report says", are one.
    nested = table.opens_report.take(senses) & table.opens_report.take(matches.senses.take(statements))
    nested &= (clauses != MAIN) & (depths > 1)

    def with_their_statements(holds: Bools) -> Bools:
        by_match = np.zeros(len(matches.senses), bool)
        by_match[at] = holds
        return holds | by_match.take(statements)

    repeated = _seen_before(rows * len(table.clauses) + senses)
    place_matters = ~(table.covers_all.take(senses) & (clauses == MAIN))
    late = place_matters & (depths >= _LATE)
    after_event = place_matters & (matches.scope(table.events, at) == AFTER_EVENT)
    bits = [with_their_statements(aside), repeated, late, after_event, with_their_statements(nested)]
    return (_BIT_VALUES * bits).sum(axis=0, dtype=np.uint8).astype(np.intp)


def _seen_before(keys: Ints) -> Bools:
    order = keys.argsort(kind="stable")
    in_order = keys.take(order)
    seen = np.zeros(len(keys), bool)
    seen[order[1:]] = in_order[1:] == in_order[:-1]
    return seen
