"""Telling a sentence that takes back something said before, and what it takes back."""

from surebrief.claims.claim import Claim, Clause
from surebrief.claims.pairs import Pair
from surebrief.english import senses as sense
from surebrief.english import stances as english

_NEAR = 4  # tokens


def is_correction(claim: Claim) -> bool:
    """As in "retracted the study", "admitted that it was false", "withdrew their claim"."""
    senses = claim.weights.keys() - claim.names
    if sense.RETRACT in senses or english.OWNING_UP.search(" ".join(claim.wording.words)):
        return True
    if not sense.ADMITTING.isdisjoint(senses) and (sense.FALSE in senses or _admits_a_denial(claim)):
        return True
    return claim.has(english.ACCOUNTS) and any(_takes_back_an_account(claim, each) for each in claim.clauses)


def _admits_a_denial(claim: Claim) -> bool:
    """As in "conceded that none of the debris"."""
    senses = list(claim.weights)
    admitted = senses[senses.index(sense.ADMIT) + 1 :] if sense.ADMIT in senses else []
    return any(claim.stance(each) == english.DENIED for each in admitted[:2])


def _takes_back_an_account(claim: Claim, clause: Clause) -> bool:
    wording = claim.wording
    words, senses = wording.words, wording.senses
    for at in (at for at in range(clause.start, clause.end) if words[at] in english.ACCOUNTS):
        if claim.has(english.CONTRASTS) and wording.word(at - 1) in english.FORMERLY:
            return True  # "contrary to earlier reports"
        if not (sense.TAKING_BACK - claim.names).isdisjoint(senses[max(at - _NEAR, clause.start) : at]):
            return True  # "withdrew their claim"
        if (
            at < clause.verb_at
            and words[at] not in english.REPORTING_VERBS
            and not sense.FAULTY.isdisjoint(senses[clause.verb_at : clause.end])
        ):
            return True  # "the story was false"
    return False


def _corrected_part(claim: Claim) -> set[int]:
    """Its senses, but for words such as "report", and for background that stands before the correcting words."""
    accounts = {
        meaning
        for word, meaning in zip(claim.wording.words, claim.wording.senses, strict=True)
        if word in english.ACCOUNTS
    }
    signs = sense.OF_CORRECTING | sense.FAULTY
    start = next((each.start for each in claim.clauses if each.senses & signs), 0)
    return (
        set().union(*(each.senses for each in claim.clauses if each.start >= start or not each.is_background))
        - accounts
    )


def corrects(pair: Pair, new: Claim, old: Claim) -> bool:
    if not new.is_correction or old.is_correction:
        return False
    shared = new.weights.keys() & old.weights.keys()
    if shared & old.heads & old.denied:
        return False  # an earlier denial agrees with the correction
    if not (shared & _corrected_part(new)) - new.names - old.names:
        return False
    if pair.are_leads and pair.shared >= 2.6 and pair.of_shorter >= 0.4:
        return True
    if not (pair.are_leads or old.main.verb in shared):
        return False
    # A correction also restates what still stands, so one of its clauses must be about the older claim.
    told = (each.senses - sense.OF_CORRECTING for each in new.clauses if not each.is_attribution)
    share = 0.35 if pair.are_leads else 0.7
    return any(new.weight_of(each & shared) >= max(2, share * new.weight_of(each)) for each in told)
