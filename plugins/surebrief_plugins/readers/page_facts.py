"""The title, date, address and publisher that a web page states, in its metadata or beside its headline."""

import json
from collections.abc import Iterator, Sequence
from html import unescape
from itertools import islice
from typing import Any, NamedTuple

from surebrief.reading import full_address
from surebrief_plugins.readers.articles import take_top
from surebrief_plugins.readers.blocks import ends_sentence
from surebrief_plugins.readers.markup import Passage
from surebrief_plugins.readers.masthead import Masthead, date_if_valid, site_name

# Names of meta tags, without their punctuation, best first. None is a time of modification.
_DATE_NAMES = """articlepublishedtime ogarticlepublishedtime ogpublishedtime datepublished articlepublished
    parselypubdate publishedtime publishtime publisheddate publishdate publicationdate pubdate ogpubdate
    originalpublicationdate citationpublicationdate citationdate dctermsissued dcdateissued sailthrudate dctermsdate
    dcdate date""".split()
_PUBLISHER_NAMES = ("ogsitename", "citationjournaltitle", "dcpublisher")
_ELSEWHERE = "ancestor::*[self::aside or self::footer or contains(@itemtype, 'Comment') or contains(@id, 'comments')]"
_MARKED_DATES = f"(//@itemprop[. = 'datePublished']/.. | //time[@pubdate])[not({_ELSEWHERE})]"
_SIDE_BARS = ("aside", "nav", "figure", "figcaption")
_MOST_BYLINE_PASSAGES = 25
_BYLINE_DEPTH = 3


class PageFacts(NamedTuple):
    masthead: Masthead
    titles: list[str]  # best first
    body: str  # which a page that scripts build may hold for search engines


def page_facts(root: Any, address: str | None) -> PageFacts:
    """`address` is where the page came from, if that is known."""
    meta: dict[str, str] = {}
    for tag in root.iter("meta"):
        name = tag.get("property") or tag.get("name") or ""
        if content := " ".join(tag.get("content", "").split()):
            meta.setdefault("".join(filter(str.isalpha, name.lower())), content)
    article = _described_article(root)
    dates = [article.get("datePublished"), *map(meta.get, _DATE_NAMES), *_marked_date(root)]
    publishers = [*map(meta.get, _PUBLISHER_NAMES), _name(article.get("publisher"))]
    links = [*(each.get("href") for each in root.iter("link") if each.get("rel") == "canonical"), meta.get("ogurl")]
    url = full_address(next(filter(None, links), None), address)
    titles = [meta.get("ogtitle"), _name(article.get("headline")), " ".join((root.findtext(".//title") or "").split())]
    masthead = Masthead(
        date=_best_date([each for each in dates if isinstance(each, str)]),
        url=url if url and "://" in url else address,
        publisher=next(filter(None, map(site_name, publishers)), None),
    )
    body = article.get("articleBody")
    return PageFacts(masthead, [unescape(each) for each in titles if each], body if isinstance(body, str) else "")


def take_byline(masthead: Masthead, passages: Sequence[Passage], headline: int | None, body: list[int]) -> set[int]:
    """Give the masthead what stands around the headline, and return the places that hold nothing else."""
    start = min(body[0], body[0] if headline is None else headline)
    below = _nearby(passages, range(start, body[-1] + 1))
    facts = {below[number] for number in take_top([passages[at].block for at in below], masthead)}
    above = _just_above(passages, start)
    if not masthead.date:
        for at in above:
            masthead.take(passages[at].block.text)
    lead = next((at for at in body if ends_sentence(passages[at].block.text)), body[0])
    bylines = [at for at in (*below, *above) if at < lead or at in facts]
    masthead.date = _best_date([masthead.date or "", *(time for at in bylines for time in _times(passages[at]))])
    return facts


def _just_above(passages: Sequence[Passage], start: int) -> list[int]:
    """Only what shares a wrapper with the headline, since a site's header may show today's date."""
    nearest = islice(passages[start].element.iterancestors(), _BYLINE_DEPTH)
    wrappers = {each for each in nearest if each.tag not in ("body", "html")}
    above = _nearby(passages, range(max(0, start - _BYLINE_DEPTH), start))
    return [at for at in above if not wrappers.isdisjoint(passages[at].element.iterancestors())]


def _nearby(passages: Sequence[Passage], places: range) -> list[int]:
    """Without the side bars and menus that lie among them."""
    own = (at for at in places if not _is_in_side_bar(passages[at].element))
    return list(islice(own, _MOST_BYLINE_PASSAGES))


def _is_in_side_bar(element: Any) -> bool:
    return element.tag in _SIDE_BARS or next(element.iterancestors(*_SIDE_BARS), None) is not None


def _times(passage: Passage) -> Iterator[str]:
    """A <time> gives in full what its words may give as "3 hours ago"."""
    for time in islice(passage.element.iterfind(".//time[@datetime]"), _BYLINE_DEPTH):
        is_modified = "modif" in f"{time.get('itemprop')} {time.get('class')}".lower()
        if not is_modified and (words := " ".join(time.text_content().split())) and words in passage.block.text:
            yield time.get("datetime")


def _best_date(written: list[str]) -> str | None:
    """The first day, in the fullest of its spellings: one with a time, and better with a zone."""
    dates = list(filter(None, map(date_if_valid, written)))
    return max((each for each in dates if each[:10] == dates[0][:10]), key=_detail, default=None)


def _detail(date: str) -> tuple[bool, bool]:
    return "T" in date and "T00:00:00" not in date, date[-6] in "+-"


def _marked_date(root: Any) -> Iterator[str]:
    # Several different ones belong to a list of other articles, where the page's own may be any or none.
    found = {each.get("datetime") or each.get("content") or each.text_content() for each in root.xpath(_MARKED_DATES)}
    if len(found) == 1:
        yield from found


def _described_article(root: Any) -> dict[str, Any]:
    """The page's own item in its JSON-LD. Comments and related articles lie deeper."""
    items = []
    for script in root.iterfind(".//script[@type='application/ld+json']"):
        try:
            value = json.loads(script.text or "", strict=False)
        except (ValueError, RecursionError):
            continue
        for item in _objects(value):
            items += [item, *_objects(item.get("@graph")), *_objects(item.get("mainEntity"))]
    kinds = ("Article", "Posting", "Report", "Review", "WebPage")
    return next((item for kind in kinds for item in items if kind in str(item.get("@type"))), {})


def _objects(value: Any) -> list[dict[str, Any]]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, dict)]


def _name(value: Any) -> str | None:
    name = next((each.get("name") for each in _objects(value)), value)
    return " ".join(unescape(name).split()) if isinstance(name, str) else None
