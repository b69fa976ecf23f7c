"""What a folder holds besides articles. Folders on disk, archives and folders dropped on the page share these rules."""

from collections import defaultdict
from collections.abc import Callable, Iterable

OnSkip = Callable[[str, str], object]

PAGE_PARTS = "It holds the parts of a saved web page."
_PROJECT_FILES = frozenset({"readme", "license", "licence", "makefile", "dockerfile"})
# Browsers name the folder in their user's language.
_PARTS_ENDINGS = """_files .files -Dateien _fichiers _archivos _arquivos _ficheiros _bestanden _file -filer _pliki
    _soubory _tiedostot _dosyalar""".split()


def parts_folders(names: Iterable[str]) -> set[str]:
    """The names under which a browser would have saved the pictures and scripts of the pages among `names`."""
    pages = (name.rpartition(".")[0] for name in names if name.lower().endswith((".html", ".htm")))
    return {page + ending for page in pages for ending in _PARTS_ENDINGS}


def why_stray(name: str, page_parts: set[str]) -> str | None:
    """The cause for skipping a folder's entry, if its name shows one."""
    if name.startswith((".", "~$", "__MACOSX")):
        return "It is hidden."
    if name in page_parts:
        return PAGE_PARTS
    if name.lower().removesuffix(".md").removesuffix(".txt") in _PROJECT_FILES:
        return "It is about the folder. Name it to have it read."
    return None


def without_strays(paths: Iterable[str], on_skip: OnSkip) -> list[str]:
    """From a listing such as `news/a.txt`, whose first level the user named. A skipped folder is reported once."""
    listing = {path: path.rpartition("/") for path in paths}
    files: defaultdict[str, list[str]] = defaultdict(list)
    for folder, _, name in listing.values():
        files[folder].append(name)
    page_parts = defaultdict(set, {folder: parts_folders(names) for folder, names in files.items()})

    def first_stray(path: str) -> tuple[str, str] | None:
        folder, *below = path.split("/")
        if folder in page_parts[""]:
            return folder, PAGE_PARTS
        for name in below:
            if cause := why_stray(name, page_parts[folder]):
                return f"{folder}/{name}", cause
            folder = f"{folder}/{name}"
        return None

    strays = {path: first_stray(path) for path in listing}
    for name, cause in dict(filter(None, strays.values())).items():
        on_skip(name, cause)
    return [path for path, stray in strays.items() if not stray]
