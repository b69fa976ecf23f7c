"""Reading a sentence once: its clauses, who did what to whom, its stances and its figures."""

import re

from surebrief.claims.claim import Claim, Clause, Wording
from surebrief.claims.figures import read_figures
from surebrief.claims.outcomes import is_correction, read_outcomes
from surebrief.english import senses as sense
from surebrief.english import stances as english
from surebrief.english.calendar import MONTHS, WEEKDAYS
from surebrief.english.grammar import ARTICLES, FINITE, PREPOSITIONS, is_finite
from surebrief.english.measures import MULTIPLIERS, VAGUE, VALUES
from surebrief.english.stances import DENIED, PLANNED

LIGHT = 0.3  # the weight of a sense that says little of what a sentence is about
_PAUSE = re.compile(r"[,;:()–—]|- |--")
_NUMBER_WORDS = frozenset([*VALUES, *MULTIPLIERS, *VAGUE])
_STANCE_REACH = 3  # tokens, within which a stance finds the word that it is about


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
        claim.antecedent = previous.antecedent | main_clause(previous).subject
    stances, numbers = _read_words(claim)
    _read_clauses(claim)
    read_figures(claim, numbers, stances)
    claim.outcomes, claim.is_correction = read_outcomes(claim, stances), is_correction(claim)
    return claim


def points_back(wording: Wording) -> bool:
    """Whether a sentence opens with "He", or with a stand-in such as "The 34-year-old"."""
    words = wording.words
    is_bare_quantifier = words[0] in english.QUANTIFIERS and any(map(is_finite, words[1:2]))
    return words[0] in english.PRONOUNS or is_bare_quantifier or words[2:4] == ["year", "old"]


def main_clause(claim: Claim) -> Clause:
    telling = [each for each in claim.clauses if each.verb and not each.is_attribution]
    return next((each for each in telling if each.subject), (telling or claim.clauses)[0])


def _read_words(claim: Claim) -> tuple[list[int], list[int]]:
    """Note each word's weight, and cut the clauses. Gives each token's stance, and the places of the numbers."""
    wording, weights, clauses = claim.wording, claim.weights, claim.clauses
    words, gaps, is_name = wording.words, wording.gaps, wording.is_name
    stances, numbers = [], []
    stance, opened_at, name_length = 0, -_STANCE_REACH - 1, 0
    clause = Clause(0, len(words))
    clauses.append(clause)
    for at, (word, meaning) in enumerate(zip(words, wording.senses, strict=True)):
        before = words[at - 1] if at else ""
        is_break = (gaps[at] != " " and _is_pause(wording, at)) or (
            word in english.CLAUSE_BREAKS and _breaks(words, at)
        )
        if at and (is_break or (word in english.CLAUSE_LINKS and _links(wording, at))):
            is_background = (word in english.CLAUSE_BREAKS and word != "but") or (clause.is_background and not is_break)
            clause.end, clause = at, Clause(at, len(words), is_background=is_background)
            clauses.append(clause)
            if is_break or (word == "and" and stance & DENIED):
                stance = 0
        if word in english.STANCES and not is_name[at] and not _is_idle(words, at):
            stance, opened_at = stance | english.STANCES[word], opened_at if word == "without" else at
        elif word[0].isdigit() or (word in _NUMBER_WORDS and _is_number(words, at)):
            numbers.append(at)
        elif meaning:
            name_length = name_length + 1 if is_name[at] and at and is_name[at - 1] and gaps[at] in " -" else 1
            if is_name[at] and (word in WEEKDAYS or word in MONTHS):
                is_said = not english.SAYING.isdisjoint(words[max(at - 3, 0) : at + 2])
                claim.label(clause, "month" if word in MONTHS else "said" if is_said else "day", word[:3])
            else:
                if meaning not in weights:
                    weights[meaning] = LIGHT if meaning in sense.LIGHT or name_length > 1 else 1.0
                    own = stance | PLANNED if before == "to" and _is_infinitive(wording, at) else stance
                    if own:
                        claim.stances[meaning] = own
                clause.senses.add(meaning)
                if is_name[at]:
                    claim.names.add(meaning)
                    if before in english.PLACING:
                        claim.places.add(meaning)
                elif at - opened_at <= _STANCE_REACH:
                    claim.heads.add(meaning)
                    opened_at = -_STANCE_REACH - 1
        stances.append(stance)
    return stances, numbers


def _is_pause(wording: Wording, at: int) -> bool:
    gap, words = wording.gaps[at], wording.words
    is_inside_figure = words[at - 1][0].isdigit() and (gap == ":" or gap == " - ")
    return bool(_PAUSE.search(gap)) and not is_inside_figure and words[at - 1] != "magnitude"


def _breaks(words: list[str], at: int) -> bool:
    """ "As" also makes "as many as" and "resigned as mayor"."""
    if words[at + 1 : at + 2] and (words[at + 1] in WEEKDAYS or words[at + 1] in MONTHS) and words[at] != "but":
        return False  # "since Monday"
    is_comparing = not english.COMPARING.isdisjoint(words[max(at - 1, 0) : at + 2])
    return words[at] != "as" or (not is_comparing and any(map(is_finite, words[at + 2 : at + 5])))


