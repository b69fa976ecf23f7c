import zipfile

import pytest

from benchmarks.formats import WRITERS, zip_of
from surebrief import Document, InputError
from surebrief.reading import Archive, TooLargeError, archives, read, read_bytes

WORD = WRITERS[".docx"]([Document("It poured.", "a", "Rain", "2025-03-14")])


def test_an_archive_is_read_as_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    strays = {
        "README.md": "Read me.",
        "__MACOSX/._b.txt": "x",
        "a.png": "x",
        "bad.pdf": "x",
        "in.zip": zip_of({"c.txt": "C."}),
    }
    (tmp_path / "news.zip").write_bytes(zip_of({"b.txt": "It rained.", "more/a.docx": WORD, "empty.txt": "", **strays}))
    skipped = {}
    documents = read(".", on_skip=skipped.__setitem__)
    assert [(each.id, each.text) for each in documents] == [
        ("news.zip/b.txt", "It rained."),
        ("news.zip/more/a.docx", "It poured."),
    ]
    assert skipped.keys() == {f"news.zip/{name.split('/')[0]}" for name in (*strays, "empty.txt")}
    assert "archive inside an archive" in skipped["news.zip/in.zip"]


def test_an_archive_that_inflates_is_refused_unread(monkeypatch):
    monkeypatch.setattr("surebrief.reading.opening.MAX_FILE_BYTES", 1_000_000)
    monkeypatch.setattr(Archive, "read", lambda *arguments: pytest.fail("A member was inflated."))
    with pytest.raises(TooLargeError, match="inflates past 1 MB"):
        read_bytes(zip_of({f"{number}.txt": "a" * 400_000 for number in range(3)}), "news.zip")


def test_reading_spends_the_limit():
    archive = Archive(zip_of({"a": "a" * 60}), limit=100)
    assert archive.read("a") == b"a" * 60
    with pytest.raises(TooLargeError):
        archive.read("a")


def test_too_many_members(monkeypatch):
    monkeypatch.setattr(archives, "MAX_MEMBERS", 2)
    with pytest.raises(TooLargeError, match="more than 2 files"):
        read_bytes(zip_of(dict.fromkeys("abc", "It rained.")), "news.zip")


def locked(data):
    flags = data.index(b"PK\x01\x02") + 8
    return data[:flags] + b"\x01" + data[flags + 1 :]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zip_of({"a.txt": "It rained."}, zipfile.ZIP_BZIP2), "unusual method"),
        (locked(zip_of({"a.txt": "It rained."})), "encrypted"),
        (zip_of({"ppt/presentation.xml": "<p/>"}), r"No reader takes \.pptx"),
        (
            zip_of({"mimetype": "application/epub+zip", "a.html": "<p>It rained.</p>"}),
            "No reader takes application/epub",
        ),
    ],
    ids=range(4),
)
def test_archives_that_cannot_be_read(data, cause):
    with pytest.raises(InputError, match=cause):
        read_bytes(data, "stdin")
