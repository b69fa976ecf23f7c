"""Choosing the reader for a file, and checking its answer."""

from collections.abc import Sequence

from surebrief.documents import Document
from surebrief.errors import InputError, PluginError
from surebrief.pipeline.components import Reader
from surebrief.pipeline.registry import Registry

MAX_FILE_BYTES = 200_000_000  # of one file, or of standard input
PLAIN_TEXT = ".txt"
_HEAD_BYTES = 2048


class TooLargeError(InputError):
    """The input is past a limit. Such a file is refused even in a folder, where others would be skipped."""


class Readers:
    """The installed readers. Those of outside plugins come first, so that one can take over a format."""

    def __init__(self, registry: Registry) -> None:
        readers: dict[str, Reader] = {name: registry.create("reader", name) for name in registry.names("reader")}
        self._outside = [
            reader
            for name, reader in readers.items()
            if not registry.components[name].plugin.startswith("surebrief_plugins.")
        ]
        self._readers = sorted(readers.values(), key=self.is_outside, reverse=True)

    def is_outside(self, reader: Reader | None) -> bool:
        return reader in self._outside

    def take(self, suffix: str) -> bool:
        return any(suffix in getattr(reader, "formats", ()) for reader in self._readers)

    def choose(self, head: bytes, *formats: str) -> Reader | None:
        """What a file holds counts for more than what it is called."""
        # Signatures are ASCII, and this finds them in UTF-16 and UTF-32 too.
        opening = head[:_HEAD_BYTES].replace(b"\0", b"").decode("ascii", "ignore").lstrip()
        named = [each for name in formats for each in self._readers if name in getattr(each, "formats", ())]
        for reader in (*named, *self._readers):
            if (recognizes := getattr(reader, "recognizes", None)) and recognizes(opening):
                return reader
        return named[0] if named else None


def call_reader(reader: Reader, data: bytes, name: str) -> Sequence[Document]:
    try:
        documents = reader.read(data, name)
    except (InputError, MemoryError):
        raise
    except Exception as error:
        raise PluginError(f"The reader {reader.name!r} failed on {name}: {type(error).__name__}: {error}") from error
    if not isinstance(documents, Sequence) or not all(isinstance(each, Document) for each in documents):
        raise PluginError(f"The reader {reader.name!r} must return a list of Documents.")
    return documents
