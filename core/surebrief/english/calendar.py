"""The names of months and days."""

MONTH_NAMES = "january february march april may june july august september october november december".split()
WEEKDAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday".split()

SHORT_MONTHS = [name[:3].title() for name in MONTH_NAMES]
MONTH_ABBREVIATIONS = frozenset([*SHORT_MONTHS, "Sept"]) - {"May"}
MONTHS = frozenset([*MONTH_NAMES, *map(str.lower, MONTH_ABBREVIATIONS)])
WEEKDAYS = frozenset(WEEKDAY_NAMES)
MONTH = rf"(?:{'|'.join(SHORT_MONTHS)})[a-z]*+\.?"  # a pattern
