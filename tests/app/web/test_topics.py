"""Following a story in a browser."""

import json

from playwright.sync_api import expect

from surebrief_storage import briefs
from tests.app.web.browsing import (
    FIRST,
    LATER,
    ON_BOTH_BACKENDS,
    choose,
    confirm,
    create_topic,
    get_update,
    go,
    open_part,
    open_topic,
    paste,
    press,
    save,
    sentences,
)
from tests.support.service import outcome

TEXT = "The harbour closed on Monday after the storm."
OTHER = "Ferries to the islands resumed on Tuesday morning."


@ON_BOTH_BACKENDS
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
    exported = json.loads(save(page, "Export").path().read_text())["briefs"]
    assert [sentences(each) for each in entries.all()] == [b["summary"]["text"].splitlines() for b in exported[::-1]]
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


def test_an_article_is_not_called_added_before_it_is_in_the_topic(page, account):
    open_topic(page, account)
    paste(page, TEXT)
    expect(page.get_by_role("group", name="Articles")).to_contain_text("1 not yet in the topic")
    expect(page.get_by_text("1 added")).to_have_count(0)


def test_an_edit_changes_only_what_was_edited(page, account):
    path = open_topic(page, account, query="What closed?")
    account.api.patch(path, json={"query": "What reopened?"})
    press(page, "Edit")
    expect(page.get_by_label("Question")).to_have_value("What reopened?")
    account.api.patch(path, json={"query": "Who is to blame?"})
    page.get_by_label("Length in words").fill("60")
    confirm(page, "Save")
    topic = account.api.get(path).json()
    assert (topic["query"], topic["settings"]["words"]) == ("Who is to blame?", 60)
    expect(page.locator(".heading")).to_contain_text("Who is to blame?")


def test_each_brief_shows_the_question_that_it_answered(page, account):
    path = open_topic(page, account, [TEXT], query="What closed?")
    get_update(page, 1)
    account.api.patch(path, json={"query": "What resumed?"})
    paste(page, OTHER)
    get_update(page, 2)
    expect(page.locator(".timeline > li")).to_contain_text(["What resumed?", "What closed?"])


def test_a_topic_is_renamed_unless_the_name_is_taken(page, account, tolerated):
    tolerated.append("409")
    account.api.post("/v1/topics", json={"name": "Flood"})
    path = open_topic(page, account)
    press(page, "Edit")
    page.get_by_label("Name").fill("Flood")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("exists")
    page.get_by_label("Name").fill("Gale")
    confirm(page, "Save")
    expect(page.get_by_role("heading", level=1)).to_have_text("Gale")
    assert account.api.get(path).json()["name"] == "Gale"


@ON_BOTH_BACKENDS
def test_articles_are_listed_and_removed(page, account):
    path = open_topic(page, account, [{"text": TEXT, "title": "Closure", "url": "https://herald.example/a"}])
    get_update(page, 1)
    waiting = [{"text": f"Ship {number} has arrived.", "title": f"Ship {number}"} for number in range(50)]
    account.api.post(f"{path}/articles", json={"documents": waiting})
    open_part(page, "Articles")
    press(page, "Show earlier articles")
    rows = page.locator(".rows > li")
    expect(rows).to_have_count(51)
    expect(rows.first).to_contain_text("Waiting")
    expect(rows.last).to_contain_text("Brief 1")
    press(page, "Remove Ship 7")
    confirm(page, "Remove")
    expect(page.get_by_text("50 articles, 49 waiting")).to_be_visible()
    expect(rows.filter(has_text="Ship 7")).to_have_count(0)
    press(page, "Remove all waiting")
    confirm(page, "Remove")
    expect(page.get_by_text("Removed 49 articles.")).to_be_visible()
    expect(rows.get_by_role("link")).to_have_text(["Closure"])
    assert [each["title"] for each in account.api.get(f"{path}/articles").json()["items"]] == ["Closure"]


def test_a_backlog_is_briefed_in_parts(page, account):
    path = open_topic(page, account, [TEXT, OTHER])
    with account.site.db.write() as connection:
        briefs.halve_next_part(connection, path.rpartition("/")[2])
    get_update(page, 1)
    expect(page.locator(".timeline")).to_contain_text("the oldest 1 of 2 waiting articles")
    expect(page.get_by_text("1 article still waiting.")).to_be_visible()
    press(page, "Brief the next part")
    expect(page.locator(".sb-sentence")).to_have_text([OTHER, TEXT])
    expect(page.get_by_text("No articles are waiting")).to_be_visible()
    expect(page.get_by_role("button", name="Brief the next part")).to_have_count(0)


def test_a_click_outside_a_dialog_keeps_what_was_typed(page):
    go(page, "Topics")
    press(page, "New topic")
    page.get_by_label("Name").fill("Storm")
    page.mouse.click(5, 400)
    press(page, "Create topic")
    expect(page.get_by_role("heading", level=1)).to_have_text("Storm")
