import random

import numpy as np
import pytest

import surebrief
from surebrief import Document, build_corpus
from surebrief.reading import read
from surebrief_plugins.brief import coverage, selection
from surebrief_plugins.brief.coverage import Coverage
from surebrief_plugins.brief.draft import Draft
from surebrief_plugins.brief.newsworthiness import newsworthiness
from surebrief_plugins.brief.salience import find_leads, places
from tests.plugins.brief.literal import Literal

ACTORS = ["Engineers", "Farmers", "Nurses", "Sailors", "Teachers", "Students", "Miners", "Bakers"]
VERBS = ["painted", "measured", "visited", "cleaned", "studied", "sketched", "mapped", "washed", "filmed"]
THINGS = [
    "harbour wall",
    "grain store",
    "clock tower",
    "river bank",
    "stone mill",
    "rail yard",
    "fish market",
    "old well",
]
PLACES = ["beside the orchard", "behind the chapel", "along the canal", "under the viaduct", "across the meadow"]


def story(seed, count, name):
    """Sound sentences that share many words, and that neither clash nor name a day."""
    chance = random.Random(seed)

    def sentence():
        actor, verb, thing, place = map(chance.choice, (ACTORS, VERBS, THINGS, PLACES))
        hedge = chance.choice(["", "", "reportedly "])
        aside = chance.choice(
            ["", f" while {chance.choice(ACTORS).lower()} watched", f" and a {chance.choice(THINGS)}"]
        )
        return f"{actor} {hedge}{verb} a {thing} {place}{aside}."

    dates = sorted(f"2025-03-0{chance.randint(1, 3)}" for _ in range(count))
    return [
        Document(" ".join(sentence() for _ in range(6)), f"{name}-{at}", date=date) for at, date in enumerate(dates)
    ]


@pytest.mark.parametrize("seed", range(24))
def test_the_composer_equals_its_literal_statement(seed, monkeypatch):
    chance, seen = random.Random(seed), {}
    documents, history = story(seed, 5, "new"), story(-1 - seed, 3, "old") if seed % 2 else ()
    options = Coverage(
        salience_power=chance.choice([0.3, 1]),
        certainty_power=chance.choice([0.15, 2]),
        length_offset=chance.choice([0, 20]),
        lead_bonus=chance.choice([1, 5]),
        single_terms=chance.choice([0.15, 1]),
        unconfirmed=chance.choice([0.05, 0.5]),
    )
    task = surebrief.prepare(documents, history=history, sentences=4, language="en", use={"composer": options})
    rank = type(task.pipeline.ranker).rank
    monkeypatch.setattr(
        coverage, "Draft", lambda *given, **more: Draft(*seen.setdefault("draft", (*given, *more.values())))
    )
    monkeypatch.setattr(
        type(task.pipeline.ranker), "rank", lambda *given: seen.setdefault("walk", (rank(*given), given[-1]))[0]
    )
    summary = task.run()

    corpus = seen["draft"][0]
    assert not corpus.copies.is_copy.any()
    rows = Literal(corpus, options).compose(Draft(*seen["draft"]), *seen["walk"])
    assert [each.text for each in summary.sentences] == [corpus.sentence_text(row) for row in rows]


def test_newsworthiness_equals_its_literal_statement():
    articles = [each for each in read("examples/story") if "wire-copy" not in each.id]
    corpus = build_corpus(articles[2:], articles[:2], None, "en")
    literal = Literal(corpus, Coverage()).newsworthiness()
    assert newsworthiness(corpus, places(find_leads(corpus))) == pytest.approx(literal)


def test_a_long_brief_is_drawn_from_one_pool_after_another(monkeypatch):
    documents = story(1, 30, "new")
    whole = surebrief.summarize(documents, sentences=60, language="en")
    monkeypatch.setattr(selection, "_POOL", 40)
    pooled = surebrief.summarize(documents, sentences=60, language="en")
    assert len(pooled.sentences) == len(whole.sentences) == 60
    assert len(set(pooled.sentences) & set(whole.sentences)) >= 45


def test_a_sentence_that_cannot_follow_is_read_a_bounded_number_of_times(monkeypatch):
    looks, fit = [], Draft.fit
    monkeypatch.setattr(Draft, "fit", lambda draft, row, worst: looks.append(row) or fit(draft, row, worst))
    leaning = (
        "Rain fell. However, engineers painted a harbour wall beside the orchard and a grain store behind the chapel."
    )
    surebrief.summarize([*story(1, 30, "new"), leaning], sentences=60, language="en")
    assert np.bincount(looks).max() <= 15  # and not once for each of the 60 picks
