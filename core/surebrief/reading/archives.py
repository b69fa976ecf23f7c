"""Zip files: archives of other files, and the containers of Word and Excel."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from surebrief.errors import InputError
from surebrief.reading.reader import TooLargeError

ARCHIVE = ".zip"
MAX_MEMBERS = 50_000
_OFFICE_FOLDERS = {"word/": ".docx", "xl/": ".xlsx", "ppt/": ".pptx"}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED = "It is encrypted. Save a copy without the password."


class Archive:
    """A zip file in memory, which never inflates more than `limit` bytes in all."""

    def __init__(self, data: bytes, limit: int) -> None:
        import zipfile

        if data.startswith(_OLD_OFFICE):
            is_encrypted = "EncryptedPackage".encode("utf-16-le") in data
            raise InputError(_ENCRYPTED if is_encrypted else "It is in Office's old format. Save it as .docx or .xlsx.")
        if data.count(_DIRECTORY_ENTRY) > MAX_MEMBERS:
            raise TooLargeError(f"It holds more than {MAX_MEMBERS:,} files, the limit for an archive. Split it.")
        with _as_input_error():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._members = {each.filename.replace("\\", "/"): each for each in self._zip.infolist() if not each.is_dir()}
        self._limit = self._room = limit
        self.names = list(self._members)

    def check_size(self, names: list[str]) -> int:
        """The size of these members once inflated. Refuses them, unread, if they would pass the limit."""
        size = sum(self._members[name].file_size for name in names)
        if size > self._room:
            raise TooLargeError(f"It inflates past {self._limit / 1e6:g} MB, the limit for its format. Split it.")
        return size

    def read(self, name: str) -> bytes:
        import zipfile

        if name not in self._members:
            raise InputError(f"It is corrupt: its part {name} is missing.")
        member = self._members[name]
        if member.flag_bits & 1:
            raise InputError(_ENCRYPTED)
        # With the other methods, zipfile inflates a whole chunk before it heeds the stated size.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError("It is compressed by an unusual method. Unpack it first.")
        self._room -= self.check_size([name])
        with _as_input_error(), self._zip.open(member) as part:
            return part.read(member.file_size)

    def only(self, suffixes: tuple[str, ...]) -> io.BytesIO:
        """A copy with these members alone, and uncompressed, for a library that heeds no limit."""
        import zipfile

        names = [name for name in self.names if name.endswith(suffixes)]
        self.check_size(names)
        with zipfile.ZipFile(copy := io.BytesIO(), "w") as slim:
            for name in names:
                slim.writestr(name, self.read(name))
        return copy


def zip_format(data: bytes) -> str | None:
    """The suffix or media type that a zip file's content calls for, or None for any other file."""
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return None
    archive = Archive(data, limit=1_000)
    if "mimetype" in archive.names:
        return archive.read("mimetype").decode("ascii", "replace").strip()
    for folder, suffix in _OFFICE_FOLDERS.items():
        if any(name.startswith(folder) and name.endswith(".xml") for name in archive.names):
            return suffix
    return ARCHIVE


@contextmanager
def _as_input_error() -> Iterator[None]:
    from zipfile import BadZipFile

    try:
        yield
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError, OSError):
        raise InputError("It is corrupt, or not what its name says.") from None
