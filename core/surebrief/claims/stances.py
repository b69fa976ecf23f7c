"""Reading which words a sentence denies, plans or doubts."""

from surebrief.claims.claim import Claim, Clause, Wording
from surebrief.english import stances as english
from surebrief.english.stances import DENIED, DOUBTED, STANCES

_REACH = 3  # tokens from a word such as "not" to the one that it is about


def read_stances(claim: Claim) -> list[int]:
    """The stance in force at each token. Also notes the claim's `heads`."""
    wording = claim.wording
    stances = [0] * len(wording.words)
    if claim.word_set.isdisjoint(STANCES):
        return stances
    for previous, clause in zip([None, *claim.clauses], claim.clauses, strict=False):
        stance = _carried_over(wording, previous, stances[clause.start - 1]) if previous and clause.is_linked else 0
        for at in range(clause.start, clause.end):
            stances[at] |= stance
            if not is_stance(wording, at):
                continue
            claim.heads.update(_head(wording, at))
            stances[at] |= STANCES[wording.words[at]]
            if wording.word(at - 1) == "the" and wording.words[at].endswith(("ed", "ing")) and at + 1 < clause.end:
                stances[at + 1] = stances[at]  # "The suspected gunman was arrested" leaves no doubt of the arrest.
            else:
                stance = stances[at]
    return stances


def is_stance(wording: Wording, at: int) -> bool:
    """Not in "not only", "the plan" or "Theresa May"."""
    word = wording.words[at]
    if word not in STANCES or wording.is_name[at]:
        return False
    following = wording.word(at + 1)
    return following == "to" if word in english.BEFORE_TO else following not in english.NOT_DENYING


def _carried_over(wording: Wording, previous: Clause, stance: int) -> int:
    """A denial ends at "and"; and after "would not confirm", what follows is left open."""
    if not stance & DENIED:
        return stance
    if wording.words[previous.end] == "and":
        return 0
    return stance if english.NONCOMMITTAL.isdisjoint(wording.words[previous.start : previous.end]) else DOUBTED


def _head(wording: Wording, start: int) -> list[int]:
    """The first plain sense after a stance word, if one is near."""
    if wording.words[start] == "without":
        return []
    near = range(start + 1, min(start + _REACH + 1, len(wording.words)))
    plain = (at for at in near if not (wording.is_name[at] or is_stance(wording, at) or wording.is_number[at]))
    return [wording.senses[at] for at in plain if wording.senses[at]][:1]
