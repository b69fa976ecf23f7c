"""Building the corpus: tokens, language, sentences and vocabulary, each worked out once."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate, chain

import numpy as np

from surebrief import english
from surebrief.arrays import Bytes, Ints, ranges, read_only
from surebrief.corpus.analysis import Sentences, Tokens
from surebrief.corpus.corpus import Corpus
from surebrief.corpus.furniture import find_prose
from surebrief.corpus.keywords import query_keywords, spell_out_acronyms
from surebrief.documents import Document
from surebrief.text.characters import Char
from surebrief.text.hashing import WordTable
from surebrief.text.languages import ENGLISH_SHARE, detect_language
from surebrief.text.sentences import split_sentences
from surebrief.text.tokens import Tokenized, tokenize
from surebrief.text.vocabulary import Vocabulary

# Given a text and its language, the (start, end) of each sentence, in order and without outer white space.
Splitter = Callable[[str, str], Sequence[tuple[int, int]]]

_SEPARATOR = "\n\n"
_HALLMARKS = WordTable(dict.fromkeys(english.HALLMARKS, 1))
_TOO_SHORT_TO_TELL = 8


def build_corpus(
    documents: Sequence[Document],
    history: Sequence[Document] = (),
    query: str | None = None,
    language: str | None = None,
    split: Splitter = split_sentences,
) -> Corpus:
    """Analyze a job's texts. `split` is called once for each document and history document, in order."""
    sources = [*documents, *history]
    texts = [source.text for source in sources]
    text, offsets = join_texts(texts, query)
    tokenized = tokenize(text)
    if language:
        languages = [language] * len(texts)
    else:
        language, languages = detect_languages(texts, offsets, tokenized, len(documents))

    spans = [*map(split, texts, languages), [(0, len(query or ""))]]
    owners = np.arange(len(spans)).repeat([len(each) for each in spans])
    edges = np.fromiter(chain.from_iterable(chain.from_iterable(spans)), np.intp).reshape(-1, 2)
    edges += np.array(offsets)[owners, None]
    if split is not split_sentences:
        _check_spans(edges, np.array([*offsets, len(text)]), owners)
    token_edges = tokenized.starts.searchsorted(edges)
    has_words = token_edges[:, 1] > token_edges[:, 0]
    has_words[-1] = True
    if not has_words.all():
        owners, edges, token_edges = owners[has_words], edges[has_words], token_edges[has_words]
    starts, ends = edges.T.copy()

    tokenized = spell_out_acronyms(tokenized, language)
    keywords = query_keywords(tokenized, offsets[-1], language)
    vocabulary = Vocabulary.of(tokenized.words, tokenized.hashes, language, keywords)
    tokens = _tokens_within(tokenized, token_edges, vocabulary)
    lengths = _count_words(tokenized.characters, starts, ends)
    is_prose = find_prose(text, tokenized.characters, sources, owners, starts, ends, lengths, tokens, vocabulary)
    read_only(tokenized.characters, owners, starts, ends, lengths, is_prose)
    return Corpus(
        documents=tuple(documents),
        history=tuple(history),
        query=query,
        language=language,
        document_languages=tuple(languages[: len(documents)]),
        text=text,
        characters=tokenized.characters,
        document_starts=offsets,
        size=int(owners.searchsorted(len(documents))),
        sentences=Sentences(owners, starts, ends, lengths, is_prose),
        tokens=tokens,
        vocabulary=vocabulary,
    )


def join_texts(texts: Sequence[str], query: str | None = None) -> tuple[str, tuple[int, ...]]:
    """One text, and where each part starts in it; the query is the last part."""
    offsets = accumulate((len(each) + len(_SEPARATOR) for each in texts), initial=0)
    return _SEPARATOR.join([*texts, query or "", ""]), tuple(offsets)


def _check_spans(edges: Ints, offsets: Ints, owners: Ints) -> None:
    inside = (edges[:, 0] >= offsets[owners]) & (edges[:, 1] <= offsets[owners + 1] - len(_SEPARATOR))
    if not inside.all() or (np.diff(edges.ravel()) < 0).any():
        raise ValueError("sentence spans must lie inside their text, in order and apart")


def detect_languages(
    texts: list[str], offsets: tuple[int, ...], tokenized: Tokenized, current: int
) -> tuple[str, list[str]]:
    """The language of most of the documents' words, and each text's own."""
    is_hallmark = _HALLMARKS.by_hash.find(tokenized.hashes) > 0
    bounds = tokenized.starts.searchsorted(offsets)
    hallmarks = is_hallmark.take(tokenized.word_ids).nonzero()[0].searchsorted(bounds)
    sizes = (bounds[1:] - bounds[:-1]).tolist()
    found: list[str | None] = []
    for text, size, hits in zip(texts, sizes, (hallmarks[1:] - hallmarks[:-1]).tolist(), strict=True):
        if hits > ENGLISH_SHARE * size:
            found.append(english.CODE)
        else:
            found.append(detect_language(text) if size >= _TOO_SHORT_TO_TELL else None)
    votes: Counter[str] = Counter()
    for language, size in zip(found[:current], sizes, strict=False):
        if language:
            votes[language] += size
    main = max(votes, key=votes.__getitem__) if votes else detect_language(" ".join(texts))
    return main, [language or main for language in found]


def _tokens_within(tokenized: Tokenized, token_edges: Ints, vocabulary: Vocabulary) -> Tokens:
    counts = token_edges[:, 1] - token_edges[:, 0]
    bounds = np.zeros(len(counts) + 1, np.intp)
    counts.cumsum(out=bounds[1:])
    words, starts, ends = tokenized.word_ids, tokenized.starts, tokenized.ends
    if bounds[-1] < len(words):
        kept = ranges(token_edges[:, 0], counts)
        words, starts, ends = words[kept], starts[kept], ends[kept]
    columns = (np.arange(len(counts)).repeat(counts), words, vocabulary.word_terms[words], starts, ends, bounds)
    read_only(*columns)
    return Tokens(*columns)


def _count_words(characters: Bytes, starts: Ints, ends: Ints) -> Ints:
    """Words are what white space separates; in Chinese and Japanese, every two characters make one."""
    blank = characters <= Char.NEWLINE
    gaps = (blank[1:] > blank[:-1]).nonzero()[0]
    lengths = 1 + gaps.searchsorted(ends - 1) - gaps.searchsorted(starts)
    if characters.max() == Char.IDEOGRAPH:
        ideographs = (characters == Char.IDEOGRAPH).nonzero()[0]
        lengths += np.maximum(ideographs.searchsorted(ends) - ideographs.searchsorted(starts) - 1, 0) // 2
    return lengths
