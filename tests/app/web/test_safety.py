"""Signing in, and what articles and other sites cannot do in a browser."""

import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import Error, expect

from surebrief_storage import tenants
from tests.app.web.browsing import (
    choose,
    create_topic,
    get_brief,
    get_digest,
    get_update,
    go,
    open_part,
    opml,
    paste,
    press,
    sign_in,
    upload,
)
from tests.support.processes import eventually

MARKUP = "\"'></template><img class=planted src=x><script class=planted>alert(1)</script>"
TEXT = "The harbour closed on Monday after the storm."


@pytest.fixture
def other_site(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        (tmp_path / "index.html").write_text('<!doctype html><link rel="icon" href="data:,"><body>')
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_signing_in_and_out(tab, site, account, tolerated):
    tolerated.append("401")
    tab.goto(site.url)
    for wrong in ("sb_wrong", "clé ключ"):
        sign_in(tab, wrong)
        expect(tab.get_by_role("alert")).to_contain_text("not accepted")
    sign_in(tab, f" {account.key} ")
    expect(tab.get_by_text(account.name)).to_be_visible()
    tab.reload()
    expect(tab.get_by_text(account.name)).to_be_visible()
    paste(tab, TEXT)
    tab.reload()
    expect(tab.get_by_text("1 added")).to_be_visible()
    assert tab.context.storage_state() == {"cookies": [], "origins": []}
    press(tab, "Sign out")
    expect(tab.get_by_label("Key")).to_be_empty()
    assert tab.evaluate("sessionStorage.length") == 0


@pytest.mark.parametrize("same_account", [True, False])
def test_work_outlives_a_revoked_key_but_only_for_its_owner(page, site, account, stranger, tolerated, same_account):
    tolerated.append("401")
    paste(page, TEXT)
    new_key = tenants.rotate(site.db, account.tenant.id)
    press(page, "Get the brief")
    expect(page.get_by_role("alert")).to_contain_text("no longer valid")
    sign_in(page, new_key if same_account else stranger.key)
    expect(page.locator("#tenant")).to_have_text((account if same_account else stranger).name)
    expect(page.get_by_role("heading", name="New brief")).to_be_visible()
    expect(page.locator(".articles li")).to_have_count(int(same_account))
    page.reload()
    expect(page.get_by_role("heading", name="New brief")).to_be_visible()
    expect(page.locator(".articles li")).to_have_count(int(same_account))


def test_back_after_signing_out_does_not_restore_a_cached_page(page, site, other_site):
    def back():
        # A cached page sends no load event for Playwright to wait for.
        with suppress(Error):
            page.evaluate("history.back()")

    def state():
        with suppress(Error):
            return page.evaluate("[location.origin, window.isCached ?? false, document.body.innerText]")
        return [None, None, ""]

    paste(page, TEXT)
    page.evaluate("addEventListener('pageshow', ({persisted}) => (window.isCached = persisted))")
    page.goto(other_site)
    back()
    eventually(lambda: TEXT[:20] in state()[2])
    assert state()[:2] == [site.url, True]

    page.goto(other_site)
    page.goto(site.url)
    press(page, "Sign out")
    expect(page.get_by_label("Key")).to_be_visible()
    for origin in (other_site, site.url):
        back()
        eventually(lambda origin=origin: state()[0] == origin)
    shown = eventually(lambda: state()[2].strip())
    assert "Sign in" in shown
    assert page.evaluate("[sessionStorage.length, document.body.textContent.includes('harbour')]") == [0, False]


def test_markup_stays_text_in_every_view(page, outside):
    def check(shown):
        expect(shown).to_contain_text(MARKUP)
        expect(page.locator(".planted, a[href^='javascript']")).to_have_count(0)

    def add_articles():
        paste(page, f"The sign at the harbour read {MARKUP} on Monday.", Title=MARKUP, Link="javascript:alert(1)")
        paste(page, TEXT, Link=f"https://herald.example/{MARKUP}")
        choose(page, [upload("<img class=planted src=x>.txt", b"Ferries resumed on Tuesday morning.")])
        expect(page.locator(".articles .ready")).to_have_count(3)

    add_articles()
    check(page.locator(".articles"))
    get_brief(page, MARKUP)
    check(page.locator(".sb-sources"))
    page.locator(".sb-sentence a", has_text="planted").first.click()
    check(page.locator("dialog h2"))
    check(page.locator("dialog .sb-text"))
    press(page, "Close")
    go(page, "Digest")
    get_digest(page)
    check(page.locator(".digest"))
    go(page, "Compare")
    check(page.get_by_role("region", name="First brief"))
    create_topic(page, MARKUP, MARKUP)
    check(page.locator(".topic h1"))
    add_articles()
    get_update(page, 1)
    check(page.locator(".timeline"))
    open_part(page, "Articles")
    check(page.locator(".rows"))
    open_part(page, "Watch")
    page.get_by_label("OPML file").set_input_files(opml({f"{outside.url}/feed": MARKUP}))
    press(page, "Save")
    check(page.get_by_role("region", name="Sources"))
    for section, content in (("Topics", ".topics"), ("Jobs", "table")):
        go(page, section)
        check(page.locator(content))


def test_the_policy_would_stop_markup_that_got_through(page, tolerated):
    tolerated.append("TrustedHTML")
    attempt = "markup => { try { document.body.innerHTML = markup } catch (error) { return error.name } }"
    assert page.evaluate(attempt, MARKUP) == "TypeError"


def test_another_site_can_neither_use_the_sign_in_nor_frame_the_page(page, site, account, other_site, tolerated):
    tolerated += ["CORS", "ERR_FAILED", "401", "ERR_BLOCKED_BY_RESPONSE", "frame-ancestors"]
    page.goto(other_site)
    post = """([url, options]) => fetch(url, {method: "POST", body: '{"name": "planted"}', ...options})
        .then(response => response.ok, () => false)"""
    with_json = {"headers": {"Content-Type": "application/json"}, "credentials": "include"}
    for options in (with_json, {"mode": "no-cors", "credentials": "include"}):
        assert not page.evaluate(post, [f"{site.url}/v1/topics", options])
    assert account.api.get("/v1/topics").json()["items"] == []
    with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
        page.evaluate("src => document.body.append(Object.assign(document.createElement('iframe'), {src}))", site.url)
