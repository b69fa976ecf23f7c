"""Where a short query's words are: in each sentence, the one before it, and its article's headline."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from surebrief import Corpus, Document, Floats, build_corpus
from surebrief.arrays import Bools
from surebrief.english import ASKING, INSTRUCTING, RELATED
from surebrief.text import Char, rules_of

_STEM = 5  # letters that two forms of a name share, as "Haiti" and "Haitian" do
_LONG_STEM = 7  # and of any word: "epicentre", "epicenter"
_BY_SYNONYM, _BY_STEM, _BY_RELATION = 0.9, 0.7, 0.6
_SATURATION, _LENGTH_EFFECT = 1.2, 0.2  # BM25's k1 and b
_FROM_BEFORE, _FROM_HEADLINE, _FROM_ARTICLE = 0.5, 0.5, 0.2
_BY_CONTEXT_ALONE = 0.7
_IN_A_ROW = 0.3  # for two words that follow each other, as in the query


@dataclass(frozen=True, slots=True, eq=False)
class Matches:
    """The matrices have a line for each content word of the query, with how well it is matched, from 0 to 1."""

    words: list[str]
    is_name: Bools
    is_verbatim: Bools  # the documents have the word as it was typed
    sentences: Floats
    headlines: Floats  # by document
    articles: Floats  # by document, the headline included
    is_asked: Bools  # by token
    pairs: Floats  # by sentence: the weight of the words that directly follow the query's previous one

    @classmethod
    def of(cls, corpus: Corpus) -> "Matches":
        asked, typed, tokens = _asked_tokens(corpus), corpus.query_words(), corpus.tokens
        first, firsts = tokens.bounds[-2], tokens.bounds[: corpus.size]
        sentences, pairs = np.zeros((2, len(asked), corpus.size))
        previous = any_word = np.zeros(tokens.bounds[corpus.size], np.float32)
        for number, line in enumerate(_match_tokens(corpus, asked)):
            sentences[number] = np.maximum.reduceat(line, firsts)
            pairs[number] = np.maximum.reduceat(line * np.roll(previous, 1), firsts)
            previous, any_word = line, np.maximum(any_word, line)
        headlines = _match_headlines(corpus, [at - first for at in asked])
        articles = headlines.copy()
        np.maximum.at(articles.T, corpus.sentences.documents[: corpus.size], sentences.T)
        return cls(
            words=[typed[at - first] for at in asked],
            is_name=(corpus.characters[tokens.starts[asked]] == Char.UPPER) & (np.array(asked) > first),
            is_verbatim=np.isin(tokens.words[asked], tokens.words[: len(any_word)][any_word > 0]),
            sentences=sentences,
            headlines=headlines,
            articles=articles,
            is_asked=any_word > 0,
            pairs=_rarity(sentences) @ pairs,
        )

    @property
    def lacks_half(self) -> bool:
        return 2 * len(self.missing) >= len(self.words)

    @property
    def is_found(self) -> Bools:
        return self.articles.sum(axis=1) > 0

    @property
    def missing(self) -> list[str]:
        return [word for word, found in zip(self.words, self.is_found, strict=True) if not found]

    def has_its_point(self, row: int, other: int) -> bool:
        """Whether `other` has the rarest of the query's words that `row` has, if `row` has any."""
        rarity = _rarity(self.sentences) * (self.sentences[:, row] > 0)
        return bool(not rarity.any() or self.sentences[rarity.argmax(), other] > 0)

    def scores(self, corpus: Corpus) -> Floats:
        """BM25, with 1 for a sentence of usual length that has every word found. A word nearby counts in part."""
        owners, lengths = corpus.sentences.documents[: corpus.size], corpus.sentences.lengths[: corpus.size]
        before = np.roll(self.sentences, 1, axis=1) * (np.diff(owners, prepend=-1) == 0)
        near = np.maximum(_FROM_HEADLINE * self.headlines, _FROM_ARTICLE * self.articles)[:, owners]
        held = np.maximum(self.sentences, np.maximum(_FROM_BEFORE * before, near))
        held *= np.where(self.sentences.any(axis=0), 1, _BY_CONTEXT_ALONE)
        rarity = _rarity(self.sentences) * self.is_found
        brevity = (1 + _SATURATION) / (
            1 + _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * lengths / lengths.mean())
        )
        return (rarity @ held + _IN_A_ROW * self.pairs) * np.minimum(brevity, 1.05) / (rarity.sum() or 1)


