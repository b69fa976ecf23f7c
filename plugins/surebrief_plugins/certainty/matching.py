"""Finding where a lexicon's rules match, and in what kind of clause."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from surebrief import Certainty, Corpus, CueSpan
from surebrief.arrays import Bools, Ints, ranges, run_starts
from surebrief.text import Char
from surebrief_plugins.certainty.lexicon import Lexicon
from surebrief_plugins.certainty.stream import AHEAD, BEHIND, FIRST_WORD, QUESTION, START, Stream

# What a sense's `opens` setting can be, and the numbers that `Matches.scope` gives for them.
CLAUSES = ("main", "complement", "aside")
MAIN, COMPLEMENT, ASIDE = 1, 2, 3

_OFFSETS = np.arange(-BEHIND, AHEAD + 1)
_BATCH = 8192  # symbols whose windows are checked at once: bounds the memory, and stays in the processor's cache


@dataclass(frozen=True, slots=True, eq=False)
class Matches:
    """One entry for each symbol at which a rule matched, in text order. Every sentence's start is among them."""

    corpus: Corpus
    lexicon: Lexicon
    stream: Stream
    places: Ints
    symbols: Ints
    rules: Ints
    senses: Ints
    rows: Ints
    starts: Ints  # by row: the match at its start

    @classmethod
    def find(cls, corpus: Corpus, lexicon: Lexicon) -> "Matches":
        stream = Stream.of(corpus, lexicon.symbols, lexicon.is_minor)
        anchors = (lexicon.entry_counts > 0).take(stream.symbols).nonzero()[0]
        batches = [_match(lexicon, stream.symbols, anchors[at : at + _BATCH]) for at in range(0, len(anchors), _BATCH)]
        places, rules = batches[0] if len(batches) == 1 else map(np.concatenate, zip(*batches, strict=True))
        symbols = stream.symbols.take(places)
        is_start = symbols == START
        rows, starts = is_start.cumsum() - 1, is_start.nonzero()[0]
        return cls(corpus, lexicon, stream, places, symbols, rules, lexicon.rule_senses.take(rules), rows, starts)

    def scope(self, opened: Ints, at: Ints) -> Ints:
        """For the matches `at`, the value of the latest earlier match whose sense has one in `opened`."""
        return opened.take(self.senses.take(self.latest(opened > 0, at)))

    def latest(self, wanted: Bools, at: Ints) -> Ints:
        """For the matches `at`, the latest earlier match of a `wanted` sense. A sentence's start must be one."""
        found = wanted.take(self.senses).nonzero()[0]
        return found.take(found.searchsorted(at) - 1)

    def parsed_as_subordinate(self, at: Ints) -> Bools | None:
        """What the analyzer's parse says of the matches `at`; None if it did not parse."""
        parsed = self.corpus.tokens.subordinate
        if parsed is None:
            return None
        # A quotation mark goes with the word after it, a question mark with the word before.
        return parsed.take(self.stream.places.searchsorted(self.places[at] - (self.symbols[at] == QUESTION)))

    def spans(self, at: Ints, senses: Ints) -> Iterator[CueSpan]:
        tokens, characters = self.corpus.tokens, self.corpus.characters
        reach = self.places[at, None] + self.lexicon.rule_spans[self.rules[at]]
        first, last = self.stream.places.searchsorted(reach - (self.symbols[at, None] == QUESTION)).T
        columns = (self.rows[at], senses, self.symbols[at], tokens.starts[first], tokens.ends[last])
        for row, sense, symbol, start, end in zip(*(column.tolist() for column in columns), strict=True):
            if symbol == QUESTION:
                start = end + int(characters[end] != Char.QUESTION)
                end = start + 1
            elif symbol == START:
                # A carried cue with no mark to show has the first word.
                start, end = self._sign_of_quotation(row) or (start, end)
            elif symbol < FIRST_WORD:
                start, end = start - 1, start
            yield CueSpan(row, start, end, self.lexicon.senses[sense].group or "")

    def _sign_of_quotation(self, row: int) -> tuple[int, int] | None:
        """The quotation mark that opens or ends the sentence, if one does."""
        for at in (int(self.corpus.sentences.starts[row]), int(self.corpus.sentences.ends[row]) - 1):
            if self.corpus.characters[at] in (Char.QUOTE, Char.APOSTROPHE):
                return at, at + 1
        return None


def _match(lexicon: Lexicon, symbols: Ints, anchors: Ints) -> tuple[Ints, Ints]:
    """The anchors at which a rule fits, and the first such rule of each."""
    own = symbols.take(anchors)
    counts = lexicon.entry_counts.take(own)
    rules = lexicon.entry_rules.take(ranges(lexicon.first_entries.take(own), counts))
    places = anchors.repeat(counts)
    # One telling place of its window settles most rules.
    probed = lexicon.probe_slots.take(rules) + symbols.take(places + lexicon.probe_offsets.take(rules))
    alive = (~lexicon.rejects.take(probed)).nonzero()[0]
    places, rules = places.take(alive), rules.take(alive)
    unsure = lexicon.needs_window.take(rules).nonzero()[0]
    cells = symbols.take(places.take(unsure)[:, None] + _OFFSETS) + lexicon.rule_slots.take(rules.take(unsure), axis=0)
    fits = np.ones(len(places), bool)
    # The eight verdicts of a window are read as one number.
    fits[unsure] = lexicon.rejects.take(cells).view(np.uint64).ravel() == 0
    fitting = fits.nonzero()[0]
    places = places.take(fitting)
    firsts = run_starts(places).nonzero()[0]
    return places.take(firsts), rules.take(fitting.take(firsts))


@dataclass(frozen=True, slots=True, eq=False)
class Explained(Certainty):
    """Scores, with the matches that lowered them, and the sense in which each did."""

    matches: Matches
    lowering: Ints
    senses: Ints

    def cues(self, rows: Sequence[int]) -> list[CueSpan]:
        wanted = np.zeros(len(self.scores), bool)
        wanted[list(rows)] = True
        spans: list[CueSpan] = []
        shown = wanted[self.matches.rows[self.lowering]].nonzero()[0]
        for span in sorted(self.matches.spans(self.lowering[shown], self.senses[shown]), key=attrgetter("start")):
            if spans and span.start < spans[-1].end:
                previous = spans.pop()
                span = CueSpan(span.row, min(previous.start, span.start), max(previous.end, span.end), previous.group)
            spans.append(span)
        return spans
