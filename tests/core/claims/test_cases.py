"""Whole jobs on invented articles. Each case in cases.jsonl lists, under `right`, what must hold of its brief."""

import json
from pathlib import Path

import pytest

import surebrief
from surebrief.claims import find_clash
from surebrief.claims.amounts import rival_figures
from surebrief.reading import read
from tests.core.claims import sentences

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text("utf-8").splitlines()]


def observe(summary, key, wanted):
    """What the summary has in place of `wanted`, in the same form."""

    def shown(part):
        return [each for each in summary.sentences if part in each.line]

    match key:
        case "sentences":
            return len(summary.sentences)
        case "nothing_new":
            return summary.nothing_new
        case "supported":
            return any(each.also_in for each in summary.sentences)
        case "disputed":
            return any(each.disputes for each in summary.sentences)
        case "opens_with":
            return wanted if wanted in summary.sentences[0].line else summary.sentences[0].line
        case "brief_has":
            return [part for part in wanted if shown(part)]
        case "brief_lacks":
            return [part for part in wanted if not shown(part)]
        case "brief_has_one":
            found = [part for part in wanted if shown(part)]
            return wanted if len(found) == 1 else f"{len(found)} of them"
        case "marked_if_shown":
            return [part for part in wanted if all(each.disputes for each in shown(part))]
        case "never_cites":
            return [[part, name] for part, name in wanted if all(name not in each.also_in for each in shown(part))]
    raise KeyError(key)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_brief_is_right(case):
    arguments = {key: case[key] for key in ("query", "history", "words", "sentences") if key in case}
    summary = surebrief.summarize(case["documents"], **arguments)
    assert {key: observe(summary, key, wanted) for key, wanted in case["right"].items()} == case["right"], summary.text


def test_counts_in_two_countries_are_no_dispute():
    counts = {"the UK": 13, "Mexico": 30}
    texts = [f"The number of confirmed cases in {place} now stands at {count}." for place, count in counts.items()]
    assert not any(each.disputes for each in surebrief.summarize(texts, sentences=2).sentences)


@pytest.mark.parametrize(
    ("folder", "toll"), [("examples/story/first", "rose to nine"), ("examples/story", "rose to 17")]
)
def test_a_bare_toll_is_overtaken_and_the_answer_is_not_followed_by_itself_or_by_a_rumour(folder, toll):
    answer, *rest = surebrief.summarize(read(folder), "How many people died?").sentences
    assert toll in answer.text
    assert [each.text for each in rest if any(part in each.text for part in ("four people", "17", "100"))] == []


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        (
            "A strong earthquake has struck the coast of Marovia, officials said.",
            "The army has halted the evacuation of victims of the Marovia earthquake.",
        ),
        (
            "The cabinet approved 450 million crowns in aid for Port Calder.",
            "The Port Calder board postponed the repairs to save 6 million crowns.",
        ),
        (
            "Westhaven is preparing for the start of the Tour de Norland.",
            "Ivo Kern was withdrawn from the Tour de Norland, having said that he was abroad when he was in fact at home.",
        ),
        (
            "Marovia sent food on Monday to survivors of a powerful earthquake.",
            "A powerful earthquake has hit Marovia, killing ten people.",
        ),
    ],
    ids=["another theme", "a currency", "a name alone", "a noun of state"],
)
def test_leads_that_share_only_their_setting_do_not_clash(older, newer):
    assert find_clash(*sentences.read(older, newer, as_leads=True), 1) is None


@pytest.mark.parametrize(
    "accounts",
    [
        ("Police put the crowd at 5,000.", "Organisers put the crowd at 20,000."),
        (
            "Police said about 5,000 people joined the protest in Calder on Saturday.",
            "Organisers estimated that 20,000 people took part in Saturday's protest in Calder.",
        ),
    ],
)
def test_two_parties_estimates_differ(accounts):
    assert find_clash(*sentences.read(*accounts, as_leads=True), 0).order == 0


def test_offers_by_two_parties_are_no_dispute_when_a_comma_parts_the_sum_from_its_verb():
    offer = "{} offered striker Tom Webb a five-year, ${} million contract."
    rival, other, same = sentences.read(
        offer.format("Norwick", 20), offer.format("Paxley", 16), offer.format("Norwick", 16), as_leads=True
    )
    assert find_clash(rival, same, 0)
    assert not find_clash(rival, other, 0)


@pytest.mark.parametrize(
    "texts",
    [
        (
            "A man shot to death one person on Monday at the Tarn accounting firm that had fired him.",
            "A man shot three people, killing one, on Monday at the Tarn accounting firm that had fired him.",
        ),
        (
            "Norland confirmed two cases of swine flu and doctors raised their alert from three to four.",
            "Three more cases of swine flu have been confirmed in Norland.",
        ),
        (
            "Profiles of the suspects in the July 7, 2005 bombings in Tarn have been released.",
            "The Tarn bomb suspect Tom Webb has been arrested.",
        ),
    ],
)
def test_these_only_look_like_a_clash(texts):
    assert not find_clash(*sentences.read(*texts, as_leads=True), 1)


def test_a_toll_within_a_count_is_no_rival_whichever_comes_first():
    one, three = sentences.read("A man shot one person in Tarn.", "A man shot three people in Tarn, killing one.")
    assert not [*rival_figures(one, three), *rival_figures(three, one)]


def test_to_succumb_is_to_die():
    succumbed, died = sentences.read("Tom Webb succumbed in Tarn.", "Tom Webb died in Tarn.")
    assert succumbed.weights.keys() == died.weights.keys()
