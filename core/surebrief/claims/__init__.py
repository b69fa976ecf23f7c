"""The one judge of what a sentence asserts, and of how two sentences relate. When unsure, they do not relate."""

from surebrief.claims.agreement import agree
from surebrief.claims.claim import Claim, Figure, Wording
from surebrief.claims.clashes import Clash, find_clash, pass_on
from surebrief.claims.cover import covers
from surebrief.claims.echoes import echo
from surebrief.claims.reading import points_back, read_claim

__all__ = [
    "Claim",
    "Clash",
    "Figure",
    "Wording",
    "agree",
    "covers",
    "echo",
    "find_clash",
    "pass_on",
    "points_back",
    "read_claim",
]
