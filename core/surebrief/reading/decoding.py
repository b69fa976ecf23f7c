"""Bytes to text."""

from surebrief.errors import InputError


def decode(data: bytes) -> str:
    """Text in any usual encoding, without its byte order mark. Line ends stay as they are."""
    from charset_normalizer import from_bytes

    match = from_bytes(data).best()
    if match is None or "\0\0" in str(match):
        raise InputError("It is binary, not text.")
    return str(match).removeprefix("\ufeff")
