"""What holds for every format."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import surebrief
from benchmarks.formats import WRITERS
from surebrief import Document, InputError
from surebrief.reading import read_bytes

PARAGRAPHS = [
    "A levee on the River Ansel collapsed early on Monday and flooded the east of Port Calder, where the water reached "
    "the ceiling of the café on Tanner Street within an hour.",
    "“We will not stop when it gets dark,” fire chief Dana Okoro said, as crews from Smith & Sons brought more boats.",
    "The river peaked at 7.8 metres. That is the highest level since records began in 1911.",
]
ARTICLE = Document("\n\n".join(PARAGRAPHS), "a1", "Levee breaks at Port Calder", "2025-03-10")
FILES = {suffix: write([ARTICLE]) for suffix, write in WRITERS.items()}
TEXTUAL = [suffix for suffix in FILES if suffix not in (".pdf", ".docx", ".xlsx", ".zip")]


@pytest.mark.parametrize("suffix", FILES)
def test_text_title_and_date_are_kept(suffix):
    [document] = read_bytes(FILES[suffix], f"news{suffix}")
    assert document.text == (FILES[suffix].decode() if suffix == ".txt" else ARTICLE.text)
    assert (document.title, document.date[:10]) == (ARTICLE.title, ARTICLE.date)
    sentences = surebrief.summarize(document, sentences=10).sentences
    assert " ".join(document.text[each.start : each.end] for each in sentences) == " ".join(PARAGRAPHS)


@pytest.mark.parametrize("suffix", sorted(FILES.keys() - {".md", ".txt"}))
@pytest.mark.parametrize("name", ["stdin", "misnamed.txt"])
def test_content_tells_the_format(suffix, name):
    assert [each.text for each in read_bytes(FILES[suffix], name)] == [ARTICLE.text]


@pytest.mark.parametrize("suffix", TEXTUAL)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_encodings_give_the_same_document(suffix, encoding):
    name = f"NEWS{suffix.upper()}"
    assert read_bytes(FILES[suffix].decode().encode(encoding), name) == read_bytes(FILES[suffix], name)


@pytest.mark.parametrize("suffix", FILES)
def test_binary_is_refused_by_name(suffix):
    with pytest.raises(InputError, match=rf"^photo\{suffix}: It is (binary|corrupt)"):
        read_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4 + bytes(64), f"photo{suffix}")


@pytest.mark.parametrize("suffix", FILES)
@given(st.floats(0, 1), st.integers(0, 300), st.binary(max_size=4) | st.sampled_from([b"<", b'"', b"\n", b"&#0;"]))
def test_damage_gives_documents_or_a_message(suffix, place, lost, inserted):
    at = int(place * len(FILES[suffix]))
    try:
        documents = read_bytes(FILES[suffix][:at] + inserted + FILES[suffix][at + lost :], f"news{suffix}")
    except InputError as error:
        assert str(error).startswith(f"news{suffix}: ")
    else:
        assert all(each.id and each.text.strip() for each in documents)


def test_plain_text_imports_no_other_format(tmp_path):
    (tmp_path / "news.txt").write_bytes(FILES[".txt"])
    code = "import sys; from surebrief.reading import read; read(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True).split()
    assert not {
        "trafilatura",
        "lxml",
        "pypdfium2",
        "openpyxl",
        "dateparser",
        "w3lib",
        "multiprocessing",
        "feedparser",
        "markdown_it",
        "httpx",
    } & set(loaded)
