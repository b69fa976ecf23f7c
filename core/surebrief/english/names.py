"""The words that show what kind of name follows them."""

from surebrief.english.calendar import MONTH_NAMES, WEEKDAYS
from surebrief.english.grammar import ARTICLES


class Role:
    PLACING, NO_FIRST_NAME, TITLE, ARTICLE, PARTICLE = range(1, 6)


_ALSO_FIRST_NAMES = {"april", "may", "june", "august"}
_IN_PLACE_NAMES = """north south east west northern southern eastern western central new san los las saint st lake mount
    port united great greater""".split()
_DAYS = [*WEEKDAYS, "today", "yesterday", *(set(MONTH_NAMES) - _ALSO_FIRST_NAMES)]

ROLES = {
    **dict.fromkeys("in at near across outside into throughout".split(), Role.PLACING),
    **dict.fromkeys(_IN_PLACE_NAMES + _DAYS, Role.NO_FIRST_NAME),
    **dict.fromkeys("mr mrs ms miss dr".split(), Role.TITLE),
    **dict.fromkeys(ARTICLES, Role.ARTICLE),
    **dict.fromkeys("de van von der al el bin ben da di".split(), Role.PARTICLE),
}
