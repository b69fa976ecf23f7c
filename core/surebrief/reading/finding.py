"""From the paths that a user names to the files behind them, before any is read."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from surebrief.errors import InputError
from surebrief.reading.strays import PAGE_PARTS, OnSkip, parts_folders, why_stray

_URL = re.compile(r"https?://", re.IGNORECASE)
_SUFFIX = re.compile(r"\.[a-z][a-z\d]{0,7}$|~$")
_DIGITS = re.compile(r"(\d+)")


@dataclass(frozen=True, slots=True)
class Source:
    """`name` is the id of the source's document. A `found` file lay in a folder, and may be a stray.

    A `member` lay in an archive.
    """

    name: str
    kind: Literal["named", "found", "member", "url", "stdin"]
    location: str = ""

    @property
    def suffix(self) -> str:
        """Empty for a name like APW19981016.0240."""
        path = re.split("[?#]", self.location)[0].partition("://")[2].partition("/")[2] if self.kind == "url" else None
        match = _SUFFIX.search((self.name if path is None else path).lower())
        return match.group() if match else ""


def find_sources(paths: Iterable[str | os.PathLike[str]], on_skip: OnSkip) -> list[Source]:
    """Each file once, however often and by whatever route it is named."""
    sources: dict[str, Source] = {}
    here = Path.cwd()
    named = [os.fspath(path) for path in paths]
    page_parts = parts_folders(named)  # a shell's * names them beside their pages
    for given in named:
        if given == "-":
            sources[given] = Source("stdin", "stdin")
        elif _URL.match(given):
            # A password in the address must not reach the output.
            sources[given] = Source(re.sub(r"(?<=://)[^/?#]*@", "", given, count=1), "url", given)
        elif not given or not os.path.exists(given):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            raise InputError(f"{given[:200]}: No such file or folder.")
        elif given in page_parts:
            on_skip(_readable_name(given, here), PAGE_PARTS)
        elif Path(given).is_dir():
            for name, path in _walk(_readable_name(given, here), Path(given).resolve(), set(), on_skip):
                sources.setdefault(str(path), Source(name, "found", str(path)))
        else:
            sources[os.path.realpath(given)] = Source(_readable_name(given, here), "named", given)
    return list(sources.values())


def _readable_name(given: str, here: Path) -> str:
    """The same for `a.txt`, `./a.txt` and the full path."""
    path = Path(os.path.abspath(given))  # noqa: PTH100 (resolve would rename links)
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def _walk(name: str, folder: Path, visited: set[Path], on_skip: OnSkip) -> Iterator[tuple[str, Path]]:
    if folder in visited:
        return
    visited.add(folder)
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: natural_order(entry.name))
    except OSError as error:
        on_skip(name, f"{error.strerror}.")
        return
    page_parts = parts_folders(entry.name for entry in entries)
    for entry in entries:
        inner = entry.name if name == "." else f"{name.rstrip('/')}/{entry.name}"
        path = Path(os.path.realpath(entry) if entry.is_symlink() else entry)
        if cause := why_stray(entry.name, page_parts):
            on_skip(inner, cause)
        elif os.path.isdir(path):  # noqa: PTH112
            yield from _walk(inner, path, visited, on_skip)
        elif os.path.isfile(path):  # noqa: PTH113
            yield inner, path
        else:
            on_skip(inner, "It is not a regular file.")


def natural_order(name: str) -> tuple[list[str], str]:
    """part2 before part10."""
    return [piece.zfill(20) if piece.isdigit() else piece for piece in _DIGITS.split(name.casefold())], name
