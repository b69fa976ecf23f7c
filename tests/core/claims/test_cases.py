"""Whole jobs on invented articles. Each case in cases.jsonl lists, under `right`, what must hold of its brief."""

import json
from pathlib import Path

import pytest

import surebrief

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
