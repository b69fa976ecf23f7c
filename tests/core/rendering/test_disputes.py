import pytest
from lxml import html

import surebrief
from surebrief import Document
from surebrief.rendering import render_html, render_markdown, render_notes

NINE = "The death toll from the Port Calder flood rose to nine on Tuesday, officials said."
SEVENTEEN = "The death toll from the Port Calder flood rose to 17 on Friday, officials said."
TOLLS = [
    Document(NINE, "tue", date="2025-03-11", publisher="Northland Wire"),
    Document(SEVENTEEN, "fri", date="2025-03-14", publisher="Calder Courier"),
]
APPROVED, REJECTED = (f"The senate {verb} the harbour bill on Monday." for verb in ("approved", "rejected"))
ACCOUNTS = [Document(APPROVED, "a", date="2025-03-10"), Document(REJECTED, "b", date="2025-03-10")]


def page_of(summary):
    return html.document_fromstring(render_html(summary))


def texts(page, name):
    return [" ".join(each.text_content().split()) for each in page.find_class(name)]


def test_a_changed_figure_is_listed_with_its_sources_and_dates():
    summary = surebrief.summarize(TOLLS, words=20)
    assert render_notes(summary) == [
        "Dead, changed: nine (tue, Northland Wire, 11 Mar 2025) -> 17 (fri, Calder Courier, 14 Mar 2025)"
    ]
    assert "- Dead, changed: nine (11 Mar 2025, [2]) → 17 (14 Mar 2025, [1])" in render_markdown(summary)
    assert texts(page_of(summary), "sb-series") == ["Dead changed nine 2 11 Mar 2025 17 1 14 Mar 2025"]


def test_the_chart_rises_with_the_figure_from_a_baseline_of_zero():
    page = page_of(surebrief.summarize(TOLLS, words=20))
    baseline = float(page.xpath("//svg/line/@y1")[0])
    first, second = (baseline - float(y) for y in page.xpath("//svg/circle/@cy"))
    assert second / first == pytest.approx(17 / 9, rel=0.01)


def test_values_without_dates_get_no_chart():
    page = page_of(surebrief.summarize([NINE, SEVENTEEN], words=20))
    assert page.find_class("sb-series")
    assert not page.xpath("//svg")


def test_an_overtaken_sentence_is_marked_and_never_called_certain():
    summary = surebrief.summarize(TOLLS, sentences=2)
    old, new = page_of(summary).find_class("sb-claim")
    assert (texts(old, "sb-standing"), texts(old, "sb-certainty")) == (["Overtaken"], [])
    assert texts(old, "sb-later")[0].startswith(f"Later report {SEVENTEEN}")
    assert not new.find_class("sb-standing")
    assert "(**overtaken**; " in render_markdown(summary)
    assert render_notes(summary)[0].startswith("Sentence 1 is overtaken. Later report (fri, ")


def test_the_other_account_is_quoted_and_leads_to_its_passage():
    summary = surebrief.summarize(ACCOUNTS, sentences=1)
    other = REJECTED if summary.text == APPROVED else APPROVED
    page = page_of(summary)
    assert texts(page, "sb-standing") == ["Disputed"]
    link = page.find_class("sb-differs")[0].find(".//a")
    assert page.get_element_by_id(link.get("href")[1:]).text_content() == other
    assert f"  - Another account: {other} [2]" in render_markdown(summary)
    assert render_notes(summary)[0].endswith(other)


def test_a_supporting_source_leads_to_its_passage():
    retold = "On Monday the senate approved the harbour bill, its clerk said."
    summary = surebrief.summarize([APPROVED, f"Rain fell all day. {retold}"], sentences=1)
    page = page_of(summary)
    link = page.find_class("sb-others")[0].find(".//a")
    assert {page.get_element_by_id(link.get("href")[1:]).text_content(), summary.text} == {APPROVED, retold}


def test_the_answer_is_set_apart():
    summary = surebrief.summarize(f"Rain fell on the hills all week. {NINE}", "How many died?")
    assert texts(page_of(summary), "sb-answer")[0].startswith(f"Best answer {NINE}")
    assert "- **Best answer:** The death toll" in render_markdown(summary)


def test_the_publisher_is_named_with_the_source():
    summary = surebrief.summarize(TOLLS[1])
    assert texts(page_of(summary), "sb-citation") == ["1 Calder Courier · fri"]
    assert "1. fri, Calder Courier, 14 Mar 2025" in render_markdown(summary)


@pytest.mark.parametrize(
    ("sentence", "days"),
    [
        ("The levee collapsed on Monday.", ["Monday = 10 Mar 2025"]),
        ("The levee collapsed on Wednesday.", ["Wednesday = 12 Mar 2025"]),
        ("On Friday the mayor resigned.", ["Friday = 7 Mar 2025"]),
        ("The bridge will reopen on Friday.", ["Friday = 14 Mar 2025"]),
        ("The levee collapsed yesterday.", ["yesterday = 11 Mar 2025"]),
        ("The levee collapsed on Thursday.", []),
        ("The bridge will reopen on Wednesday.", []),
        ("The market opened every Monday.", []),
        ("The levee collapsed on Monday, 3 March.", []),
        ("The Sunday Times reported the collapse.", []),
        ("The town will bury those killed on Monday.", []),
        ("The council postponed the vote until Friday.", []),
        ('"We start today," the mayor had said.', []),
    ],
)
def test_a_day_is_placed_only_if_it_reads_one_way(sentence, days):
    summary = surebrief.summarize(Document(sentence, date="2025-03-12"))
    assert texts(page_of(summary), "sb-day") == days
    assert summary.text == sentence


def test_no_day_is_placed_without_a_date():
    assert not page_of(surebrief.summarize("The levee collapsed on Monday.")).find_class("sb-day")
