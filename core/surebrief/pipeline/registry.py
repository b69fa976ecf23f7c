"""Loading plugins, and turning names and options into components."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.metadata import entry_points
from types import MappingProxyType
from typing import Any

import msgspec
import numpy as np
import pluggy

from surebrief.errors import ConfigurationError, PluginError, unknown_name
from surebrief.pipeline import hookspecs
from surebrief.pipeline.components import Component, Recipe
from surebrief.pipeline.hookspecs import KINDS, STAGES
from surebrief.pipeline.run import Pipeline

DEFAULT_RECIPE = "brief"
Options = Mapping[str, Mapping[str, Any]]
Use = Mapping[str, str | Component]  # by kind: a name, or a component that is ready made


@dataclass(frozen=True, slots=True)
class Registered:
    kind: str
    component: type[Component]
    plugin: str

    @property
    def description(self) -> str:
        return (self.component.__doc__ or "").strip().partition("\n")[0]

    @property
    def defaults(self) -> dict[str, Any]:
        """Each option with its default; None if it has no plain one."""
        return {
            option.name: None if option.default is msgspec.NODEFAULT else option.default
            for option in msgspec.structs.fields(self.component)
        }


class Registry:
    """What the installed plugins offer, plus any `plugins` given as modules or objects. It never changes."""

    def __init__(self, plugins: Iterable[object] = ()) -> None:
        manager = _load_plugins(plugins)
        components: dict[str, Registered] = {}
        for kind, (hook, method) in KINDS.items():
            for plugin, component in _offers(manager, hook):
                _check_component(plugin, component, method)
                if rival := components.get(component.name):
                    raise _clash("component", component.name, rival.plugin, plugin)
                components[component.name] = Registered(kind, component, plugin)
        recipes: dict[str, Recipe] = {}
        owners: dict[str, str] = {}
        for plugin, recipe in _offers(manager, "surebrief_recipes"):
            if not isinstance(recipe, Recipe) or not set(recipe.use) <= set(STAGES):
                raise PluginError(f"Plugin {plugin!r} must offer Recipes whose kinds are among: {', '.join(STAGES)}.")
            if recipe.name in owners:
                raise _clash("recipe", recipe.name, owners[recipe.name], plugin)
            recipes[recipe.name], owners[recipe.name] = recipe, plugin
        self.components: Mapping[str, Registered] = MappingProxyType(dict(sorted(components.items())))
        usual = recipes[DEFAULT_RECIPE].use if DEFAULT_RECIPE in recipes else {}
        whole = {name: replace(recipe, use={**usual, **recipe.use}) for name, recipe in sorted(recipes.items())}
        self.recipes: Mapping[str, Recipe] = MappingProxyType(whole)

    def names(self, kind: str) -> list[str]:
        return [name for name, entry in self.components.items() if entry.kind == kind]

    def create(self, kind: str, name: str, options: Mapping[str, Any] | None = None) -> Any:
        """A component with checked options. Numbers and booleans may be given as strings."""
        entry = self.components.get(name) if isinstance(name, str) else None
        if entry is None or entry.kind != kind:
            raise unknown_name(kind, name, self.names(kind))
        for option in options or ():
            if option not in entry.component.__struct_fields__:
                raise unknown_name(f"{name} option", option, entry.component.__struct_fields__)
        try:
            return msgspec.convert(
                {key: _as_json_number(value) for key, value in (options or {}).items()},
                entry.component,
                strict=False,
                dec_hook=lambda kind, text: kind(text),
            )
        except (msgspec.ValidationError, UnicodeError) as error:
            reason = str(error).replace("`$.", f"`{name}.")
            raise ConfigurationError(f"Invalid options for {name!r}: {reason}.") from None

    def choices(self, recipe: str, use: Use | None = None) -> dict[str, str]:
        """The name of the component of each kind."""
        if not isinstance(recipe, str) or recipe not in self.recipes:
            raise unknown_name("recipe", recipe, self.recipes)
        if not isinstance(use or {}, Mapping):
            raise ConfigurationError("`use` must map a kind to a name, as in {'ranker': 'grasshopper'}.")
        for kind in use or ():
            if kind not in STAGES:
                raise unknown_name("kind of component", kind, STAGES)
        named = {
            kind: _name_of(kind, each) if isinstance(each, Component) else each for kind, each in (use or {}).items()
        }
        return {**self.recipes[recipe].use, **named}

    def pipeline(
        self, recipe: str = DEFAULT_RECIPE, use: Use | None = None, options: Options | None = None
    ) -> Pipeline:
        chosen = self.choices(recipe, use)
        options = options or {}
        if not isinstance(options, Mapping) or not all(isinstance(each, Mapping) for each in options.values()):
            raise ConfigurationError("`options` must be by component, as in {'pagerank': {'damping': 0.6}}.")
        preset = self.recipes[recipe].options
        stages: dict[str, Any] = {kind: each for kind, each in (use or {}).items() if isinstance(each, Component)}
        for kind in STAGES:
            name = chosen[kind]
            if kind not in stages:
                stages[kind] = self.create(kind, name, {**preset.get(str(name), {}), **options.get(str(name), {})})
            elif name in options:
                raise ConfigurationError(f"{name!r} was given ready made, so its options go to its constructor.")
        for name in options:
            if name not in chosen.values():
                in_use = ", ".join(chosen.values())
                raise ConfigurationError(f"Options were given for {name!r}, which is not in use. Valid: {in_use}.")
        return Pipeline(recipe, **stages)


@cache
def default_registry() -> Registry:
    return Registry()


def _load_plugins(extra: Iterable[object]) -> pluggy.PluginManager:
    manager = pluggy.PluginManager(hookspecs.PROJECT)
    manager.add_hookspecs(hookspecs)
    name = ""
    try:
        for entry in entry_points(group=hookspecs.PROJECT):
            name = entry.value
            manager.register(entry.load(), name)
            manager.check_pending()
        for plugin in extra:
            name = getattr(plugin, "__name__", type(plugin).__name__)
            manager.register(plugin, name)
            manager.check_pending()
    except Exception as error:
        raise PluginError(f"Plugin {name!r} failed to load: {type(error).__name__}: {error}") from error
    return manager


def _offers(manager: pluggy.PluginManager, hook: str) -> list[tuple[str, Any]]:
    # Implementations are called one by one, so that a fault can be traced to its plugin.
    offers: list[tuple[str, Any]] = []
    for implementation in getattr(manager.hook, hook).get_hookimpls():
        plugin = implementation.plugin_name
        try:
            offers.extend((plugin, offer) for offer in implementation.function() or ())
        except Exception as error:
            raise PluginError(f"Plugin {plugin!r} failed in {hook}: {type(error).__name__}: {error}") from error
    return offers


def _check_component(plugin: str, component: Any, method: str) -> None:
    is_class = isinstance(component, type) and issubclass(component, Component)
    if not (is_class and isinstance(getattr(component, "name", None), str) and hasattr(component, method)):
        raise PluginError(
            f"Plugin {plugin!r} offered {component!r}: expected a Component class with `name` and `{method}`."
        )


def _name_of(kind: str, component: Component) -> str:
    method = STAGES[kind][1]
    if not (isinstance(getattr(component, "name", None), str) and hasattr(component, method)):
        raise ConfigurationError(f"{type(component).__name__} cannot serve as {kind}: it needs `name` and `{method}`.")
    return component.name


def _clash(what: str, name: str, first: str, second: str) -> PluginError:
    return PluginError(f"Plugins {first!r} and {second!r} both offer a {what} named {name!r}. Remove one.")


def _as_json_number(value: Any) -> Any:
    """People type ".5", and sweep over NumPy's numbers; msgspec reads neither."""
    if isinstance(value, np.generic):
        return value.item()
    return f"0{value}" if isinstance(value, str) and value[:1] == "." and value[1:].isdigit() else value
