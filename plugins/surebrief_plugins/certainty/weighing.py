"""How `cues` weighs a sentence.

Rules (`english/certainty/cues.txt`) give each cue a sense. Its weight is that of its sense, times a factor for each
circumstance that holds. A sentence whose cues weigh w in all scores

    1 + (ceiling - 1) / (1 + w).

No weight is negative, so a score below the ceiling always has cues to show for it.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated

import numpy as np
from msgspec import Meta

from surebrief import Certainty, Corpus, Floats
from surebrief.arrays import Bools, Ints, sums
from surebrief_plugins.certainty.lexicon import Lexicon, load_lexicon
from surebrief_plugins.certainty.matching import ASIDE, CLAUSES, Explained, Matches
from surebrief_plugins.certainty.models import Model

GROUPS = ("explicit", "subjective", "future", "perspective", "conditional", "question")
# With the factor that each has before training. Bit i of a cue's `circumstances` is the i-th of these.
CIRCUMSTANCES = {"aside": 0.5, "repeated": 0.5, "late": 0.7}
_LATE = 14  # words and pauses into the sentence, by when it has usually asserted something
_DENIED = 1
_SPEECH, _SPEAKER, _UNATTRIBUTED = 1, 2, 3

Weight = Annotated[float, Meta(ge=0, le=1e6)]


class CuesModel(Model, frozen=True):
    """Weights go by name, so that a model outlives changes to the rules: what it lacks keeps its untrained value."""

    scorer = "cues"

    ceiling: Annotated[float, Meta(ge=1, le=5)]
    senses: dict[str, Weight]
    circumstances: dict[str, dict[str, Weight]]  # by group, then by circumstance

    @cached_property
    def sense_weights(self) -> Floats:
        """By sense, then by set of circumstances."""
        senses = _rules().lexicon.senses
        weights = np.array([[self.senses.get(sense.name, sense.weight)] for sense in senses])
        for name, untrained in CIRCUMSTANCES.items():
            factors = [[self.circumstances.get(sense.group or "", {}).get(name, untrained)] for sense in senses]
            weights = np.hstack([weights, weights * factors])
        return weights

    def rate(self, cues: "FoundCues") -> Certainty:
        weights = self.sense_weights[cues.senses, cues.circumstances]
        totals = sums(cues.rows, weights, cues.matches.corpus.size)
        return Explained(1 + (self.ceiling - 1) / (1 + totals), cues.matches, cues.at[weights > 0])


@dataclass(frozen=True, slots=True, eq=False)
class FoundCues:
    """One entry a cue."""

    matches: Matches
    at: Ints  # index into the matches
    rows: Ints
    senses: Ints
    circumstances: Ints

    @classmethod
    def of(cls, corpus: Corpus) -> "FoundCues":
        rules = _rules()
        matches = Matches.find(corpus, rules.lexicon)
        at = _standing(matches, rules)
        rows, senses = matches.rows.take(at), matches.senses.take(at)

        aside = matches.scope(rules.clauses, at) == ASIDE
        if (parsed := matches.parsed_as_subordinate(at)) is not None:
            # The parse knows where a clause ends; the rules, whether it is an aside or the very thing reported.
            aside = parsed & (matches.scope(rules.subordinators, at) == ASIDE)
        sentence_starts = matches.stream.places.take(corpus.tokens.bounds.take(rows))
        late = matches.places.take(at) - sentence_starts >= _LATE
        repeated = _seen_before(rows * len(rules.is_cue) + senses)
        return cls(matches, at, rows, senses, aside + 2 * repeated + 4 * late)


def _standing(matches: Matches, rules: "_Rules") -> Ints:
    """The cues that count: none inside a denial, a source only if someone speaks, a quotation only if nobody does."""
    roles = rules.roles.take(matches.senses)
    idle_roles = np.full(matches.corpus.size, _SPEAKER)
    idle_roles[matches.rows[roles == _SPEECH]] = _UNATTRIBUTED
    at = (rules.is_cue.take(matches.senses) & (roles != idle_roles.take(matches.rows))).nonzero()[0]
    return at[matches.scope(rules.denials, at) != _DENIED]


def _seen_before(keys: Ints) -> Bools:
    order = keys.argsort(kind="stable")
    in_order = keys.take(order)
    seen = np.zeros(len(keys), bool)
    seen[order[1:]] = in_order[1:] == in_order[:-1]
    return seen


@dataclass(frozen=True, slots=True, eq=False)
class _Rules:
    """The lexicon, and its senses' settings as arrays."""

    lexicon: Lexicon
    is_cue: Bools
    clauses: Ints
    subordinators: Ints  # `clauses`, without the pauses and conjunctions that are only guessed to end one
    denials: Ints
    roles: Ints


@cache
def _rules() -> _Rules:
    lexicon = load_lexicon("cues")
    clauses = lexicon.setting("opens", CLAUSES)
    return _Rules(
        lexicon,
        is_cue=np.array([sense.group is not None for sense in lexicon.senses]),
        clauses=clauses,
        subordinators=clauses * [sense.name != "pause" for sense in lexicon.senses],
        denials=lexicon.setting("denial", ("starts", "ends")),
        roles=lexicon.setting("role", ("speech", "speaker", "unattributed")),
    )
