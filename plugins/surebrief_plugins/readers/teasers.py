"""The text of a feed's entry or a record, which may be HTML, cut short, or followed by a footer."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from html import unescape

from surebrief.english import CUT_MARK, FEED_FOOTER
from surebrief.text import split_sentences
from surebrief_plugins.readers.blocks import ends_sentence
from surebrief_plugins.readers.markup import html_passages

_TAG = re.compile(r"</(?:p|div|a|span|b|i|em|strong|li|h\d|td|body)>|<(?:p|br ?/?)>|<(?:img|p|div) \w", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[\da-fA-F]{1,6}|[a-zA-Z]{2,8});")
_LONGEST_FOOTER = 600  # characters
_LONGEST_TEASER = 1000  # characters; a longer text may well end in an ellipsis of its own
_FEWEST_REPEATS = 3


def plain_text(value: str, is_html: bool = False) -> str:
    """Without markup, even if it was escaped twice. Text that has none stays exactly as it is."""
    if "&lt;" in value and not _TAG.search(value) and _TAG.search(unescape(value)):
        value = unescape(value)
    if not _TAG.search(value) and not (is_html and "<" in value):
        return _without_entities(value)
    passages = [each for each in html_passages(value) if each.block.kind == "prose"]
    # What is mostly a link and no sentence names another article: a list of headlines, or "Comments".
    kept = [block.text for block, _, linked in passages if 2 * linked < len(block.text) or ends_sentence(block.text)]
    return "\n\n".join(kept)


def plain_line(value: str | None) -> str | None:
    """A title without markup. None if it is empty."""
    text = value or ""
    if _TAG.search(text):
        text = " ".join(each.block.text for each in html_passages(text))
    return " ".join(_without_entities(text).split()) or None


def story_text(versions: Iterable[str], title: str | None) -> str:
    """The first version that has any whole sentence. An entry that is only a headline still tells its news."""
    versions = [each for each in versions if each.strip()]
    mended = [(text, is_cut) for text, is_cut in map(_whole_sentences, versions) if text.strip()]
    if not mended:
        return title or next(iter(versions), "")
    (text, is_cut), *others = mended
    # A summary may hold what was cut.
    return "\n\n".join([text, *(other for other, _ in others if is_cut and other not in text)])


def without_shared_footers(texts: Sequence[str]) -> list[str]:
    """A last paragraph that most entries of a feed share is no part of any."""
    parts = [text.rpartition("\n\n") for text in texts]
    endings = Counter(last for above, _, last in parts if above)
    most = max(_FEWEST_REPEATS, len(texts) / 2)
    return [above if above and endings[last] >= most else above + gap + last for above, gap, last in parts]


def _without_entities(text: str) -> str:
    """Only those with their semicolon, since "R&D" and "?a=1&copy=2" are text."""
    return _ENTITY.sub(lambda match: unescape(match.group()), text)


def _whole_sentences(text: str) -> tuple[str, bool]:
    """The text without a footer or an unfinished last sentence, and whether it was cut."""
    tail = max(0, len(text) - _LONGEST_FOOTER)
    if footer := FEED_FOOTER.search(text, tail):
        text = text[: footer.start()].rstrip()
    bare = text.rstrip()
    mark = next((each for each in CUT_MARK.finditer(bare, max(0, len(bare) - 20)) if each.end() == len(bare)), None)
    kept = bare[: mark.start()].rstrip() if mark else bare
    has_ellipsis = kept.endswith(("…", "...")) and (bool(mark) or len(kept) < _LONGEST_TEASER)
    if not mark and not has_ellipsis:
        return text, False
    if ends_sentence(kept) and not has_ellipsis:
        return kept, True
    *whole, _ = split_sentences(kept) or [(0, 0)]
    return (kept[: whole[-1][1]] if whole else ""), True
