"""What a job returns."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, Literal

import msgspec

from surebrief.documents import Document
from surebrief.version import __version__

# Chinese and Japanese have no spaces, so none may stand for a line break.
_WRAP_IN_IDEOGRAPHS = re.compile(r"\r?\n(?:(?<=[\u3001-\u9fff，]\n)|(?<=[\u3001-\u9fff，]\r\n))(?=[\u3001-\u9fff，])")


@dataclass(frozen=True, slots=True)
class Cue:
    """Words that lowered a sentence's certainty: `text == document.text[start:end]`."""

    text: str
    group: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Support:
    """A passage of another source that reports the same fact."""

    document_id: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Dispute:
    """A passage that clashes with a sentence: a "later" one overtakes it, and an "earlier" one is overtaken by it."""

    kind: Literal["later", "earlier", "differs"]
    text: str
    document_id: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class FigureValue:
    """One source's value: `text == document.text[start:end]`."""

    value: float
    text: str
    document_id: str
    date: str | None
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Figure:
    """A figure that changed, with its values oldest first; or, if `contested`, one on which sources differ."""

    measure: str
    values: tuple[FigureValue, ...]
    contested: bool = False


@dataclass(frozen=True, slots=True)
class Sentence:
    """A chosen sentence: `text == document.text[start:end]`, in code points."""

    text: str
    document_id: str
    start: int
    end: int
    score: float
    certainty: float | None
    cues: tuple[Cue, ...]
    novelty: float
    also_in: tuple[str, ...]
    support: tuple[Support, ...] = ()
    disputes: tuple[Dispute, ...] = ()
    is_answer: bool = False  # to a pointed question; it stands first

    @property
    def line(self) -> str:
        """The text with its inner white space collapsed."""
        return " ".join(_WRAP_IN_IDEOGRAPHS.sub("", self.text).split())


@dataclass(frozen=True, slots=True)
class Summary:
    """A brief, the documents that it cites, and what made it."""

    sentences: tuple[Sentence, ...]
    documents: tuple[Document, ...]
    query: str | None
    language: str
    recipe: str
    use: Mapping[str, str] = field(hash=False)
    options: Mapping[str, Mapping[str, Any]] = field(hash=False)
    nothing_new: bool = False
    notes: tuple[str, ...] = ()
    version: str = __version__
    figures: tuple[Figure, ...] = ()
    unanswered: bool = False  # nothing bears on the query, so there are no sentences

    @property
    def text(self) -> str:
        """One sentence a line."""
        return "\n".join(sentence.line for sentence in self.sentences)

    def __str__(self) -> str:
        return self.text

    def document(self, document_id: str) -> Document:
        """The document behind any `document_id` of this summary."""
        return {document.id: document for document in self.documents}[document_id]

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, as the command line prints it and the service returns it."""
        return {"text": self.text, **_as_lists(msgspec.to_builtins(self))}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Summary":
        return msgspec.convert(data, cls)

    def _repr_html_(self) -> str:
        # Looked up by name: the renderers are built on this module, not it on them.
        return resolve_name("surebrief.rendering:render_notebook")(self)


def _as_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_lists(item) for key, item in value.items()}
    return [_as_lists(item) for item in value] if isinstance(value, tuple | list) else value
