"""The list of feeds that a feed reader exports."""

import lxml.etree

from surebrief import InputError
from surebrief.reading import decode

MAX_OPML_BYTES = 2_000_000


def opml_feeds(opml: bytes | str) -> list[tuple[str, str | None]]:
    """Each feed's address and title, from all folders."""
    if len(opml) > MAX_OPML_BYTES:
        raise InputError(f"An OPML file may have at most {MAX_OPML_BYTES:,} bytes.")
    # Exports often hold a bare & in an address. The HTML parser keeps it, and expands and fetches no entity.
    if isinstance(opml, bytes):
        opml = decode(opml) if opml else ""
    parser = lxml.etree.HTMLParser(encoding="utf-8", no_network=True, huge_tree=True)
    root = lxml.etree.fromstring(opml.encode(errors="replace") or b" ", parser)
    outlines = () if root is None else root.iter("outline")
    feeds = [(url, each.get("title") or each.get("text")) for each in outlines if (url := each.get("xmlurl"))]
    if not feeds:
        raise InputError("The file lists no feed. Export OPML from your feed reader.")
    return feeds
