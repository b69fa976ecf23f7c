import pytest

import surebrief

DETAIL = "Neighbours on Quay Street in Tarn heard a loud bang and ran outside, police said."
HURT = "A Tarn boy is in critical condition after a wall fell on Quay Street, police said."
DIED = "The boy who was struck by a falling wall in Tarn has died, his family said."


def article(lead, date=None, rest=DETAIL):
    return {"text": f"{lead} {rest}", "date": date}


def brief(*articles, **keywords):
    return surebrief.summarize(list(articles), **{"words": 45, **keywords}).text


def later(lead, date=None):
    return article(lead, date, "Builders in Tarn have put a fence round the site near the harbour, the council said.")


@pytest.mark.parametrize("dates", [("2025-03-10", "2025-03-11"), ("2025-03-10", "2025-03-10"), (None, None)])
@pytest.mark.parametrize(
    ("state", "end"),
    [
        (HURT, DIED),
        ("All five people hit by a falling wall in Tarn are expected to survive, doctors said.", "Two builders were questioned on Tuesday over the death of a Tarn man."),
        ("Police in Tarn are searching for a driver who knocked down a wall on Quay Street.", "Tom Webb, 31, surrendered at a Tarn station with his lawyer, detectives said."),
        ("A Tarn builder is awaiting arraignment over a wall that fell on Quay Street.", "Tom Webb, 31, pleaded not guilty to negligence before a judge in Tarn."),
        ("A Tarn builder is scheduled to stand trial over a wall that fell on Quay Street.", "A jury in Tarn returned its verdict against Tom Webb after two hours."),
        ("A Tarn builder is awaiting sentencing over a wall that fell on Quay Street.", "A judge in Tarn sentenced Tom Webb to four years for negligence."),
    ],
)  # fmt: skip
def test_a_state_is_left_out_once_its_end_is_reported(state, end, dates):
    text = brief(article(state, dates[0]), later(end, dates[1]))
    assert end in text
    assert state not in text


@pytest.mark.parametrize(
    "other",
    [
        "Nobody was killed when masonry came down in Tarn, the fire service said.",
        "Engineers in Tarn say that more people will be killed by old masonry.",
    ],
)
def test_an_end_that_is_denied_or_foretold_ends_nothing(other):
    assert HURT in brief(article(HURT, "2025-03-10"), later(other, "2025-03-11"))


def test_an_end_in_another_story_ends_nothing():
    other = {"text": "A fisherman died off Port Calder, the Norland coast guard said. His boat was towed to Ostby."}
    assert HURT in brief(article(HURT), other, words=60)


def test_a_survivors_state_stands_if_its_article_knows_of_the_death():
    knows = article(HURT, "2025-03-10", f"{DETAIL} His aunt died at the scene.")
    assert HURT in brief(knows, later("A woman died under falling masonry in Tarn, officials said.", "2025-03-11"))


def test_a_survivors_state_stands_beside_an_earlier_death():
    earlier = later("A woman died under falling masonry in Tarn, officials said.", "2025-03-09")
    assert HURT in brief(earlier, article(HURT, "2025-03-10"))


def test_an_end_counts_only_near_the_top_of_an_article():
    lead, end = "Mourners in Tarn laid flowers by the harbour on Tuesday.", "Police said a boy had died in the night."
    assert HURT not in brief(article(HURT), article(lead, rest=f"{end} {DETAIL}"))
    assert HURT in brief(article(HURT), article(lead, rest=f"{DETAIL} A fire in Tarn killed two people in 1962."))


@pytest.mark.parametrize("dates", [("2025-03-09", "2025-03-10"), (None, None)])
def test_a_survivors_state_is_news_after_a_death(dates):
    known = later("A woman died under falling masonry in Tarn, officials said.", dates[0])
    assert HURT in brief(article(HURT, dates[1]), history=[known], words=20)


EVENT = "A landslide buried the coast road near Tarn on Monday after a week of heavy rain."
COST = (
    "Repairs after the Tarn landslide cost the council two million euros, its treasurer said. "
    "Councillors in Tarn voted on library hours, school meals and parking fees."
)


@pytest.mark.parametrize(
    "state",
    [
        "Forty homes in Tarn remain without water after the landslide, the council said.",
        "Soldiers are carrying food to 40 homes in Tarn after the landslide, the council said.",
        "The council said that engineers have not yet inspected the landslide near Tarn.",
        "The council will discuss the landslide near Tarn with residents on Wednesday.",
    ],
)
def test_how_things_stood_gives_way_when_the_story_has_moved_on(state):
    def told_on(date):
        return surebrief.summarize(
            [article(EVENT, "2025-03-10", state), {"text": COST, "date": date}], sentences=3
        ).text

    assert state in told_on("2025-03-11")
    assert state not in told_on("2025-03-20")


def test_how_things_stood_still_answers_a_question():
    state = "Soldiers are carrying food to homes in Tarn."
    other = "Volunteers carried food to a school in Tarn on Thursday."
    articles = article(EVENT, "2025-03-10", state), article(other, "2025-03-20", COST)
    assert state in brief(*articles, query="Where was food carried?")


def test_how_things_stood_still_introduces_an_answer():
    state = "Mayor Ana Roca is sleeping at her office in Tarn."
    articles = article(EVENT, "2025-03-10", f"{state} She blamed a blocked drain."), article(COST, "2025-03-20")
    assert state in brief(*articles, query="Was a blocked drain to blame?")


@pytest.mark.parametrize(
    "sentence",
    ["The council is willing to pay for the road.", "The council will repair the road, which was closed on Saturday."],
)
def test_these_only_look_dated(sentence):
    documents = surebrief.as_documents([article(EVENT, "2025-03-10", sentence), article(COST, "2025-03-20")])
    assert not surebrief.build_corpus(documents).relations.expiry.is_dated(1)


def test_a_dated_figure_still_follows_an_older_answer():
    old, new = "Two barrels of paint were recovered from the wreck.", "Sixteen barrels have been found so far."
    articles = [
        article("A barge sank off Tarn on Monday.", "2025-03-10", old),
        article("Divers went back to the barge off Tarn.", "2025-03-12", new),
        article(COST, "2025-03-20"),
    ]
    assert brief(*articles, query="How many barrels of paint were recovered from the wreck?") == f"{old}\n{new}"
