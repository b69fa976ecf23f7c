"""The one judge of what a sentence asserts, and of how two sentences relate. When unsure, they do not relate."""

from surebrief.claims.agreement import agree, have_a_figure_in_common
from surebrief.claims.claim import Claim, Clause, Figure, Wording
from surebrief.claims.clashes import Clash, find_clash, may_update, pass_on
from surebrief.claims.cover import covers
from surebrief.claims.echoes import echo
from surebrief.claims.reading import points_back, read_claim

__all__ = [
    "Claim",
    "Clash",
    "Clause",
    "Figure",
    "Wording",
    "agree",
    "covers",
    "echo",
    "find_clash",
    "have_a_figure_in_common",
    "may_update",
    "pass_on",
    "points_back",
    "read_claim",
]