def subject_vector(corpus: Corpus) -> Floats:
    """The query's unit vector, less words such as "describe": a text that has one is no nearer the subject."""
    tokens, vector = corpus.tokens, corpus.query_vector.copy()
    asked = range(tokens.bounds[-2], tokens.bounds[-1])
    vector[[tokens.terms[at] for at in asked if corpus.vocabulary.words[tokens.words[at]] in INSTRUCTING]] = 0
    return vector / np.linalg.norm(vector) if vector.any() else corpus.query_vector


def _rarity(sentences: Floats) -> Floats:
    holders = np.maximum((sentences**2).sum(axis=1), 1)
    return np.log(1 + (sentences.shape[1] + 1 - holders) / (holders + 0.5))


def _asked_tokens(corpus: Corpus) -> list[int]:
    """The query's content words, without those that only shape a question."""
    tokens, vocabulary, senses = corpus.tokens, corpus.vocabulary, corpus.readings.senses
    content = [
        at for at in range(tokens.bounds[-2], len(senses)) if senses[at] or vocabulary.is_content[tokens.terms[at]]
    ]
    idle = ASKING if rules_of(corpus.language).has_grammar else frozenset()
    return [at for at in content if vocabulary.words[tokens.words[at]] not in idle] or content


def _match_tokens(corpus: Corpus, asked: list[int]) -> Iterator[NDArray[np.float32]]:
    """For each of the query's tokens `asked`, how well each token of the documents matches it."""
    tokens, vocabulary, senses = corpus.tokens, corpus.vocabulary, corpus.readings.senses
    told = slice(tokens.bounds[corpus.size])
    is_capital = corpus.characters.take(tokens.starts[told]) == Char.UPPER
    long_stems = np.array(vocabulary.words, f"U{_LONG_STEM}")
    stems = long_stems.astype(f"U{_STEM}")
    for at in asked:
        sense, word = senses[at], tokens.words[at]
        by_sense = np.zeros(corpus.readings.width, np.float32)
        by_sense[[each for group in RELATED if sense in group for each in group]] = _BY_RELATION
        by_sense[sense] = _BY_SYNONYM * (sense > 0)
        by_word = np.where(vocabulary.word_terms == tokens.terms[at], 1, _BY_STEM * (long_stems == long_stems[word]))
        by_word *= vocabulary.is_content[tokens.terms[at]]
        as_name = (stems == stems[word]).take(tokens.words[told]) & is_capital & (len(vocabulary.words[word]) >= _STEM)
        line = np.maximum(by_sense.take(senses[told]), by_word.astype(np.float32).take(tokens.words[told]))
        yield np.maximum(line, as_name * np.float32(_BY_STEM))


def _match_headlines(corpus: Corpus, places: list[int]) -> Floats:
    """`places` are those of the asked tokens within the query."""
    found = np.zeros((len(places), len(corpus.documents)))
    titles = [Document(each.title or "") for each in corpus.documents]
    if any(each.has_words for each in titles):
        headlines = build_corpus(titles, (), corpus.query, corpus.language, split=lambda text, _: [(0, len(text))])
        bounds, owners = headlines.tokens.bounds, headlines.sentences.documents[: headlines.size]
        for number, line in enumerate(_match_tokens(headlines, [bounds[-2] + place for place in places])):
            found[number, owners] = np.maximum.reduceat(line, bounds[: headlines.size])
    return found
