"""Bytes to text."""

import re

from surebrief.errors import InputError

_PASS_FOR_ASCII = ("utf-7", "hz")
# Text saved from a terminal is not binary.
_TERMINAL_CODES = re.compile(rb"[\x07\x08\x1b](?![$(])")


def decode(data: bytes) -> str:
    """Text in any usual encoding, without its byte order mark. Line ends stay as they are."""
    import chardet

    # All of it is examined, since the first accent may come late.
    sample = _TERMINAL_CODES.sub(b" ", data)
    found = chardet.detect(sample, max_bytes=len(data) or 1, prefer_superset=True, exclude_encodings=_PASS_FOR_ASCII)
    if found["encoding"] is None:
        raise InputError("It is binary, not text.")
    return data.decode(found["encoding"], "replace").removeprefix("\ufeff")
