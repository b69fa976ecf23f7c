"""Chromium, and the steps that a user takes on the page."""

import shutil
from contextlib import contextmanager
from html import escape
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.fixtures import BACKENDS

CHROMIUM = shutil.which("chromium")
STORY = Path(__file__).parents[3] / "examples" / "story"
FIRST, LATER = (sorted((STORY / part).iterdir()) for part in ("first", "later"))
INBOX = STORY.parent / "inbox.rss"
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

ON_BOTH_BACKENDS = pytest.mark.parametrize("backend", BACKENDS)

expect.set_options(timeout=30_000)


@contextmanager
def chromium():
    """With the back/forward cache, which people have and Playwright turns off."""
    options = {"executable_path": CHROMIUM, "args": _FLAGS, "ignore_default_args": ["--disable-back-forward-cache"]}
    with sync_playwright() as playwright, playwright.chromium.launch(**options) as browser:
        yield browser


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def go(page, section):
    page.get_by_role("navigation", name="Sections").get_by_role("link", name=section).click()
    expect(page).to_have_title(f"{section} · Surebrief")


def sign_in(page, key):
    page.get_by_label("Key").fill(key)
    press(page, "Sign in")


def choose(page, files):
    with page.expect_file_chooser() as chooser:
        press(page, "Choose files")
    chooser.value.set_files(files)


def drop(page, paths):
    """Drag files or folders from the desktop onto the page."""
    data = {"items": [], "files": [*map(str, paths)], "dragOperationsMask": 1}
    devtools = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": step, "x": 200, "y": 200, "data": data})


def paste(page, text, **details):
    page.get_by_label("Article text").fill(text)
    for label, value in details.items():
        page.get_by_role("group", name="Articles").get_by_role("textbox", name=label).fill(value)
    press(page, "Add to the list")
    expect(page.locator(".articles .reading")).to_have_count(0)


def get_brief(page, question="", kind="Brief"):
    page.get_by_label("Question").fill(question)
    press(page, f"Get the {kind.lower()}")
    region = page.get_by_role("region", name=kind)
    expect(region.get_by_role("heading", name=question or kind, exact=not question, level=2)).to_be_visible()


def get_digest(page, question=""):
    get_brief(page, question, "Digest")


def create_topic(page, name, question=""):
    go(page, "Topics")
    press(page, "New topic")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Question").fill(question)
    press(page, "Create topic")


def open_topic(page, account, texts=(), **settings):
    """Make a topic through the API and go to it. Gives its path in the API."""
    topic = account.api.post("/v1/topics", json={"name": "Storm", **settings}).raise_for_status().json()
    path = f"/v1/topics/{topic['id']}"
    if texts:
        account.api.post(f"{path}/articles", json={"documents": texts}).raise_for_status()
    page.goto(f"{account.site.url}/#/topics/{topic['id']}")
    expect(page.get_by_role("heading", name=topic["name"], level=1)).to_be_visible()
    return path


def open_part(page, name):
    link = page.get_by_role("navigation", name="Parts of the topic").get_by_role("link", name=name)
    link.click()
    expect(link).to_have_attribute("aria-current", "page")


def confirm(page, verb):
    press(page.get_by_role("dialog"), verb)
    expect(page.get_by_role("dialog")).to_be_hidden()


def get_update(page, number):
    press(page, "Get the update")
    expect(page.get_by_role("heading", name=f"Brief {number}", exact=True)).to_be_visible()


def save(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value


def sentences(within):
    return within.locator(".sb-sentence").all_inner_texts()


def upload(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def opml(titles, encoding="utf-8"):
    """An upload that lists feeds, from their titles by address."""
    outlines = "".join(f'<outline text="{escape(title)}" xmlUrl="{url}"/>' for url, title in titles.items())
    text = f'<?xml version="1.0" encoding="{encoding}"?><opml><body>{outlines}</body></opml>'
    return upload("feeds.opml", text.encode(encoding))
