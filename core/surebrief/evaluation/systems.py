"""What is compared: recipes with their options, the points of a sweep, and the lead baseline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from surebrief.corpus.building import build_corpus
from surebrief.dates import timestamp
from surebrief.errors import ConfigurationError
from surebrief.pipeline.api import Task
from surebrief.pipeline.registry import Options, Registry

LEAD = "lead"


@dataclass(frozen=True, slots=True)
class Sweep:
    """The values to try for one option of one component."""

    component: str
    option: str
    values: tuple[str | float, ...]

    @property
    def name(self) -> str:
        return f"{self.component}.{self.option}"


@dataclass(frozen=True, slots=True)
class System:
    name: str
    recipe: str
    use: Mapping[str, str]
    options: Options
    swept: str | float | None = None


def plan_systems(
    recipes: Sequence[str], use: Mapping[str, str], options: Options, sweep: Sweep | None, registry: Registry
) -> list[System]:
    """Options and the sweep go to the recipes that use their component; the others run as they are."""
    components = {recipe: set(registry.choices(recipe, use).values()) for recipe in recipes}
    in_use = set().union(*components.values())
    for name in [*options, *([sweep.component] if sweep else [])]:
        if name not in in_use:
            raise ConfigurationError(f"No recipe here uses {name!r}. Valid: {', '.join(sorted(in_use))}.")
    systems = []
    for recipe, names in components.items():
        own = {name: given for name, given in options.items() if name in names}
        if sweep and sweep.component in names:
            for value in dict.fromkeys(sweep.values):
                swept = {sweep.component: {**own.get(sweep.component, {}), sweep.option: value}}
                systems.append(System(f"{recipe}@{value}", recipe, use, own | swept, value))
        else:
            systems.append(System(recipe, recipe, use, own))
    return systems


def lead_sentences(task: Task) -> list[str]:
    """The opening of the latest document, then of those before it, until the word limit is reached or passed."""
    latest_first = sorted(task.documents, key=lambda each: (not each.date, -timestamp(each.date) if each.date else 0))
    chosen: list[str] = []
    room = task.budget.limit
    for document in latest_first:
        corpus = build_corpus([document], language=task.language)
        for row in corpus.sentences.is_prose[: corpus.size].nonzero()[0].tolist():
            chosen.append(" ".join(corpus.sentence_text(row).split()))
            room -= corpus.sentences.lengths[row]
            if room <= 0:
                return chosen
    return chosen
