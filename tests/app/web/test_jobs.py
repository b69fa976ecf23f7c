"""Watching jobs in a browser."""

from playwright.sync_api import expect

from tests.app.web.browsing import ON_BOTH_BACKENDS, confirm, get_update, go, open_topic, press
from tests.support.processes import kill_group
from tests.support.service import outcome, submit

TEXT = "The harbour closed on Monday after the storm."


@ON_BOTH_BACKENDS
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
    page.get_by_label("State").select_option(label="All")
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


def test_a_topics_job_names_the_topic_and_its_deletion_says_what_stays(page, account):
    path = open_topic(page, account, [TEXT], name="Harbour storm")
    get_update(page, 1)
    go(page, "Jobs")
    press(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("“Harbour storm” keeps its articles and briefs")
    press(page, "Cancel")
    expect(page.get_by_role("link", name="Topic: Harbour storm")).to_be_visible()
    press(page, "Delete")
    confirm(page, "Delete")
    expect(page.get_by_text("No jobs yet")).to_be_visible()
    topic = account.api.get(path).json()
    assert (topic["articles"], topic["briefs"]) == (1, 1)


def test_the_list_keeps_its_place_through_back_and_a_reload(page, account):
    jobs = [{"documents": [TEXT], "query": f"Harbour {number}"} for number in range(50)]
    outcome(account.api, account.api.post("/v1/jobs/batch", json={"jobs": jobs}).json()["jobs"][-1]["id"])
    go(page, "Jobs")
    page.get_by_label("State").select_option("succeeded")
    press(page, "Older")
    oldest = page.get_by_role("link", name="Harbour 0")
    for leave in (page.go_back, page.get_by_role("link", name="All jobs").click):
        oldest.click()
        expect(page.locator(".sb-sentence")).to_have_text(TEXT)
        leave()
        expect(oldest).to_be_in_viewport()
    page.reload()
    expect(oldest).to_be_visible()
    expect(page.get_by_label("State")).to_have_value("succeeded")


def test_the_list_recovers_after_a_restart(page, site, account, tolerated):
    tolerated += ["net::ERR_", "503"]
    go(page, "Jobs")
    expect(page.get_by_text("No jobs yet")).to_be_visible()
    kill_group(site.server)
    try:
        expect(page.get_by_role("alert")).to_contain_text("The server did not answer")
    finally:
        site.serve()
    submit(account.api, documents=[TEXT], query="Which harbour?")
    expect(page.get_by_role("link", name="Which harbour?")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_double_click_on_cancel_does_not_go_on_to_delete(page, account):
    account.limit(max_running=0)
    submit(account.api, documents=[TEXT])
    go(page, "Jobs")
    press(page, "Cancel")
    expect(page.get_by_role("button", name="Delete")).to_be_visible()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert page.get_by_role("dialog").count() == 0
