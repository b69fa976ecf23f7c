"""Logging for every process of the service."""

import logging
import traceback
from typing import Any


class _WithoutMessages(logging.Formatter):
    """An exception's message may quote a document, so only its type and place are shown."""

    def formatException(self, ei: Any) -> str:
        kind, _, trace = ei
        return "".join(traceback.format_tb(trace)) + getattr(kind, "__name__", "")


def configure_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutMessages("%(asctime)s %(levelname)s [%(process)d] %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("surebrief_app", "surebrief_workers"):
        logging.getLogger(package).setLevel(logging.INFO)
