import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import surebrief
from surebrief import Certainty, Component, ConfigurationError, Novelty, PluginError, Registry, Relevance, hookimpl
from surebrief.pipeline.hookspecs import STAGES

TEXT = "The river rose on Monday. Boats came to the town. The river fell on Friday."


def plugin(hook, *offers):
    return SimpleNamespace(__name__="outsider", **{hook: hookimpl(lambda: offers)})


def component(kind, answer, name="odd"):
    return type("Odd", (Component,), {"name": name, STAGES[kind][1]: lambda *arguments: answer()})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"recipe": "best"}, "Unknown recipe 'best'. Valid: brief, ctsum"),
        ({"use": {"rank": "pagerank"}}, "Valid: analyzer, certainty, composer"),
        ({"use": {"ranker": "cosine"}}, "Unknown ranker 'cosine'. Valid: grasshopper, pagerank"),
        ({"options": {"pagerank": {"dumping": 1}}}, "Valid: certainty_weight, damping"),
        ({"options": {"pagerank": {"damping": 1}}}, "pagerank.damping"),
        ({"options": {"pagerank": {"damping": float("nan")}}}, "pagerank.damping"),
        ({"options": {"penalty": {"omega": 1}}}, "not in use. Valid: linkage, fast"),
        ({"options": {"pagerank": 1}}, "by component"),
    ],
)
def test_mistakes_list_the_valid_choices(arguments, message):
    with pytest.raises(ConfigurationError, match=message):
        surebrief.summarize(TEXT, **arguments)


def test_the_summary_records_what_made_it():
    summary = surebrief.summarize(TEXT, use={"composer": "penalty"}, options={"pagerank": {"damping": ".5"}})
    assert (summary.recipe, summary.use["composer"], summary.version) == ("brief", "penalty", surebrief.__version__)
    assert summary.options["pagerank"] == {"damping": 0.5, "certainty_weight": 1}


@pytest.mark.parametrize(
    ("kind", "answer", "problem"),
    [
        ("analyzer", lambda: None, "instead of Corpus"),
        ("relevance", lambda: Relevance(np.ones(2)), "wrong length"),
        ("relevance", lambda: Relevance(np.ones(3), np.ones(9, bool)), "wrong length"),
        ("certainty", lambda: Certainty(np.zeros(3)), "outside 1 to 5"),
        ("novelty", lambda: Novelty(scores=np.full(3, np.inf)), "NaN or infinite"),
        ("ranker", lambda: np.full(3, np.nan), "NaN"),
        ("ranker", lambda: "high", "not numbers"),
        ("ranker", lambda: 1 / 0, "ZeroDivisionError"),
        ("composer", lambda: [0, 0], "twice"),
        ("composer", lambda: [0, 7], "not eligible"),
        ("composer", lambda: [0, 1, 2], "exceeded the budget"),
        ("composer", lambda: [], "chose no sentence"),
        ("composer", lambda: [0.5], "row numbers"),
    ],
)
def test_nonsense_is_reported_under_the_components_name(kind, answer, problem):
    registry = Registry([plugin(STAGES[kind][0], component(kind, answer))])
    with pytest.raises(PluginError, match=f"'odd'.*{problem}"):
        surebrief.summarize(TEXT, history="Rain fell.", sentences=2, use={kind: "odd"}, registry=registry)


@pytest.mark.parametrize(
    ("faulty", "problem"),
    [
        (plugin("surebrief_graph_rankers", component("ranker", list, "pagerank")), "both offer a component"),
        (plugin("surebrief_recipes", surebrief.default_registry().recipes["brief"]), "both offer a recipe"),
        (plugin("surebrief_graph_rankers", component("composer", list)), "`rank`"),
        (plugin("surebrief_recipes", "brief"), "must offer Recipes"),
        (plugin("surebrief_rankers"), "failed to load"),
    ],
)
def test_a_faulty_plugin_is_named(faulty, problem):
    with pytest.raises(PluginError, match=f"'outsider'.*{problem}"):
        Registry([faulty])


def test_an_entry_point_that_fails_to_import_is_named(tmp_path):
    (tmp_path / "broken-1.dist-info").mkdir()
    (tmp_path / "broken-1.dist-info/METADATA").write_text("Name: broken\nVersion: 1\n")
    (tmp_path / "broken-1.dist-info/entry_points.txt").write_text("[surebrief]\nbroken = no_such_module\n")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    run = subprocess.run(
        [sys.executable, "-m", "surebrief_app", "plugins"], env=environment, capture_output=True, text=True
    )
    assert run.returncode == 1
    assert run.stderr.startswith("Error: Plugin 'no_such_module' failed to load")
    assert run.stderr.count("\n") == 1


@pytest.mark.parametrize("spans", [[(10, 30), (0, 20)], [(-5, 10)], [(0, 9999)]])
def test_an_analyzer_with_impossible_spans_is_named(spans):
    def analyze():
        return surebrief.build_corpus(surebrief.as_documents(TEXT), split=lambda text, language: spans)

    registry = Registry([plugin("surebrief_analyzers", component("analyzer", analyze))])
    with pytest.raises(PluginError, match=r"'odd'.*spans"):
        surebrief.summarize(TEXT, use={"analyzer": "odd"}, registry=registry)


def test_options_may_be_paths_and_numpy_numbers():
    class Filed(Component, frozen=True):
        name = "filed"
        path: Path = Path("a")
        weight: float = 1

        def select(self, corpus):
            return Relevance(np.full(corpus.size, self.weight))

    registry = Registry([plugin("surebrief_relevance_selectors", Filed)])
    options = {"filed": {"path": "b", "weight": np.float64(2)}}
    summary = surebrief.summarize(TEXT, use={"relevance": "filed"}, options=options, registry=registry)
    assert summary.options["filed"] == {"path": "b", "weight": 2}
