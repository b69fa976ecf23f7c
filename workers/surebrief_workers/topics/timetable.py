"""When a schedule is due. Words become cron, and cronsim deals with clock changes as Debian's cron does."""

import re
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from cronsim import CronSim, CronSimError

from surebrief import InputError

_FORMS = 'Write it like "weekdays at 07:00", "mon, thu at 8:30", "every 2 hours", or as five fields of cron.'
_LONGEST = 200
_DAY_NAMES = ("sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday")
_DAYS = {
    **{form: str(number) for number, name in enumerate(_DAY_NAMES) for form in (name, name[:3], f"{name}s")},
    **{"weekday": "1-5", "weekdays": "1-5", "weekend": "0,6", "weekends": "0,6", "day": "*", "daily": "*"},
}
_AT_TIMES = re.compile(r"(?:every |on )?(?:(.+?) )?at (.+)")
_TIME = re.compile(r"(\d{1,2})(?::([0-5]\d))? ?(am|pm)?")
_INTERVAL = re.compile(r"every (?:([1-9]\d?) )?(minute|hour)s?")
_AND = re.compile(r", and |, ?| and ")


def next_run(when: str, time_zone: str, after: float) -> float:
    """The first due time after that one. Raises InputError for a schedule or a zone that cannot be used."""
    if time_zone not in _zones():
        raise InputError("Unknown time zone. Give a name like Europe/Paris, or UTC.")
    start = datetime.fromtimestamp(after, ZoneInfo(time_zone))
    try:
        # In the hour that clocks repeat, the next time on the wall may have passed already.
        return min(
            next(due for each in CronSim(line, start) if (due := each.timestamp()) > after) for line in _as_cron(when)
        )
    except (CronSimError, StopIteration, RuntimeError, ValueError):
        raise InputError(f"The schedule cannot be read, or is never due. {_FORMS}") from None


@cache
def _zones() -> set[str]:
    return available_timezones() - {"localtime"}  # That one differs from host to host.


def _as_cron(when: str) -> list[str]:
    if len(when) > _LONGEST or not when.isascii() or not when.isprintable():
        raise ValueError
    words = " ".join(when.lower().split()).replace("hourly", "every hour")
    if match := _INTERVAL.fullmatch(words):
        step, is_hours = int(match[1] or 1), match[2] == "hour"
        if (24 if is_hours else 60) % step:  # Cron would make the last gap shorter.
            raise ValueError
        return [f"0 */{step} * * *" if is_hours else f"*/{step} * * * *"]
    if match := _AT_TIMES.fullmatch(words):
        days = [_DAYS.get(each, "?") for each in _AND.split(match[1] or "daily")]
        return [f"{_minute_and_hour(each)} * * {','.join(days)}" for each in _AND.split(match[2])]
    if len(words.split()) != 5:  # A sixth field would be seconds.
        raise ValueError
    return [words]


def _minute_and_hour(time: str) -> str:
    if not (match := _TIME.fullmatch(time)) or (match[3] and not 1 <= int(match[1]) <= 12):
        raise ValueError
    hour = int(match[1]) % 12 + 12 * (match[3] == "pm") if match[3] else int(match[1])
    return f"{int(match[2] or 0)} {hour}"
