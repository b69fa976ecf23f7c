"""Grouping articles into stories."""

from surebrief import Grouper, hookimpl
from surebrief_plugins.stories.linkage import Linkage


@hookimpl
def surebrief_groupers() -> list[type[Grouper]]:
    return [Linkage]
