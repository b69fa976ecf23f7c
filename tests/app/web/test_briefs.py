"""Making, reading and comparing briefs in a browser."""

import json

import pytest
from playwright.sync_api import expect

import surebrief
from benchmarks.formats import WRITERS
from surebrief import Document
from surebrief.reading import read
from tests.app.web.browsing import (
    FIRST,
    STORY,
    choose,
    create_topic,
    drop,
    get_brief,
    paste,
    press,
    save,
    sentences,
    upload,
)

QUESTION = "Describe the flood and the levee."
HEDGED = "Officials said the old bridge may possibly close to traffic next week."


def test_a_dropped_folder_gives_the_librarys_brief_with_its_annotations(page):
    drop(page, [STORY / "first"])
    expect(page.get_by_text(f"{len(FIRST)} added")).to_be_visible()
    get_brief(page, QUESTION)
    summary = surebrief.summarize(read(FIRST), QUESTION)
    assert sentences(page) == summary.text.splitlines()
    assert any(sentence.also_in for sentence in summary.sentences)
    for sentence, claim in zip(summary.sentences, page.locator(".sb-claim").all(), strict=True):
        source = summary.document(sentence.document_id)
        expect(claim.locator(".sb-certainty")).to_contain_text(f"{sentence.certainty:.1f}/5")
        expect(claim.locator(".sb-facts .sb-origin a")).to_have_attribute("title", source.title)
        expect(claim.locator(".sb-facts time")).to_have_attribute("datetime", source.date)
        expect(claim.locator(".sb-others a")).to_have_count(min(len(sentence.also_in), 3))


def test_a_click_shows_the_sentence_in_its_article_past_emoji(page):
    opening = "🌊🌊 𝕏\n\n" * 80
    paste(page, opening + HEDGED, Title="Bridge", Date="2026-03-05", Link="https://herald.example/a")
    get_brief(page, "Will the bridge close?")
    claim = page.locator(".sb-claim", has_text=HEDGED)
    assert "may" in " ".join(claim.locator(".sb-cue").all_inner_texts())
    expect(claim).to_contain_text("5 Mar 2026")
    claim.get_by_role("link", name=HEDGED).click()
    article = page.get_by_role("dialog", name="Article")
    expect(article.locator("[aria-current]")).to_have_text(HEDGED)
    expect(article.locator("[aria-current]")).to_be_in_viewport()
    expect(article.get_by_role("link")).to_have_attribute("href", "https://herald.example/a")
    press(page, "Close")
    expect(article).to_be_hidden()


