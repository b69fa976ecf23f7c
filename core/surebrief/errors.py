"""Errors whose message is fit to show to a user as it stands."""

from collections.abc import Iterable


class SurebriefError(Exception):
    """Base of every error that Surebrief raises on purpose."""


class InputError(SurebriefError, ValueError):
    """The documents, or the length asked for, cannot give a summary."""


class ConfigurationError(SurebriefError, ValueError):
    """A recipe, component, option or setting is unknown or invalid."""


class PluginError(SurebriefError):
    """A plugin failed to load, clashed with another or broke its contract."""


def unknown_name(what: str, name: object, valid: Iterable[str]) -> ConfigurationError:
    return ConfigurationError(f"Unknown {what} {name!r}. Valid: {', '.join(sorted(valid)) or 'none'}.")
