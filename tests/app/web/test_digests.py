"""Digests of a mixed inbox in a browser."""

from dataclasses import asdict

from playwright.sync_api import expect

import surebrief
from surebrief.reading import read
from tests.app.web.browsing import INBOX, ON_BOTH_BACKENDS, choose, get_digest, go, open_part, press, save, sentences


def test_a_mixed_feed_gives_the_librarys_digest(page):
    digest = surebrief.digest(read(INBOX))
    told = [story for story in digest.stories if not story.is_lone_article]
    go(page, "Digest")
    choose(page, [INBOX])
    get_digest(page)
    sections = page.locator("section.story")
    expect(sections.get_by_role("heading")).to_have_text([story.headline for story in told])
    press(page, told[-1].headline)
    expect(sections.get_by_role("heading").last).to_be_in_viewport()
    for story, section in zip(told, sections.all(), strict=True):
        assert sentences(section) == story.summary.text.splitlines()
        expect(section).to_contain_text(f"{len(story.document_ids)} articles · {story.sources} independent source")
        section.locator(".sb-sentence a").first.click()
        expect(page.locator("dialog [aria-current]")).to_have_text(story.summary.sentences[0].text)
        press(page, "Close")
    lone = digest.stories[len(told) :]
    expect(page.locator(".lone .story > summary")).to_have_text([story.headline for story in lone])
    page.locator(".lone .story > summary").last.click()
    expect(page.locator(".lone .sb-sentence").last).to_be_visible()
    for form in ("HTML", "Markdown"):
        assert told[0].headline in save(page, f"Save as {form}").path().read_text()
    page.reload()
    expect(sections).to_have_count(len(told))


def test_a_digest_says_what_a_limit_left_out_and_when_nothing_bears_on_the_question(page):
    go(page, "Digest")
    choose(page, [INBOX])
    page.get_by_label("Most stories").fill("1")
    get_digest(page)
    expect(page.locator(".story")).to_have_count(1)
    expect(page.get_by_role("note")).to_have_text(surebrief.digest(read(INBOX), stories=1).notes[0])
    get_digest(page, "What about penguins?")
    expect(page.get_by_role("note")).to_contain_text("penguins")
    expect(page.locator(".story")).to_have_count(0)


@ON_BOTH_BACKENDS
def test_a_topic_of_digests_shows_each_storys_own_timeline(page, account):
    documents = sorted(read(INBOX), key=lambda each: each.date)
    early, late = (
        [asdict(each) for each in documents if (each.date < "2025-04-09") == is_early] for is_early in (True, False)
    )
    go(page, "Topics")
    press(page, "New topic")
    page.get_by_label("Name").fill("Inbox")
    page.get_by_label("Follows").select_option(label="A mixed inbox, as digests")
    expect(page.get_by_label("Words a story")).to_have_value("60")
    press(page, "Create topic")
    expect(page.get_by_text("No digests yet")).to_be_visible()
    path = f"/v1/topics/{page.url.rpartition('/')[2]}"
    for number, articles in enumerate((early, late), 1):
        account.api.post(f"{path}/articles", json={"documents": articles}).raise_for_status()
        press(page, "Get the update")
        expect(page.get_by_role("heading", name=f"Digest {number}")).to_be_visible()

    stories = account.api.get(f"{path}/stories").json()["items"]
    ferry = next(each for each in stories if "Tessa" in each["headline"])
    updates = account.api.get(f"{path}/stories/{ferry['number']}").json()["items"]
    page.locator(".story", has_text="Continuing").filter(has_text="Tessa").get_by_role(
        "link", name="Story timeline"
    ).click()
    entries = page.get_by_role("region", name="Story timeline").locator(".timeline > li")
    expect(entries.locator(".when h2")).to_have_text(["Digest 2", "Digest 1"])
    assert [sentences(each) for each in entries.all()] == [
        each["story"]["summary"]["text"].splitlines() for each in updates
    ]
    open_part(page, "Stories")
    expect(page.locator(".rows a")).to_have_text([each["headline"] for each in stories])
    press(page, "Edit")
    expect(page.get_by_label("Follows")).to_be_disabled()
