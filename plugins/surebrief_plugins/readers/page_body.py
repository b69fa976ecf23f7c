"""Which of a web page's passages are its article. Where that is not plain to see, trafilatura finds it."""

import re
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from surebrief.english import is_boilerplate
from surebrief_plugins.readers.blocks import Block, ends_sentence, words_of
from surebrief_plugins.readers.markup import Passage

_RUN = 3  # words
_SHORTEST_PARAGRAPH = 40  # characters; a shorter text may be anywhere on a page
_SHORTEST_ARTICLE = 400  # characters; under this, the slower search is tried too
_SHORTEST_PLAIN_BODY = 600  # characters
_PLAIN_SHARE = 0.9
_FARTHEST_LEAD = 15  # passages above the body
_IN_COMMENTS = "ancestor::*[not(self::body)][contains(@id, 'omment') or contains(@class, 'omment')]"
_LONGEST_NOTE = 300  # characters of a caption, or of boilerplate
_LONGEST_HEADING = 16  # words; the analyzer takes a longer line for a sentence
_PUNCTUATED = re.compile(r"[.!?:;…。！？](?!\w)")
_PARTS_OF_TEXT = frozenset("p h1 h2 h3 h4 h5 h6 li ul ol dd dt dl blockquote".split())
_CAPTION_TAGS = ("div", "span", "small", "em")

Run = tuple[str, ...]


def mark_captions(root: Any) -> None:
    """A short text that shares a wrapper with nothing but a picture is its caption, whatever its class."""
    for image in root.iter("img"):
        picture = next(image.iterancestors("picture"), image)
        if picture.getparent().tag == "a":
            picture = picture.getparent()
        wrapper, text = picture.getparent(), picture.getnext()
        if text is None or text.tag not in _CAPTION_TAGS:
            continue
        is_alone = picture.getprevious() is None and (text.getnext() is None or text.getnext().getnext() is None)
        has_other_words = f"{wrapper.text or ''}{picture.tail or ''}{text.tail or ''}".strip()
        if is_alone and not has_other_words and len(wrapper.text_content().strip()) < _LONGEST_NOTE:
            text.tag = "figcaption"


def body_places(root: Any, passages: Sequence[Passage]) -> list[int]:
    """The places of the article's passages."""
    found = _plain_body(passages) or _extracted_body(root, passages)
    paragraphs = {at for at in found if _is_paragraph(passages[at])} or found
    if not paragraphs:
        return []
    wrappers: Counter[Any] = Counter()
    for at in sorted(paragraphs):
        wrappers[_wrapper(passages[at])] += len(passages[at].block.text)
    # Adverts split a body into wrappers of one kind.
    main = _signature(wrappers.most_common(1)[0][0])
    paragraphs |= {at for at, each in enumerate(passages) if _is_paragraph(each) and _signature(_wrapper(each)) == main}
    first, last = min(paragraphs), max(paragraphs)
    others = {at for at in found if first < at < last or _wrapper(passages[at]) in wrappers or _is_row(passages[at])}
    kept = [at for at in sorted(paragraphs | others) if not _is_link(passages[at])]
    # Of a paragraph that a summary or a pulled quotation repeats, the one in the body stays.
    best = {passages[at].block.text: at for at in sorted(kept, key=lambda at: wrappers[_wrapper(passages[at])])}
    return [at for at in kept if at not in paragraphs or best[passages[at].block.text] == at]


