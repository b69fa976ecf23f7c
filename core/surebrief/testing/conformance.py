"""Running a component with every combination of the others."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import product
from types import SimpleNamespace
from typing import Any

import numpy as np

from surebrief.corpus.building import build_corpus
from surebrief.errors import ConfigurationError, SurebriefError
from surebrief.pipeline.api import prepare
from surebrief.pipeline.components import Component, Relevance
from surebrief.pipeline.hookspecs import STAGES, hookimpl
from surebrief.pipeline.registry import Options, Registry, default_registry
from surebrief.pipeline.run import Pipeline
from surebrief.summary import Summary
from surebrief.testing.cases import CASES, Case
from surebrief.testing.grouping import check_grouper
from surebrief.testing.promises import check_summary, require


def check_component(
    component_class: type[Component], options: Mapping[str, Any] | None = None, registry: Registry | None = None
) -> None:
    """Run a component, with these options, in every combination with the other kinds' components.

    The inputs have 1, 2 and 30 sentences, with and without a query and history, and some are degenerate.
    Each summary must keep its promises and come out the same twice. The component need not be installed.
    A grouper does not depend on the others, and gets `check_grouper` instead.
    """
    registry = registry or _registry_with(component_class)
    name = getattr(component_class, "name", component_class.__name__)
    entry = registry.components.get(name)
    if not (entry and entry.component is component_class and entry.kind in STAGES):
        raise AssertionError(f"The registry has no {name!r} among its components of kind: {', '.join(STAGES)}.")
    require(bool(entry.description), f"{name!r} needs a docstring: its first line describes it to users")
    unknown = set(component_class.tenant_options) - set(component_class.__struct_fields__)
    require(not unknown, f"`tenant_options` of {name!r} names what is not an option: {', '.join(sorted(unknown))}")
    by_component = {name: options or {}}
    if entry.kind == "grouper":
        check_grouper(registry.create("grouper", name, options))
        return
    for use in combinations({entry.kind: name}, registry):
        check_combination(use, by_component, registry)


def combinations(fixed: Mapping[str, str] | None = None, registry: Registry | None = None) -> Iterator[dict[str, str]]:
    """Each `use` that agrees with `fixed`. Components that have a required option are left out, unless fixed."""
    registry, fixed = registry or default_registry(), fixed or {}
    kinds = [kind for kind in STAGES if kind != "grouper" or kind in fixed]
    choices = [[fixed[kind]] if kind in fixed else list(_ready(kind, registry)) for kind in kinds]
    return (dict(zip(kinds, names, strict=True)) for names in product(*choices))


def check_combination(use: Mapping[str, str], options: Options | None = None, registry: Registry | None = None) -> None:
    """Run one choice of components on all the inputs."""
    for case in CASES:
        try:
            _check_case(case, use, options, registry)
        except (AssertionError, SurebriefError) as error:
            choice = " ".join(f"{kind}={name}" for kind, name in use.items())
            raise AssertionError(f"With {choice}, on {case.name}: {error}") from error


def _ready(kind: str, registry: Registry) -> Iterator[str]:
    for name in registry.names(kind):
        with suppress(ConfigurationError):
            yield registry.create(kind, name).name


def _check_case(case: Case, use: Mapping[str, str], options: Options | None, registry: Registry | None) -> None:
    given = (case.documents, case.query, case.history, case.words, case.sentences)
    task = prepare(*given, language=case.language, use=use, options=options, registry=registry)
    summary = task.run()
    allow_repeats = bool(case.history) and _allows_repeats(task.pipeline, case)
    check_summary(summary, case.documents, case.history, case.words, case.sentences, case.available, allow_repeats)
    require(task.run() == summary, "the same input gave another summary the second time")
    require(Summary.from_dict(json.loads(json.dumps(summary.to_dict()))).text == summary.text, "JSON changed the text")


def _allows_repeats(pipeline: Pipeline, case: Case) -> bool:
    corpus = build_corpus(case.documents, case.history, case.query, case.language)
    return pipeline.novelty.weigh(corpus, Relevance(np.ones(corpus.size))).allow_repeats


def _registry_with(component_class: type[Component]) -> Registry:
    installed = default_registry()
    if any(entry.component is component_class for entry in installed.components.values()):
        return installed
    hooks = [hook for hook, method in STAGES.values() if hasattr(component_class, method)]
    methods = ", ".join(method for _, method in STAGES.values())
    require(len(hooks) == 1, f"{component_class.__name__} must have exactly one of the methods: {methods}")
    offer = {hooks[0]: hookimpl(lambda: [component_class])}
    return Registry([SimpleNamespace(__name__=component_class.__module__, **offer)])
