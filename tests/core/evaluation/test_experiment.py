import os
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import pytest
from scipy.stats import ttest_rel

import surebrief
from surebrief import ConfigurationError, Document, InputError, SurebriefError
from surebrief.evaluation import Sweep, Topic, evaluate, read_topics, rouge
from surebrief.parallel import map_in_processes

TOPICS = read_topics(Path(__file__).parents[3] / "examples" / "evaluation.jsonl")
TOLD = (Document("The bridge closed on Monday."),)


def run(*recipes, topics=TOPICS, **arguments):
    return evaluate({"set": topics}, recipes, **arguments).sets[0]


def test_figures_are_those_of_the_public_functions():
    system = run("ctsum").system("ctsum")
    for topic, result in zip(TOPICS, system.topics, strict=True):
        summary = surebrief.summarize(topic.documents, topic.query, topic.history, topic.words, recipe="ctsum")
        assert result.text == summary.text
        assert result.rouge == rouge(summary.text, topic.references, topic.words)
        # By `cues`, although the recipe's own scorer is `svr`.
        assert result.certainty == pytest.approx(fmean(surebrief.certainty(summary.text.splitlines())))
        assert (result.repetition is None) == (not topic.history)
    assert system.rouge["rouge-2"].f == pytest.approx(fmean(each.rouge["rouge-2"].f for each in system.topics))


def test_systems_are_compared_topic_by_topic():
    result = run("brief")
    lead, brief = ([each.rouge["rouge-1"].recall for each in result.system(name).topics] for name in ("lead", "brief"))
    comparison = result.comparison("lead", "brief", "rouge-1.recall")
    assert comparison.difference == pytest.approx(fmean(lead) - fmean(brief))
    assert comparison.p == pytest.approx(ttest_rel(lead, brief).pvalue)


def test_the_lead_starts_with_the_latest_document_and_skips_its_heading():
    documents = (
        Document("It is undated."),
        Document("Rain fell first. Roads closed. Nobody came.", date="2031-01-01"),
        Document("Big news\n\nThe river rose.", date="2031-01-02"),
    )
    result = run(topics=[Topic("t", documents, ("Rain.",), words=7)])
    assert result.system("lead").topics[0].text == "The river rose.\nRain fell first.\nRoads closed."


def test_nothing_new_scores_zero():
    system = run("brief", topics=[Topic("t", TOLD, ("The bridge closed.",), history=TOLD)]).system("brief")
    assert (system.rouge["rouge-1"].recall, system.certainty, system.repetition) == (0, None, 0)


def test_options_and_sweeps_go_to_the_recipes_that_use_them():
    sweep = Sweep("pagerank", "certainty_weight", (0, 1))
    result = run("ctsum", "whusum", options={"penalty": {"omega": 2}}, sweep=sweep)
    assert [system.name for system in result.systems] == ["ctsum@0", "ctsum@1", "whusum", "lead"]
    grsum = run("grsum", options={"penalty": {"omega": 2}}).system("grsum")
    assert [each.text for each in result.system("ctsum@0").topics] == [each.text for each in grsum.topics]
    with pytest.raises(ConfigurationError, match="No recipe here uses 'pagerank'"):
        run("whusum", sweep=sweep)


def test_processes_change_nothing_but_the_time():
    def timeless(jobs):
        report = evaluate({"a": TOPICS[:1], "b": TOPICS[1:]}, ["brief", "whusum"], jobs=jobs)
        return [[replace(each, seconds=0) for each in system.topics] for one in report.sets for system in one.systems]

    assert timeless(2) == timeless(1)
    assert [each.id for each in timeless(2)[-1]] == [topic.id for topic in TOPICS[1:]]


def test_progress_counts_the_topics():
    calls = []
    run("brief", on_topic=lambda *call: calls.append(call))
    assert calls == [(1, 4), (2, 4), (3, 4), (4, 4)]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_failing_topic_is_named(jobs):
    with pytest.raises(InputError, match="set, topic tight: No sentence fits"):
        run("brief", topics=[*TOPICS, Topic("tight", TOLD, ("Rain.",), words=1)], jobs=jobs)


def test_an_empty_set_is_refused():
    with pytest.raises(InputError, match="no topics"):
        run("brief", topics=[])


def test_a_killed_process_is_reported():
    with pytest.raises(SurebriefError, match="killed"):
        list(map_in_processes(os._exit, [1, 1], 2))
