"""The composer of `brief`: greedy weighted coverage of concepts, among the sentences that read well.

By default each step takes the sentence that maximises

    (weight of its uncovered concepts) x salience^0.4 x certainty^(0.15 lambda) x newsworthiness
    x (1 + 5 query share) / (words + 20),

less for what the draft has told of it in other words. A pointed question gets its answers instead.
"""

from typing import Annotated

import numpy as np
from msgspec import Meta

from surebrief import Budget, Component, Corpus, Evidence, Floats
from surebrief.arrays import Bools
from surebrief_plugins.brief.answering import answer
from surebrief_plugins.brief.developments import find_developments, find_latest
from surebrief_plugins.brief.draft import Draft
from surebrief_plugins.brief.editing import Editor
from surebrief_plugins.brief.newsworthiness import newsworthiness
from surebrief_plugins.brief.relevance import Inquiry
from surebrief_plugins.brief.salience import (
    concept_weights,
    find_leads,
    find_on_topic,
    places,
    query_shares,
    reacts,
    sentence_salience,
    stands_early,
)
from surebrief_plugins.brief.selection import Selection

Share = Annotated[float, Meta(ge=0, le=1)]
Power = Annotated[float, Meta(ge=0, le=4)]
Factor = Annotated[float, Meta(ge=0, le=100)]

_CONTINUES = 0.15  # the cosine to the history that ties a lead to the story
_OFF_TOPIC = 0.5  # for a sentence with none of the story's main terms
_BESIDE = 0.1  # for an article that opens on another subject
_FEW_MENTIONS = 3  # sentences
_ANSWERS = 0.4  # of the query, in one sentence


class Coverage(Component, frozen=True):
    """Covers what matters most in the fewest words, with sentences that stand on their own."""

    name = "coverage"
    tenant_options = frozenset(
        """salience_power certainty_power query_weight length_offset lead_bonus single_terms unconfirmed worth_adding
        least_chance bears""".split()
    )

    salience_power: Power = 0.4
    certainty_power: Power = 0.15
    query_weight: Factor = 5.0
    length_offset: Factor = 20.0  # words added to each length, which keeps short remarks from winning on brevity
    lead_bonus: Factor = 6.0
    single_terms: Share = 0.5  # a term's weight, beside a pair's
    unconfirmed: Share = 0.05  # for a concept that only one of several sources has
    worth_adding: Share = 0.1  # of the last pick's gain: less is only filler
    least_chance: Share = 0.55  # that an editor would keep a sentence, for it to end a short brief
    bears: Share = 0.4  # of the answer's worth, for a sentence to follow it

    def compose(self, corpus: Corpus, evidence: Evidence, budget: Budget) -> list[int]:
        is_lead = find_leads(corpus)
        certainty = evidence.certainty ** (self.certainty_power * evidence.certainty_weight)
        if evidence.answers is not None:
            everywhere = np.ones(corpus.size, bool)
            draft = Draft(corpus, evidence.eligible, budget, is_lead, everywhere, everywhere)
            worth, inquiry = evidence.answers * certainty, corpus.layer(Inquiry.of)
            if rows := answer(draft, worth, evidence.certainty, self.bears, inquiry):
                return rows
        return self._cover(corpus, evidence, budget, is_lead, certainty)

    def _cover(
        self, corpus: Corpus, evidence: Evidence, budget: Budget, is_lead: Bools, certainty: Floats
    ) -> list[int]:
        salience = sentence_salience(corpus, evidence, is_lead, self.lead_bonus)
        asked = query_shares(corpus)
        weights = concept_weights(corpus, evidence, salience, asked, self.single_terms, self.unconfirmed)
        is_direct = (asked > _ANSWERS) | corpus.overlap.revises
        is_beside = corpus.relations.subject.is_beside[corpus.sentences.documents[: corpus.size]] & ~is_direct
        on_topic = find_on_topic(corpus, weights) & ~is_beside
        can_open = is_direct | (on_topic & stands_early(corpus, is_lead) & ~reacts(corpus))
        draft = Draft(corpus, evidence.eligible, budget, is_lead, can_open, may_be_terse=is_direct)
        lengths = corpus.sentences.lengths[: corpus.size]
        rates = (
            salience**self.salience_power * certainty * (1 + self.query_weight * asked) / (lengths + self.length_offset)
        )
        chances = newsworthiness(corpus, places(is_lead))
        chances += (1 - chances) * np.minimum(asked / _ANSWERS, 1)  # what the reader asks about is news
        rates *= chances * np.where(on_topic | is_direct, 1, _OFF_TOPIC) * np.where(is_beside, _BESIDE, 1)
        editor = Editor(corpus, draft, np.maximum(chances * ~is_beside, corpus.overlap.revises), self.least_chance)
        selection = Selection(corpus, draft, editor, weights, rates, is_lead, self.worth_adding)
        continues = evidence.eligible & ~is_beside & (on_topic | is_direct | (corpus.overlap.similarity > _CONTINUES))
        developments = find_developments(corpus, continues, places(is_lead), evidence.scores)
        # If hardly any sentence has the query's words, a brief without one of them would miss the point.
        mentions = (evidence.eligible & (evidence.relevance > 0)).nonzero()[0]
        if len(mentions) <= _FEW_MENTIONS:
            developments = [*mentions[(-rates[mentions]).argsort(kind="stable")].tolist(), *developments]
        on_query = (evidence.relevance > 0) | (not corpus.query)
        latest = find_latest(corpus, is_lead & evidence.eligible, evidence.scores, chances * on_query)
        return selection.run(developments, latest)