def test_files_are_read_as_people_have_them(page, tolerated):
    tolerated.append("422")
    create_topic(page, "Storm")
    places = {".pdf": "harbour", ".docx": "library", ".html": "airport", ".jsonl": "stadium"}
    texts = [f"The city council closed the {place} for repairs after the storm on Monday." for place in places.values()]
    files = [
        upload(f"news{suffix}", WRITERS[suffix]([Document(text, "a", "Closure", "2026-03-05")]))
        for suffix, text in zip(places, texts, strict=True)
    ]
    texts += ["Le café du port a rouvert après la tempête, à la joie des pêcheurs.", "Ferries resumed on Tuesday."]
    files += [upload("a.txt", texts[-2].encode("cp1252")), upload("a.txt", texts[-1].encode("utf-16"))]
    choose(page, [*files, files[0], upload("photo.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)))])
    expect(page.get_by_role("listitem").filter(has_text="photo.png")).to_contain_text("Left out. It is binary")
    press(page, "Add to topic")
    expect(page.get_by_text(f"Added {len(texts)} articles.")).to_be_visible()
    documents = json.loads(save(page, "Export").path().read_text())["articles"]
    for text, document in zip(texts, documents, strict=True):
        assert text in " ".join(document["text"].split())


def test_a_removed_article_is_left_out_and_text_not_yet_added_counts(page):
    paste(page, "The harbour closed on Monday.")
    press(page, "Remove The harbour closed on Monday.")
    page.get_by_label("Article text").fill(HEDGED)
    get_brief(page)
    assert sentences(page) == [HEDGED]


def test_an_answer_stands_apart_and_a_missing_one_is_explained(page):
    choose(page, FIRST)
    get_brief(page, "How many people died?")
    expect(page.locator(".sb-answer")).to_have_count(1)
    expect(page.locator(".sb-claim").first).to_contain_text("Best answer")
    expect(page.locator(".sb-answer")).to_contain_text("nine")
    get_brief(page, "What about penguins?")
    expect(page.get_by_role("note")).to_contain_text('Not found: "penguins"')
    assert sentences(page) == []


def test_support_and_disputes_lead_to_their_passages_and_a_figure_has_its_chart(page):
    old, new = (
        "The ferry fire off Port Calder killed 12 people, police said.",
        "The death toll from the ferry fire off Port Calder rose to 17.",
    )
    same = "Seventeen people are now known to have died in the Port Calder ferry fire."
    for text, day in ((old, "03"), (new, "05"), (same, "05")):
        paste(page, f"{text} The port stayed shut on day {day}{len(text)}.", Date=f"2026-03-{day}")
    get_brief(page, "How many people died?")
    answer = page.locator(".sb-answer")
    for link, passage in ((".sb-remark a", old), (".sb-others a", ({new, same} - {sentences(answer)[0]}).pop())):
        answer.locator(link).click()
        expect(page.locator("dialog [aria-current]")).to_have_text(passage)
        page.keyboard.press("Escape")
    expect(page.locator(".sb-series b")).to_have_count(2)
    expect(page.locator(".sb-chart circle")).to_have_count(2)


def test_the_deep_recipe_answers_on_the_page(page):
    choose(page, FIRST)
    page.get_by_label("Recipe").select_option("deep")
    get_brief(page, "Is it safe to drink from the tap?")
    expect(page.get_by_role("region", name="Brief")).to_contain_text("boil their tap water")


def test_a_dispute_shows_the_other_account(page):
    sides = [f"The senate {verb} the harbour bill on Monday." for verb in ("approved", "rejected")]
    for text in sides:
        paste(page, text, Date="2026-03-02")
    get_brief(page)
    claim = page.locator(".sb-claim").first
    expect(claim.locator(".sb-standing")).to_have_text("Disputed")
    (other,) = {*sides} - {*sentences(claim)}
    claim.locator(".sb-remark", has_text="Another account").get_by_role("link").click()
    expect(page.locator("dialog [aria-current]")).to_have_text(other)


def test_right_to_left_text_runs_from_the_right(page):
    paste(page, "BBC דיווחה כי הגשר הישן נסגר הבוקר לתנועה בעקבות השיטפון הגדול בעיר.")
    get_brief(page)
    expect(page.locator(".sb-sentence")).to_have_css("direction", "rtl")
    expect(page.get_by_text("Certainty is not rated in this language")).to_be_visible()


def test_a_saved_brief_stands_alone(page, tmp_path):
    choose(page, FIRST)
    get_brief(page, QUESTION)
    shown = sentences(page)
    assert "\n## Sources\n" in save(page, "Save as Markdown").path().read_text()
    save(page, "Save as HTML").save_as(tmp_path / "brief.html")
    file, requests = page.context.new_page(), []
    file.on("request", lambda request: requests.append(request.url))
    file.goto((tmp_path / "brief.html").as_uri())
    assert sentences(file) == shown
    expect(file.locator(".sb-claims")).to_have_css("list-style-type", "none")
    file.locator(".sb-sentence a").last.click()
    expect(file.locator(":target")).to_have_text(shown[-1])
    expect(file.locator(":target")).to_be_in_viewport()
    assert requests == [(tmp_path / "brief.html").as_uri()]


@pytest.mark.parametrize(
    ("limits", "words", "message"),
    [({}, "2", "No sentence fits"), ({"max_request_bytes": 220}, "50", "this account’s limit")],
)
def test_a_refusal_says_why_and_keeps_the_articles(page, account, limits, words, message):
    account.limit(**limits)
    page.reload()
    press(page, "Get the brief")
    expect(page.get_by_role("alert")).to_contain_text("Add an article first")
    paste(page, HEDGED)
    page.get_by_label("Length in words").fill(words)
    press(page, "Get the brief")
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.get_by_text("1 added")).to_be_visible()


def test_a_lost_connection_can_be_tried_again(page, tolerated):
    tolerated.append("ERR_INTERNET_DISCONNECTED")
    paste(page, HEDGED)
    page.context.set_offline(True)
    press(page, "Get the brief")
    expect(page.get_by_role("alert")).to_contain_text("The server did not answer")
    page.context.set_offline(False)
    press(page, "Try again")
    expect(page.locator(".sb-sentence")).to_have_text(HEDGED)


def test_a_waiting_brief_can_be_cancelled(page, account):
    account.limit(max_running=0)
    paste(page, HEDGED)
    press(page, "Get the brief")
    expect(page.get_by_text("Waiting for a worker")).to_be_visible()
    press(page, "Cancel")
    expect(page.get_by_role("alert")).to_contain_text("The job was cancelled")
    assert [job["status"] for job in account.api.get("/v1/jobs").json()["items"]] == ["cancelled"]
