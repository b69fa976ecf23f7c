"""Whether two claims exclude each other: by a denial, by opposite outcomes, or by naming different causes."""

from surebrief.claims.claim import Claim, Clause, Outcome
from surebrief.claims.pairs import Pair
from surebrief.english import senses as sense
from surebrief.english.stances import CIRCUMSTANCES, DENIED, DOUBTED, PLANNED, UNINVOLVED


def denies(pair: Pair, denial: Claim, assertion: Claim) -> bool:
    """Whether a main clause of one denies just what the other's main clause states."""
    if assertion.denied:
        return False
    if _clears(denial, assertion):
        return True
    if sense.ADMIT in assertion.weights and denial.denied and pair.are_leads:  # "denied", and then "admitted"
        return denial.weight_of(denial.denied & assertion.weights.keys()) >= max(
            2, 0.6 * denial.weight_of(denial.denied)
        )
    stated = {assertion.main.verb, *(each.sense for each in assertion.outcomes)}
    stated -= set() if pair.of_shorter >= 0.6 else sense.LIGHT
    denied = [(each.verb, each) for each in denial.clauses if not each.is_background]
    for meaning, clause in denied + [(each.sense, each.clause) for each in denial.outcomes]:
        own, theirs = denial.stance(meaning), assertion.stance(meaning)
        is_open = (own | theirs) & DOUBTED or theirs & ~own & PLANNED  # "has not resigned", "will resign"
        if meaning in stated and own & DENIED and not is_open and _is_stated(denial, clause, assertion):
            return True
    return False


def _clears(denial: Claim, assertion: Claim) -> bool:
    """As "Marsh had nothing to do with the threats" does, after "Marsh sent the threats"."""
    words = denial.wording.words
    return any(
        UNINVOLVED.search(" ".join(words[each.start : each.end]))
        and not each.subject.isdisjoint(assertion.main.senses | assertion.main.subject)
        and not (each.senses & denial.denied).isdisjoint(assertion.weights)
        and not assertion.stance(assertion.main.verb)
        for each in denial.clauses
    )


def _is_stated(denial: Claim, clause: Clause, assertion: Claim) -> bool:
    words, senses = denial.wording.words, denial.wording.senses
    # Whoever "would not resign" would not, over whatever.
    ends = (
        at for at in range(clause.verb_at, clause.end) if words[at] in CIRCUMSTANCES and clause.verb in sense.TURNING
    )
    told = (clause.subject | clause.senses.intersection(senses[clause.start : next(ends, clause.end)])) - {sense.DENY}
    subject = clause.subject & denial.names
    is_of_another = subject and subject.isdisjoint(assertion.weights)
    found = denial.weight_of(told & assertion.weights.keys())
    return found >= max(2, 0.7 * denial.weight_of(told)) and not is_of_another


def outcomes_clash(pair: Pair, are_dated_apart: bool) -> bool:
    return any(
        second.sense in sense.OPPOSED.get(first.sense, ())
        and _are_settled(pair, first, second)
        and _are_of_one_thing(pair, first, second, are_dated_apart)
        for first in pair.one.outcomes
        for second in pair.other.outcomes
    )


def _are_settled(pair: Pair, first: Outcome, second: Outcome) -> bool:
    tells_both = second.sense in _acts(pair.one) or first.sense in _acts(pair.other)
    approves_a_ban = ((first.theme & {second.sense}) | (second.theme & {first.sense})) & sense.STOPPING
    return not (tells_both or approves_a_ban or (first.stance | second.stance) & (DENIED | DOUBTED))


def _acts(claim: Claim) -> set[int]:
    settled = {each.sense for each in claim.outcomes} - sense.STATES
    return settled | {each.verb for each in claim.clauses if not each.is_background}


def _are_of_one_thing(pair: Pair, first: Outcome, second: Outcome, are_dated_apart: bool) -> bool:
    one, other, common = pair.one, pair.other, first.theme & second.theme
    if not (first.concerns(other) and second.concerns(one)):
        return False
    if pair.are_apart(first.theme & one.names, second.theme & other.names):
        return False
    if first.sense in sense.PASSING:
        same_subject = not pair.are_apart(first.clause.subject, second.clause.subject)
        return same_subject and pair.of_longer >= 0.6 and not pair.labels_differ()
    # An article tells a story's steps in turn, "was arrested" and "was released". Only its lead says how things stand.
    is_the_news = (one.is_lead or other.is_lead) and (are_dated_apart or first.sense in sense.STATES)
    if not (is_the_news or pair.of_longer >= 0.55):
        return False
    if first.sense in sense.STATES and len(common) < 0.6 * min(len(first.theme), len(second.theme)):
        return False
    if (first.theme | second.theme) & first.clause.subject & second.clause.subject & one.names:
        return True  # both befall one person or firm
    if pair.are_leads and are_dated_apart and (_is_within(first, second) or _is_within(second, first)):
        return True
    enough = max(1, 0.5 * min(one.weight_of(first.theme), other.weight_of(second.theme)))
    return one.weight_of(common) >= enough and (pair.shared >= 2 or bool(common & one.names))


def _is_within(own: Outcome, theirs: Outcome) -> bool:
    """As the theme of "Sandry beach has reopened" is within "banned swimming at Sandry beach"."""
    return len(own.theme) > 1 and own.theme <= theirs.clause.senses


def causes_differ(pair: Pair) -> bool:
    """Both say what caused one event, and name nothing in common as the cause."""
    own, theirs = _cause_and_effect(pair.one), _cause_and_effect(pair.other)
    if not (own and theirs):
        return False
    is_new = own[0].isdisjoint(pair.other.weights) and theirs[0].isdisjoint(pair.one.weights)
    return is_new and pair.one.weight_of(own[1] & theirs[1]) >= 1.5


def _cause_and_effect(claim: Claim) -> tuple[frozenset[int], frozenset[int]] | None:
    clause = next((each for each in claim.clauses if each.verb in sense.CAUSING), None)
    if not clause or claim.stance(clause.verb):
        return None
    words, senses, at = claim.wording.words, claim.wording.senses, clause.verb_at
    sides = clause.subject, clause.rest
    is_reversed = clause.is_passive and "for" not in words[at + 1 : at + 2]
    if words[at].startswith(("blam", "attribut")) and not clause.is_passive:
        link = next((each for each in range(at, clause.end) if words[each] in ("on", "for", "to")), None)
        if link is None:
            return None
        sides = clause.rest.intersection(senses[at:link]), clause.rest.intersection(senses[link:])
        is_reversed = words[link] != "for"
    cause, effect = sides[::-1] if is_reversed else sides
    return (cause - claim.places, effect) if cause - claim.places else None
