"""Whether known claims leave a new one nothing to add. In doubt they do not: losing news is the worst error."""

from collections.abc import Sequence

from surebrief.claims.claim import Claim
from surebrief.claims.differences import roles_differ, slots
from surebrief.claims.retelling import Retelling, keeps_the_order
from surebrief.english.senses import JOINING, LIGHT, NEWSWORTHY, PHRASAL, REMARKS
from surebrief.english.stances import ALLUDING, DOUBTED, MAKING_NEW, PRETENCES, SETTINGS, STANCES, TELLING

SENSES_PER_ASIDE = 6
_BARE = 4  # senses
_LEAST_CONTENT = 2  # a sentence with less takes its meaning from those around it


def covers(known: Sequence[Claim], new: Claim) -> bool:
    """The known claims must have its words, but for a few that are no news, and must tell each of its clauses."""
    content = (
        len(new.weights.keys() - LIGHT) + len(new.figures) + len(new.labels) + len(new.heads) + len(new.antecedent)
    )
    if not new.wording.has_grammar or content < _LEAST_CONTENT:
        return False
    usable = [each for each in known if _can_stand_for(each, new)]
    added = new.weights.keys() - JOINING.union(*(each.weights for each in usable))
    if added and not (_is_an_allusion(added, new) or _are_asides(added, new, usable)):
        return False
    if _telling_words(new).difference(*map(_telling_words, usable)):
        return False
    return all(map(Retelling(usable, new, JOINING | added).is_told, new.clauses))


def _can_stand_for(known: Claim, new: Claim) -> bool:
    if not (new.is_plain_report or keeps_the_order(known, new)):
        return False  # talk and questions turn on small words, so only a quotation repeats them
    is_less_real = _is_pretence(known, new) or (_is_hearsay(known) and not _is_hearsay(new))
    is_of_its_kind = known.is_correction == new.is_correction and known.is_question == new.is_question
    return known.wording.has_grammar and is_of_its_kind and not (is_less_real or roles_differ(known, new))


def _is_pretence(known: Claim, new: Claim) -> bool:
    """A bare statement is not told by the same thing "in a sketch", whatever that setting is."""
    if known.has(PRETENCES):
        return not new.has(PRETENCES)
    wording = known.wording
    end = max((at for at, meaning in enumerate(wording.senses) if meaning in new.weights), default=0)
    is_set_apart = " ".join(wording.words[end + 1 : end + 3]) in SETTINGS
    return is_set_apart and len(new.weights) <= _BARE and not new.figures


def _is_hearsay(claim: Claim) -> bool:
    """A doubt in the attribution colours the whole sentence: "according to a rumour"."""
    attributions = (claim.wording.words[each.start : each.end] for each in claim.clauses if each.is_attribution)
    return any(STANCES.get(word) == DOUBTED for words in attributions for word in words)


def _is_an_allusion(added: set[int], new: Claim) -> bool:
    """As "the delay" is in "The mayor apologised for the delay"."""
    words, senses = new.wording.words, new.wording.senses
    is_last = added == {senses[-1]} and not added & new.names
    return is_last and " ".join(words[-3:-1]) in ALLUDING and not REMARKS.isdisjoint(senses[-4:-3])


def _are_asides(added: set[int], new: Claim, known: Sequence[Claim]) -> bool:
    """A light word, or one plain word in six, that stands in no other word's place."""
    replaced = (slots(each, each.weights.keys() - new.weights.keys()) for each in known)
    if not all(map(slots(new, added).isdisjoint, replaced)):
        return False
    plain = added - (LIGHT - new.names)
    spelled = {word for word, meaning in zip(new.wording.words, new.wording.senses, strict=True) if meaning in plain}
    # English keeps its news for the end.
    may_be_news = new.names | new.verbs | new.heads | NEWSWORTHY | {new.wording.senses[-1]}
    is_few = len(plain) <= len(new.weights) // SENSES_PER_ASIDE
    return is_few and plain.isdisjoint(may_be_news) and spelled.isdisjoint(MAKING_NEW)


def _telling_words(claim: Claim) -> set[str]:
    """Such as "up" and "again", unless they bound a figure or belong to a phrase with a sense of its own."""
    wording, words = claim.wording, claim.wording.words
    bounding = {at for each in claim.figures if each.low < each.high for at in range(each.lead_in + 1, each.start)}
    places = (at for at, word in enumerate(words) if word in TELLING and at not in bounding)
    last = {words[-1]} & STANCES.keys()  # "is possible"
    return last | {words[at] for at in places if PHRASAL.isdisjoint(wording.senses[max(at - 1, 0) : at + 1])}
