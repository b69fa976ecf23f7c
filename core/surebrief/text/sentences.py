"""Finding sentences as spans of a text.

One regular expression finds every possible end and settles the plain ones; rules settle the rest.
Every look around is bounded, so the cost is linear on any input.
"""

import itertools
import re
from functools import cached_property

from surebrief.english.abbreviations import (
    BEFORE_NAME,
    BEFORE_NUMBER,
    MAYBE_FINAL,
    NEVER_FINAL,
    SENTENCE_OPENERS,
    UNFINISHED,
)
from surebrief.english.lead_ins import (
    LETTERED_ITEM,
    LIST_ITEM,
    find_agency_marks,
    skip_agency_marks,
    skip_lead_in,
    skip_run_in_headline,
)
from surebrief.text.languages import rules_of

_BREAKS = "\n\r\f\x85\u2028\u2029"
_UNSPACED_STOPS = "。！？"
_STOPS = ".!?…؟।॥۔։።．" + _UNSPACED_STOPS
_CLOSERS = "\"'”’“»«)]」』）*_"
_OPENERS = "\"'“‘„«»`([¿¡*_ "

# A full stop after one of these is no abbreviation's.
_WHOLE_WORD = r"""(?<=[a-z]{5}\.)(?<!approx\.|Messrs\.) | (?<=[ -][a-z]{4}\.)(?<!incl\.) | (?<=\d{3}\.)
    | (?<=[ -][a-z]{3}\.)(?<!etc\.|viz\.|esp\.|lbs\.) | (?<=\ [A-Z][a-z]{4}\.)(?<!Calif\.|Lieut\.|Thurs\.)"""
_PLAIN_END = rf"""(?: {_WHOLE_WORD} | (?<=[a-z]\.)(?=["”]) | (?<=[a-z][?])(?=\s) )
    ["”]?+ (?P<plain>\s++) (?=["“]?[A-Z])"""
_POSSIBLE_END = re.compile(
    rf"""[{_STOPS}{_BREAKS}]
    (?: {_PLAIN_END}
      | (?<=[{_BREAKS}]) (?P<line>\s*+)
      | (?!(?<=\.)(?:[a-z\d,]|[A-Z]\.)) (?<!\ M[rs]\.|\ Dr\.)
        (?:[{_STOPS}]|\ \.(?!\w))*+
        (?P<closers>(?:\[\d{{1,3}}\]|[{re.escape(_CLOSERS)}]|[ \xa0\u202f](?:[»”]|'')(?!\w))*+) (?P<gap>\s*+) )""",
    re.VERBOSE,
)
_LINE_BREAK = re.compile(rf"\r\n|[{_BREAKS}]")
_ASIDE = re.compile(r"\([^().!?]{0,150}+[.!?](?:[^()\n]|\n(?![\r\n])){1,150}+\)")
_EAST_ASIAN_QUOTE = re.compile(r"「[^「」]{1,150}+」")
_WORD_BEFORE = re.compile(r"(?:[^\W_]|(?<=\w)[.'’](?=\w))*+")
_NEXT_WORD = re.compile(rf"[{re.escape(_OPENERS)}]{{0,4}}+(\w{{0,30}}+)(.?)")
_INITIALS = re.compile(r"(?:[^\W\d]\.)*[^\W\d_a-z]|(?:[a-z]\.)+[a-z]")
_SPEECH_TAG = re.compile(r"(?:[A-Z][\w.]* ){1,3}(?:said|asked|shouted|cried|replied|demanded|added|wrote)[.,]")
_RUN_ON = re.compile(r"(?<!\S)[\"“(]?[\w,'’%$-]*[a-z\d%][\"”)]?[.!?][\"”)]?(?:[A-Z][a-z]+|A|I)[,'’]?[a-z]?(?!\S)")
_CHUNK = re.compile(r"\S*+")
_PADDING = re.compile(r"[\s\ufeff]*+")
_CLOCK = ("a.m", "p.m", " a. m", " p. m")  # also as in "5:30p.m." and "7 p. m."
_TOP = 3  # sentences
_WIDEST_WRAP = 135
_WRAP_SAMPLE = 8_000


