import pytest

import surebrief

PROSE = ["The river broke through the levee at Millbank on Monday.", "Rescuers took 40 people from the roofs by boat."]


def chosen(text):
    return surebrief.summarize(text, sentences=20).text.splitlines()


@pytest.mark.parametrize(
    "furniture",
    [
        "River breaks through the levee at Millbank",
        "Will the levee at Millbank ever be safe?",
        "By Ana Roca and Tom Webb, Staff Writers.",
        "Photo: The river pours through the levee at Millbank on Monday.",
        "Rescuers carry a child from a house in Millbank. (AP Photo/Ana Roca)",
        "Mayor Ana Roca (left) visited the levee at Millbank.",
        "In this March 4, 2024 photo, water pours through the levee.",
        "Sign up for our daily newsletter to get the latest on the levee.",
        "We use cookies to improve your experience.",
        "Copyright 2024 The Calder Post. All rights reserved.",
        "Read more: How the levee at Millbank failed.",
        "Tom Webb contributed to this report.",
        "(Reporting by Ana Roca; Editing by Tom Webb.)",
        "FILE - Residents wade through floodwater in Millbank in 2019.",
        "Figure 2. Water levels in Millbank since 1990.",
        "Agency writers Ana Roca in London and Tom Webb in Paris contributed.",
        "This is a developing story. Check back for updates.",
        "Updated: March 4, 2024, 10:15 a.m.",
        "Published: 2025-03-14 ",
        "The post Levee breaks appeared first on The Calder Post.",
        "Continue reading at the Calder Post.",
        "The river broke through the old wall at Millb… [+2140 chars]",
        "You are receiving this because you live in Millbank.",
        "\t".join(["Millbank levee"] * 9),
        "Tous droits réservés.",
        "Click here to see the map of the flood.",
    ],
)
def test_furniture_is_never_chosen(furniture):
    assert chosen("\n\n".join([furniture, *PROSE])) == PROSE


@pytest.mark.parametrize(
    "sentence",
    [
        "The court ruled that the photo was protected by copyright.",
        "Sen. Ana Roca (R) said voters would sign the petition.",
        "By Monday the water had reached Calder Hall.",
        "Reporting by the Ledger showed that the levee had never been inspected.",
        "The site uses cookies to track children, the regulator said.",
        "Sign up rates for flood insurance doubled last year.",
        "Reporters at the Associated Press (AP) - America's largest agency - went on strike.",
        "The bakery sold cookies to raise money.",
    ],
)
def test_prose_with_the_same_words_stays(sentence):
    assert sentence in chosen("\n\n".join([sentence, *PROSE]))


def test_a_title_repeated_in_the_text_is_no_sentence():
    title = "The levee at Millbank has failed."
    assert chosen({"title": title, "text": "\n".join([title, *PROSE])}) == PROSE


def test_text_without_prose_still_gives_a_summary():
    assert chosen("Flood hits town") == ["Flood hits town"]


@pytest.mark.parametrize("mark", ["\n- ", "\n\n"])
def test_list_items_are_prose(mark):
    lines = ["The council agreed on these steps:", "Repair the levee by June", "Rebuild the school"]
    assert chosen(f"{mark.join(lines)}\n\n{PROSE[0]}") == [*lines, PROSE[0]]


def test_a_press_release_ends_at_its_standing_text():
    profile = ["About Kelvar Marine", "Kelvar Marine builds rescue boats for the river."]
    assert chosen("\n\n".join([*PROSE, *profile])) == PROSE
    assert chosen("\n\n".join([*profile, *PROSE])) == [profile[1], *PROSE]
