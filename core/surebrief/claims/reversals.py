"""Whether a newer claim takes back, undoes or ends what an older one told."""

from surebrief.claims.claim import Claim
from surebrief.claims.differences import denied_in
from surebrief.claims.pairs import Pair
from surebrief.english import senses as sense
from surebrief.english.stances import PLANNED, STANDING


def corrects(pair: Pair, new: Claim, old: Claim) -> bool:
    if not new.is_correction or old.is_correction:
        return False
    shared = new.weights.keys() & old.weights.keys()
    if shared & old.heads & denied_in(old):
        return False  # an earlier denial agrees with the correction
    if pair.are_leads and pair.shared >= 2.6 and pair.of_shorter >= 0.4:
        return True
    # A correction also restates what still stands, so one of its clauses must be about the older claim.
    told = (each.senses - sense.OF_CORRECTING for each in new.clauses if not each.is_attribution)
    share = 0.35 if pair.are_leads else 0.7
    return any(new.weight_of(each & shared) >= max(2, share * new.weight_of(each)) for each in told)


def undoes(pair: Pair, new: Claim, old: Claim) -> bool:
    """As "overturned the injunction" undoes a ruling, and "cancelled the festival" a plan."""
    if pair.shared < 2 or not sense.UNDOING.isdisjoint(old.weights):
        return False
    is_plan = any(old.stance(each) == PLANNED for each in old.heads)
    for outcome in new.outcomes:
        undone = outcome.theme & old.weights.keys()
        is_called_off = (
            is_plan
            and outcome.sense in sense.STOPPING
            and 2 * new.weight_of(undone) >= max(new.weight_of(outcome.theme), 2)
        )
        if outcome.sense in sense.UNDOING and not outcome.stance and (undone & sense.RULINGS or is_called_off):
            return True
    return False


def turns(pair: Pair, new: Claim, old: Claim) -> bool:
    """The newer article leads with "the truce collapsed", and the older one with how the truce stood."""
    if not (pair.are_leads and old.has(STANDING)):
        return False
    return any(
        outcome.sense in sense.TURNING
        and not outcome.stance
        and (outcome.sense not in old.weights or sense.SENSE["exclude"] in old.weights)  # "ruled out quitting"
        and new.weight_of(outcome.theme & old.weights.keys()) >= 1
        and (pair.shared >= 2 or outcome.theme & old.main.subject)
        for outcome in new.outcomes
    )
