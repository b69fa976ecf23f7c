"""The names of months and time zones."""

from collections import defaultdict
from datetime import timedelta, timezone, tzinfo
from functools import cache
from importlib import import_module

# Croatian is left out, since its months have the names of other Czech and Polish ones.
_LANGUAGES = "fr de es it pt nl sv da nb fi pl cs sk hu ro bg ru uk el tr id ca ar he hi".split()
# Hours east of Greenwich. CST is the American one, as in feeds and mail. IST is left out: three countries use it.
_OFFSETS = {
    -10: "HST",
    -9: "AKST",
    -8: "PST AKDT",
    -7: "PDT MST",
    -6: "MDT CST",
    -5: "CDT EST",
    -4: "EDT",
    -3: "BRT",
    0: "GMT UTC UT Z WET",
    1: "CET MEZ BST WEST WAT",
    2: "CEST MESZ EET SAST CAT",
    3: "EEST MSK EAT",
    5: "PKT",
    7: "WIB ICT",
    8: "HKT SGT AWST PHT MYT",
    9: "JST KST",
    9.5: "ACST",
    10: "AEST",
    10.5: "ACDT",
    11: "AEDT",
    12: "NZST",
    13: "NZDT",
}
_FIXED = {name: timezone(timedelta(hours=hours)) for hours, names in _OFFSETS.items() for name in names.split()}
_SEASONAL = {"ET": "America/New_York", "CT": "America/Chicago", "MT": "America/Denver", "PT": "America/Los_Angeles"}
ZONE_NAMES = [*_FIXED, *_SEASONAL]


def zone_of(name: str | None, offset: int | None) -> tzinfo | None:
    """The zone for what dateutil found in a date. An unknown name gives none, whatever this machine calls its own."""
    if offset is not None:
        return timezone(timedelta(seconds=offset))
    if name in _SEASONAL:
        from dateutil.tz import gettz

        return gettz(_SEASONAL[name])
    return _FIXED.get(name or "")


def english_month(word: str) -> str | None:
    """ "mars" and "März" give "march"."""
    from dateutil.parser import parserinfo

    return word if parserinfo().month(word) else _foreign_months().get(word.lower())


@cache
def _foreign_months() -> dict[str, str]:
    """From dateparser's tables. Its parser is not used, since it fills in what a date lacks and guesses the order."""
    from dateutil.parser import parserinfo

    meanings = defaultdict(set)
    for language in _LANGUAGES:
        words = import_module(f"dateparser.data.date_translation_data.{language}").info
        for *_, month in parserinfo.MONTHS:
            for word in words[month.lower()]:
                meanings[word.lower().rstrip(".")].add(month.lower())
    return {word: months.pop() for word, months in meanings.items() if len(months) == 1}
