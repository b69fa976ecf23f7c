"""What a server sent. It stands apart from the client, which the children that parse it need not load."""

from dataclasses import dataclass

MAX_BYTES = 10_000_000


@dataclass(frozen=True, slots=True)
class Answer:
    url: str  # after redirects
    data: bytes | None  # None if it has not changed
    media_type: str
    charset: str | None
    conditions: dict[str, str]  # the headers that ask whether it has changed since
