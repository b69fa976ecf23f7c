import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from markdown_it import MarkdownIt

from surebrief import Cue, Document, Sentence, Summary
from surebrief.rendering import render_fragment, render_html, render_markdown, render_notebook

HTML_FORMS = [render_html, render_notebook, render_fragment]
MARKUP = "<img src=x onerror=alert(1)> </template></style> \"'&amp; *a* _b_ `c` [d](e) ![f](g) ~~h~~ $1 | $2 \\"
FLOOD = Document(
    "🌊🌊 The river rose.\r\n\r\nThe 𝕓ridge may\nreportedly close. Schools are shut.",
    "flood",
    "River rises",
    "2026-03-05T08:00:00",
    "https://www.herald.example/flood?a=1&copy;=2",
)
ECHO = Document("Schools are shut.", "echo.txt")


def quote(document, text, certainty=5.0, cues=(), also_in=()):
    start = document.text.index(text)
    spans = [(cue, document.text.index(cue, start)) for cue in cues]
    marked = tuple(Cue(cue, "modal", at, at + len(cue)) for cue, at in spans)
    return Sentence(text, document.id, start, start + len(text), 1.0, certainty, marked, 1.0, tuple(also_in))


def summary_of(sentences, documents, query=None, language="en", **rest):
    return Summary(tuple(sentences), tuple(documents), query, language, "brief", {}, {}, **rest)


def whole(document, **rest):
    return summary_of([quote(document, document.text)], [document], **rest)


def texts(page, name):
    return [" ".join(each.text_content().split()) for each in page.find_class(name)]


def parse(markup):
    return html.document_fromstring(markup)


def from_markdown(summary):
    return parse(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(render_markdown(summary)))


BRIDGE = quote(FLOOD, "The 𝕓ridge may\nreportedly close.", 2.4, ["may", "reportedly"])
SUMMARY = summary_of([BRIDGE, quote(FLOOD, "Schools are shut.", also_in=["echo.txt"])], [ECHO, FLOOD], "What closed?")


@pytest.mark.parametrize("render", HTML_FORMS)
def test_a_sentence_shows_its_certainty_cues_source_and_date(render):
    first, second = parse(render(SUMMARY)).find_class("sb-claim")
    assert texts(first, "sb-sentence") == ["The 𝕓ridge may reportedly close."]
    assert texts(first, "sb-cue") == ["may", "reportedly"]
    assert texts(first, "sb-facts") == ["●●○○○ Uncertain 2.4/5 1 herald.example · River rises 5 Mar 2026"]
    assert texts(second, "sb-others") == ["Also reported by 2 echo.txt"]


def test_each_sentence_links_to_its_place_in_the_whole_article():
    page = parse(render_html(SUMMARY, whole_articles=True))
    links = [each.find("a") for each in page.find_class("sb-sentence")]
    assert len(links) == 2
    for link in links:
        assert page.get_element_by_id(link.get("href")[1:]).text_content() == link.text_content()
    assert texts(page, "sb-text") == [" ".join(FLOOD.text.split()), ECHO.text]


def test_a_long_article_is_shown_around_its_sentences():
    filler = "Filler goes here. " * 10_000
    book = Document(f"{filler}First find. Second find. {filler}Third find. {filler}", "book")
    finds = ["First find.", "Second find.", "Third find."]
    page = parse(render_html(summary_of([quote(book, find) for find in reversed(finds)], [book]), whole_articles=True))
    assert texts(page, "sb-quoted") == finds
    gaps = texts(page, "sb-gap")
    shown = len(page.find_class("sb-text")[0].text_content()) - sum(map(len, gaps))
    assert shown < 10_000
    assert shown + sum(int(gap.split()[0].replace(",", "")) for gap in gaps) == len(book.text.rstrip())


def test_a_saved_brief_holds_only_its_passages_and_their_neighbours():
    text = "Private opening. Just before. First find. Between them. Second find. Just after. Private middle. Near the end. Last find."
    memo = Document(text, "memo")
    summary = summary_of([quote(memo, find) for find in ("First find.", "Second find.", "Last find.")], [memo])
    page = parse(render_html(summary))
    assert texts(page, "sb-text") == [
        "17 characters left outJust before. First find. Between them. Second find. Just after."
        "17 characters left outNear the end. Last find."
    ]
    assert "Private" not in render_html(summary)
    assert "Private middle." in render_fragment(summary)


def test_a_neighbour_that_runs_on_is_left_out_of_a_saved_brief():
    memo = Document(f"Far away. {'Private ' * 200}list. The find.", "memo")
    assert texts(parse(render_html(summary_of([quote(memo, "The find.")], [memo]))), "sb-text") == [
        "1,616 characters left outThe find."
    ]


