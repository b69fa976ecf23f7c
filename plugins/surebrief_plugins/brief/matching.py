"""Where a short query's words are: in each sentence, the one before it, and its article's headline."""

from dataclasses import dataclass

import numpy as np

from surebrief import Corpus, Document, Floats, build_corpus
from surebrief.arrays import Bools
from surebrief.english import ASKING, RELATED
from surebrief.text import Char, rules_of

_STEM = 5  # letters that two forms of a name share, as "Haiti" and "Haitian" do
_LONG_STEM = 7  # and of any word: "epicentre", "epicenter"
_BY_STEM, _BY_RELATION = 0.7, 0.6
_SATURATION, _LENGTH_EFFECT = 1.2, 0.2  # BM25's k1 and b
_FROM_BEFORE, _FROM_HEADLINE, _FROM_ARTICLE = 0.5, 0.5, 0.2
_IN_A_ROW = 0.3  # for two words that follow each other, as in the query


@dataclass(frozen=True, slots=True, eq=False)
class Matches:
    """The matrices have a line for each content word of the query, with how well it is matched, from 0 to 1."""

    words: list[str]
    is_name: Bools
    sentences: Floats
    headlines: Floats  # by document
    articles: Floats  # by document, the headline included
    is_asked: Bools  # by token
    pairs: Floats  # by sentence: the weight of the words that directly follow the query's previous one

    @classmethod
    def of(cls, corpus: Corpus) -> "Matches":
        words, is_name, by_token = _match_tokens(corpus)
        firsts, owners = corpus.tokens.bounds[: corpus.size], corpus.sentences.documents[: corpus.size]
        sentences = np.maximum.reduceat(by_token, firsts, axis=1)
        headlines = _match_headlines(corpus, words)
        articles = headlines.copy()
        np.maximum.at(articles.T, owners, sentences.T)
        pairs = np.maximum.reduceat(by_token[1:] * np.roll(by_token[:-1], 1, axis=1), firsts, axis=1)
        return cls(words, is_name, sentences, headlines, articles, by_token.any(axis=0), _rarity(sentences)[1:] @ pairs)

    @property
    def is_found(self) -> Bools:
        return self.articles.any(axis=1)

    @property
    def missing(self) -> list[str]:
        return [word for word, found in zip(self.words, self.is_found, strict=True) if not found]

    def scores(self, corpus: Corpus) -> Floats:
        """BM25, with 1 for a sentence of usual length that has every word found. A word nearby counts in part."""
        owners, lengths = corpus.sentences.documents[: corpus.size], corpus.sentences.lengths[: corpus.size]
        before = np.roll(self.sentences, 1, axis=1) * (np.diff(owners, prepend=-1) == 0)
        near = np.maximum(_FROM_HEADLINE * self.headlines, _FROM_ARTICLE * self.articles)[:, owners]
        held = np.maximum(self.sentences, np.maximum(_FROM_BEFORE * before, near))
        rarity = _rarity(self.sentences) * self.is_found
        brevity = (1 + _SATURATION) / (
            1 + _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * lengths / lengths.mean())
        )
        return (rarity @ held + _IN_A_ROW * self.pairs) * np.minimum(brevity, 1.05) / (rarity.sum() or 1)


def _rarity(sentences: Floats) -> Floats:
    holders = np.maximum((sentences**2).sum(axis=1), 1)
    return np.log(1 + (sentences.shape[1] + 1 - holders) / (holders + 0.5))


def _match_tokens(corpus: Corpus) -> tuple[list[str], Bools, Floats]:
    tokens, vocabulary, senses = corpus.tokens, corpus.vocabulary, corpus.readings.senses
    first, told, typed = tokens.bounds[-2], slice(tokens.bounds[corpus.size]), corpus.query_words()
    has_grammar = rules_of(corpus.language).has_grammar
    content = [at for at in range(first, len(senses)) if senses[at] or vocabulary.is_content[tokens.terms[at]]]
    asked = [at for at in content if not (has_grammar and typed[at - first].lower() in ASKING)] or content
    long_stems = np.array(vocabulary.words, f"U{_LONG_STEM}")
    stems = long_stems.astype(f"U{_STEM}")
    matched = np.zeros((len(asked), told.stop), np.float32)
    for line, at in zip(matched, asked, strict=True):
        sense, word = senses[at], tokens.words[at]
        related = [each for group in RELATED if sense in group and has_grammar for each in group]
        if related:
            line[np.isin(senses[told], related)] = _BY_RELATION
        if len(vocabulary.words[word]) >= _STEM:
            is_kin = (stems == stems[word])[tokens.words[told]]
            is_spelled_alike = (long_stems == long_stems[word])[tokens.words[told]]
            line[is_spelled_alike | (is_kin & (corpus.characters[tokens.starts[told]] == Char.UPPER))] = _BY_STEM
        line[(tokens.terms[told] == tokens.terms[at]) & vocabulary.is_content[tokens.terms[at]]] = 1
        if sense:
            line[senses[told] == sense] = 1
    is_name = np.array([_is_capital(corpus, at) and at > first for at in asked], bool)
    return [typed[at - first] for at in asked], is_name, matched


def _is_capital(corpus: Corpus, token: int) -> bool:
    return bool(corpus.characters[corpus.tokens.starts[token]] == Char.UPPER)


def _match_headlines(corpus: Corpus, words: list[str]) -> Floats:
    found = np.zeros((len(words), len(corpus.documents)), np.float32)
    titles = [Document(each.title or "") for each in corpus.documents]
    if not any(each.has_words for each in titles):
        return found
    headlines = build_corpus(titles, (), corpus.query, corpus.language, split=lambda text, _: [(0, len(text))])
    own_words, _, by_token = _match_tokens(headlines)
    by_headline = np.maximum.reduceat(by_token, headlines.tokens.bounds[: headlines.size], axis=1)
    for word, line in zip(own_words, by_headline, strict=True):
        if word in words:
            found[words.index(word), headlines.sentences.documents[: headlines.size]] = line
    return found
