"""Whether a newer claim undoes a ruling, or ends a state of affairs, that an older one told."""

from itertools import product

from surebrief.claims.claim import Claim, Outcome
from surebrief.claims.pairs import Pair
from surebrief.english import senses as sense
from surebrief.english.stances import DOUBTED


def undoes(new: Claim, old: Claim) -> bool:
    """As "overturned the injunction against the dam" does, after "a judge has blocked the dam"."""
    return any(
        turn.sense in sense.UNDOING
        and not (turn.theme & sense.RULINGS).isdisjoint(old.main.senses)
        and len(turn.clause.senses & old.weights.keys()) >= 2
        for turn in _turns(new, old)
    )


def ends(pair: Pair, new: Claim, old: Claim) -> bool:
    """As "the truce collapsed" does, after "the truce is holding"; or "scrapped the tax", after "will levy a tax"."""
    told = old.main.subject.union(old.main.senses, old.clauses[0].senses)
    turns = (each for each in _turns(new, old) if each.concerns(old))
    is_standing = old.is_standing or not sense.PACTS.isdisjoint(old.main.subject)
    return pair.are_leads and is_standing and any(_is_about(turn, new, told) for turn in turns)


def goes_ahead(pair: Pair, new: Claim, old: Claim) -> bool:
    """As "Lee is running for mayor" does, after "Lee ruled out a run for mayor"."""
    if not (pair.are_leads and sense.STOPPING.isdisjoint(new.weights)) or new.denied:
        return False
    stops = [each for each in old.outcomes if each.sense in sense.STOPPING and not each.stance]
    acts = [each for each in new.clauses if not each.is_background and not new.stance(each.verb) & DOUBTED]
    return any(
        act.verb in stop.theme - sense.LIGHT and not (act.subject & new.names).isdisjoint(stop.clause.subject)
        for stop, act in product(stops, acts)
    )


def _turns(new: Claim, old: Claim) -> list[Outcome]:
    """The turns of events that the newer claim tells as facts, and the older does not know of."""
    turns = (each for each in new.outcomes if each.sense in sense.TURNING and not each.stance)
    return [each for each in turns if each.sense not in old.weights]


def _is_about(turn: Outcome, new: Claim, told: frozenset[int]) -> bool:
    """A name is not enough: much that was said of a minister still holds once she has resigned."""
    shared = turn.theme & told
    is_sure = len(shared) > 1 or (turn.sense in sense.UNDOING and not told.isdisjoint(new.names))
    return bool(shared - new.names) and 2 * new.weight_of(shared) >= new.weight_of(turn.theme) and is_sure
