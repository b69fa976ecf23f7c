"""Finding who does what in each clause, and who is quoted as saying so."""

from itertools import takewhile

from surebrief.claims.claim import Claim, Clause, Wording
from surebrief.claims.stances import is_stance
from surebrief.english import stances as english
from surebrief.english.grammar import ARTICLES, PREPOSITIONS, is_finite
from surebrief.english.senses import SPEAKING


def read_verbs(claim: Claim) -> None:
    """Fill in each clause's subject and verb, and the claim's speaker."""
    wording, last_subject = claim.wording, claim.antecedent
    for clause in claim.clauses:
        clause.verb_at = _verb_place(wording, clause, clause.start)
        helping = (at for at in range(clause.start + 1, clause.verb_at) if wording.words[at] in english.HELPING)
        subject = _senses(wording, clause, clause.start, max(helping, default=clause.verb_at))
        if clause.verb_at < clause.end and _is_saying(wording, clause.verb_at):
            # "Ann Lee, the mayor, said": the speaker came before.
            subject = _pass_attribution(claim, clause, subject or (frozenset() if claim.verbs else last_subject))
        if clause.verb_at < clause.end:
            _read_predicate(claim, clause)
            if _is_an_estimate(wording, clause):
                claim.speaker, subject = claim.speaker | subject, frozenset()
        clause.subject = subject or _described(wording, clause) or last_subject
        if clause.verb_at == clause.start and wording.words[clause.start].endswith("ing"):
            clause.subject |= claim.clauses[0].subject  # "..., killing 12"
        if subject and not (last_subject and (clause.is_attribution or clause.is_background)):
            # "The cubs, both female, will": what has no verb describes the subject before it.
            is_apposition = clause.verb_at == clause.end and clause.start and not claim.verbs
            last_subject = last_subject | subject if is_apposition else subject


def _senses(wording: Wording, clause: Clause, start: int, end: int) -> frozenset[int]:
    return frozenset(clause.senses.intersection(wording.senses[start:end]))


def _described(wording: Wording, clause: Clause) -> frozenset[int]:
    """The words right before "who" or "which": "Dessin" in "Police are hunting Dessin, who escaped"."""
    if wording.words[clause.start] not in english.RELATIVES:
        return frozenset()
    before = (at for at in reversed(range(clause.start)) if not wording.is_number[at])
    noun_phrase = takewhile(lambda at: wording.senses[at] and not _is_a_verb_form(wording, at), before)
    return frozenset(wording.senses[at] for at in noun_phrase)


def _is_a_verb_form(wording: Wording, at: int) -> bool:
    return is_finite(wording.words[at]) or (wording.words[at].endswith("ing") and wording.word(at - 1) in english.BEING)


def _is_an_estimate(wording: Wording, clause: Clause) -> bool:
    """Whoever "put the crowd at 5,000" or "counted 40" is the figure's source, and not what it measures."""
    rest = slice(clause.verb_at + 1, clause.end)
    word = wording.words[clause.verb_at]
    is_estimating = word in english.ESTIMATING and (not word.startswith("put") or "at" in wording.words[rest])
    return is_estimating and not clause.is_passive and any(wording.is_number[clause.verb_at :])


def _is_saying(wording: Wording, at: int) -> bool:
    return wording.words[at] in english.SAYING or wording.senses[at] in SPEAKING


def _read_predicate(claim: Claim, clause: Clause) -> None:
    wording, at = claim.wording, clause.verb_at
    words = wording.words
    clause.verb, clause.rest = wording.senses[at], _senses(wording, clause, at + 1, clause.end)
    is_after_being = not english.BEING.isdisjoint(words[max(clause.start, at - 2) : at])
    is_participle = not words[at].endswith("ing") and wording.word(at - 1) != "to"
    clause.is_passive = is_participle and (is_after_being or wording.word(at + 1) == "by")
    clause.has_agent = "by" in words[at : clause.end]
    if clause.verb in claim.weights:
        claim.verbs.add(clause.verb)


def _verb_place(wording: Wording, clause: Clause, start: int) -> int:
    """The place of the clause's main verb, or of a bare "is"; its end if it has none."""
    words, auxiliary = wording.words, clause.end
    for at in range(start, clause.end):
        if wording.is_name[at]:
            continue
        word, before = words[at], words[at - 1] if at else ""
        if word in english.REPORTING_VERBS and before not in ARTICLES:
            return at
        if word in english.HELPING or (word == "to" and before in english.STANCES):
            auxiliary = at
        elif at > auxiliary:
            if _starts_a_complement(words, auxiliary, at):
                break
            if _may_be_a_verb(wording, at):
                return at
        elif at and _is_inflected(wording, clause, at, start) and _may_be_a_verb(wording, at):
            return at
    return auxiliary


def _may_be_a_verb(wording: Wording, at: int) -> bool:
    word = wording.words[at]
    is_adverb = word.endswith("ly") or word in english.ADVERBS
    return wording.senses[at] > 0 and not (is_adverb or wording.is_number[at] or is_stance(wording, at))


def _is_inflected(wording: Wording, clause: Clause, at: int, start: int) -> bool:
    """With no "has" or "will" before it, a verb shows by its form: "closed", or "killing" where a clause opens."""
    words = wording.words
    if words[at].endswith("ing"):
        is_verb = start > 0 and at - start < 2
    else:
        is_verb = is_finite(words[at]) and wording.gaps[at] != "-" and not _describes_a_noun(words, at, clause)
    return is_verb and words[at - 1] not in ARTICLES


def _starts_a_complement(words: list[str], auxiliary: int, at: int) -> bool:
    """As after "is a", "is 17" and "there was"."""
    exists = words[auxiliary - 1] == "there" and not words[at].endswith("ed")
    return words[at] in ARTICLES or words[at][0].isdigit() or exists


def _describes_a_noun(words: list[str], at: int, clause: Clause) -> bool:
    """As "sold" does in "cheese sold in shops was recalled"."""
    later = words[at + 1 : clause.end]
    return not english.AUXILIARIES.isdisjoint(later) and later[0] in PREPOSITIONS and later[0] != "to"


def _pass_attribution(claim: Claim, clause: Clause, speaker: frozenset[int]) -> frozenset[int]:
    """Note who speaks, and move the clause's `verb_at` on to what is said. Gives the subject of that."""
    wording, said = claim.wording, clause.verb_at
    if wording.words[said] == "according" or (verb := _verb_place(wording, clause, said + 1)) == clause.end:
        if wording.words[said] == "according" or not speaker:
            speaker = frozenset(clause.senses)  # "said the mayor"
        elif len(clause.senses - speaker) > 2 or any(word[0].isdigit() for word in wording.words[said : clause.end]):
            return speaker  # "reported 40 cases"
        clause.is_attribution, clause.verb_at = True, clause.end
        claim.speaker |= speaker
        return speaker
    clause.verb_at = verb
    claim.speaker |= speaker
    return _senses(wording, clause, said + 1, verb) or speaker
