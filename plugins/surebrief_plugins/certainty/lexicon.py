"""Compiling the rule files in `surebrief/english/certainty/` into tables. Its `words.txt` explains their notation."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain, count

import numpy as np

from surebrief import WordTable
from surebrief.arrays import Bools, Ints
from surebrief.english import CERTAINTY_RULES
from surebrief_plugins.certainty import stream
from surebrief_plugins.certainty.stream import AHEAD, BEHIND

WINDOW = BEHIND + 1 + AHEAD

_SIGNS = {
    "^": [stream.START],
    ",": [stream.PAUSE],
    "?": [stream.QUESTION],
    '"': [stream.QUOTE],
    "|": [stream.EDGE, stream.START, stream.PAUSE, stream.QUESTION, stream.QUOTE],
    "NAME": [stream.NAME],
    "NUMBER": [stream.NUMBER],
}


@dataclass(frozen=True, slots=True)
class Sense:
    """A section of a rule file: what its rules' words mean where they match."""

    name: str
    settings: dict[str, str]

    @property
    def group(self) -> str | None:
        """The group of cues that it belongs to; None if it is no cue."""
        group, dot, _ = self.name.partition(".")
        return group if dot else None

    @property
    def weight(self) -> float:
        """Before training."""
        return float(self.settings.get("weight", 0))


@dataclass(frozen=True, slots=True, eq=False)
class Lexicon:
    """Rules, indexed by the symbol that they hang on. An entry is one rule on one symbol, the most specific first."""

    symbols: WordTable
    is_minor: Bools  # by symbol
    entry_counts: Ints  # by symbol
    first_entries: Ints  # by symbol
    entry_rules: Ints
    rule_senses: Ints
    rule_spans: Ints  # the first and last place of the cue, counted from the symbol that the rule hangs on
    rule_slots: Ints  # for each place in the window, the offset of a row of `rejects`
    probe_offsets: Ints  # the place of each rule's narrowest set, from the symbol that it hangs on
    probe_slots: Ints
    needs_window: Bools  # the rule has more sets than that one
    rejects: Bools  # flat: one row for each set of words, one column for each symbol
    senses: list[Sense]

    def setting(self, key: str, values: tuple[str, ...]) -> Ints:
        """For each sense, 1 + the index in `values` of its setting; 0 if it has none."""
        return np.array([(None, *values).index(sense.settings.get(key)) for sense in self.senses])

    def has(self, key: str, *values: str) -> Bools:
        """For each sense, whether its setting is one of `values`."""
        return np.array([sense.settings.get(key) in values for sense in self.senses])


@cache
def load_lexicon(name: str) -> Lexicon:
    """The named rule file, with the word classes and clause rules that all share."""
    compiler = _Compiler()
    for line in chain.from_iterable(map(_lines, ("words", name, "clauses"))):
        compiler.read(line)
    return compiler.finish()


def _lines(name: str) -> Iterator[str]:
    text = (CERTAINTY_RULES / f"{name}.txt").read_text("utf-8").replace("/\n  ", "/")
    return (line for line in text.splitlines() if line and not line.startswith("#"))


def _inflections(verb: str) -> list[str]:
    if verb.endswith("e"):
        return [verb, verb + "s", verb + "d", verb[:-1] + "ing"]
    if verb.endswith("y") and verb[-2] not in "aeiou":
        return [verb, verb[:-1] + "ies", verb[:-1] + "ied", verb + "ing"]
    return [verb, verb + ("es" if verb.endswith(("s", "sh", "ch")) else "s"), verb + "ed", verb + "ing"]


class _Compiler:
    def __init__(self) -> None:
        self._symbols: defaultdict[str, int] = defaultdict(count(stream.FIRST_LISTED).__next__)
        self._classes = dict(_SIGNS)
        self._sets: defaultdict[str, int] = defaultdict(count(1).__next__)  # set 0 rejects nothing
        self._senses: list[Sense] = []
        self._anchors: list[list[int]] = []
        self._rules: list[list[int]] = []  # the sense, the two ends of the span, and the sets of the window

    def read(self, line: str) -> None:
        if line.startswith("== "):
            name, *settings = line.split()[1:]
            self._senses.append(Sense(name, dict(setting.split("=") for setting in settings)))
        elif " = " in line:
            name, members = line.split(" = ")
            self._classes[name] = self._members(members)
        else:
            for pattern in line.split("; "):
                self._add_rule(pattern.split())

    def _members(self, choices: str) -> list[int]:
        members = []
        for choice in choices.split("/"):
            if choice in self._classes or choice[0] == "@":
                members += self._classes[choice]
            elif choice[-1] == "~":
                members += map(self._symbols.__getitem__, _inflections(choice[:-1]))
            elif choice[-1] == "+":
                members += self._symbols[choice[:-1]], self._symbols[choice[:-1] + "s"]
            else:
                members.append(self._symbols[choice])
        return members

    def _add_rule(self, slots: list[str]) -> None:
        first, last, starred = 0, len(slots) - 1, None
        for place, slot in enumerate(slots):
            if slot[0] == "[":
                first = place
            if slot[-1] == "]":
                last = place
            if "*" in slot:
                starred = place
        anchor = first if starred is None else starred
        if anchor > BEHIND or len(slots) - anchor - 1 > AHEAD:
            raise ValueError(f"The rule {' '.join(slots)!r} reaches too far")
        window = [0] * WINDOW
        for place, slot in enumerate(slots):
            if place == anchor:
                self._anchors.append(self._members(slot.strip("[*]")))
            else:
                window[place - anchor + BEHIND] = self._sets["!|" if slot == "_" else slot.strip("[]")]
        self._rules.append([len(self._senses) - 1, first - anchor, last - anchor, *window])

    def finish(self) -> Lexicon:
        members = [self._members(choices.lstrip("!")) for choices in self._sets]
        width = stream.FIRST_LISTED + len(self._symbols)
        rejects = np.ones((len(members) + 1, width), bool)
        sets, symbols = _pairs(members)
        rejects[sets + 1, symbols] = False
        rejects[[0, *(row for choices, row in self._sets.items() if choices[0] == "!")]] ^= True

        rules = np.array(self._rules)
        slots = rules[:, 3:]
        is_narrow = np.array([False, *(choices != "!|" for choices in self._sets)])
        entry_rules, anchors = _pairs(self._anchors)
        order = np.lexsort((-is_narrow[slots].sum(axis=1)[entry_rules], anchors))
        counts = np.bincount(anchors, minlength=width)
        is_minor = np.zeros(width, bool)
        is_minor[self._classes["@minor"]] = True
        probes = np.count_nonzero(rejects, axis=1)[slots].argmax(axis=1)
        return Lexicon(
            symbols=WordTable(self._symbols),
            is_minor=is_minor,
            entry_counts=counts,
            first_entries=counts.cumsum() - counts,
            entry_rules=entry_rules[order],
            rule_senses=rules[:, 0].copy(),
            rule_spans=rules[:, 1:3],
            rule_slots=slots * width,
            probe_offsets=probes - BEHIND,
            probe_slots=slots[np.arange(len(slots)), probes] * width,
            needs_window=np.count_nonzero(slots, axis=1) > 1,
            rejects=rejects.ravel(),
            senses=self._senses,
        )


def _pairs(lists: list[list[int]]) -> tuple[Ints, Ints]:
    """The index of each item's list, and the item."""
    return np.arange(len(lists)).repeat(list(map(len, lists))), np.fromiter(chain.from_iterable(lists), np.intp)
