"""Detecting a language, and its stop words and stemmer."""

from collections.abc import Callable
from functools import cache
from typing import Any

import Stemmer

from surebrief.errors import unknown_name
from surebrief.text import english

_SAMPLE = 2000
# Below this, a few words of plain ASCII are more likely English than whatever the model guesses.
_CONFIDENT = 0.9


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def detect_language(text: str) -> str:
    """An ISO 639-1 code."""
    middle = max(0, (len(text) - _SAMPLE) // 2)
    sample = text[middle : middle + _SAMPLE].encode(errors="ignore").decode()
    language, probability = _identifier().classify(sample)
    return "en" if sample.isascii() and probability < _CONFIDENT else language


def check_language(language: object) -> str:
    """Accept a code as people write it: `fr`, `FR`, `fr-CA`, `fr_FR`."""
    code = str(language).strip().lower().replace("_", "-").partition("-")[0]
    if code != "en" and code not in _identifier().labels:
        raise unknown_name("language code", language, _identifier().labels)
    return code


def stop_words(language: str) -> frozenset[str]:
    if language == "en":
        return english.STOP_WORDS
    import stopwordsiso

    return frozenset(stopwordsiso.stopwords(language))


def stemmer(language: str) -> Callable[[str], str]:
    """Porter's for English, as in both papers; otherwise Snowball's, where there is one."""
    try:
        return Stemmer.Stemmer("porter" if language == "en" else language, 0).stemWord
    except KeyError:
        return str
