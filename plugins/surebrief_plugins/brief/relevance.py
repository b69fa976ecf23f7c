"""The relevance selector of `brief`."""

from dataclasses import dataclass, replace

import numpy as np

from surebrief import Component, Corpus, Floats, Relevance
from surebrief.arrays import Bools
from surebrief.english import MONEY_WORDS, Asking, Wanted, read_question
from surebrief.pipeline import is_open_ended, name_missing_words
from surebrief.text import rules_of
from surebrief_plugins.brief.answer_kinds import holds_kind, is_evasive
from surebrief_plugins.brief.matching import Matches, subject_vector

_LONGEST_SHORT_QUERY = 25  # tokens
_FEW_KEYWORDS = 4
_NUMERIC = Wanted.COUNT | Wanted.MONEY | Wanted.AMOUNT
_BY_KIND_ALONE = 0.1
# What is left of a score without the kind of answer wanted. A figure is told more surely than a cause or a person.
_WITHOUT_FIGURE, _WITHOUT_KIND = 0.35, 0.8
_EVASIVE = 0.4
_COMPLETENESS = (0.7, 1)
_BEARS = (0.35, 0.65)  # of the best answer's score, at each of those
_TRY_DEEP = 'The recipe "deep" matches by meaning instead of by words.'


class Words(Component, frozen=True):
    """Matches the query's words and their synonyms, and finds the answers to a pointed question."""

    name = "words"

    def select(self, corpus: Corpus) -> Relevance:
        relevance = Relevance(corpus.matrix.dot(corpus.layer(subject_vector)))
        inquiry = corpus.layer(Inquiry.of)
        if inquiry is None:
            return relevance
        missing = name_missing_words(inquiry.matches.missing)
        if inquiry.lacks_its_subject or not inquiry.scores.any():
            return replace(
                relevance, matched=False, note=f"Nothing in the documents bears on the query. {missing} {_TRY_DEEP}"
            )
        note = f"{missing} {_TRY_DEEP}" if inquiry.matches.lacks_half else None
        return inquiry.relevance(inquiry.scores, relevance.scores, note)


@dataclass(frozen=True, slots=True, eq=False)
class Inquiry:
    """A short query, and how the documents meet it."""

    asking: Asking
    matches: Matches
    kinds: Floats  # by sentence: whether it holds the kind of answer wanted
    evades: Bools  # by sentence: it only says that the answer is unknown, or is to come
    scores: Floats
    completeness: float  # how much of the query the best sentence has, by its words alone
    on_subject: Bools | None  # by sentence: its article names whom the query is about

    @classmethod
    def of(cls, corpus: Corpus) -> "Inquiry | None":
        """None for a long query, or one that asks for nothing in particular."""
        words = corpus.query_words()
        if not words or len(words) > _LONGEST_SHORT_QUERY or is_open_ended(corpus):
            return None
        has_mark = any(mark in (corpus.query or "") for mark in "?？؟")
        if rules_of(corpus.language).has_grammar:
            asking = read_question([word.lower() for word in words], has_mark)
        else:
            asking = Asking(has_mark, is_pointed=has_mark)
        matches = Matches.of(corpus)
        if not matches.words:
            return None
        kinds = holds_kind(corpus, asking.wanted, matches.is_asked) if asking.wanted else np.zeros(corpus.size)
        if asking.wanted == Wanted.MONEY:
            # A sum is what "cost" asks for, and the word itself may as well be about lives.
            of_money = [word.lower() in MONEY_WORDS for word in matches.words]
            matches.sentences[of_money] = np.maximum(matches.sentences[of_money], 0.7) * (kinds > 0)
        scores = matches.scores(corpus)
        completeness = scores.max() * matches.is_found.mean()
        if asking.wanted & _NUMERIC and kinds.any():
            scores = (scores + _BY_KIND_ALONE) * (_WITHOUT_FIGURE + (1 - _WITHOUT_FIGURE) * kinds)
        elif asking.wanted:
            scores = (scores + _BY_KIND_ALONE * kinds) * (_WITHOUT_KIND + (1 - _WITHOUT_KIND) * kinds)
        names = matches.articles[cls._names(asking, matches)].sum(axis=0) > 0
        on_subject = (
            names[corpus.sentences.documents[: corpus.size]] if names.any() and not asking.is_question else None
        )
        evades = is_evasive(corpus, asking.wanted)
        scores *= matches.is_found.any() * np.where(evades, _EVASIVE, 1)
        return cls(asking, matches, kinds, evades, scores, completeness, on_subject)

    @staticmethod
    def _names(asking: Asking, matches: Matches) -> Bools:
        """A capital on the first word shows a name only among keywords."""
        is_name = matches.is_name.copy()
        is_name[0] |= not asking.is_question and matches.words[0][0].isupper() and len(matches.words) <= 2
        return is_name

    @property
    def wants_a_figure(self) -> bool:
        return bool(self.asking.wanted & _NUMERIC)

    @property
    def lacks_its_subject(self) -> bool:
        """No name of the query is found; or keywords are missing, and the rest are rare, and few or in other forms."""
        matches, is_name = self.matches, self._names(self.asking, self.matches)
        if is_name.any() and not matches.is_found[is_name].any():
            return True
        are_keywords = not self.asking.is_question and len(matches.words) <= _FEW_KEYWORDS
        is_central = ((matches.articles > 0).mean(axis=1) > 0.5) & ((matches.sentences > 0).sum(axis=1) > 1)
        is_telling = is_central | (matches.is_verbatim & (matches.is_found.mean() >= 0.5))
        return are_keywords and matches.lacks_half and not is_telling.any()

    def relevance(self, scores: Floats, cosines: Floats, note: str | None) -> Relevance:
        if not self.asking.is_pointed:
            return Relevance(cosines if cosines.any() else scores, self.on_subject, matched=True, note=note)
        # The surer the best answer, the less room there is for second guesses.
        bar = np.interp(self.completeness, _COMPLETENESS, _BEARS)
        answers = np.where(scores >= bar * scores.max(), scores / scores.max(), 0)
        return Relevance(scores**2, matched=True, answers=answers, note=note)
