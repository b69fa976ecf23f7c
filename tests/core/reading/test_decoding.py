import pytest
from hypothesis import given
from hypothesis import strategies as st

from surebrief.reading import decode

ENGLISH = "The levee broke on Monday, and the water filled the streets of the city.\r\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (ENGLISH + "It cost £5 million.", "cp1252"),
        (ENGLISH * 5000 + "José Muñoz said “no”.", "cp1252"),
        (ENGLISH + "The café’s owner said “no” — twice.", "mac_roman"),
        ("La rivière a débordé lundi, et les écoles restent fermées jusqu'à la fin de l'été.", "latin-1"),
        ("Rząd zatwierdził w poniedziałek pomoc na odbudowę miasta, w którym zginęło wiele osób.", "cp1250"),
        ("Правительство одобрило помощь на восстановление города после наводнения.", "cp1251"),
        ("政府は月曜日、洪水で被害を受けた町の復興のための支援を承認した。", "shift_jis"),
        ("政府周一批准了洪水后重建城市的援助计划。第一批款项将于周五发放。", "gbk"),
    ],
    ids=range(8),
)
def test_usual_encodings(text, encoding):
    assert decode(text.encode(encoding)) == text


@given(st.text(st.characters(categories=["L", "N", "P", "S", "Zs"])), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_unicode_is_never_misread(text, encoding):
    assert decode((ENGLISH + text).encode(encoding)) == ENGLISH + text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_terminal_codes_do_not_make_a_text_binary(encoding):
    text = "The \x1b[31mriver\x1b[0m rose.\x07"
    assert decode(text.encode(encoding)) == text


CAFE = "<p>The café’s owner said “no” — twice.</p>"


@pytest.mark.parametrize(
    ("opening", "charset"),
    [('<meta charset="utf-8">', None), ('<?xml version="1.0" encoding="UTF-8"?>', None), ("", "UTF-8")],
)
def test_a_stray_byte_does_not_garble_a_declared_encoding(opening, charset):
    assert decode((opening + CAFE).encode() + b"Jos\xe9", charset) == f"{opening}{CAFE}José"


def test_a_declaration_settles_a_text_too_short_to_guess():
    assert decode("Да".encode("koi8-r"), "koi8-r") == "Да"
    assert decode(b"The caf\xe9.", "no-such-charset") == "The café."


@pytest.mark.parametrize(("declared", "actual"), [("iso-8859-1", "utf-8"), ("utf-8", "cp1252"), ("utf-8", "utf-16")])
def test_a_page_saved_again_keeps_its_old_declaration(declared, actual):
    page = f'<meta charset="{declared}">{CAFE}'
    assert decode(page.encode(actual)) == page
