"""What survives a reload, Back, a lost connection and a double click."""

import pytest
from playwright.sync_api import expect

from tests.app.web.browsing import PHONE, choose, get_brief, go, open_topic, paste, press, sentences, upload
from tests.support.service import outcome

TEXT = "The harbour closed on Monday after the storm."
OTHER = "Ferries to the islands resumed on Tuesday morning."


def jobs_of(account):
    return account.api.get("/v1/jobs").json()["items"]


def test_a_reload_keeps_the_form_and_the_brief(page, account):
    choose(page, [upload("a.txt", TEXT.encode())])
    page.get_by_label("Length in words").fill("40")
    get_brief(page, "What closed?")
    page.reload()
    expect(page.locator(".sb-sentence")).to_have_text(TEXT)
    expect(page.get_by_text("The form has changed")).to_be_hidden()
    page.get_by_label("Article text").fill(OTHER)
    page.reload()
    for label, value in {"Question": "What closed?", "Length in words": "40", "Article text": OTHER}.items():
        expect(page.get_by_label(label)).to_have_value(value)
    assert len(jobs_of(account)) == 1
    get_brief(page)
    assert sorted(sentences(page)) == [OTHER, TEXT]


def test_a_reload_keeps_a_topics_unadded_articles_and_names_a_file_that_it_lost(page, account):
    open_topic(page, account)
    paste(page, TEXT)
    page.route("**/web/files?name=slow.txt", lambda route: None)
    choose(page, [upload("slow.txt", OTHER.encode())])
    expect(page.get_by_text("Reading…")).to_be_visible()
    page.reload()
    expect(page.locator(".articles .refused")).to_contain_text("reloaded before it was read")
    press(page, "Add to topic")
    expect(page.get_by_text("Added 1 article.")).to_be_visible()


def test_work_too_large_to_keep_makes_the_browser_ask_before_a_reload(page):
    choose(page, [upload("long.txt", f"{TEXT} ".encode() * 130_000)])
    expect(page.get_by_text("1 added")).to_be_visible()
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    expect(page.get_by_text("1 added")).to_be_visible()


@pytest.mark.parametrize("device", [PHONE])
def test_back_from_an_article_returns_to_the_brief(page):
    go(page, "Jobs")
    go(page, "Brief")
    paste(page, TEXT)
    get_brief(page)
    for close in (page.go_back, lambda: press(page, "Close"), lambda: page.keyboard.press("Escape")):
        page.locator(".sb-sentence a").click()
        expect(page.get_by_role("dialog")).to_be_visible()
        close()
        expect(page.get_by_role("dialog")).to_be_hidden()
        expect(page.locator(".sb-sentence")).to_be_in_viewport()
    page.go_back()
    expect(page).to_have_title("Jobs · Surebrief")


def test_a_double_click_submits_once(page, account):
    account.limit(max_running=0)
    paste(page, TEXT)
    page.get_by_role("button", name="Get the brief").dblclick(delay=50)
    page.get_by_label("Question").press("Enter")
    expect(page.get_by_text("Waiting for a worker")).to_be_visible()
    account.limit(max_running=1)
    expect(page.locator(".sb-sentence")).to_have_text(TEXT)
    assert len(jobs_of(account)) == 1


def test_an_update_outlasts_a_cut_connection(page, account, tolerated):
    tolerated.append("net::ERR_")
    account.limit(max_running=0)
    open_topic(page, account, [TEXT])
    press(page, "Get the update")
    expect(page.get_by_text("Waiting for a worker")).to_be_visible()
    page.context.set_offline(True)
    expect(page.get_by_text("The job may still be running")).to_be_visible()
    account.limit(max_running=1)
    outcome(account.api, jobs_of(account)[0]["id"])
    page.context.set_offline(False)
    expect(page.locator(".sb-sentence")).to_have_text(TEXT)


def test_an_update_whose_answer_was_lost_is_not_denied_or_made_twice(page, account, tolerated):
    tolerated.append("net::ERR_")
    open_topic(page, account, [TEXT])
    page.route("**/v1/topics/*/briefs", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "Get the update")
    expect(page.get_by_role("alert")).to_contain_text("If it did arrive")
    expect(page.get_by_role("alert")).not_to_contain_text("was made")
    press(page, "Try again")
    expect(page.locator(".sb-sentence")).to_have_text(TEXT)
    assert len(jobs_of(account)) == 1


def test_a_waiting_update_is_found_again_on_return(page, account):
    account.limit(max_running=0)
    open_topic(page, account, [TEXT])
    press(page, "Get the update")
    waiting = page.get_by_text("Waiting for a worker")
    expect(waiting).to_be_visible()
    go(page, "Jobs")
    page.go_back()
    expect(waiting).to_be_visible()
    page.reload()
    expect(waiting).to_be_visible()
    press(page, "Get the update")
    account.limit(max_running=1)
    expect(page.locator(".sb-sentence")).to_have_text(TEXT)
    assert len(jobs_of(account)) == 1
