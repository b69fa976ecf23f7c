"""Reading what befell the people that a number counts."""

from surebrief.claims.claim import Figure, Wording
from surebrief.english import measures as english
from surebrief.english.measures import TOLLS

_NEAR = 6  # tokens


def find_toll(wording: Wording, figure: Figure, nouns: list[int]) -> str | None:
    """A measure such as "dead" or "missing". `nouns` are the places of the words for what is counted."""
    noun, verb = wording.word(nouns[-1]) if nouns else "", wording.word(figure.lead_in)
    if noun in english.COMMONPLACE:
        return None  # "arrested seven times"
    if verb in english.TOLL_VERBS:
        return TOLLS[verb]  # "killed 12"
    if noun in english.CASUALTIES:
        return TOLLS[noun]  # "12 deaths"
    after = nouns[-1] + 1 if nouns else figure.end
    if toll := _said_from(wording, figure.end, figure) or _said_from(wording, after, figure):
        return toll  # "12 dead", "12 skiers died"
    if noun and not (noun in english.PEOPLE or noun in TOLLS or wording.is_name[nouns[-1]]):
        return None
    if nouns and figure.start < figure.clause.verb_at and (toll := _said_from(wording, figure.clause.verb_at, figure)):
        return toll  # "12 people from the village died"
    return TOLLS.get(noun) or _uprooted(wording, figure) or _tallied(wording, figure)


def _said_from(wording: Wording, start: int, figure: Figure) -> str | None:
    """The toll that the words from `start` on lead straight to: "are feared to have drowned"."""
    for at in range(start, figure.clause.end):
        word = wording.words[at]
        if word in TOLLS and word not in english.TOLL_NOUNS:
            return TOLLS[word]
        if not (word in english.TOLL_LINKS or word.endswith("ly")):
            return english.TOLL_PHRASES.get(f"{word} {wording.word(at + 1)}")
    return None


def _uprooted(wording: Wording, figure: Figure) -> str | None:
    """As in "forced 900 people from their homes"."""
    words = wording.words[max(figure.lead_in, 0) : figure.clause.end]
    is_uprooted = not (english.UPROOTING.isdisjoint(words) or english.AWAY.isdisjoint(words))
    return TOLLS["evacuated"] if is_uprooted else None


def _tallied(wording: Wording, figure: Figure) -> str | None:
    """As in "the toll rose to 12" and "brought to 12 the number of people killed"."""
    words = wording.words
    if wording.word(figure.lead_in) == "of" and wording.word(figure.lead_in - 1) not in english.TALLIES:
        return None  # "a country of 20 million"
    for at in reversed(range(min(figure.end + 2, len(words)))):
        if words[at] in english.TALLIES:
            return next((TOLLS[word] for word in words[max(at - 1, 0) : at + _NEAR] if word in TOLLS), None)
    return None
