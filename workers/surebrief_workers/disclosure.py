"""What a tenant may learn of the operator's options, which name paths, models and URLs."""

import logging
from collections.abc import Mapping
from typing import Any

from surebrief import ConfigurationError, PluginError, SurebriefError, default_registry
from surebrief.pipeline.registry import Options

_WITHHELD = "A component that the operator configured could not be used. The operator's log has the cause."

log = logging.getLogger(__name__)


def settable(component: str) -> frozenset[str]:
    entry = default_registry().components.get(component)
    return entry.component.tenant_options if entry else frozenset()


def without_the_operators(options: Options) -> dict[str, dict[str, Any]]:
    """Those that a tenant may set stay, and so do those that nobody has set."""
    return {
        component: {name: value for name, value in each.items() if _is_public(component, name, value)}
        for component, each in options.items()
    }


def for_the_tenant(error: SurebriefError, arguments: Mapping[str, Any]) -> SurebriefError:
    """A component's complaint may quote its options. Those about the tenant's own choices pass."""
    options = arguments.get("options") or {}
    public = without_the_operators(options)
    private = [value for name in options for key, value in options[name].items() if key not in public[name]]
    if not isinstance(error, ConfigurationError | PluginError) or not any(
        _may_quote(error, value) for value in private
    ):
        return error
    # A plugin's failure may quote a document too, and those stay out of the log.
    cause = error if isinstance(error, ConfigurationError) else "It failed."
    log.error("A component with the operator's options could not be used. %s", cause, exc_info=error.__cause__)
    return ConfigurationError(_WITHHELD)


def _may_quote(error: SurebriefError, value: object) -> bool:
    """What a library raised may hold a path or URL in any spelling."""
    is_foreign = isinstance(error, PluginError) or error.__cause__ is not None
    return is_foreign or (isinstance(value, str) and repr(value)[1:-1] in str(error))


def _is_public(component: str, name: str, value: Any) -> bool:
    if name in settable(component):
        return True
    entry = default_registry().components.get(component)
    return entry is not None and entry.defaults.get(name) == value
