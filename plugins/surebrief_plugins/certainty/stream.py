"""The documents' sentences as one array of symbols, in which a rule can see words, pauses and sentence edges."""

from dataclasses import dataclass

import numpy as np

from surebrief import Corpus, WordTable
from surebrief.arrays import Bools, Ints
from surebrief.text import Char

# A word that no rule names stands as the class of its first character; the lexicon's own symbols come after those.
EDGE, START = 0, 1
PAUSE, QUESTION, QUOTE = Char.COMMA, Char.QUESTION, Char.QUOTE
NAME, NUMBER = Char.UPPER, Char.DIGIT
FIRST_WORD, FIRST_LISTED = Char.LOWER, 20
# How far a rule sees to each side. As many symbols part two sentences, so no rule sees into another.
BEHIND, AHEAD = 3, 4


def _mark_table() -> Ints:
    """The symbol for what follows a word, by the classes of the next two characters."""
    table = np.zeros((FIRST_LISTED, FIRST_LISTED), np.intp)
    pauses = [Char.DASH, Char.COLON, Char.OPEN_BRACKET, Char.CLOSE_BRACKET, Char.COMMA]
    table[pauses] = table[Char.SPACE, Char.HYPHEN] = table[Char.HYPHEN, Char.HYPHEN] = PAUSE
    for first in (Char.SPACE, Char.STOP, Char.QUOTE, Char.APOSTROPHE, Char.OTHER):
        table[first, pauses] = PAUSE
    table[Char.EXCLAMATION] = table[Char.STOP, Char.QUOTE] = PAUSE
    table[Char.QUESTION] = table[:, Char.QUESTION] = QUESTION
    table[Char.QUESTION, Char.LOWER :] = EDGE  # as in a URL
    return table.ravel()


_MARKS = _mark_table()


@dataclass(frozen=True, slots=True, eq=False)
class Stream:
    symbols: Ints
    places: Ints  # where each token stands in `symbols`

    @classmethod
    def of(cls, corpus: Corpus, listed: WordTable, is_minor: Bools) -> "Stream":
        """`listed` gives the lexicon's symbols; `is_minor` those that stay in lower case even in a headline."""
        tokens, characters = corpus.tokens, corpus.characters
        firsts, count = tokens.bounds[: corpus.size], tokens.bounds[corpus.size]
        starts, ends = tokens.starts[:count], tokens.ends[:count]
        following = characters[1:]
        initials = characters.take(starts)
        words = np.maximum(corpus.vocabulary.lookup(listed).take(tokens.words[:count]), initials)
        before, after, after_next = characters.take(starts - 1), characters.take(ends), following.take(ends)
        # What lies outside a sentence counts as space.
        lasts = tokens.bounds[1 : corpus.size + 1] - 1
        room = corpus.sentences.ends[: corpus.size] - ends.take(lasts)
        after[lasts[room < 1]] = after_next[lasts[room < 2]] = Char.SPACE
        before[firsts[starts.take(firsts) == corpus.sentences.starts[: corpus.size]]] = Char.SPACE
        marks = _MARKS.take(after * np.uint16(FIRST_LISTED) + after_next)
        quoted = (before == Char.QUOTE) | (before == Char.APOSTROPHE)

        steps = quoted + np.intp(1)
        steps[1:] += marks[:-1] > 0
        steps[firsts] += AHEAD + 1
        places = steps.cumsum()

        # A capital inside a clause makes a name (May, Hope), unless the whole sentence is set in capitals.
        capitals = (initials == Char.UPPER).nonzero()[0]
        in_lower_case = ((initials == Char.LOWER) & (before <= Char.NEWLINE)) > is_minor.take(words)
        telling = np.logical_or.reduceat(in_lower_case, firsts).take(tokens.rows.take(capitals))
        inside = (steps.take(capitals) == 1) & (following.take(starts.take(capitals)) == Char.LOWER)
        words[capitals[telling & inside]] = NAME
        words[capitals[(words.take(capitals) == NAME) > telling]] = Char.LOWER

        symbols = np.zeros(places[-1] + AHEAD + 2, np.intp)
        symbols[1:][places] = marks
        symbols[places] = words
        symbols[places[quoted] - 1] = QUOTE
        symbols[places.take(firsts) - quoted.take(firsts) - 1] = START
        return cls(symbols, places)
