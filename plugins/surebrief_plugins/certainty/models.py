"""Model files: JSON that names its scorer and its format."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any, ClassVar, Self

import msgspec

from surebrief import ConfigurationError

DATA = Path(__file__).with_name("data")

_MOST_BYTES = 1 << 20


class _Header(msgspec.Struct):
    scorer: str
    format: int


class Model(msgspec.Struct, frozen=True, eq=False, dict=True):
    """Base of each scorer's weights."""

    scorer: ClassVar[str]
    format: ClassVar[int] = 1  # the one written; earlier ones are still read

    @classmethod
    def load(cls, path: str | None) -> Self:
        """The model in a file, or the shipped one."""
        if path is None:
            return _shipped(cls)
        try:
            # Cached by content, not by path, so that a retrained file takes effect at once.
            with Path(path).expanduser().open("rb") as file:
                return _decode(cls, file.read(_MOST_BYTES))
        except OSError as error:
            reason = error.strerror
        except (ValueError, RuntimeError) as error:
            reason = str(error)
        raise ConfigurationError(
            f"Cannot use {path!r} as {cls.scorer}.model: {reason}. `surebrief train --scorer {cls.scorer}` writes one."
        )

    def to_json(self) -> bytes:
        fields = {"scorer": self.scorer, "format": self.format, **msgspec.structs.asdict(self)}
        return msgspec.json.format(msgspec.json.encode(fields), indent=1) + b"\n"


@cache
def _shipped(kind: type[Model]) -> Any:
    return _decode(kind, (DATA / f"{kind.scorer}.json").read_bytes())


@lru_cache(maxsize=8)
def _decode(kind: type[Model], data: bytes) -> Any:
    try:
        header = msgspec.json.decode(data, type=_Header)
    except msgspec.DecodeError:
        raise ValueError("it is not a certainty model") from None
    if header.scorer != kind.scorer:
        raise ValueError(f"it was trained for the scorer {header.scorer!r}")
    if not 1 <= header.format <= kind.format:
        raise ValueError(f"it has format {header.format}, and this version of Surebrief reads up to {kind.format}")
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.DecodeError as error:
        raise ValueError(f"it is damaged ({error})") from None
