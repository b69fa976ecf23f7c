"""Setting up sources, a schedule and deliveries in a browser, with real web and mail servers."""

import re

import pytest
from playwright.sync_api import expect
from standardwebhooks import Webhook

from tests.app.web.browsing import ON_BOTH_BACKENDS, confirm, get_update, open_part, open_topic, opml, press, sentences
from tests.support.outside import NEWS, rss, text_of
from tests.support.processes import eventually

OK = (200, {}, "")


@pytest.fixture
def path(page, account):
    """Of a new topic, whose watch is open."""
    path = open_topic(page, account)
    open_part(page, "Watch")
    expect(page.get_by_role("region", name="Sources")).to_be_visible()
    return path


def fill(page, values):
    for label, value in values.items():
        page.get_by_role("form", name="Watch").get_by_label(label).fill(value)


def row(page, section, text):
    return page.get_by_role("region", name=section).get_by_role("listitem").filter(has_text=text)


@ON_BOTH_BACKENDS
def test_one_form_sets_up_a_watch_whose_brief_reaches_every_channel(page, path, account, outside, post):
    reader = f"{account.name}@reader.test"
    page.get_by_label("OPML file").set_input_files(opml({f"{outside.url}/gone": "Café du port"}, "iso-8859-1"))
    page.get_by_label("An Atom feed").check()
    hooks = {"Webhook": outside.serve("/hook", OK), "Chat": outside.serve("/chat", OK), "E-mail": reader}
    schedule = {"When": "0 7 29 2 *", "Time zone": "Asia/Tokyo"}
    fill(page, {"Feeds, sites or pages": outside.serve("/feed", rss(NEWS[0])), **schedule, **hooks})
    press(page, "Save")
    expect(row(page, "Sources", "Not tried yet")).to_have_count(2)
    expect(page.get_by_role("region", name="Schedule")).to_contain_text("0 7 29 2 * (Asia/Tokyo)")
    expect(row(page, "Channels", reader)).to_contain_text("Not confirmed")
    secret, feed_url = (page.get_by_label(label).input_value() for label in ("Signing secret", "Feed address"))

    (invitation,) = eventually(lambda: post.letters_to(reader))
    with page.context.new_page() as mailbox:
        mailbox.goto(re.search(r"http\S+", text_of(invitation))[0])
        press(mailbox, "Confirm")
        expect(mailbox.get_by_role("button")).to_have_count(0)
    expect(row(page, "Channels", reader)).to_contain_text("Active")

    press(page, "Run now")
    expect(page.locator(".update")).to_contain_text("Could not read Café du port")
    expect(row(page, "Sources", "/feed")).to_contain_text("Last success")
    expect(row(page, "Sources", "Café du port")).to_contain_text(re.compile("Failing.*Last error.*404"))
    expect(row(page, "Latest deliveries", "Brief 1")).to_contain_text(["Sent"] * 3)
    (signed,) = outside.visits_to("/hook")
    Webhook(secret).verify(signed.body, dict(signed.headers))
    assert NEWS[0] in text_of(post.letters_to(reader)[-1])
    assert NEWS[0] in account.site.client().get(feed_url).text

    press(page, "Remove Atom feed")
    confirm(page, "Remove")
    assert account.site.client().get(feed_url).status_code == 404
    page.get_by_role("link", name="Read the new brief").click()
    expect(page.locator(".sb-sentence")).to_have_text(NEWS[0])
    outside.serve("/feed", rss(*NEWS[:2]))
    get_update(page, 2)
    assert sentences(page) == [NEWS[1], NEWS[0]]


def test_a_test_says_how_it_went_and_a_failing_brief_shows_its_next_attempt(page, path, outside):
    fill(page, {"Webhook": outside.serve("/hook", OK), "Feeds, sites or pages": outside.serve("/feed", rss(NEWS[0]))})
    press(page, "Save")
    send = page.get_by_role("button", name="Send a test")
    send.click()
    expect(page.get_by_text("The test was sent.")).to_be_visible()
    assert len(outside.visits_to("/hook")) == 1
    outside.serve("/hook", (500, {}, ""))
    send.click()
    expect(page.get_by_role("alert")).to_contain_text(re.compile("The test was not delivered.*500"))
    expect(row(page, "Latest deliveries", "Test")).to_contain_text(["Failed", "Sent"])
    press(page, "Run now")
    expect(row(page, "Latest deliveries", "Brief 1")).to_contain_text(re.compile("Waiting.*500.*Next attempt"))


def test_what_is_refused_stays_in_the_form_and_the_rest_is_saved(page, path, account, outside, tolerated):
    tolerated.append("422")
    fill(page, {"Feeds, sites or pages": f"{outside.url}/feed", "When": "at dawn", "Chat": "not an address"})
    press(page, "Run now")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"Schedule: The schedule cannot be read.*\sChat: "))
    expect(page.get_by_text("Added 1 source.")).to_be_visible()
    expect(page.get_by_label("When")).to_have_value("at dawn")
    page.reload()
    expect(page.get_by_label("Chat")).to_have_value("not an address")
    expect(page.get_by_label("Feeds, sites or pages")).to_be_empty()
    assert account.api.get("/v1/jobs").json()["items"] == []


def test_the_schedule_follows_changes_made_elsewhere_and_an_empty_one_is_removed(page, path, account):
    account.api.put(f"{path}/schedule", json={"when": "0 7 29 2 *", "time_zone": "Asia/Tokyo"}).raise_for_status()
    expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    press(page, "Save")
    expect(page.get_by_text("Nothing to save.")).to_be_visible()
    fill(page, {"When": ""})
    press(page, "Save")
    expect(page.get_by_role("region", name="Schedule")).to_contain_text("only when you ask")
    assert account.api.get(f"{path}/schedule").status_code == 404


def test_a_long_list_of_sources_starts_with_those_that_fail(page, path, outside):
    working = [outside.serve(f"/feed{number}", rss(NEWS[0])) for number in range(20)]
    fill(page, {"Feeds, sites or pages": "\n".join([*working, f"{outside.url}/gone"])})
    press(page, "Run now")
    expect(page.get_by_text("21 sources, 1 failing")).to_be_visible()
    rows = row(page, "Sources", "")
    expect(rows).to_have_count(20)
    expect(rows.first).to_contain_text("/gone")
    press(page, "Show all sources")
    expect(rows).to_have_count(21)
    rows.first.get_by_role("button", name="Remove").click()
    confirm(page, "Remove")
    expect(page.get_by_text("20 sources", exact=True)).to_be_visible()
