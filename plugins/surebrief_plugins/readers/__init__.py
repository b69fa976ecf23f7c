"""The built-in readers. Each imports its library only when it meets a file of its format."""

from typing import TYPE_CHECKING

from surebrief import hookimpl
from surebrief_plugins.readers.tables import JsonReader, TableReader
from surebrief_plugins.readers.text import TextReader

if TYPE_CHECKING:
    from surebrief.reading import Reader


@hookimpl
def surebrief_readers() -> "list[type[Reader]]":
    return [TextReader, JsonReader, TableReader]
