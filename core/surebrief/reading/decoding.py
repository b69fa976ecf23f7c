"""Bytes to text."""

import codecs
import re
from typing import Any

from surebrief.errors import InputError

_PASS_FOR_ASCII = ("utf-7", "hz")
# These show in the bytes themselves. A file saved again in one of them often keeps its old declaration.
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# Text saved from a terminal is not binary.
_TERMINAL_CODES = re.compile(rb"[\x07\x08\x1b](?![$(])")
_MARKUP = re.compile(rb"\s*<")
_STRAY_BYTES = "surebrief.stray"


def _as_western(error: Any) -> tuple[str, int]:
    """A byte that does not fit its file was nearly always pasted in from Windows."""
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_STRAY_BYTES, _as_western)


def decode(data: bytes, charset: str | None = None) -> str:
    """Text in any usual encoding, without its byte order mark. Line ends stay as they are.

    `charset` is the encoding that a header declares. HTML and XML may declare their own.
    """
    declared = _declared_encoding(data, charset)
    encoding = declared if declared == "utf-8" else _detected_encoding(data, declared)
    return data.decode(encoding, _STRAY_BYTES).removeprefix("\ufeff")


def _detected_encoding(data: bytes, declared: str | None) -> str:
    import chardet

    choice: dict[str, Any] = {"exclude_encodings": _PASS_FOR_ASCII}
    if declared:
        choice = {"include_encodings": (declared, *_UNICODE), "no_match_encoding": declared}
    # All of it is examined, since the first accent may come late.
    found = chardet.detect(_TERMINAL_CODES.sub(b" ", data), max_bytes=len(data) or 1, prefer_superset=True, **choice)
    if found["encoding"] is None:
        raise InputError("It is binary, not text.")
    return found["encoding"]


def _declared_encoding(data: bytes, charset: str | None) -> str | None:
    if not charset and not _MARKUP.match(data):
        return None
    from chardet.registry import lookup_encoding
    from w3lib.encoding import html_body_declared_encoding, resolve_encoding

    declared = resolve_encoding(charset or "") or html_body_declared_encoding(data)
    return lookup_encoding(declared) if declared else None
