"""The page by keyboard, on a phone and in the dark."""

import pytest
from playwright.sync_api import expect

from tests.app.web.browsing import PHONE, create_topic, get_brief, get_digest, get_update, go, open_part, paste, press

TEXT = "The harbour closed on Monday after the storm."


def tab_to(page, control):
    expect(control).to_be_visible()
    for _ in range(40):
        page.keyboard.press("Tab")
        if control.evaluate("control => control === document.activeElement"):
            expect(control).to_have_css("outline-style", "solid")
            return
    pytest.fail(f"Tab never reaches {control}")


def test_the_keyboard_is_enough(tab, site, account):
    tab.goto(site.url)
    expect(tab.get_by_label("Key")).to_be_focused()
    tab.keyboard.type(f"{account.key}\n")
    tab_to(tab, tab.get_by_label("Article text"))
    tab.keyboard.type(TEXT)
    tab_to(tab, tab.get_by_label("Question"))
    tab.keyboard.type("What closed?\n")
    sentence = tab.locator(".sb-sentence a")
    tab_to(tab, sentence)
    tab.keyboard.press("Enter")
    expect(tab.locator("dialog [aria-current]")).to_be_focused()
    tab.keyboard.press("Escape")
    expect(sentence).to_be_focused()

    for control in (tab.get_by_role("link", name="Topics"), tab.get_by_role("button", name="New topic")):
        tab_to(tab, control)
        tab.keyboard.press("Enter")
    tab.keyboard.type("Storm\n")
    tab_to(tab, tab.get_by_label("Article text"))
    tab.keyboard.type(TEXT)
    tab_to(tab, tab.get_by_role("button", name="Get the update"))
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("heading", name="Brief 1")).to_be_visible()


@pytest.mark.parametrize("device", [PHONE])
def test_no_view_is_wider_than_a_phone(page, outside):
    def check_width():
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    unbroken = "W" * 60
    paste(page, f"{TEXT[:-1]} {unbroken}.", Title=unbroken, Date="2026-03-05")
    get_brief(page, unbroken)
    expect(page.locator(".sb-sentence")).to_be_in_viewport()
    check_width()
    go(page, "Digest")
    get_digest(page, unbroken)
    check_width()
    go(page, "Compare")
    expect(page.get_by_text("Both chose the same sentences.")).to_be_visible()
    check_width()
    create_topic(page, unbroken, unbroken)
    paste(page, TEXT, Title=unbroken)
    get_update(page, 1)
    check_width()
    open_part(page, "Articles")
    expect(page.locator(".rows")).to_be_visible()
    check_width()
    open_part(page, "Watch")
    page.get_by_label("Feeds, sites or pages").fill(f"{outside.url}/{unbroken}")
    page.get_by_label("Webhook").fill(f"{outside.url}/hook")
    press(page, "Run now")
    expect(page.get_by_role("alert")).to_contain_text("Every source failed")
    expect(page.locator(".rows")).to_have_count(2)
    check_width()
    for section, content in (("Topics", ".topics"), ("Jobs", "table")):
        go(page, section)
        expect(page.locator(content)).to_be_visible()
        check_width()


def test_the_page_follows_the_systems_dark_mode(page):
    def brightness(name):
        colour = page.evaluate("name => getComputedStyle(document.body)[name]", name)
        return sum(map(int, colour.strip("rgb()").split(",")))

    assert brightness("color") < brightness("backgroundColor")
    page.emulate_media(color_scheme="dark")
    assert brightness("color") > brightness("backgroundColor")
