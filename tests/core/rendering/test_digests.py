import pytest
from lxml import html
from markdown_it import MarkdownIt

import surebrief
from surebrief import Document
from surebrief.reading import read
from surebrief.rendering import render_html, render_letter, render_markdown, render_notes

DIGEST = surebrief.digest(read("examples/inbox.rss"), stories=4)
MARKUP = "<img src=x onerror=alert(1)> *a* [b](c) &amp; # d"


def as_page(render, result):
    text = render(result)
    return html.document_fromstring(MarkdownIt().render(text) if render is render_markdown else text)


@pytest.mark.parametrize("render", [render_html, render_markdown])
def test_a_digest_shows_stories_disputes_lone_articles_and_what_is_left_out(render):
    page = as_page(render, DIGEST)
    text = " ".join(page.text_content().split())
    assert [each.text_content() for each in page.findall(".//h2")] == [
        *(each.headline for each in DIGEST.stories[:3]),
        "Also in the news",
    ]
    assert "3 articles · 3 independent sources · 7 Apr 2025 – 9 Apr 2025" in text
    assert "Another account: Arson caused" in text
    assert "Injured, changed: Six" in text
    assert page.xpath("//li/a[contains(., 'Otters return')]/@href") == ["https://ostby-herald.example/9"]
    assert "Volunteers have filmed" not in text
    assert "1 more story was left out." in text


def test_notes_name_their_story():
    assert render_notes(DIGEST)[0].startswith(f"{DIGEST.stories[0].headline}: Injured, changed")
    assert render_notes(DIGEST)[-1] == "1 more story was left out."


@pytest.mark.parametrize("render", [render_html, render_markdown])
@pytest.mark.parametrize("copies", [1, 2])
def test_markup_stays_text(render, copies):
    given = [
        Document(f"The sign read {MARKUP} in red.", title=MARKUP, url="javascript:alert(1)", publisher=MARKUP)
    ] * copies
    page = as_page(render, surebrief.digest(given))
    assert not page.xpath("//img | //a | //em[contains(., 'a') and not(contains(., 'article'))]")
    assert MARKUP in page.text_content()


def test_a_letter_needs_no_style_sheet_and_holds_no_article():
    summary = DIGEST.stories[0].summary
    page = html.document_fromstring(render_letter(summary, "Ferries"))
    assert not page.xpath("//style | //link | //script | //svg")
    assert page.findtext(".//h1") == "Ferries"
    assert [each.text_content() for each in page.find_class("sb-sentence")] == summary.text.splitlines()
    assert "radar had been out of order" not in page.text_content()
