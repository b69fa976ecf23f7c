"""Calling a component and checking its answer, so that a fault is reported under the component's name."""

import operator
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np

from surebrief.arrays import Bools, Floats, Ints
from surebrief.errors import PluginError, SurebriefError
from surebrief.pipeline.components import Budget

Result = TypeVar("Result")
_LARGEST = 1e100


def fault(component: Any, problem: str) -> PluginError:
    return PluginError(f"Component {component.name!r} ({type(component).__module__}) {problem}.")


def call(component: Any, method: Callable[..., Result], expected: type | None, *arguments: object) -> Result:
    try:
        result = method(*arguments)
    except (SurebriefError, MemoryError):
        raise
    except Exception as error:
        raise fault(component, f"failed: {type(error).__name__}: {error}") from error
    if expected and not isinstance(result, expected):
        raise fault(component, f"returned {type(result).__name__} instead of {expected.__name__}")
    return result


def numbers(component: Any, given: Any, size: int, low: float = 0, high: float = _LARGEST) -> Floats:
    try:
        values = np.asarray(given, np.float64)
    except (TypeError, ValueError):
        raise fault(component, "returned values that are not numbers") from None
    if values.shape != (size,):
        raise fault(component, f"returned the wrong length: shape {values.shape} where {size} values are due")
    if size and not (values.min() >= low and values.max() <= high):
        if not np.isfinite(values).all():
            raise fault(component, "returned NaN or infinite values")
        raise fault(component, f"returned values outside {low:g} to {high:g}")
    return values


def mask(component: Any, given: Any, size: int) -> Bools | None:
    return None if given is None else numbers(component, given, size, 0, 1) > 0


def choice(component: Any, given: Sequence[int], eligible: Bools, costs: Ints, budget: Budget) -> list[int]:
    """The composer's rows, in its own order."""
    try:
        rows = list(map(operator.index, given))
    except TypeError:
        raise fault(component, "did not return a list of row numbers") from None
    if not rows:
        raise fault(component, "chose no sentence, though some fit")
    if not all(0 <= row < len(eligible) and eligible[row] for row in rows):
        raise fault(component, "chose a sentence that is not eligible")
    if len(set(rows)) < len(rows):
        raise fault(component, "chose a sentence twice")
    if int(costs[rows].sum()) > budget.limit:
        raise fault(component, f"exceeded the budget of {budget.limit} {budget.unit}")
    return rows
