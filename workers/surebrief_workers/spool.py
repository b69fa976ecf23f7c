"""Kombu's filesystem transport, mended so that a reader never meets a half-written message."""

import json
import uuid
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import filesystem


class SpoolChannel(filesystem.Channel):
    def _put(self, queue: str, payload: Any, **_: Any) -> None:  # type: ignore[override]
        draft = Path(self.data_folder_out, f"{uuid.uuid4().hex}.{queue}.draft")
        draft.write_text(json.dumps(payload))
        draft.rename(draft.with_suffix(".msg"))

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for path in Path(self.data_folder_in).glob(f"*.{queue}.msg"):
            try:
                content = path.read_bytes()
                path.unlink()
                return json.loads(content)
            except (FileNotFoundError, ValueError):
                # Another worker took it, or a power cut emptied it.
                continue
        raise Empty


class SpoolTransport(filesystem.Transport):
    Channel = SpoolChannel
