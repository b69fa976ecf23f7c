"""What exports and news APIs call the parts of an article."""

_NAMES = {
    "text": """full text, article text, body text, content text, main text, plain text, body, content, article, story,
        article body, article content, full content, content html, body html, content encoded, html""",
    "id": "document id, doc id, article id, guid",
    "title": "headline, web title, article title, subject",
    "date": """published, published at, date published, publish date, publication date, pub date, published date,
        date publish, published on, published time, publish time, published utc, web publication date, date time pub""",
    # These may be something else, so a value that is no date is passed over.
    "other date": """date time, timestamp, posted, posted at, posted on, release date, article date, created,
        created at, created utc, seen date, time, updated, updated at""",
    "url": "link, web url, article url, permalink, source url",
    "publisher": """publication, publication title, source name, outlet, newspaper, source, site name, source domain,
        domain""",
    "summary": "description, abstract, lead paragraph, snippet, excerpt, teaser, trail text",
}
# Each field's other names, best first.
RECORD_FIELDS = {field: [name.strip() for name in names.split(",")] for field, names in _NAMES.items()}