def split_sentences(text: str, language: str = "en") -> list[tuple[int, int]]:
    """The (start, end) of each sentence, without list marks, datelines or outer white space."""
    return _Splitter(text, language).spans()


class _Splitter:
    def __init__(self, text: str, language: str) -> None:
        self.text = text
        self.language = language
        self.has_grammar = rules_of(language).has_grammar

    def spans(self) -> list[tuple[int, int]]:
        text, is_foreign = self.text, not self.has_grammar
        spans: list[tuple[int, int]] = []
        start = skip_lead_in(text, _PADDING.match(text).end(), True)  # type: ignore[union-attr]
        if (lead := skip_run_in_headline(text, start)) > start:
            spans.append((start, lead - 1))
            start = lead
        enclosed = [*_ASIDE.finditer(text), *_EAST_ASIAN_QUOTE.finditer(text)]
        asides = {at for match in enclosed for at in range(match.start(), match.end() - 2)}
        agencies = find_agency_marks(text)
        for match in _POSSIBLE_END.finditer(text):
            mark, following = match.span()
            if mark < start or (mark in asides and ("\n" not in match[0] or self._wrap_width)):
                continue
            kind = match.lastgroup
            if kind == "plain":
                end = match.start("plain")
                if is_foreign and end == mark + 1 and self._is_foreign_abbreviation(mark):
                    continue
            elif kind == "line":
                if not self._line_ends_sentence(start, mark, following):
                    continue
                end = start + len(text[start:mark].rstrip())
            elif self._mark_ends_sentence(start, match):
                end = match.start("gap")
            else:
                continue
            if agencies and agencies[-1].start() < end:
                start = skip_agency_marks(text, start, end, agencies)
            if start < end:
                spans.append((start, end))
            start = following
            at_the_top = len(spans) < _TOP and text[start - 1] in _BREAKS
            if at_the_top or not text[start + 1 : start + 2].islower() or text[start] == "(":
                start = skip_lead_in(text, start, at_the_top)
        end = len(text.rstrip())
        start = skip_agency_marks(text, start, end, agencies)
        if start < end:
            spans.append((start, end))
        return spans

    def _mark_ends_sentence(self, start: int, match: re.Match[str]) -> bool:
        text = self.text
        mark, following = match.span()
        marks, closers, gap = text[mark : match.start("closers")], match["closers"], match["gap"]
        if following == len(text):
            return True
        if marks[-1] in _UNSPACED_STOPS:
            return not (closers and text[following] in "とっ，、")
        if not gap and not self._lacks_space(mark):
            return False
        next_word, after_next = _NEXT_WORD.match(text, following).groups()  # type: ignore[union-attr]
        if gap != " " and (breaks := len(_LINE_BREAK.findall(gap))):
            if LIST_ITEM.match(text, following):
                return True
            is_paragraph, word = breaks > 1 and not next_word.islower(), self._word_before(mark)
            if word in NEVER_FINAL:
                return is_paragraph and self._opens(next_word, after_next)
            if is_paragraph or not self._wrap_width:
                return True
        runs_on = next_word.islower() and self._has_capitals and not LETTERED_ITEM.match(text, following)
        if runs_on or text[following] in ",;:":
            return False
        if marks == ".":
            return bool(closers and gap) or self._stop_ends_sentence(start, mark, next_word, after_next)
        if marks[-1] in ".…":
            return bool(closers) or len(marks) == 4 or (next_word != "I" and self._opens(next_word, after_next))
        if closers:
            return not _SPEECH_TAG.match(text, following)
        return self._word_before(mark) not in ("Yahoo", "Jeopardy") or self._opens(next_word, after_next)

    def _stop_ends_sentence(self, start: int, mark: int, next_word: str, after_next: str) -> bool:
        word = self._word_before(mark)
        is_numbered = next_word[:1].isdigit() or after_next == ")"
        if word in NEVER_FINAL or (is_numbered and word.lower() in BEFORE_NUMBER):
            return False
        if word.isdigit() and len(word) < 3 and self.text[max(start, mark - 4) : mark - len(word)].endswith(": "):
            return False
        if word in MAYBE_FINAL or _INITIALS.fullmatch(word) or self.text.endswith(_CLOCK, 0, mark):
            return self.has_grammar and self._opens(next_word, after_next)
        return self.has_grammar or not self._is_foreign_abbreviation(mark)

    def _is_foreign_abbreviation(self, mark: int) -> bool:
        return len(self._word_before(mark)) <= 4 and self._library_ends.isdisjoint(range(mark + 1, mark + 4))

    def _opens(self, word: str, after: str) -> bool:
        return word in SENTENCE_OPENERS and not (len(word) == 1 and after == ".")

    def _word_before(self, mark: int) -> str:
        backwards = self.text[max(0, mark - 12) : mark][::-1]
        return _WORD_BEFORE.match(backwards).group()[::-1]  # type: ignore[union-attr]

    def _lacks_space(self, mark: int) -> bool:
        """As in "closed.The", but not in an address, a number or a file name."""
        text = self.text
        if text[mark] in "।॥؟۔":
            return True
        if text[mark + 1].isdigit() or text[mark + 1].islower():
            return False
        before = text[max(0, mark - 30) : mark]
        chunk_start = mark - _CHUNK.match(before[::-1]).end()  # type: ignore[union-attr]
        return bool(_RUN_ON.match(text, chunk_start, mark + 40))

    def _line_ends_sentence(self, start: int, mark: int, following: int) -> bool:
        """For a line that ends without a full stop."""
        text = self.text
        if following == len(text):
            return True
        line = (text[max(0, mark - _WIDEST_WRAP - 1) : mark].splitlines() or [""])[-1].rstrip()
        words = line.split()
        next_word = _NEXT_WORD.match(text, following)[1]  # type: ignore[index]
        is_unfinished = bool(words) and (words[-1] in UNFINISHED or line[-1] in ",，、")
        is_paragraph = len(_LINE_BREAK.findall(text, mark, following)) > 1
        is_full = not is_paragraph and 0 < self._wrap_width * 0.9 <= len(line) + len(next_word) + 2
        if LIST_ITEM.match(text, following) and not (is_full and next_word.isdigit() and line[-1:] != ":"):
            return True
        if not self._is_punctuated:
            return not is_unfinished
        if next_word.islower() and self._has_capitals:
            return line.endswith(":") and not is_full
        if is_paragraph:
            return True
        return not (is_unfinished or is_full or self._breaks_before_a_name(start, mark, words, next_word))

    def _breaks_before_a_name(self, start: int, mark: int, words: list[str], next_word: str) -> bool:
        """A short line may be a heading, but not if it ends in "Mayor", or goes on from the line above."""
        if not words or not self.has_grammar or next_word in SENTENCE_OPENERS:
            return False
        is_inside = _LINE_BREAK.search(self.text, max(start, mark - _WIDEST_WRAP - 2), mark)
        return bool(is_inside) or (words[-1] in BEFORE_NAME and not all(word[0].isupper() for word in words))

    @cached_property
    def _has_capitals(self) -> bool:
        return not self.text[:2000].islower()

    @cached_property
    def _is_punctuated(self) -> bool:
        return any(stop in self.text for stop in _STOPS)

    @cached_property
    def _wrap_width(self) -> int:
        """The width at which the text was hard-wrapped, or 0 if its lines are sentences or paragraphs."""
        lines = [line for line in map(str.rstrip, self.text[:_WRAP_SAMPLE].splitlines()) if line]
        width = sorted(map(len, lines))[len(lines) * 9 // 10] if lines else 0
        # Ideographs are twice as wide as letters.
        if not (20 if self.language not in ("zh", "ja") else 10) <= width <= _WIDEST_WRAP:
            return 0
        full = [(line, after) for line, after in itertools.pairwise(lines) if len(line) > 0.7 * width]
        cut = [after.lstrip()[0] for line, after in full if line.rstrip(_CLOSERS)[-1:] not in _STOPS]
        runs_on = any(not first.isupper() for first in cut)
        return width if runs_on and len(cut) >= 0.4 * len(full) else 0

    @cached_property
    def _library_ends(self) -> set[int]:
        """sentencex knows other languages' abbreviations and ordinals."""
        import sentencex

        text = self.text.encode(errors="replace").decode()
        found = sentencex.get_sentence_boundaries(self.language, text)
        return {each["start_index"] + len(each["text"].rstrip()) for each in found}
