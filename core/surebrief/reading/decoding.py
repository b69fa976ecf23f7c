"""Bytes to text."""

from surebrief.errors import InputError

_PASS_FOR_ASCII = ("utf-7", "hz")


def decode(data: bytes) -> str:
    """Text in any usual encoding, without its byte order mark. Line ends stay as they are."""
    import chardet

    # All of it is examined, since the first accent may come late.
    found = chardet.detect(data, max_bytes=len(data) or 1, prefer_superset=True, exclude_encodings=_PASS_FOR_ASCII)
    if found["encoding"] is None:
        raise InputError("It is binary, not text.")
    return data.decode(found["encoding"], "replace").removeprefix("\ufeff")
