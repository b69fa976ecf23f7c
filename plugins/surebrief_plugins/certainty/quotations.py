"""Which sentences are somebody's quoted words, though their own marks may not say so."""

import numpy as np

from surebrief import Corpus
from surebrief.arrays import Bools, Bytes, Ints, ranges, run_starts
from surebrief.text import Char

# A stray mark, as in "the workers' union", ends a quotation without proving that there was one.
_NO_MARK, _STRAY, _OPENING, _CLOSING = range(4)
_CLASSES = Char.IDEOGRAPH + 1
_LONGEST = 10  # sentences: marks further apart than this have more likely lost their partners


def _kind_table() -> Ints:
    """What a quotation mark does, by the classes of the characters before and after it."""
    table = np.full((_CLASSES, _CLASSES), _STRAY)
    marks, stops = [Char.QUOTE, Char.APOSTROPHE], [Char.STOP, Char.COMMA, Char.QUESTION, Char.EXCLAMATION]
    gaps = [Char.SPACE, Char.NEWLINE, Char.DASH, Char.COLON, Char.OPEN_BRACKET]
    table[stops + marks, : Char.LOWER] = table[:, stops] = _CLOSING
    table[np.ix_(gaps + marks, [Char.LOWER, Char.UPPER, Char.OPEN_BRACKET])] = _OPENING
    table[np.ix_(gaps, [Char.STOP, *marks])] = _OPENING
    table[Char.LOWER :, Char.LOWER :] = _NO_MARK
    return table


_KINDS = _kind_table()


def quoted_sentences(corpus: Corpus) -> Bools:
    """The sentences that go on with a quotation, or are one and nothing else. A quotation never leaves its document."""
    sentences = corpus.sentences
    starts, ends = sentences.starts[: corpus.size], sentences.ends[: corpus.size]
    places, kinds = _marks(corpus.characters, ends[-1])
    rows = ends.searchsorted(places, "right")
    is_quoted = np.zeros(corpus.size, bool)

    # From each opening mark to the next mark.
    pairs = (kinds[:-1] == _OPENING).nonzero()[0]
    firsts, lasts = rows.take(pairs), rows.take(pairs + 1)
    next_places, next_kinds = places.take(pairs + 1), kinds.take(pairs + 1)
    # A quotation of several paragraphs opens each, and closes only the last.
    opens_paragraph = corpus.characters.take(starts - 1) == Char.NEWLINE
    paragraphs = opens_paragraph.cumsum()
    reopens = (next_kinds == _OPENING) & (next_places == starts.take(lasts)) & opens_paragraph.take(lasts)
    reopens &= paragraphs.take(lasts) == paragraphs.take(firsts) + 1
    lengths = lasts - firsts
    holds = ((next_kinds == _CLOSING) | reopens) & (lengths >= 0) & (lengths <= _LONGEST)
    holds &= sentences.documents.take(firsts) == sentences.documents.take(lasts)
    is_quoted[ranges(firsts[holds] + 1, lengths[holds])] = True
    # Words after the closing mark name a speaker, or make the quoted words a title.
    fills_first = (places.take(pairs) == starts.take(firsts)) & (reopens | (next_places >= ends.take(lasts) - 2))
    is_quoted[firsts[holds & fills_first]] = True

    # A sentence on its own can still end in a mark that it did not open.
    is_quoted[rows[run_starts(rows) & (kinds == _CLOSING) & (places == ends.take(rows) - 1)]] = True
    return is_quoted


def _marks(characters: Bytes, end: int) -> tuple[Ints, Ints]:
    """The place and kind of the double marks, then of the single ones, so that each is next to its partner."""
    places = np.concatenate([(characters[:end] == mark).nonzero()[0] for mark in (Char.QUOTE, Char.APOSTROPHE)])
    kinds = _KINDS.take(characters.take(places - 1) * np.intp(_CLASSES) + characters.take(places + 1))
    real = kinds.nonzero()[0]
    return places.take(real), kinds.take(real)
