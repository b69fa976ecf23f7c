"""Reading a sentence once: its clauses, who did what to whom, its stances and its figures."""

from surebrief.claims.claim import Claim, Clause, Wording
from surebrief.claims.clauses import cut_clauses
from surebrief.claims.corrections import is_correction
from surebrief.claims.figures import read_figures
from surebrief.claims.outcomes import read_outcomes
from surebrief.claims.stances import is_stance, read_stances
from surebrief.claims.verbs import read_verbs
from surebrief.english import stances as english
from surebrief.english.calendar import MONTHS, WEEKDAYS
from surebrief.english.grammar import is_finite
from surebrief.english.senses import LIGHT
from surebrief.english.stances import PLANNED

_LIGHT = 0.3  # the weight of a sense that says little, and of a name's further words
_DAYS = WEEKDAYS | MONTHS


def read_claim(wording: Wording, previous: Claim | None = None) -> Claim:
    """`previous` is the sentence before, which an opening pronoun points to."""
    claim, length = Claim(wording, frozenset(wording.words)), len(wording.words)
    if not wording.has_grammar:
        claim.weights = dict.fromkeys(filter(None, wording.senses), 1.0)
        claim.clauses = [Clause(0, length)]
        read_figures(claim, [0] * length)
        return claim
    if previous:
        claim.antecedent = previous.antecedent | previous.main.subject
    claim.clauses = cut_clauses(wording)
    stances = read_stances(claim)
    for clause in claim.clauses:
        _read_senses(claim, clause, stances)
    read_verbs(claim)
    read_figures(claim, stances)
    claim.outcomes, claim.is_correction = read_outcomes(claim, stances), is_correction(claim)
    return claim


def points_back(wording: Wording) -> bool:
    """Whether a sentence opens with "He", "Both are", or a stand-in such as "The 34-year-old"."""
    words = wording.words
    is_bare_quantifier = words[0] in english.QUANTIFIERS and is_finite(wording.word(1))
    return words[0] in english.PRONOUNS or is_bare_quantifier or words[2:4] == ["year", "old"]


def _read_senses(claim: Claim, clause: Clause, stances: list[int]) -> None:
    wording = claim.wording
    for at in range(clause.start, clause.end):
        meaning, word = wording.senses[at], wording.words[at]
        if not meaning or wording.is_number[at] or (stances[at] and is_stance(wording, at)):
            continue
        is_light, stance = meaning in LIGHT, stances[at]
        if word.removesuffix("'s") in (_DAYS if wording.is_name[at] else WEEKDAYS):
            _label_day(claim, clause, at)
            continue
        if wording.is_name[at]:
            _note_name(claim, at)
            is_light = at > 0 and wording.is_name[at - 1] and wording.gaps[at] in (" ", "-")
        elif wording.words[at - 1] == "to" and _is_infinitive(wording, at):
            stance |= PLANNED
        clause.senses.add(meaning)
        if meaning not in claim.weights:
            claim.weights[meaning] = _LIGHT if is_light else 1.0
            claim.stances[meaning] = stance


def _note_name(claim: Claim, at: int) -> None:
    claim.names.add(claim.wording.senses[at])
    before = claim.wording.word(at - 1)
    if before in english.PLACING or (
        before == "the" and claim.wording.word(at - 2) == "in" and _is_an_acronym(claim, at)
    ):
        claim.places.add(claim.wording.senses[at])


def _is_an_acronym(claim: Claim, at: int) -> bool:
    """As in "in the UK". Longer names after "the" are as often events or papers as places."""
    return len(claim.wording.words[at].replace(".", "")) <= 3


def _label_day(claim: Claim, clause: Clause, at: int) -> None:
    """The day on which something was said is not the day on which it happened."""
    words = claim.wording.words
    is_said = not english.SAYING.isdisjoint(words[max(at - 3, 0) : at + 2])
    claim.label(clause, "month" if words[at] in MONTHS else "said" if is_said else "day", words[at][:3])


def _is_infinitive(wording: Wording, at: int) -> bool:
    """After "to", a bare word is more often a verb than a place; but "forced to close" did close."""
    return not wording.words[at].endswith(("ing", "ed", "s")) and english.ACHIEVING.isdisjoint(wording.words[:at])
