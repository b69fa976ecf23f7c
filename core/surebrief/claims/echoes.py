"""Whether a reader of two claims would feel told twice. It takes less than agreement: a mistake costs one sentence."""

from surebrief.claims import amounts
from surebrief.claims.agreement import agree, has_the_act, likeness, share_a_figure
from surebrief.claims.claim import Claim, Senses
from surebrief.claims.differences import (
    adds_a_stance,
    denies_alone,
    differ_in_one_word,
    diverge,
    roles_differ,
    stops_alone,
)
from surebrief.claims.pairs import Pair
from surebrief.english.senses import DECISIVE, LIGHT, OF_THE_SUBJECT
from surebrief.english.stances import ANOTHER

_ENOUGH = 4.5  # points of likeness


def echo(one: Claim, other: Claim, are_contemporary: bool = True, subject: Senses = frozenset()) -> bool:
    """`other` has been told. A plan or a rumour is no telling of the fact. `subject` is what their story is about."""
    if not (one.wording.has_grammar and other.wording.has_grammar):
        return agree(one, other)
    pair = Pair.of(one, other)
    is_contained = pair.of_shorter >= 0.75 and pair.shared >= 3
    if is_contained or _retells_main_clause(pair) or (are_contemporary and _retells_the_story(pair, subject)):
        return not _tell_other_facts(pair)
    # Days apart, leads share the story's background and tell different events.
    if not are_contemporary and pair.are_leads and pair.of_longer < 0.5:
        return False
    if _lead_with_one_event(pair):
        return not _tell_other_facts(pair)
    return (share_a_figure(pair) or likeness(pair) >= _ENOUGH) and not diverge(pair)


def _retells_main_clause(pair: Pair) -> bool:
    """Whatever it goes on to say, the first claim's main clause tells an act of the other again."""
    clause, told = pair.one.main, pair.other.weights.keys()
    if clause.verb not in told or clause.verb in LIGHT:
        return False
    same_object = pair.one.weight_of(clause.rest & told) >= 1
    same_actor = pair.one.weight_of(clause.subject & told) >= 1 or not told.isdisjoint(
        clause.subject & pair.one.antecedent
    )
    if clause.verb in DECISIVE and clause.verb in pair.other.verbs:
        needs_no_object = clause.is_passive or clause.verb in OF_THE_SUBJECT
        return (same_actor and (same_object or needs_no_object)) or pair.shared >= (
            3 if pair.one.is_lead and pair.other.is_lead else 4
        )
    return same_actor and pair.shared >= (3.5 if same_object else 5)


def _retells_the_story(pair: Pair, subject: Senses) -> bool:
    """Its main verb is the act that the whole story is about, and it brings no count of people."""
    one, verb = pair.one, pair.one.main.verb
    return verb in subject and verb in pair.other.weights and not any(each.is_toll for each in one.figures)


def _lead_with_one_event(pair: Pair) -> bool:
    if not pair.are_leads:
        return False
    has_own_act = pair.one.main.verb in DECISIVE - pair.other.weights.keys()
    is_alike = (
        has_the_act(pair.one, pair.other)
        or has_the_act(pair.other, pair.one)
        or ((pair.of_shorter >= 0.4 or pair.shared >= 3.5) and not has_own_act)
    )
    have_one_score = len(list(amounts.equal_figures(pair.one, pair.other))) > 1
    return (pair.shared >= 2.5 and (is_alike or have_one_score)) or share_a_figure(pair)


def _tell_other_facts(pair: Pair) -> bool:
    one, other = pair.one, pair.other
    return (
        (pair.of_longer >= 0.5 and any(amounts.rival_figures(one, other)))
        or one.is_correction != other.is_correction
        or (adds_a_stance(other, one) and not any(map(one.stance, one.verbs)))
        or (one.has(ANOTHER) and not other.has(ANOTHER))
        or any(denies_alone(*each) for each in pair.both_ways)
        or stops_alone(one, other)
        or (pair.are_elsewhere and one.main.subject.isdisjoint(other.names))
        or pair.labels_differ(but=("said", "other", "age", "time"))
        or roles_differ(one, other)
        or (differ_in_one_word(pair) and LIGHT.isdisjoint(one.weights.keys() ^ other.weights.keys()))
    )
