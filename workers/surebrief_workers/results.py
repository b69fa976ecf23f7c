"""How large a stored summary or digest may be. Each sentence repeats ids, so a small request can make a huge one."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from surebrief_storage.errors import TooLarge
from surebrief_storage.schema import encode

MAX_BRIEF_BYTES = 20_000_000  # of JSON, besides the documents that it cites: about 30,000 sentences


def check_size(result: Mapping[str, Any]) -> None:
    summaries = [story["summary"] for story in result["stories"]] if "stories" in result else [result]
    pieces = (piece for each in summaries for piece in (each["text"], *each["sentences"], *each["figures"]))
    if any(total > MAX_BRIEF_BYTES for total in accumulate(len(encode(piece)) for piece in pieces)):
        raise TooLarge(f"The brief would take over {MAX_BRIEF_BYTES:,} bytes. Ask for a shorter one.")
