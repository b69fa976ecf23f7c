"""Checks for plugin authors' tests. Each raises AssertionError with the cause; none needs pytest."""

from surebrief.testing.conformance import check_combination, check_component, combinations
from surebrief.testing.grouping import check_grouper
from surebrief.testing.promises import check_summary

__all__ = ["check_combination", "check_component", "check_grouper", "check_summary", "combinations"]
