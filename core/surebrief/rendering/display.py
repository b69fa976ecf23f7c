"""Users' text, addresses and dates, made fit to show."""

import re
from datetime import datetime
from urllib.parse import quote, urlsplit

from surebrief.english.calendar import SHORT_MONTHS

# Controls could drive the terminal that the output is printed to, and UTF-8 has no lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]")
# Embeddings and overrides could reorder the text around them.
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_LINE_BREAKS = re.compile("\r\n?|[\x0b\x0c\x1c-\x1f\x85\u2028\u2029]")
_WHITE_SPACE = re.compile(r"\s+")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_ENOUGH_TO_TELL = 1000  # characters


def clean(text: str) -> str:
    """Without control characters, but for tabs and line feeds."""
    return _UNPRINTABLE.sub("\ufffd", _DIRECTION_CONTROLS.sub("", _LINE_BREAKS.sub("\n", text)))


def one_line(text: str) -> str:
    return _WHITE_SPACE.sub(" ", clean(text))


def direction(text: str) -> str:
    """By most of the letters: `dir="auto"` heeds only the first, and Hebrew news may open with "BBC"."""
    sample = text[:_ENOUGH_TO_TELL]
    leftward = len(_RIGHT_TO_LEFT.findall(sample))
    return "rtl" if leftward and 2 * leftward > sum(map(str.isalpha, sample)) else "ltr"


def web_address(url: str | None) -> tuple[str, str] | tuple[None, None]:
    """A link's target and its site's name. Only http and https qualify."""
    # Browsers read a backslash as a slash, and so might see another site than the one named.
    url = quote(clean((url or "").strip()), safe="%/:?#[]@!$&'*+,;=")
    try:
        parts = urlsplit(url)
    except ValueError:
        return None, None
    if parts.scheme not in ("http", "https") or not parts.hostname:
        return None, None
    return url, parts.hostname.removeprefix("www.")


def spelled_day(iso_date: str) -> str:
    moment = datetime.fromisoformat(iso_date)
    return f"{moment.day} {SHORT_MONTHS[moment.month - 1]} {moment.year}"
