"""The words that ROUGE counts: on English, those of ROUGE-1.5.5, which drops every other script."""

import re
import unicodedata

from surebrief.text.characters import classify
from surebrief.text.languages import stem_words

_LONGEST_UNSTEMMED = 3
_ASCII_WORD = re.compile("[a-z0-9]+")
_HAN_AND_KANA = "\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_IDEOGRAPH = re.compile(f"[{_HAN_AND_KANA}]")
# Scripts written without spaces (also Thai, Lao, Burmese and Khmer) are scored by the character.
_UNSPACED = re.compile(f"([{_HAN_AND_KANA}\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff])")
# Joiners, soft hyphens, Arabic's stretching stroke, and the optional vowel points of Hebrew and Arabic.
_OPTIONAL = re.compile("[\xad\u200c\u200d\u0640\u064b-\u0652\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]")


def words_of(text: str, language: str, stem: bool) -> list[str]:
    """Runs of letters and digits, in lower case."""
    if text.isascii():
        words = _ASCII_WORD.findall(text.lower())
    else:
        plain = _OPTIONAL.sub("", unicodedata.normalize("NFKC", text)).replace("ς", "σ")
        words = str(classify(_UNSPACED.sub(r" \1 ", plain))[1].data, "utf-32-le").split()
    if not stem:
        return words
    pairs = zip(words, stem_words(words, language), strict=True)
    return [stemmed if stemmed and len(word) > _LONGEST_UNSTEMMED else word for word, stemmed in pairs]


def first_words(text: str, limit: int | None) -> str:
    """The start of a text, with words counted as a summary's budget counts them."""
    if limit is None:
        return text
    chunks = text.split(maxsplit=limit)[:limit]
    if not _IDEOGRAPH.search(text):
        return " ".join(chunks)
    kept = []
    for chunk in chunks:
        ideographs = [match.start() for match in _IDEOGRAPH.finditer(chunk)]
        kept.append(chunk[: ideographs[2 * limit]] if len(ideographs) > 2 * limit else chunk)
        limit -= max(1, (len(ideographs) + 1) // 2)
        if limit <= 0:
            break
    return " ".join(kept)