def _links(wording: Wording, at: int) -> bool:
    """ "And" also joins two nouns, or the ends of a range."""
    following = wording.words[at + 1 : at + 5]
    if wording.words[at] == "that":
        return True
    if "between" in wording.words[max(at - 4, 0) : at] or following[:2] in ([], ["a", "half"]):
        return False
    is_count = following[0][0].isdigit() or following[0] in VALUES
    is_verb = following[0].endswith("ing") or is_finite(following[0])
    has_verb = any(map(is_finite, wording.words[:at]))
    return is_count or is_verb or (has_verb and any(map(is_finite, following)))


def _is_idle(words: list[str], at: int) -> bool:
    """ "Not only" denies nothing, and "the plan" plans nothing."""
    following = words[at + 1] if at + 1 < len(words) else ""
    if words[at] in english.BEFORE_TO:
        return following != "to"
    return following in english.NOT_DENYING or (words[at] == "will" and at > 0 and words[at - 1] in ARTICLES)


def _is_number(words: list[str], at: int) -> bool:
    return words[at] != "one" or not (words[at + 1 : at + 2] == ["of"] or (at and words[at - 1] in ("no", "the")))


def _is_infinitive(wording: Wording, at: int) -> bool:
    """After "to", a bare word is more often a verb than a place."""
    is_verb = not wording.is_name[at] and not wording.words[at].endswith(("ing", "ed", "s"))
    return is_verb and english.ACHIEVING.isdisjoint(wording.words[:at])


def _read_clauses(claim: Claim) -> None:
    wording = claim.wording
    subject = claim.antecedent
    for clause in claim.clauses:
        at = _verb_place(wording, clause)
        own = frozenset(clause.senses.intersection(wording.senses[clause.start : at]))
        if at < clause.end and (wording.words[at] in english.SAYING or wording.senses[at] in sense.SPEAKING):
            at, own = _past_attribution(claim, clause, at, own)
        clause.verb_at = at
        if at < clause.end:
            clause.verb = wording.senses[at]
            clause.rest = frozenset(clause.senses.intersection(wording.senses[at + 1 : clause.end]))
            lead_up = wording.words[max(clause.start, at - 2) : at]
            is_participle = not wording.words[at].endswith("ing") and lead_up[-1:] != ["to"]
            by_whom = wording.words[at + 1 : at + 2] == ["by"]
            clause.is_passive = is_participle and (by_whom or not english.BEING.isdisjoint(lead_up))
            if clause.verb in claim.weights:
                claim.verbs.add(clause.verb)
        clause.subject = own or subject
        if at == clause.start and wording.words[at].endswith("ing"):
            clause.subject |= claim.clauses[0].subject
        if own and (not clause.is_attribution or not subject):
            # "The cubs, both female, will": what has no verb describes the subject before it.
            is_apposition = at == clause.end and clause is not claim.clauses[0] and not claim.verbs
            subject = subject | own if is_apposition else own


def _verb_place(wording: Wording, clause: Clause, start: int | None = None) -> int:
    """The place of the clause's main verb, or of a bare "is"; its end if it has none."""
    words, senses = wording.words, wording.senses
    start = clause.start if start is None else start
    helper = clause.end
    for at in range(start, clause.end):
        word, before = words[at], words[at - 1] if at else ""
        if wording.is_name[at]:
            continue
        if word in english.SAYING and before not in ARTICLES and word != "statement":
            return at
        is_planning = word == "to" and before in english.STANCES
        if word in english.AUXILIARIES or (word in english.BEFORE_VERBS and word != "to") or is_planning:
            helper = at
        elif at > helper and (
            word in ARTICLES or word[0].isdigit() or (words[helper - 1] == "there" and not word.endswith("ed"))
        ):
            break
        elif (
            senses[at]
            and word not in _NUMBER_WORDS
            and (word not in english.STANCES or _is_idle(words, at))
            and not word.endswith("ly")
        ):
            if at > helper:
                return at
            is_opening_gerund = at - start < 2 and start > 0 and word.endswith("ing") and before not in ARTICLES
            is_tensed = at and is_finite(word) and before not in ARTICLES and wording.gaps[at] != "-"
            if is_opening_gerund or (is_tensed and not _describes_a_noun(words, at, clause)):
                return at
        elif (senses[at] == sense.DENY and word in FINITE) or word == "denied":
            return at
    return helper


def _describes_a_noun(words: list[str], at: int, clause: Clause) -> bool:
    """As "sold" does in "cheese sold in shops was recalled"."""
    later = words[at + 1 : clause.end]
    return bool(later) and later[0] in PREPOSITIONS and not english.AUXILIARIES.isdisjoint(later) and later[0] != "to"


def _past_attribution(claim: Claim, clause: Clause, at: int, own: frozenset[int]) -> tuple[int, frozenset[int]]:
    """Note who speaks. Gives the place of the verb, and the subject, of what is said in the same clause."""
    wording = claim.wording
    verb = _verb_place(wording, clause, at + 1)
    if verb < clause.end and wording.words[at] != "according":
        claim.speaker |= own
        return verb, frozenset(clause.senses.intersection(wording.senses[at + 1 : verb])) or own
    if wording.words[at] == "according" or not own:
        own = frozenset(clause.senses)
    elif len(clause.senses - own) > 2 or any(word[0].isdigit() for word in wording.words[at : clause.end]):
        return at, own  # "reported 40 cases"
    claim.speaker |= own
    clause.is_attribution = True
    return clause.end, own
