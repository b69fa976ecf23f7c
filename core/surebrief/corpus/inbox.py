"""Many articles, each as the terms of its title and opening: what a grouper needs to tell stories apart."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from surebrief.arrays import Bools, Floats, Ints, read_only, run_starts, sort_with_places, sums
from surebrief.corpus.building import detect_languages, join_texts
from surebrief.dates import timestamp
from surebrief.documents import Document
from surebrief.text.characters import Char
from surebrief.text.hashing import hash_words
from surebrief.text.languages import has_stemmer
from surebrief.text.tokens import Tokenized, tokenize
from surebrief.text.vocabulary import Vocabulary

OPENING = 3_000  # characters of each article
_HALF_WEIGHT = 300  # characters into the article
_BATCH = 1_000  # articles tokenized together, which bounds the memory
_NAME = 0.8  # of a term's uses have a capital
_STEM = 5  # letters
_HEBREW_PREFIX = re.compile("^[ובלמהשכ]{1,2}(?=...)")
_DAY = 86_400


@dataclass(frozen=True, slots=True, eq=False)
class Inbox:
    """Entry k says that article `articles[k]` uses the content term `terms[k]`.

    `uses[k]` counts how often, where a use counts less the later it stands. In Chinese and Japanese, a term is two
    characters in a row.
    """

    documents: tuple[Document, ...]
    language: str  # of most of the text
    days: Floats  # by article: when it was published, in days since 1970; NaN if it is undated
    articles: Ints
    terms: Ints
    uses: Floats
    term_keys: Ints  # by term, ascending: its number in every job
    is_name: Bools  # by term

    @classmethod
    def of(cls, documents: Sequence[Document], language: str | None = None) -> "Inbox":
        """Each article is read by the rules of its own language."""
        batches = (range(start, len(documents))[:_BATCH] for start in range(0, len(documents), _BATCH))
        bags = [bag for batch in batches for bag in _bags({at: _opening(documents[at]) for at in batch}, language)]
        keys = np.unique(np.concatenate([bag.keys for bag in bags]))
        numbers = [keys.searchsorted(bag.keys).astype(np.int32) for bag in bags]
        capitals = np.zeros(len(keys))
        for bag, terms in zip(bags, numbers, strict=True):
            capitals[terms] += bag.capitals
        columns = (
            np.array([timestamp(each.date) / _DAY if each.date else np.nan for each in documents]),
            np.concatenate([bag.articles for bag in bags]),
            np.concatenate([terms[bag.terms] for bag, terms in zip(bags, numbers, strict=True)]),
            np.concatenate([bag.uses for bag in bags]),
            keys,
            capitals > 0,
        )
        read_only(*columns)
        return cls(tuple(documents), max(bags, key=lambda bag: len(bag.terms)).language, *columns)

    def holders(self, keys: Ints) -> Ints:
        """The articles that use any of the terms with these keys."""
        return np.unique(self.articles[np.isin(self.term_keys, keys)[self.terms]])


@dataclass(frozen=True, slots=True)
class _Bag:
    """A part of an inbox, with its own numbering of terms."""

    language: str
    articles: Ints
    terms: Ints
    uses: Floats
    keys: Ints
    capitals: Floats  # by term: its uses with a capital, less what a name must have


def _opening(document: Document) -> str:
    return f"{(document.title or '')[:_HALF_WEIGHT]}\n\n{document.text[:OPENING]}"


def _bags(texts: dict[int, str], language: str | None) -> Iterator[_Bag]:
    """`texts` are by the articles' numbers."""
    text, offsets = join_texts([*texts.values()])
    tokenized, numbers = tokenize(text), np.array([*texts], np.int32)
    languages = [language] if language else detect_languages([*texts.values()], offsets, tokenized, len(texts))[1]
    if len(set(languages)) == 1:
        yield _bag(tokenized, np.array(offsets), numbers, languages[0])
        return
    for code in sorted(set(languages)):
        yield from _bags({at: texts[at] for at, own in zip(texts, languages, strict=True) if own == code}, code)


def _bag(tokenized: Tokenized, offsets: Ints, numbers: Ints, language: str) -> _Bag:
    keys, terms, starts = content_terms(tokenized, language)
    owners = np.arange(len(numbers)).repeat(np.diff(starts.searchsorted(offsets)))
    uses = _HALF_WEIGHT / (_HALF_WEIGHT + starts - offsets[owners])
    pairs, order = sort_with_places(owners * len(keys) + terms, len(terms).bit_length())
    firsts = run_starts(pairs).nonzero()[0]
    capitals = sums(terms, (tokenized.characters[starts] == Char.UPPER) - _NAME, len(keys))
    kept = order[firsts]
    return _Bag(
        language,
        numbers[owners[kept]],
        terms[kept].astype(np.int32),
        np.add.reduceat(uses[order], firsts).astype(np.float32),
        keys,
        capitals,
    )


def content_terms(tokenized: Tokenized, language: str) -> tuple[Ints, Ints, Ints]:
    """The distinct terms' keys; and for each use of a content term, its place among those and where it starts."""
    vocabulary = Vocabulary.of(tokenized.words, tokenized.hashes, language, np.zeros(0, np.intp))
    words, starts, keys = tokenized.word_ids, tokenized.starts, vocabulary.term_keys
    if not has_stemmer(language):
        keys = hash_words([_rough_stem(word) for word in vocabulary.words])
    is_content = vocabulary.is_content[vocabulary.word_terms].take(words)
    if tokenized.characters.max() == Char.IDEOGRAPH:
        is_ideograph = tokenized.characters[starts] == Char.IDEOGRAPH
        paired = (is_ideograph[:-1] & is_ideograph[1:] & (np.diff(starts) == 1)).nonzero()[0]
        is_content[paired] |= is_content[paired + 1]
        is_ideograph[paired] = False
        is_content &= ~is_ideograph
        words = words.copy()
        keys = np.concatenate([keys, 3 * keys[words[paired]] + keys[words[paired + 1]]])
        words[paired] = np.arange(len(keys) - len(paired), len(keys))
    distinct, terms = np.unique(keys, return_inverse=True)
    return distinct, terms.take(words[is_content]), starts[is_content]


def _rough_stem(word: str) -> str:
    """Hebrew joins "and", "the" and "in" to the next word, and most languages inflect at the end."""
    return _HEBREW_PREFIX.sub("", word)[:_STEM]