def test_many_who_report_the_same_are_listed_by_number():
    copies = [replace(ECHO, id=f"copy-{number}") for number in range(6)]
    sentence = quote(FLOOD, "Schools are shut.", also_in=[copy.id for copy in copies])
    page = parse(render_html(summary_of([sentence], [FLOOD, *copies])))
    assert texts(page, "sb-others") == ["Also reported by 2 copy-0 3 copy-1 4 copy-2 and 3 more Sources 5, 6, 7"]
    assert len(page.find_class("sb-sources")[0].findall(".//li")) == 7


def test_overlapping_cues_repeat_no_text():
    document = Document("It may well be so.", "a")
    summary = summary_of([quote(document, document.text, 3, ["may", "may well", "well be"])], [document])
    assert texts(parse(render_notebook(summary)), "sb-sentence") == [document.text]
    assert "- It *may well* *be* so. [1]" in render_markdown(summary)


@pytest.mark.parametrize("render", HTML_FORMS)
def test_markup_stays_text(render):
    document = Document(MARKUP, MARKUP, MARKUP, url=f"https://a.example/{MARKUP}")
    page = parse(render(whole(document, query=MARKUP, notes=(MARKUP,))))
    assert not page.xpath("//img | //script | //*[@onerror]")
    assert texts(page, "sb-sentence") == texts(page, "sb-note") == [MARKUP]
    assert page.find_class("sb-citation")[0].get("title") == MARKUP


@pytest.mark.parametrize(
    "url", ["javascript:alert(1)", " JaVa\tScript:alert(1)", "data:text/html,x", "file:///a", "//a.example", "http://["]
)
def test_only_web_addresses_become_links(url):
    summary = whole(Document("Text.", "a", url=url))
    for page in (parse(render_html(summary)), from_markdown(summary)):
        assert all(link.startswith("#") for link in page.xpath("//@href"))


@pytest.mark.parametrize("render", [*HTML_FORMS, render_markdown])
def test_output_is_safe_to_print_and_to_save(render):
    hostile = "A \x1b[2J\x9b\x00 \ud83d \u202eB."
    output = render(whole(Document(hostile, "a", hostile, url=f"http://a.example/{hostile}"), query=hostile))
    assert not set("\x1b\x9b\x00\ud83d\u202e") & set(output)


@pytest.mark.parametrize("render", [*HTML_FORMS, render_markdown])
def test_nothing_new_is_said(render):
    output = render(summary_of([], [], nothing_new=True, notes=("Nothing new: all is known.",)))
    assert "Nothing new: all is known." in output
    assert "Sources" not in output


def test_right_to_left_text_without_certainty():
    document = Document("BBC דיווחה כי הגשר נסגר הבוקר.", "a")
    page = parse(render_html(summary_of([quote(document, document.text, None)], [document], language="he")))
    for name in ("sb-sentence", "sb-text"):
        assert [(each.get("dir"), each.get("lang")) for each in page.find_class(name)] == [("rtl", "he")]
    assert not page.find_class("sb-certainty")
    assert "not rated" in texts(page, "sb-figures")[0]


def test_markdown_has_numbered_sources():
    assert render_markdown(SUMMARY).splitlines() == [
        "# What closed?",
        "",
        "- The 𝕓ridge *may* *reportedly* close. [1] (uncertain, 2.4/5)",
        "- Schools are shut. [1] (certain, 5.0/5; also in [2])",
        "",
        "## Sources",
        "",
        "1. [River rises](<https://www.herald.example/flood?a=1&amp;copy;=2>), herald.example, 5 Mar 2026",
        "2. echo.txt",
    ]
    assert from_markdown(SUMMARY).xpath("//@href") == [FLOOD.url]


@given(st.lists(st.sampled_from([*MARKUP.split(), *"-+=#>.)!:1a", " ", "\n", "    ", "---", "1. "]), min_size=1))
def test_markdown_shows_any_text_as_it_is(parts):
    text = "".join(parts).strip() or "a"
    line = " ".join(text.split())
    page = from_markdown(whole(Document(text, "a", text), query=text))
    assert [each.tag for each in page.body.iterdescendants()] == ["h1", "ul", "li", "h2", "ol", "li"]
    assert [each.text for each in page.xpath("//h1 | //li")] == [line, f"{line} [1] (certain, 5.0/5)", line]


def test_a_notebook_gets_the_brief_and_styles_that_touch_nothing_else():
    page = parse(SUMMARY._repr_html_())
    assert texts(page, "sb-question") == ["What closed?"]
    assert page.find_class("sb-brief") == page.find_class("mathjax_ignore")
    rules = re.findall(r"([^{}/]+)\{", page.findtext(".//style"))
    assert rules
    assert all(".sb-" in selector for rule in rules for selector in rule.split(","))
