"""Comparing recipes and weights in a browser."""

from playwright.sync_api import expect

import surebrief
from surebrief.reading import read
from tests.app.web.browsing import FIRST, choose, get_brief, go, paste, press, sentences

QUESTION = "Describe the flood and the levee."
TEXT = "The harbour closed on Monday after the storm."
OTHER = "Ferries to the islands resumed on Tuesday morning."


def lines(**arguments):
    return surebrief.summarize(read(FIRST), QUESTION, **arguments).text.splitlines()


def at_weight_zero(page):
    """Gives the first side, and its sentences at the weights 0 and 10, for a length at which they differ."""

    def at_the_extremes(words):
        return [lines(words=words, options={"pagerank": {"certainty_weight": weight}}) for weight in (0, 10)]

    words = next(words for words in range(100, 500, 50) if len({*map(frozenset, at_the_extremes(words))}) == 2)
    choose(page, FIRST)
    page.get_by_label("Length in words").fill(str(words))
    get_brief(page, QUESTION)
    go(page, "Compare")
    side = page.get_by_role("region", name="First brief")
    expect(side.locator(".sb-claim").first).to_be_visible()
    side.get_by_role("slider").press("Home")
    expect(side).to_contain_text("From weight 1 to 0")
    return side, *at_the_extremes(words)


def test_two_recipes_stand_side_by_side(page):
    go(page, "Compare")
    choose(page, FIRST)
    page.get_by_label("Question").fill(QUESTION)
    page.get_by_label("Second recipe").select_option("whusum")
    press(page, "Compare")
    first, second = lines(), lines(recipe="whusum")
    sides = [page.get_by_role("region", name=f"{place} brief") for place in ("First", "Second")]
    expect(page.locator(".verdict")).to_contain_text("in common")
    for side, own, other in zip(sides, (first, second), (second, first), strict=True):
        assert sentences(side) == own
        assert sentences(side.locator(".sb-claim", has_text="Only here")) == [each for each in own if each not in other]
    assert sides[0].bounding_box()["y"] == sides[1].bounding_box()["y"]


def test_moving_the_weight_shows_what_came_in_and_what_dropped_out(page):
    side, blind, strict = at_weight_zero(page)
    side.get_by_role("slider").press("End")
    expect(side).to_contain_text("From weight 0 to 10")
    assert sentences(side) == strict
    assert sentences(side.locator(".sb-claim", has_text="Came in")) == [each for each in strict if each not in blind]
    assert side.locator("del").all_inner_texts() == [each for each in blind if each not in strict]


def test_a_drag_with_a_pause_is_compared_with_where_it_began(page):
    side, blind, strict = at_weight_zero(page)
    box = side.get_by_role("slider").bounding_box()
    left, width, middle = box["x"], box["width"], box["y"] + box["height"] / 2
    page.mouse.move(left + 6, middle)
    page.mouse.down()
    page.mouse.move(left + 0.8 * width, middle)
    expect(side).to_contain_text("From weight 0 to 8")
    page.mouse.move(left + width, middle)
    page.mouse.up()
    expect(side).to_contain_text("From weight 0 to 10")
    assert side.locator("del").all_inner_texts() == [each for each in blind if each not in strict]


def test_compare_opens_on_what_the_form_holds_and_names_its_question(page):
    paste(page, TEXT)
    get_brief(page, "What closed?")
    press(page, "Remove all")
    paste(page, OTHER)
    page.get_by_label("Question").fill("What resumed?")
    go(page, "Compare")
    expect(page.locator(".sb-sentence")).to_have_text([OTHER, OTHER])
    expect(page.get_by_role("heading", name="What resumed?")).to_be_visible()
    go(page, "Brief")
    press(page, "Remove all")
    go(page, "Compare")
    expect(page.get_by_text("Nothing to compare yet")).to_have_count(2)


def test_a_result_is_marked_while_the_form_differs_from_what_was_asked(page):
    paste(page, TEXT)
    get_brief(page, "What closed?")
    mark = page.get_by_text("The form has changed")
    page.get_by_label("Question").fill("What resumed?")
    expect(mark).to_be_visible()
    page.get_by_label("Question").fill("What closed?")
    expect(mark).to_be_hidden()
    paste(page, OTHER)
    expect(mark).to_be_visible()
