"""Components, their hooks and contracts, the registry, and the run that calls them."""

from surebrief.pipeline.mismatch import is_open_ended, name_missing_words

__all__ = ["is_open_ended", "name_missing_words"]