def _plain_body(passages: Sequence[Passage]) -> set[int]:
    """On many pages nearly all the prose is one unbroken run in wrappers of one kind, and needs no search."""
    kinds = {at: _signature(_wrapper(each)) for at, each in enumerate(passages) if _is_paragraph(each)}
    sizes: Counter[object] = Counter()
    for at, kind in kinds.items():
        sizes[kind] += len(passages[at].block.text)
    main, size = max(sizes.items(), key=lambda item: item[1], default=(None, 0))
    if size < _SHORTEST_PLAIN_BODY or size < _PLAIN_SHARE * sizes.total():
        return set()
    own = [at for at, kind in kinds.items() if kind == main]
    is_broken = any(own[0] < at < own[-1] and kind != main for at, kind in kinds.items())
    if is_broken or passages[own[0]].element.xpath(_IN_COMMENTS):
        return set()
    wrappers = {_wrapper(passages[at]) for at in own}
    shown = ((at, each) for at, each in enumerate(passages) if each.block.kind != "aside")
    found = {at for at, each in shown if _wrapper(each) in wrappers or (_is_row(each) and own[0] < at < own[-1])}
    # The lead often has a wrapper of its own, under the headline.
    above = range(max(0, own[0] - _FARTHEST_LEAD), own[0])
    headline = max((at for at in above if passages[at].element.tag == "h1"), default=own[0])
    return found | {at for at in kinds if headline < at < own[0]}


def _extracted_body(root: Any, passages: Sequence[Passage]) -> set[int]:
    """The passages whose words trafilatura keeps. Its own text lacks those in a <time> or a <button>."""
    # It asks urllib3 for SOCKS support, which warns of a package that only trafilatura's own downloads would need.
    with warnings.catch_warnings(action="ignore"):
        from trafilatura import bare_extraction

    def extract(**options: Any) -> str:
        page: Any = bare_extraction(root, include_comments=False, **options)
        return " ".join(page.body.itertext()) if page else ""

    quick = extract(fast=True, favor_precision=True)
    words = words_of(quick if len(quick) >= _SHORTEST_ARTICLE else extract())
    runs = {run for size in range(1, _RUN + 1) for run in _runs(words, size)}
    return {at for at, each in enumerate(passages) if each.block.kind != "aside" and _is_among(each.block.text, runs)}


def body_text(blocks: Sequence[Block]) -> str:
    """Headings and rows stay where the analyzer will not take them for sentences."""
    kept: list[Block] = []
    for block in blocks:
        if block.kind == "prose" or _may_stay(block, kept[-1].text if kept else None):
            kept.append(block)
    while len(kept) > 1 and _is_afterword(kept[-1]):
        kept.pop()
    return "\n\n".join(block.text for block in kept)


def _may_stay(block: Block, above: str | None) -> bool:
    if len(block.text.split()) > _LONGEST_HEADING or _PUNCTUATED.search(block.text):
        return False
    # After a colon, a heading would pass for an item of a list.
    return "\t" in block.text if block.kind == "row" else above is not None and not above.endswith(":")


def _runs(words: Sequence[str], size: int) -> Iterator[Run]:
    return zip(*(words[skip:] for skip in range(size)), strict=False)


def _is_among(text: str, runs: set[Run]) -> bool:
    words = words_of(text)
    own = list(_runs(words, min(_RUN, len(words))))
    return 2 * sum(map(runs.__contains__, own)) > len(own)


def _is_paragraph(passage: Passage) -> bool:
    text, kind = passage.block
    return kind == "prose" and len(text) >= _SHORTEST_PARAGRAPH and ends_sentence(text) and not _is_link(passage)


def _is_row(passage: Passage) -> bool:
    return passage.block.kind == "row" and len(words_of(passage.block.text)) >= _RUN


def _is_link(passage: Passage) -> bool:
    """The headline of another article, perhaps after a label such as "Related:"."""
    text, kind = passage.block
    return kind == "prose" and passage.linked > 0.75 * len(text) and not text.endswith(".")


def _is_afterword(block: Block) -> bool:
    return block.kind == "heading" or (len(block.text) < _LONGEST_NOTE and is_boilerplate(block.text))


def _wrapper(passage: Passage) -> Any:
    """The element around the passage's paragraph, list or quotation."""
    element = passage.element
    while element.tag in _PARTS_OF_TEXT:
        element = element.getparent()
    return element


def _signature(wrapper: Any) -> object:
    """Wrappers without a class are alike only by chance."""
    parent = wrapper.getparent()
    if not wrapper.get("class") or parent is None:
        return wrapper
    return wrapper.tag, wrapper.get("class"), parent.tag, parent.get("class")
