"""Hedges that outlast their sentence: a quotation that goes on, and the next step in an alleged story."""

import numpy as np

from surebrief.arrays import Bools, Ints, run_starts
from surebrief_plugins.certainty.matching import Matches
from surebrief_plugins.certainty.quotations import quoted_sentences
from surebrief_plugins.certainty.senses import Senses


def carried_cues(matches: Matches, table: Senses, rows: Ints, senses: Ints, aside: Bools) -> tuple[Ints, Ints]:
    """For each sentence that continues a report: the match to show, and the sense of the report's weightiest source.

    `rows`, `senses` and `aside` describe the sentences' own cues.
    """
    corpus = matches.corpus
    is_quoted = quoted_sentences(corpus)
    sequels = table.is_sequel.take(matches.senses).nonzero()[0]
    sequel_rows = matches.rows.take(sequels)
    continues = is_quoted.copy()
    continues[sequel_rows] = True
    continues[rows[table.is_report.take(senses)]] = False  # it names a source of its own

    ranks = np.zeros(corpus.size, np.intp)
    np.maximum.at(ranks, rows, table.source_ranks.take(senses) * ~aside)
    # A report's origin is the latest sentence that continues nothing.
    origins = (~continues | run_starts(corpus.sentences.documents[: corpus.size])).nonzero()[0]
    ranks[continues] = 0  # one that opens its document has nothing to inherit
    followers = continues.nonzero()[0]
    carried = table.by_source_rank.take(ranks.take(origins.take(origins.searchsorted(followers, "right") - 1)))

    shown_at = matches.starts.copy()
    shown_at[sequel_rows] = sequels
    counts = is_quoted.take(followers) | table.is_allegation.take(carried)
    return shown_at.take(followers[counts]), carried[counts]
