"""A class and a lower-case form for every character, as array look-ups."""

import unicodedata

import numpy as np
from numpy.typing import NDArray

from surebrief.arrays import Bytes


class Char:
    """Character classes. Those from `LOWER` up make words. Plain ints: an enum slows NumPy calls."""

    SPACE = 1
    NEWLINE = 2
    OTHER = 3
    HYPHEN = 4
    DASH = 5
    COLON = 6  # and semicolon
    OPEN_BRACKET = 7
    CLOSE_BRACKET = 8
    QUOTE = 9  # double quotes and guillemets
    QUESTION = 10
    EXCLAMATION = 11
    STOP = 12
    COMMA = 13
    APOSTROPHE = 14  # and single quotes
    JOINER = 15  # soft hyphen, zero-width joiners
    LOWER = 16  # and letters without case
    UPPER = 17
    DIGIT = 18
    IDEOGRAPH = 19  # Han and kana, each a token of its own


_PUNCTUATION = {
    character: kind
    for kind, characters in {
        Char.NEWLINE: "\n\r\f\x85\u2028\u2029",
        Char.HYPHEN: "-‐‑",
        Char.DASH: "–—―",
        Char.COLON: ":;：；؛",
        Char.OPEN_BRACKET: "([{（",
        Char.CLOSE_BRACKET: ")]}）",
        Char.QUOTE: '"“”„«»「」『』',
        Char.QUESTION: "?？؟",
        Char.EXCLAMATION: "!！",
        Char.STOP: ".…。．।॥۔։።",
        Char.COMMA: ",，、،",
        Char.APOSTROPHE: "'’‘`",
        Char.JOINER: "\xad\u200c\u200d",
        Char.OTHER: "\ufe0e\ufe0f\u20e3",  # marks that belong to emoji
    }.items()
    for character in characters
}

# A memo, filled as characters are met: the class in the low byte, the folded code point above it.
_TABLE = np.zeros(0x110000, np.uint32)
BLANK = ord(" ")


def _describe(character: str) -> int:
    if character in _PUNCTUATION:
        kind = _PUNCTUATION[character]
    elif character.isspace():
        kind = Char.SPACE
    elif character.isdecimal():
        kind = Char.DIGIT
    elif unicodedata.category(character)[0] not in "LMN":
        kind = Char.OTHER
    elif unicodedata.name(character, "").startswith(("CJK", "HIRAGANA", "KATAKANA", "HALFWIDTH KATA")):
        kind = Char.IDEOGRAPH
    else:
        kind = Char.UPPER if character.isupper() else Char.LOWER
    return (ord(character.lower()[0]) if kind >= Char.LOWER else BLANK) << 8 | kind


def classify(text: str) -> tuple[Bytes, NDArray[np.uint32]]:
    """Each character's class, and its code point in lower case, with a blank for all but letters and digits."""
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    described = _TABLE.take(codes)
    classes = described.astype(np.uint8)
    if not classes.all():
        for code in set(codes[classes == 0].tolist()):
            _TABLE[code] = _describe(chr(code))
        return classify(text)
    described >>= 8
    return classes, described
