"""Names that people choose, and ids and digests that the store makes."""

import hashlib
import re
import secrets
import unicodedata

from surebrief import InputError
from surebrief_storage.errors import NotFound

_LONGEST_NAME = 200
_ID = re.compile("[0-9a-f]{32}")


def checked_name(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 0 < len(name) <= _LONGEST_NAME or any(unicodedata.category(each) in ("Cc", "Cs") for each in name):
        raise InputError(f"A name must have 1 to {_LONGEST_NAME} characters, and no control characters.")
    return name


def new_id() -> str:
    return secrets.token_hex(16)


def checked_id(given: str, what: str) -> str:
    """Keeps from the database what cannot be an id, such as text with a NUL."""
    if not _ID.fullmatch(given):
        raise missing(what)
    return given


def missing(what: str) -> NotFound:
    return NotFound(f"There is no such {what}.")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()
