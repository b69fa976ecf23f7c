"""The composer of `brief` as docs/brief.md states it: plain loops, with every sum made anew for every pick.

Whether a sentence reads well is asked of a `Draft`, whose rules have their own tests.
"""

from collections import Counter
from datetime import date
from itertools import pairwise
from math import exp, log, sqrt
from statistics import fmean

from surebrief.english import CLAUSE_BREAKS, DAY_WORDS, GRAVE, ROUTINE, SAYING
from surebrief_plugins.brief.draft import Fit
from surebrief_plugins.brief.newsworthiness import WEIGHTS


class Literal:
    """For two or more documents on one subject that are no copies of each other, and no query."""

    def __init__(self, corpus, options):
        self.corpus, self.options = corpus, options
        self.rows = range(corpus.size)
        self.owner = corpus.sentences.documents.tolist()
        self.length = corpus.sentences.lengths.tolist()
        self.concepts = [self._concepts(row) for row in range(corpus.query_row)]
        prose = [row for row in self.rows if corpus.sentences.is_prose[row]]
        self.leads = {
            min(row for row in prose if self.owner[row] == owner) for owner in {self.owner[row] for row in prose}
        }

    def _tokens(self, row):
        return range(*self.corpus.tokens.bounds[row : row + 2])

    def _concepts(self, row):
        terms, is_content = self.corpus.tokens.terms[self._tokens(row)].tolist(), self.corpus.vocabulary.is_content
        pairs = {pair for pair in pairwise(terms) if is_content[pair[0]] or is_content[pair[1]]}
        return pairs | {(term,) for term in terms if is_content[term]}

    def _place(self, row):
        return row - max((lead for lead in self.leads if lead <= row), default=0)

    def _senses(self, row):
        return set(self.corpus.readings.senses[self._tokens(row)].tolist()) - {0}

    def _uses(self, row, words):
        return sum(self.corpus.vocabulary.words[word] in words for word in self.corpus.tokens.words[self._tokens(row)])

    def _elsewhere(self, row):
        """Its prominence and confirmation."""
        others, weights = set(self.owner[: self.corpus.size]) - {self.owner[row]}, self.corpus.relations.matrix.row(row)
        prominence = confirmation = 0
        for sense in self._senses(row):
            earliest = {}
            for each in self.rows:
                if self.owner[each] in others and sense in self._senses(each):
                    earliest[self.owner[each]] = max(earliest.get(self.owner[each], 0), 1 / (1 + self._place(each)))
            prominence += weights[sense] ** 2 * sqrt(sum(earliest.values()) / len(others))
            confirmation += len(earliest) / len(others)
        return prominence, confirmation

    def newsworthiness(self):
        days = [date.fromisoformat(each.date) for each in self.corpus.documents]
        is_last, is_old = [day == max(days) for day in days], [(max(days) - day).days > 1.5 for day in days]
        elsewhere, chances = [self._elsewhere(row) for row in self.rows], []
        for row, (prominence, confirmation) in enumerate(elsewhere):
            article = [each for each in self.rows if self.owner[each] == self.owner[row]]
            signs = {
                "constant": 1,
                "prominence": prominence,
                "confirmation": log(0.02 + confirmation / max(each for _, each in elsewhere)),
                "place": log(1 + self._place(row)),
                "names a day": self._uses(row, DAY_WORDS) > 0,
                "grave": bool(self._senses(row) & GRAVE),
                "routine": self._uses(row, ROUTINE),
                "sourced": sqrt(sum(self._uses(each, SAYING) > 0 for each in article) / (len(article) + 2)),
                "last day": is_last[self.owner[row]] - fmean(is_last),
                "old": is_old[self.owner[row]] - fmean(is_old),
                "known": 0 if self.corpus.overlap.revises[row] else self.corpus.overlap.similarity[row],
            }
            chances.append(1 / (1 + exp(-sum(WEIGHTS[name] * signs[name] for name in WEIGHTS))))
        return chances

    def salience(self, scores, certainty):
        """`scores` are the walk's, before any discount."""
        values = []
        for row in self.rows:
            value = scores[row] * sqrt(certainty[row]) * (1 + 3 / (3 + self._place(row)))
            if not self.corpus.overlap.revises[row]:
                value *= 1 - 0.5 * self.corpus.overlap.similarity[row]
            values.append(value * (self.options.lead_bonus if row in self.leads else 1))
        return values

    def weights(self, salience):
        history = range(self.corpus.size, self.corpus.query_row)
        weights = {}
        for concept in set().union(*self.concepts[: self.corpus.size]):
            best = {}
            for row in self.rows:
                if concept in self.concepts[row] and salience[row] > 0:
                    best[self.owner[row]] = max(best.get(self.owner[row], 0), salience[row])
            weight = sum(best.values())
            weight *= self.options.unconfirmed if len(best) == 1 else 1
            weight *= self.options.single_terms if len(concept) == 1 else 1
            if tellers := {self.owner[row] for row in history if concept in self.concepts[row]}:
                weight *= 1 - 0.5 * sqrt(len(tellers) / len(self.corpus.history))
            weights[concept] = weight
        return weights

    def retold(self, row, chosen):
        """The share of its main clause's senses that the chosen sentences have."""
        senses, words = self.corpus.readings.senses, self.corpus.vocabulary.words
        uses = Counter(senses[: self.corpus.tokens.bounds[self.corpus.size]].tolist())
        main = set()
        for place, token in enumerate(self._tokens(row)):
            if place >= 8 and words[self.corpus.tokens.words[token]] in CLAUSE_BREAKS:
                break
            main |= {senses[token]} - {0}
        told = {senses[token] for each in chosen for token in self._tokens(each)}
        return sum(sqrt(uses[sense]) for sense in main & told) / (sum(sqrt(uses[sense]) for sense in main) or 1)

    def gain(self, row, chosen, salience, weights, certainty):
        uncovered = self.concepts[row].difference(*(self.concepts[each] for each in chosen))
        gain = sum(weights[concept] for concept in uncovered) / (self.length[row] + self.options.length_offset)
        gain *= salience[row] ** self.options.salience_power * certainty[row] ** self.options.certainty_power
        terms = sorted((each for each in weights if len(each) == 1), key=weights.get, reverse=True)
        is_direct = self.corpus.overlap.revises[row] or len(self.corpus.documents) == 1
        gain *= 1 if is_direct or self.concepts[row].intersection(terms[:8]) else 0.5
        day_has_lead = row in self.leads and any(self._day(lead) == self._day(row) for lead in self.leads & chosen)
        untold = 1 - self.retold(row, chosen) / (0.4 if day_has_lead else 1)
        gain *= min(max(untold / 0.6, 0), 1)
        if all(row < each for each in chosen):
            gain *= (1 if row in self.leads else 0.85) * (
                1 if self.corpus.history else 1 - 0.2 * (row + 1) / len(self.rows)
            )
        return gain

    def _day(self, row):
        return self.corpus.documents[self.owner[row]].date

    def compose(self, draft, scores, certainty):
        """Fills a budget of sentences with those that have no fault."""
        salience = self.salience(scores, certainty)
        weights, chances = self.weights(salience), self.newsworthiness()
        days = {self._day(row) for row in self.rows}
        last = [row for row in self.leads if len(days) > 1 and self._day(row) == max(days) and draft.open[row]]
        discounted = scores * (1 - 0.5 * self.corpus.overlap.similarity)
        latest = [row for row in sorted(last, key=lambda row: -discounted[row])[:3] if chances[row] > 0.65]
        while draft.room:
            gains = {
                row: chances[row] * self.gain(row, draft.rows, salience, weights, certainty)
                for row in self.rows
                if draft.open[row]
            }
            draft.add(self._best(draft, gains))
            if len(draft.rows) == 1 and draft.rows.isdisjoint(latest):
                for row in [row for row in latest if draft.fit(row, Fit.LEANING) <= Fit.LEANING][:1]:
                    draft.add(row)
        return sorted(draft.rows)

    def _best(self, draft, gains):
        while True:
            row = max(gains, key=gains.get)
            gain, fit = gains.pop(row), draft.fit(row, Fit.GOOD)
            if fit == Fit.GOOD:
                return row
            for earlier in draft.introducers(row) if fit <= Fit.LEANING and draft.room > 1 else ():
                if self.options.worth_adding * gain / 2 <= gains.get(earlier, -1) < gain:
                    own, other = self.length[row], self.length[earlier]
                    gains[earlier] = (gain * own + gains[earlier] * other) / (own + other)
