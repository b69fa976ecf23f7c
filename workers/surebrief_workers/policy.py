"""What a tenant may ask for, and how its defaults complete a request."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from surebrief import ConfigurationError, SurebriefError, default_registry
from surebrief.pipeline.api import Task
from surebrief.pipeline.hookspecs import STAGES
from surebrief.pipeline.registry import Options
from surebrief_storage.tenants import NO_DEFAULTS, Tenant
from surebrief_workers.disclosure import for_the_tenant, settable
from surebrief_workers.tasks import prepare

_ANY_TEXT = "Text."


def job_arguments(tenant: Tenant, request: Mapping[str, Any]) -> dict[str, Any]:
    """The checked arguments of `summarize` or `digest`, as JSON."""
    arguments = _completed(tenant, request)
    task = _prepare(tenant, arguments)
    texts = {
        "documents": [*map(msgspec.to_builtins, task.documents)],
        "history": [*map(msgspec.to_builtins, task.history)],
    }
    return {**arguments, **texts, "query": task.query}


def brief_arguments(tenant: Tenant | None, request: Mapping[str, Any]) -> dict[str, Any]:
    """The same without documents, for a topic. With no tenant, the operator is asking and may set anything."""
    arguments = _completed(tenant, request)
    task = _prepare(tenant, {**arguments, "documents": _ANY_TEXT})
    return {**arguments, "query": task.query, "language": task.language}


def changed_settings(current: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """None removes a setting, and a length in one unit replaces one in the other."""
    sets_length = changes.get("words") is not None or changes.get("sentences") is not None
    kept = {name: value for name, value in current.items() if not (sets_length and name in ("words", "sentences"))}
    return {name: value for name, value in {**kept, **changes}.items() if value is not None}


def extended_settings(tenant: Tenant | None, current: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """As a command line means it: `use` and `options` add to the current ones, unless the recipe changes."""
    same_recipe = changes.get("recipe") in (None, current.get("recipe"))
    fallback = {**NO_DEFAULTS, "recipe": tenant.defaults["recipe"]} if tenant else NO_DEFAULTS
    before = _overlaid(fallback, current if same_recipe else {})
    merged = _with_defaults(before, changes)
    return changed_settings(current, {**changes, "use": merged["use"] or None, "options": merged["options"] or None})


def changed_defaults(current: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """The operator's choice for a tenant. Its options may also cover components that the tenant might swap in."""
    registry, defaults = default_registry(), _overlaid(current, changes)
    for name, options in defaults["options"].items():
        entry = registry.components.get(name)
        if entry is None or entry.kind not in STAGES:
            raise ConfigurationError(f"Unknown component {name!r}. See `surebrief plugins`.")
        component = registry.create(entry.kind, name, options)
        defaults["options"][name] = msgspec.to_builtins({key: getattr(component, key) for key in options})
    registry.pipeline(**_with_defaults(defaults, {}))
    return defaults


def visible_options(options: Options) -> dict[str, dict[str, Any]]:
    """Those that are a tenant's to set."""
    shown = {name: {key: each[key] for key in each if key in settable(name)} for name, each in options.items()}
    return {name: each for name, each in shown.items() if each}


def usable_components(tenant: Tenant) -> list[dict[str, Any]]:
    registry, usable = default_registry(), []
    for kind in STAGES:
        for name in registry.names(kind):
            # One that needs a setting from the operator is left out until it has it.
            with suppress(ConfigurationError):
                component = registry.create(kind, name, tenant.defaults["options"].get(name))
                options = {key: getattr(component, key) for key in sorted(settable(name))}
                description = registry.components[name].description
                usable.append({"name": name, "kind": kind, "description": description, "options": options})
    return usable


def _prepare(tenant: Tenant | None, arguments: Mapping[str, Any]) -> Task:
    try:
        task = prepare(arguments)
    except SurebriefError as error:
        raise (for_the_tenant(error, arguments) if tenant else error) from None
    return task if isinstance(task, Task) else task.task


def _completed(tenant: Tenant | None, request: Mapping[str, Any]) -> dict[str, Any]:
    if tenant is None:
        return _with_defaults(NO_DEFAULTS, request)
    for name, options in (request.get("options") or {}).items():
        allowed = settable(name)
        if refused := sorted(set(options) - allowed):
            valid = ", ".join(sorted(allowed)) or "none"
            raise ConfigurationError(f"{refused[0]!r} is not an option of {name!r} that you may set. Valid: {valid}.")
    return _with_defaults(tenant.defaults, request)


def _with_defaults(defaults: Mapping[str, Any], request: Mapping[str, Any]) -> dict[str, Any]:
    """Default options are dropped for components not in use. The request's own stay, for the library to refuse."""
    merged = _overlaid(defaults, request)
    wanted = {*default_registry().choices(merged["recipe"], merged["use"]).values(), *(request.get("options") or ())}
    return {**request, **merged, "options": {name: each for name, each in merged["options"].items() if name in wanted}}


def _overlaid(below: Mapping[str, Any], above: Mapping[str, Any]) -> dict[str, Any]:
    options = dict(below["options"])
    for name, each in (above.get("options") or {}).items():
        options[name] = {**options.get(name, {}), **each}
    recipe = below["recipe"] if above.get("recipe") is None else above["recipe"]
    return {"recipe": recipe, "use": {**below["use"], **(above.get("use") or {})}, "options": options}
