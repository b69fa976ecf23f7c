"""Following a story and watching jobs in a browser."""

import json

from playwright.sync_api import expect

from tests.app.web.browsing import FIRST, LATER, choose, create_topic, get_update, go, paste, press, save, sentences
from tests.support.service import outcome, submit

TEXT = "The harbour closed on Monday after the storm."


def test_a_topic_grows_into_a_timeline(page):
    create_topic(page, "Flood", "How many people died?")
    expect(page.get_by_text("No briefs yet")).to_be_visible()
    choose(page, FIRST)
    get_update(page, 1)
    choose(page, [FIRST[0], *LATER])
    press(page, "Add to topic")
    expect(page.get_by_text(f"Added {len(LATER)} articles. Skipped 1 that")).to_be_visible()
    expect(page.get_by_text(f"{len(LATER)} articles waiting")).to_be_visible()
    get_update(page, 2)
    press(page, "Get the update")
    expect(page.get_by_role("status").filter(has_text="Nothing new")).to_be_visible()
    paste(page, FIRST[0].read_text().split("\n\n")[2])
    get_update(page, 3)

    page.reload()
    entries = page.locator(".timeline > li")
    expect(entries.get_by_role("heading")).to_have_text(["Brief 3", "Brief 2", "Brief 1"])
    expect(entries.first).to_contain_text("Nothing new")
    briefs = json.loads(save(page, "Export").path().read_text())["briefs"]
    assert [sentences(each) for each in entries.all()] == [b["summary"]["text"].splitlines() for b in briefs[::-1]]
    for entry in entries.all()[1:]:
        entry.locator(".sb-sentence a").first.click()
        expect(page.locator("dialog [aria-current]")).to_have_text(sentences(entry)[0])
        page.keyboard.press("Escape")


def test_earlier_briefs_load_on_request(page, account):
    api = account.api
    topic = api.post("/v1/topics", json={"name": "Ships"}).json()["id"]
    for number in range(11):
        api.post(f"/v1/topics/{topic}/articles", json={"documents": [f"Ship {number} has arrived."]})
        outcome(api, api.post(f"/v1/topics/{topic}/briefs").json()["id"])
    go(page, "Topics")
    page.get_by_role("link", name="11 articles · 11 briefs").click()
    expect(page.locator(".timeline > li")).to_have_count(10)
    press(page, "Show earlier briefs")
    expect(page.locator(".timeline h2")).to_have_text([f"Brief {number}" for number in range(11, 0, -1)])
    expect(page.get_by_role("button", name="Show earlier briefs")).to_be_hidden()


def test_a_failed_update_loses_no_article_and_the_topic_can_be_mended(page):
    def set_length(words):
        press(page, "Edit")
        page.get_by_label("Length in words").fill(words)
        press(page, "Save")
        expect(page.get_by_role("dialog")).to_be_hidden()

    create_topic(page, "Storm")
    set_length("2")
    paste(page, TEXT)
    press(page, "Get the update")
    expect(page.get_by_role("alert")).to_contain_text("No sentence fits")
    expect(page.get_by_text("1 article waiting")).to_be_visible()
    set_length("50")
    get_update(page, 1)
    assert sentences(page) == [TEXT]


def test_a_name_is_used_once_and_a_deleted_topic_is_gone(page, tolerated):
    tolerated += ["409", "404"]
    create_topic(page, "Storm")
    expect(page.get_by_role("heading", name="Storm", level=1)).to_be_visible()
    address = page.url
    create_topic(page, "Storm")
    expect(page.get_by_role("alert")).to_contain_text("exists")
    page.goto(address)
    press(page, "Delete")
    press(page.get_by_role("dialog"), "Delete")
    expect(page.get_by_text("No topics yet")).to_be_visible()
    page.goto(address)
    expect(page.get_by_role("alert")).to_contain_text("The topic did not load")


def test_jobs_show_their_states_and_errors_as_they_change(page, account):
    go(page, "Jobs")
    expect(page.get_by_text("No jobs yet")).to_be_visible()
    api = account.api
    outcome(api, submit(api, documents=[TEXT], query="Which harbour?"))
    outcome(api, submit(api, documents=[TEXT], words=2))
    account.limit(max_running=0)
    submit(api, documents=[TEXT])
    rows = page.locator("tbody tr")
    expect(rows).to_contain_text(["Queued", "Failed", "Succeeded"])
    expect(rows.nth(1)).to_contain_text("No sentence fits")
    press(page, "Cancel")
    expect(rows.first).to_contain_text("Cancelled")
    expect(rows.first.get_by_role("button")).to_be_focused()

    page.get_by_label("State").select_option("failed")
    expect(rows).to_have_count(1)
    press(page, "Delete")
    press(page.get_by_role("dialog"), "Delete")
    expect(page.get_by_text("No failed jobs")).to_be_visible()
    page.get_by_label("State").select_option("All")
    page.get_by_role("link", name="Which harbour?").click()
    expect(page.locator(".sb-sentence")).to_have_text(TEXT)


def test_jobs_come_in_pages(page, account):
    account.limit(max_running=0)
    jobs = [{"documents": [TEXT], "query": f"Question {number}"} for number in range(26)]
    account.api.post("/v1/jobs/batch", json={"jobs": jobs}).raise_for_status()
    go(page, "Jobs")
    press(page, "Older")
    expect(page.locator("tbody .subject")).to_have_text(["Question 0"])
    press(page, "Newer")
    expect(page.locator("tbody tr")).to_have_count(25)
