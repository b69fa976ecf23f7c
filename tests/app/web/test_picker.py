"""The page reads what is dropped or pasted as the command line does."""

import pytest
from playwright.sync_api import expect

from surebrief.reading import read
from tests.app.web.browsing import choose, drop, get_brief, paste, press, sentences, upload

TEXT = "Ferry crews in Norwick began a strike on Friday, halting all 42 daily crossings to the outer islands."
OTHER = "Talks between the union and the ferry company resume on Monday at the town hall."
STRAY = "Permission is hereby granted to anyone who obtains a copy of this script."


def rows(page):
    return page.locator(".articles li")


def dialog_field(page, label):
    return page.get_by_role("dialog").get_by_role("textbox", name=label)


@pytest.fixture
def folder(tmp_path):
    files = {
        "strike.html": f"<html><body><article><p>{TEXT}</p></article></body></html>",
        "strike_files/js": f"/* {STRAY} */",
        "strike_files/frame.html": f"<html><body><p>{STRAY}</p></body></html>",
        "more/talks.txt": OTHER,
        "README.md": STRAY,
        "tool.js": f"// {STRAY}",
        ".hidden/notes.txt": STRAY,
    }
    for name, text in files.items():
        (tmp_path / "news" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "news" / name).write_text(text)
    return tmp_path / "news"


def test_a_dropped_folder_skips_what_the_command_line_skips(page, folder, monkeypatch):
    monkeypatch.chdir(folder.parent)
    skipped = []
    documents = read("news", on_skip=lambda name, cause: skipped.append(f"{name}: {cause}"))
    drop(page, [folder])
    page.get_by_text("Skipped 4 items in news").click()
    assert sorted(page.locator(".skipped .hint").all_inner_texts()) == sorted(skipped)
    get_brief(page)
    assert sentences(page) == [each.text for each in documents] == [OTHER, TEXT]


def test_a_page_dropped_beside_its_parts_is_one_article(page, folder):
    drop(page, [folder / "strike.html", folder / "strike_files"])
    expect(page.get_by_text("1 added")).to_be_visible()
    get_brief(page)
    assert sentences(page) == [TEXT]


def test_pasted_text_gives_up_its_title_and_date_unless_they_are_typed(page):
    top = "Ferry strike halts Norwick harbour\nPublished: 14 March 2025\n\n"
    paste(page, top + TEXT)
    paste(page, top + OTHER, Date="19 March 2025", Publisher="Island Courier")
    expect(rows(page)).to_contain_text(["Norwick harbour14 Mar 2025", "Norwick harbourIsland Courier · 19 Mar 2025"])


def test_a_readers_note_is_shown(page):
    paste(page, f"Ferry strike\n03/04/2025\n\n{TEXT}")
    expect(rows(page)).to_contain_text("left undated")


@pytest.mark.parametrize(("route", "body"), [("folder", ["news/a.txt"] * 100_000), ("details", {"url": "a" * 20_000})])
def test_the_small_routes_need_a_key_and_a_small_body(site, account, route, body):
    assert site.client().post(f"/web/{route}", json=[]).status_code == 401
    assert account.api.post(f"/web/{route}", json=body).status_code == 413
    assert account.api.post(f"/web/{route}", json=7).status_code == 422


def test_a_pasted_link_is_no_article(page, tolerated):
    tolerated.append("422")
    page.get_by_label("Article text").fill("https://news.example/ferry-strike")
    press(page, "Get the brief")
    expect(page.get_by_role("alert")).to_contain_text("It is a link, not an article")
    expect(page.get_by_text("1 added")).to_be_hidden()


def test_a_bad_date_is_refused_at_once_and_can_be_mended(page, tolerated):
    tolerated.append("422")
    paste(page, TEXT, Date="03/04/2025", Link="news.example/strike")
    expect(rows(page)).to_contain_text("is ambiguous")
    page.get_by_role("button", name="Edit").click()
    press(page, "Save")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("is ambiguous")
    dialog_field(page, "Date").fill("3 April 2025")
    press(page, "Save")
    expect(rows(page)).to_contain_text("3 Apr 2025")
    get_brief(page)
    page.get_by_role("link", name=TEXT).click()
    expect(page.get_by_role("dialog").get_by_role("link")).to_have_attribute("href", "https://news.example/strike")


def test_an_added_file_can_be_edited(page):
    choose(page, [upload("a.txt", f"Ferry strike\n2025-03-14 18:30\n\n{TEXT}".encode())])
    press(page, "Edit Ferry strike")
    expect(dialog_field(page, "Date")).to_have_value("2025-03-14T18:30:00")
    dialog_field(page, "Text").fill(OTHER)
    dialog_field(page, "Title").fill("Talks resume")
    press(page, "Save")
    expect(rows(page)).to_contain_text("Talks resume14 Mar 2025")
    get_brief(page)
    assert sentences(page) == [OTHER]


def test_a_file_added_twice_counts_once(page):
    for _ in range(2):
        choose(page, [upload("a.txt", TEXT.encode())])
    expect(page.locator("#announcer")).to_have_text("a.txt was already added.")
    expect(rows(page)).to_have_count(1)
    expect(page.get_by_text("1 added")).to_be_visible()


@pytest.mark.parametrize("status", [429, 503, None])
def test_a_file_that_failed_for_a_passing_cause_can_be_tried_again(page, tolerated, status):
    tolerated += ["429", "503", "422", "ERR_FAILED"]
    page.route("**/web/files?name=a.txt", lambda route: route.fulfill(status=status) if status else route.abort())
    choose(page, [upload("a.txt", TEXT.encode()), upload("empty.txt", b" ")])
    expect(page.locator(".articles .refused")).to_have_count(2)
    expect(page.get_by_role("button", name="Retry")).to_have_count(1)
    press(page, "Get the brief")
    expect(page.get_by_role("alert")).to_contain_text("“a.txt” was not added")
    page.unroute_all()
    press(page, "Retry a.txt")
    expect(page.get_by_text("1 added")).to_be_visible()


def test_a_picker_restores_what_another_saved(page):
    given = {
        "entries": [{"name": "a.txt", "documents": [{"id": "a.txt", "text": TEXT}]}, {"draft": {"text": OTHER}}],
        "draft": {"text": STRAY, "title": "Typed"},
    }
    script = """async (given) => {
      const { Picker } = await import("./assets/js/picker.js");
      const [one, other] = [new Picker(), new Picker()];
      one.restore(given);
      other.restore(JSON.parse(JSON.stringify(one.saved())));
      let changes = 0;
      other.element.addEventListener("articleschanged", () => changes++);
      return [(await other.collect()).documents.map(({ text, title }) => [text, title ?? null]), changes > 0];
    }"""
    assert page.evaluate(script, given) == [[[TEXT, None], [OTHER, None], [STRAY, "Typed"]], True]
