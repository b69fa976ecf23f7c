"""The settings of the senses in `english/certainty/cues.txt`, as arrays indexed by sense."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from surebrief.arrays import Bools, Ints
from surebrief_plugins.certainty.lexicon import Lexicon, load_lexicon
from surebrief_plugins.certainty.matching import CLAUSES

DENIED, AFTER_EVENT = 1, 2  # values of `denials` and `events`
SPEAKS, ASKS = 1, 2  # the bits of a sentence's mood


def _unmet_needs(mood: int) -> list[str]:
    return ["no-speech" if mood & SPEAKS else "speech", *([] if mood & ASKS else ["question"])]


@dataclass(frozen=True, slots=True, eq=False)
class Senses:
    lexicon: Lexicon
    clauses: Ints
    subordinators: Ints  # `clauses`, without the pauses and conjunctions that are only guessed to end one
    denials: Ints
    moods: Ints  # what a match says of its sentence
    counts_in_mood: Bools  # by mood, then by sense
    begins_statement: Bools
    events: Ints
    is_report: Bools  # somebody's words follow, or went before
    opens_report: Bools  # they follow
    covers_all: Bools
    is_sequel: Bools
    is_allegation: Bools
    is_bare_quotation: Bools
    source_ranks: Ints  # of the senses that say whose word it is, the weightiest highest; 0 for the rest
    by_source_rank: Ints  # the sense of each rank

    @staticmethod
    @cache
    def load() -> "Senses":
        lexicon = load_lexicon("cues")
        clauses = lexicon.setting("opens", CLAUSES)
        is_cue = np.array([sense.group is not None for sense in lexicon.senses])
        is_perspective = np.array([sense.group == "perspective" for sense in lexicon.senses])
        is_report = is_perspective & lexicon.has("role", "speech")
        is_allegation, is_bare_quotation = lexicon.has("carries", "yes"), lexicon.has("needs", "no-speech")
        weights = np.array([sense.weight for sense in lexicon.senses])
        # A quotation is somebody's word at the least, so a source that weighs no more adds nothing to it.
        sources = ((is_perspective | is_allegation) & (weights > weights[is_bare_quotation])).nonzero()[0]
        by_source_rank = np.append(is_bare_quotation.nonzero()[0], sources[weights[sources].argsort(kind="stable")])
        source_ranks = np.zeros(len(weights), np.intp)
        source_ranks[by_source_rank] = np.arange(len(by_source_rank))
        return Senses(
            lexicon,
            clauses=clauses,
            subordinators=clauses * [sense.name != "pause" for sense in lexicon.senses],
            denials=lexicon.setting("denial", ("starts", "ends")),
            moods=SPEAKS * lexicon.has("role", "speech") + ASKS * lexicon.has("asks", "yes"),
            counts_in_mood=np.array([is_cue & ~lexicon.has("needs", *_unmet_needs(mood)) for mood in range(4)]),
            begins_statement=lexicon.has("role", "start", "speech"),
            events=lexicon.has("role", "start") + AFTER_EVENT * lexicon.has("role", "event"),
            is_report=is_report,
            opens_report=is_report & lexicon.has("opens", "complement"),
            covers_all=lexicon.has("covers", "all"),
            is_sequel=lexicon.has("role", "sequel"),
            is_allegation=is_allegation,
            is_bare_quotation=is_bare_quotation,
            source_ranks=source_ranks,
            by_source_rank=by_source_rank,
        )
