import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from surebrief import Component, Document, InputError, PluginError, Registry, hookimpl
from surebrief.reading import MAX_FILE_BYTES, TooLargeError, opening, read


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text="It rained."):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def ids(*paths):
    return [document.id for document in read(paths)]


def test_files_are_distinct_and_count_once():
    for name in ("a/10.txt", "a/2.txt", "b/2.txt"):
        write(name)
    Path("b/link.txt").symlink_to("2.txt")
    Path("b/loop").symlink_to(".")
    assert ids("a/", "./a/2.txt", Path("b").absolute()) == ["a/2.txt", "a/10.txt", "b/2.txt"]
    assert ids(".") == ["a/2.txt", "a/10.txt", "b/2.txt"]


def test_records_keep_their_ids_unless_they_clash():
    write("a.jsonl", '{"id": 1, "text": "A."}\n{"id": "x", "text": "X."}\n{"text": "B."}')
    write("b.csv", "id,text\n1,C.\n1,D.\nx,X.\n")
    assert ids("a.jsonl") == ["1", "x", "a.jsonl#3"]
    assert ids("a.jsonl", "b.csv") == ["a.jsonl#1", "x", "a.jsonl#3", "b.csv#1", "b.csv#1~2"]


def test_strays_are_skipped_and_listed():
    for name in ("news.txt", "APW19981016.0240", "photo.png", "broken.pdf", ".DS_Store", "news.txt~", "README.md"):
        write(name)
    write("empty.txt", "\n")
    write("package.json", '{"name": "x"}')
    os.mkfifo("pipe.txt")
    skipped = {}
    assert [each.id for each in read(".", on_skip=skipped.__setitem__)] == ["APW19981016.0240", "news.txt"]
    assert skipped.keys() == {each.name for each in Path().iterdir()} - {"APW19981016.0240", "news.txt"}
    assert "corrupt" in skipped["broken.pdf"]
    with pytest.warns(UserWarning, match="Skipped"), pytest.raises(InputError, match=r"^broken\.pdf: It is corrupt"):
        read([".", "broken.pdf"])


def test_missing_file():
    with pytest.raises(InputError, match=r"^gone\.txt: No such file"):
        read("gone.txt")


def test_a_file_past_the_limit_is_refused_even_in_a_folder():
    write("news/huge.txt")
    os.truncate("news/huge.txt", MAX_FILE_BYTES * 50)
    with pytest.raises(TooLargeError, match=r"news/huge\.txt: It is larger than 200 MB"):
        read("news")


def test_a_folder_past_the_limit_is_refused_unread():
    for name in "abc":
        write(f"{name}.txt")
        os.truncate(f"{name}.txt", MAX_FILE_BYTES // 2)
    with pytest.raises(TooLargeError, match="300 MB of plain text"):
        read(".", on_progress=lambda *arguments: pytest.fail("A file was opened."))


def test_an_empty_named_file_is_listed_beside_others():
    write("a.txt")
    write("empty.csv", "id,text\n")
    assert read("empty.csv") == []
    with pytest.warns(UserWarning, match="Skipped empty.csv: It has no text"):
        assert ids("a.txt", "empty.csv") == ["a.txt"]


def test_endless_standard_input_is_refused(monkeypatch):
    chunk = b"a" * 2**20
    monkeypatch.setattr("sys.stdin", SimpleNamespace(buffer=SimpleNamespace(read=lambda size: chunk)))
    with pytest.raises(TooLargeError, match="stdin: It is larger"):
        read("-")


def test_reading_stops_once_the_total_is_past_the_limit(monkeypatch):
    monkeypatch.setattr(opening, "MAX_CHARACTERS", 15)
    for name in "abc":
        write(f"{name}.txt")
    with pytest.raises(TooLargeError, match=r"b\.txt takes it past 15 characters"):
        read(".")


def registry_reading(suffix, result):
    class Outside(Component, frozen=True):
        name = "outside"
        formats = (suffix,)

        def read(self, data, name):
            return result(data)

    class Plugin:
        @hookimpl
        def surebrief_readers(self):
            return [Outside]

    return Registry([Plugin()])


@pytest.mark.parametrize("suffix", [".note", ".txt"])
def test_an_outside_reader_adds_or_takes_over_a_format(suffix):
    write(f"a{suffix}")
    registry = registry_reading(suffix, lambda data: [Document(data.decode().upper())])
    assert read(".", registry=registry) == [Document("IT RAINED.", f"a{suffix}")]


@pytest.mark.parametrize("result", [lambda data: [data], lambda data: 1 / 0])
def test_a_faulty_reader_is_named(result):
    write("a.note")
    with pytest.raises(PluginError, match="reader 'outside'"):
        read(".", registry=registry_reading(".note", result))


@pytest.mark.parametrize("folder", ["page_files", "page-Dateien"])
def test_a_pages_parts_are_skipped_even_when_a_shell_names_them(folder):
    write("page.html", "<p>It rained.</p>")
    write(f"{folder}/frame.html", "<p>Buy now.</p>")
    with pytest.warns(UserWarning, match="parts of a saved web page"):
        assert ids("page.html", folder) == ids(".") == ["page.html"]
