"""Detecting a language, and its stop words and stemmer."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import Stemmer

from surebrief import english
from surebrief.errors import unknown_name

_SAMPLE = 1000  # characters
_WORD = re.compile(r"[^\W\d_]+")
# English prose has 15 to 25% of hallmark words; other languages have them only in quoted names.
ENGLISH_SHARE = 0.05
_SMALL_WORD_SHARE = 0.12
_CONFIDENT = 0.9
_ODDS_AGAINST_ENGLISH = 20


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    # The three-letter codes are mostly dialects, which have no stop words or stemmer of their own.
    identifier.set_languages([code for code in identifier.labels if len(code) == 2])
    return identifier


def detect_language(text: str) -> str:
    """An ISO 639-1 code. Plain English is recognised without the model, which takes a second to load."""
    middle = max(0, (len(text) - _SAMPLE) // 2)
    sample = text[middle : middle + _SAMPLE].encode(errors="ignore").decode()
    words = _WORD.findall(sample.lower())
    if not words or sum(map(english.HALLMARKS.__contains__, words)) > ENGLISH_SHARE * len(words):
        return english.CODE
    if sample.isascii() and sum(map(english.SMALL_WORDS.__contains__, words)) > _SMALL_WORD_SHARE * len(words) > 3:
        return english.CODE
    ranking = _identifier().rank(sample)
    language, probability = ranking[0]
    if probability >= _CONFIDENT or 2 * len(sample.encode("ascii", "ignore")) < len(sample):
        return language
    # A few words in Latin letters are English unless the odds, and one of the language's own stop words, say not.
    own_words = rules_of(language).stop_words.intersection(words) - english.STOP_WORDS
    has_own_word = any(len(word) > 1 for word in own_words)
    is_likelier = probability > _ODDS_AGAINST_ENGLISH * dict(ranking)[english.CODE]
    return language if has_own_word and is_likelier else english.CODE


def check_language(language: object) -> str:
    """Accept a code as people write it: `fr`, `FR`, `fr-CA`, `fr_FR`."""
    code = str(language).strip().lower().replace("_", "-").partition("-")[0]
    if code != english.CODE and code not in _identifier().labels:
        raise unknown_name("language code", language, _identifier().labels)
    return code


@dataclass(frozen=True, slots=True)
class Rules:
    """What Surebrief knows of a language."""

    stop_words: frozenset[str]
    stemmer: str
    number_words: Mapping[str, int]
    stressed: frozenset[str]  # stop words that are set in capitals for emphasis, and never as an acronym
    has_grammar: bool  # the patterns of `surebrief.english` apply


@cache
def rules_of(language: str) -> Rules:
    """The one place that asks whether a language is English."""
    if language == english.CODE:
        # Porter's stems, as in both papers.
        return Rules(english.STOP_WORDS, "porter", english.NUMBER_WORDS, english.STRESSED, has_grammar=True)
    import stopwordsiso

    return Rules(frozenset(stopwordsiso.stopwords(language)), language, {}, frozenset(), has_grammar=False)


def stem_words(words: list[str], language: str) -> list[str]:
    """The words themselves where Snowball has no stemmer."""
    return Stemmer.Stemmer(rules_of(language).stemmer, 0).stemWords(words) if has_stemmer(language) else words.copy()


@cache
def has_stemmer(language: str) -> bool:
    try:
        Stemmer.Stemmer(rules_of(language).stemmer, 0)
    except KeyError:
        return False
    return True
