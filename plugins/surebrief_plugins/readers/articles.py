"""From a file's blocks to its articles."""

from collections.abc import Sequence

from surebrief import Document
from surebrief.english import COMPANY_PROFILE, STANDING_TEXT
from surebrief_plugins.readers.blocks import LONGEST_TITLE, Block, ends_sentence, words_of
from surebrief_plugins.readers.masthead import Masthead, may_be_title
from surebrief_plugins.readers.press import press_articles

_MOST_TOP_BLOCKS = 25  # buttons for sharing may stand between a headline and its date
_MOST_TOP_SENTENCES = 3  # a summary, a caption and the lead
_MOST_TOP_LINES = 8
_LONGEST_PROFILE = 3  # paragraphs


def articles_of(blocks: Sequence[Block], masthead: Masthead, name: str) -> list[Document]:
    """The many articles of a press database's export, or else the one that the blocks make."""
    return press_articles(blocks) or [article_of(blocks, masthead, name)]


def article_of(blocks: Sequence[Block], masthead: Masthead, name: str) -> Document:
    facts = take_top(blocks, masthead)
    body = without_standing_text([block for number, block in enumerate(blocks) if number not in facts])
    # A file may be nothing but a table.
    kinds = ("prose",) if any(block.kind == "prose" for block in body) else ("row",)
    return masthead.document("\n\n".join(block.text for block in body if block.kind in kinds), name)


def take_top(blocks: Sequence[Block], masthead: Masthead) -> set[int]:
    """Give the masthead what the first blocks state, and return the places of those that hold nothing else."""
    facts = set()
    others = []
    sentences = 0
    for number, block in enumerate(blocks[:_MOST_TOP_BLOCKS]):
        lines = block.text.replace("\t", "\n").split("\n", _MOST_TOP_LINES)
        taken = [masthead.take(line) for line in lines]
        if all(taken):
            facts.add(number)
            continue
        if not sentences:
            others.append(number)
        sentences += block.kind == "prose" and _is_sentence(block.text)
        if sentences == _MOST_TOP_SENTENCES:
            break
    masthead.title = masthead.title or _title(blocks, others)
    return facts | {number for number in others if words_of(blocks[number].text) == words_of(masthead.title or "")}


def without_standing_text(blocks: Sequence[Block]) -> Sequence[Block]:
    """A press release ends with "About the company", or the same text without its heading. That is no news."""
    later_half = range((len(blocks) + 1) // 2, len(blocks))
    starts = [at for at in later_half if STANDING_TEXT.fullmatch(blocks[at].text)]
    starts += [at for at in later_half[-_LONGEST_PROFILE:] if COMPANY_PROFILE.match(blocks[at].text)]
    return blocks[: min(starts, default=None)]


def _is_sentence(text: str) -> bool:
    return ends_sentence(text) or len(text) > LONGEST_TITLE


def _title(blocks: Sequence[Block], top: Sequence[int]) -> str | None:
    """The first heading above the prose, or else a first line that is no sentence."""
    headings = [blocks[number].text for number in top if blocks[number].kind == "heading"]
    if headings:
        return " ".join(headings[0].split())
    if len(top) < 2:
        return None
    text, kind = blocks[top[0]]
    return text if kind == "prose" and "\n" not in text and may_be_title(text) else None
