"""Labelled sentences, from CSV, TSV, JSON or JSON Lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from surebrief.errors import InputError
from surebrief.reading import MAX_FILE_BYTES, Record, TooLargeError, read_records

_ALIASES = {"text": ("sentence",), "label": ("certainty", "score", "rating")}


@dataclass(frozen=True, slots=True)
class Examples:
    """Sentences with labels from 1 to 5. Those of one of the `groups` are never parted between folds."""

    texts: Sequence[str]
    labels: Sequence[float]
    groups: Sequence[str] | None = None


def read_examples(path: str | Path, group: str | None = None) -> Examples:
    """Read the columns `text` and `label`, and the one named by `group`."""
    with Path(path).open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise TooLargeError(f"{path}: It is larger than {MAX_FILE_BYTES:,} bytes, which is the limit.")
    group = group and group.strip().lower()
    records = read_records(data, str(path), ["text", "label", *([group] if group else [])], _ALIASES)
    try:
        texts, labels = list(map(_text, records)), list(map(_label, records))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return Examples(texts, labels, [str(record[group]).strip() for record in records] if group else None)


def _text(record: Record) -> str:
    text = record["text"]
    if not (isinstance(text, str) and any(map(str.isalnum, text))):
        raise InputError(f"{record.place.capitalize()} has no sentence in 'text'.")
    return text


def _label(record: Record) -> float:
    given = "" if record["label"] is None else str(record["label"]).strip()
    try:
        # No label has thousands, so a comma can only be a decimal mark.
        label = float(given.replace(",", "."))
    except ValueError:
        label = 0
    if not 1 <= label <= 5:
        found = f"the label {given[:40]!r}" if given else "no label"
        raise InputError(f"{record.place.capitalize()} has {found}. Give a number from 1 (very uncertain) to 5.")
    return label
