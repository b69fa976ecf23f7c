"""Whether one more sentence is worth its place: it must be likely both to matter and to be new."""

import numpy as np

from surebrief import Corpus, Floats
from surebrief.arrays import Bools, Ints
from surebrief_plugins.brief.draft import Draft
from surebrief_plugins.brief.newsworthiness import chance_of

_SHORT_BRIEF = 100  # words; a reader who asks for more wants lesser facts too
_LONG_BRIEF = 400
_LOW_BAR = 0.1  # so few repeats fail it that they are not looked for
_WANTED = 0.7
_NEARLY_FULL = 0.7  # of the budget; the bar rises until then
# Log-odds that a sentence's main point is untold, from `python -m benchmarks.reading DATA --fit`.
WEIGHTS = {"constant": 4.35, "company": -5.42, "second lead": -1.38, "retold": -1.55, "update": 0.63}


class Editor:
    """It cuts only short briefs of news from several sources, since its chances were fitted on those."""

    def __init__(self, corpus: Corpus, draft: Draft, chances: Floats, least_chance: float) -> None:
        self._corpus, self._draft, self._chances, budget = corpus, draft, chances, draft.budget
        is_short = budget.unit == "words" and budget.limit < _LONG_BRIEF and not draft.all_fits
        cuts = is_short and draft.in_news and corpus.copies.sources.any()
        self._least = least_chance * min(_SHORT_BRIEF / budget.limit, 1) ** 2 if cuts else 0
        self._companies: dict[int, Floats] = {}

    @property
    def _bar(self) -> float:
        return self._least * min((1 - self._draft.room / self._draft.budget.limit) / _NEARLY_FULL, 1)

    def may_keep(self, rows: Ints) -> Bools:
        return self._chances[rows] >= self._bar

    def wants(self, rows: Ints) -> Bools:
        """So likely to matter that it is no filler, however few words it shares with the other sources."""
        return (self._chances[rows] >= _WANTED) & (self._bar >= _LOW_BAR)

    def keeps(self, row: int, retold: float, is_second_lead: bool) -> bool:
        if self._bar < _LOW_BAR:
            return True
        return self._chances[row] * chance_of(self.signs_of_repeat(row, retold, is_second_lead), WEIGHTS) >= self._bar

    def signs_of_repeat(self, row: int, retold: float, is_second_lead: bool) -> dict[str, float]:
        for chosen in self._draft.rows - self._companies.keys():
            self._companies[chosen] = np.bincount(*self._company(chosen), self._corpus.size).astype(np.float64)
        rows, cosines = self._company(row)
        return {
            "company": max(float(told[rows] @ cosines) for told in self._companies.values()),
            "second lead": is_second_lead,
            "retold": retold,
            "update": self._corpus.history_size > 0,
        }

    def _company(self, row: int) -> tuple[Ints, Floats]:
        """The sentences like this one, as a unit vector. Tellings of one fact keep the same company, in any words."""
        rows, cosines = self._corpus.relations.near(row)
        is_new = rows < self._corpus.size
        rows, cosines = np.append(rows[is_new], row), np.append(cosines[is_new], 1)
        return rows, cosines / np.linalg.norm(cosines)
