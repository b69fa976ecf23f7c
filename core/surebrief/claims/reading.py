"""Reading a sentence once: its clauses, who did what to whom, its stances and its figures."""

from surebrief.claims.claim import Claim, Clause, Wording
from surebrief.claims.clauses import Joint, find_joint, is_stance, read_clauses
from surebrief.claims.figures import read_figures
from surebrief.claims.outcomes import is_correction, read_outcomes
from surebrief.english import stances as english
from surebrief.english.calendar import MONTHS, WEEKDAYS
from surebrief.english.grammar import is_finite
from surebrief.english.measures import AMOUNT_WORDS
from surebrief.english.senses import LIGHT
from surebrief.english.stances import DENIED, DOUBTED, PLANNED

_LIGHT = 0.3  # the weight of a sense that says little, and of a name's further words
_JOINTS = english.CLAUSE_BREAKS | english.CLAUSE_LINKS
_STANCE_REACH = 3  # tokens


def read_claim(wording: Wording, previous: Claim | None = None) -> Claim:
    """`previous` is the sentence before, which an opening pronoun points to."""
    claim = Claim(wording, frozenset(wording.words))
    words = wording.words
    if not wording.has_grammar:
        claim.weights = dict.fromkeys(filter(None, wording.senses), 1.0)
        claim.clauses.append(Clause(0, len(words)))
        read_figures(claim, [at for at, word in enumerate(words) if word[0].isdigit()], [0] * len(words))
        return claim
    if previous:
        claim.antecedent = previous.antecedent | previous.main.subject
    stances, numbers = _read_words(claim)
    read_clauses(claim)
    read_figures(claim, numbers, stances)
    claim.outcomes, claim.is_correction = read_outcomes(claim, stances), is_correction(claim)
    return claim


def points_back(wording: Wording) -> bool:
    """Whether a sentence opens with "He", or with a stand-in such as "The 34-year-old"."""
    words = wording.words
    is_bare_quantifier = words[0] in english.QUANTIFIERS and any(map(is_finite, words[1:2]))
    return words[0] in english.PRONOUNS or is_bare_quantifier or words[2:4] == ["year", "old"]


def _read_words(claim: Claim) -> tuple[list[int], list[int]]:
    """Cut the clauses, and note each word's sense. Gives each token's stance, and the places of the numbers."""
    wording, words = claim.wording, claim.wording.words
    stances, numbers = [], []
    stance, reach = 0, -1  # the stance in force, and the last place at which it may find the word that it is about
    clause = Clause(0, len(words))
    claim.clauses.append(clause)
    for at, word in enumerate(words):
        if at and (wording.gaps[at] != " " or word in _JOINTS) and (joint := find_joint(wording, at)):
            is_background = (word in english.CLAUSE_BREAKS and word != "but") or (
                clause.is_background and joint is Joint.LINK
            )
            clause.end, clause = at, Clause(at, len(words), is_background=is_background)
            claim.clauses.append(clause)
            if joint is Joint.BREAK or (word == "and" and stance & DENIED):
                stance = 0
            elif stance & DENIED and not english.NONCOMMITTAL.isdisjoint(words[claim.clauses[-2].start : at]):
                stance = DOUBTED
        if word in english.STANCES and is_stance(wording, at):
            stance, reach = stance | english.STANCES[word], reach if word == "without" else at + _STANCE_REACH
        elif word[0].isdigit() or (word in AMOUNT_WORDS and _is_number(words, at)):
            numbers.append(at)
        elif wording.senses[at]:
            _note_sense(claim, clause, at, stance)
            if at <= reach and not wording.is_name[at]:
                claim.heads.add(wording.senses[at])
                reach = -1
        stances.append(stance)
    return stances, numbers


def _note_sense(claim: Claim, clause: Clause, at: int, stance: int) -> None:
    wording = claim.wording
    word, meaning, before = wording.words[at], wording.senses[at], wording.words[at - 1] if at else ""
    continues_a_name = False
    if wording.is_name[at]:
        if word in WEEKDAYS or word in MONTHS:
            is_said = not english.SAYING.isdisjoint(wording.words[max(at - 3, 0) : at + 2])
            claim.label(clause, "month" if word in MONTHS else "said" if is_said else "day", word[:3])
            return
        claim.names.add(meaning)
        if before in english.PLACING:
            claim.places.add(meaning)
        continues_a_name = at > 0 and wording.is_name[at - 1] and wording.gaps[at] in (" ", "-")
    clause.senses.add(meaning)
    if meaning not in claim.weights:
        claim.weights[meaning] = _LIGHT if continues_a_name or meaning in LIGHT else 1.0
        if stance := stance | PLANNED * (before == "to" and _is_infinitive(wording, at)):
            claim.stances[meaning] = stance


def _is_number(words: list[str], at: int) -> bool:
    return words[at] != "one" or not (words[at + 1 : at + 2] == ["of"] or (at and words[at - 1] in ("no", "the")))


def _is_infinitive(wording: Wording, at: int) -> bool:
    """After "to", a bare word is more often a verb than a place."""
    is_verb = not wording.is_name[at] and not wording.words[at].endswith(("ing", "ed", "s"))
    return is_verb and english.ACHIEVING.isdisjoint(wording.words[:at])
