"""One job, stage by stage. The promises of a summary are kept here, whatever the components do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec
import numpy as np

from surebrief.arrays import Bools, Floats, run_starts
from surebrief.corpus.corpus import Corpus
from surebrief.corpus.teasers import with_headline
from surebrief.documents import Document, in_reading_order
from surebrief.errors import InputError
from surebrief.pipeline import contracts
from surebrief.pipeline.components import (
    Analyzer,
    Budget,
    CertaintyScorer,
    Composer,
    Evidence,
    GraphRanker,
    Grouper,
    Novelty,
    NoveltyFilter,
    Relevance,
    RelevanceSelector,
)
from surebrief.pipeline.freshness import find_fresh
from surebrief.pipeline.grouping import are_several_stories, articles_asked_about
from surebrief.pipeline.hookspecs import STAGES
from surebrief.pipeline.mismatch import describe_mismatch, has_query_words, is_open_ended
from surebrief.pipeline.scoring import CertaintyReport
from surebrief.pipeline.sourcing import Citations
from surebrief.summary import Summary

GENERAL = "No sentence has the query's words, so this is a general summary."
SEVERAL_STORIES = "These articles tell several stories. A digest gives a brief on each."
NOTHING_NEW = "Nothing new: the documents only repeat what is already known."


@dataclass(frozen=True, slots=True)
class Pipeline:
    recipe: str
    grouper: Grouper
    analyzer: Analyzer
    relevance: RelevanceSelector
    certainty: CertaintyScorer
    novelty: NoveltyFilter
    ranker: GraphRanker
    composer: Composer

    def run(
        self,
        documents: Sequence[Document],
        history: Sequence[Document],
        query: str | None,
        language: str | None,
        budget: Budget,
        on_stage: Callable[[str], object] = len,
        shown: frozenset[str] | None = None,
    ) -> Summary:
        on_stage("Analyzing")
        corpus = self.analyze(documents, history, query, language)
        if query and len(asked := articles_asked_about(self.grouper, corpus, documents)) < len(documents):
            corpus = self.analyze(asked, history, query, language)
        summary = self.brief(corpus, budget, on_stage, shown)
        if not query and summary.sentences and are_several_stories(corpus):
            return replace(summary, notes=(*summary.notes, SEVERAL_STORIES))
        return summary

    def brief(
        self,
        corpus: Corpus,
        budget: Budget,
        on_stage: Callable[[str], object] = len,
        shown: frozenset[str] | None = None,
    ) -> Summary:
        """Of articles that are taken to be one story."""
        on_stage("Ranking")
        relevance, prose = self._relevance(corpus), _prose(corpus)
        # Articles that only repeat the history are nothing new, whatever the question.
        if not relevance.matched and not corpus.overlap.repeats[prose].all():
            return self.summary_of(corpus, unanswered=True, notes=(relevance.note or describe_mismatch(corpus),))
        certainty = CertaintyReport(self.certainty, corpus)
        novelty = self._novelty(corpus, relevance)
        fresh = find_fresh(corpus, _selected(prose, relevance), novelty, relevance, shown)
        if not (fresh.any() and relevance.matched) or (
            relevance.answers is not None and not relevance.answers[fresh].any()
        ):
            return self.summary_of(corpus, nothing_new=True, notes=(NOTHING_NEW,))
        eligible = _first_copies(corpus, _fitting(corpus, fresh, budget))
        weights = certainty.weights()
        scores = self._scores(corpus, prose, relevance, novelty, weights)

        on_stage("Composing")
        certainty_weight = getattr(self.ranker, "certainty_weight", 1.0)
        evidence = Evidence(
            scores, eligible.copy(), relevance.scores, weights, certainty_weight, novelty.concepts, relevance.answers
        )
        chosen = contracts.call(self.composer, lambda: list(self.composer.compose(corpus, evidence, budget)), None)
        rows = contracts.choice(self.composer, chosen, eligible, budget.costs(corpus), budget)
        answer = rows[0] if relevance.answers is not None and relevance.answers[rows].any() else None
        rows.sort(key=lambda row: (row != answer, row))
        citations = Citations(corpus)
        newness = 1 - corpus.overlap.similarity if novelty.novelty is None else novelty.novelty
        sentences = citations.sentences(rows, scores, newness, certainty, answer)
        figures, notes = citations.figures(rows), tuple(filter(None, [relevance.note]))
        return self.summary_of(corpus, sentences, citations.documents, figures=figures, notes=notes)

    def analyze(
        self, documents: Sequence[Document], history: Sequence[Document], query: str | None, language: str | None
    ) -> Corpus:
        texts = [tuple(map(with_headline, in_reading_order(each))) for each in (documents, history)]
        corpus = contracts.call(self.analyzer, self.analyzer.analyze, Corpus, *texts, query, language)
        if not corpus.size:
            raise InputError("Nothing to summarize: the documents have no words.")
        return corpus

    def _relevance(self, corpus: Corpus) -> Relevance:
        selector = self.relevance
        relevance = contracts.call(selector, selector.select, Relevance, corpus)
        selected = contracts.mask(selector, relevance.selected, corpus.size)
        if relevance.matched is None and not has_query_words(corpus):
            is_general = is_open_ended(corpus)
            relevance = replace(relevance, matched=is_general, note=GENERAL if is_general else relevance.note)
        answers = None if relevance.answers is None else contracts.numbers(selector, relevance.answers, corpus.size)
        return replace(
            relevance,
            scores=contracts.numbers(selector, relevance.scores, corpus.size),
            selected=selected,
            selected_history=contracts.mask(selector, relevance.selected_history, corpus.history_size),
            matched=relevance.matched in (None, True)
            and (selected is None or relevance.may_fill or bool(selected.any())),
            answers=answers if answers is not None and answers[_prose(corpus)].any() else None,
        )

    def _novelty(self, corpus: Corpus, relevance: Relevance) -> Novelty:
        if not corpus.history_size:
            return Novelty(allow_repeats=True)
        novelty = contracts.call(self.novelty, self.novelty.weigh, Novelty, corpus, relevance)

        def checked(weights: Floats | None, size: int) -> Floats | None:
            return None if weights is None else contracts.numbers(self.novelty, weights, size)

        return Novelty(
            checked(novelty.prior, corpus.size),
            checked(novelty.scores, corpus.size),
            checked(novelty.concepts, corpus.concepts.count),
            novelty.allow_repeats,
            contracts.mask(self.novelty, novelty.barred, corpus.size),
            None if novelty.novelty is None else contracts.numbers(self.novelty, novelty.novelty, corpus.size, 0, 1),
        )

    def _scores(
        self, corpus: Corpus, prose: Bools, relevance: Relevance, novelty: Novelty, certainty: Floats
    ) -> Floats:
        candidates = prose
        for wanted in (~corpus.copies.is_copy, relevance.selected):
            if wanted is not None and (candidates & wanted).any():
                candidates = candidates & wanted
        prior = relevance.scores * candidates
        if not prior.any():
            prior = candidates.astype(np.float64)
        if novelty.prior is not None and (prior * novelty.prior).any():
            prior *= novelty.prior
        prior /= prior.sum()
        ranked = contracts.call(self.ranker, self.ranker.rank, None, corpus, candidates, prior, certainty)
        scores = contracts.numbers(self.ranker, ranked, corpus.size) * candidates
        return scores if novelty.scores is None else scores * novelty.scores

    def summary_of(self, corpus: Corpus, sentences: Any = (), documents: Any = (), **more: Any) -> Summary:
        stages: dict[str, Any] = {kind: getattr(self, kind) for kind in STAGES}
        return Summary(
            sentences,
            documents,
            corpus.query,
            corpus.language,
            self.recipe,
            use={kind: stage.name for kind, stage in stages.items()},
            options={stage.name: msgspec.to_builtins(stage, enc_hook=str) for stage in stages.values()},
            **more,
        )


def _prose(corpus: Corpus) -> Bools:
    """Headings and the like are left out, unless there is nothing else."""
    prose = corpus.sentences.is_prose[: corpus.size] & ~corpus.is_stray
    return prose if prose.any() else ~prose


def _selected(prose: Bools, relevance: Relevance) -> Bools:
    if relevance.selected is None or relevance.may_fill:
        return prose
    return prose & relevance.selected if (prose & relevance.selected).any() else relevance.selected


def _fitting(corpus: Corpus, wanted: Bools, budget: Budget) -> Bools:
    costs = budget.costs(corpus)
    fitting = wanted & (costs <= budget.limit)
    if not fitting.any():
        shortest = costs[wanted].min()
        raise InputError(f"No sentence fits in the word limit of {budget.limit}: the shortest has {shortest}.")
    return fitting


def _first_copies(corpus: Corpus, wanted: Bools) -> Bools:
    # Of equal sentences, one that was ranked comes before its reprints.
    rows = np.concatenate([(wanted & side).nonzero()[0] for side in (~corpus.copies.is_copy, corpus.copies.is_copy)])
    fingerprints = corpus.fingerprints[rows]
    order = fingerprints.argsort(kind="stable")
    firsts = np.zeros(corpus.size, bool)
    firsts[rows[order[run_starts(fingerprints[order])]]] = True
    return firsts
