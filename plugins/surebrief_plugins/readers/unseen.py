"""Removing from an HTML tree what a reader of the page does not see."""

import re
from functools import lru_cache
from itertools import islice
from typing import Any

_NO_TEXT = "head title script style template svg select textarea iframe object video audio noscript rp rt".split()
_INLINE = frozenset("span a em i b strong small sup abbr cite button".split())
_HIDDEN_BY_ATTRIBUTE = "//*[@hidden or @style or @role = 'tooltip']"
# Menus are most of a page's elements. One that was left unclosed may hold the article.
_MENUS = (
    "//nav[not(.//p or .//h1)]",
    "//ul[li[3]][not(li/text()[normalize-space()] or li/*[not(self::a or self::ul)])]",
)
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_FOR_SCREEN_READERS = re.compile(r"sr-only|screen-?reader|visually-?_?hidden|off-?screen|assistive|a11y-hidden")
_POP_UP = re.compile(r"pop-?(?:up|over)|tool-?tip|hover|rollover")
_HIDING_RULE = re.compile(r"\.([\w-]{1,80})\s{0,9}\{\s{0,20}display\s?:\s?none")
_FOOTNOTE_MARK = re.compile(r"\W{0,2}\d{1,3}\W{0,2}|↩\W?")
_FEWEST_PARAGRAPHS = 3  # of an article that a script reveals


def remove_unseen(root: Any) -> None:
    from lxml import etree

    styles = " ".join(each.text or "" for each in root.iter("style"))
    hidden_classes = frozenset(_HIDING_RULE.findall(styles))
    for head in root.findall("head"):
        # A parser leaves in the head what follows a stray tag there.
        head.tag = "div"
    etree.strip_elements(root, *_NO_TEXT, with_tail=False)
    for menu in [each for path in _MENUS for each in root.xpath(path)]:
        menu.clear(keep_tail=True)
    suspects = [each for each in root.iter() if _may_hide(each.get("class"), hidden_classes)]
    for element in [*suspects, *root.xpath(_HIDDEN_BY_ATTRIBUTE)]:
        is_hidden = _is_hidden(element) or (element.tag in _INLINE and _is_hidden_word(element, hidden_classes))
        if is_hidden:
            element.tag = "del"
    for mark in (*root.xpath("//sup[a]"), *root.xpath("//a[sup or starts-with(@href, '#fn')]")):
        if _FOOTNOTE_MARK.fullmatch(mark.text_content()):
            mark.tag = "del"
    # Removed one by one, they would cost the square of their number.
    etree.strip_elements(root, "del", "s", "strike", with_tail=False)


def has_paragraphs(element: Any, count: int) -> bool:
    return len(list(islice(element.iterdescendants("p"), count))) == count


@lru_cache(maxsize=4096)
def _may_hide(classes: str | None, hidden_classes: frozenset[str]) -> bool:
    """A quick look, since a page has few distinct classes and many elements."""
    names = (classes or "").lower()
    is_listed = not hidden_classes.isdisjoint((classes or "").split())
    return is_listed or bool(_FOR_SCREEN_READERS.search(names) or _POP_UP.search(names))


def _is_hidden(element: Any) -> bool:
    is_hidden = (
        element.get("hidden") is not None
        or element.get("role") == "tooltip"
        or _HIDDEN_STYLE.search(element.get("style", ""))
        or _FOR_SCREEN_READERS.search(element.get("class", "").lower())
    )
    # Many pages give their headline to screen readers alone.
    return (
        bool(is_hidden)
        and element.tag not in ("h1", "body", "html")
        and not has_paragraphs(element, _FEWEST_PARAGRAPHS)
    )


def _is_hidden_word(element: Any, hidden_classes: frozenset[str]) -> bool:
    classes = element.get("class", "")
    return not hidden_classes.isdisjoint(classes.split()) or bool(_POP_UP.search(classes.lower()) and _is_card(element))


def _is_card(element: Any) -> bool:
    """A pop-up comes last in a wrapper, after the words that call it up."""
    wrapper = element.getparent()
    if wrapper is None or wrapper.tag not in _INLINE or element.getnext() is not None or (element.tail or "").strip():
        return False
    return wrapper.text_content().strip() != element.text_content().strip()
