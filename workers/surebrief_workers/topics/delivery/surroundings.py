"""The operator's settings for reaching the outside."""

import os
import re
from dataclasses import dataclass

from surebrief import ConfigurationError
from surebrief_workers.topics.delivery.smtp import MailServer
from surebrief_workers.topics.network.guard import Guard

NO_PUBLIC_URL = "A recipient could not confirm or unsubscribe. The operator must set SUREBRIEF_PUBLIC_URL."
_PUBLIC_URL = re.compile(r"https?://[\w.:\[\]-]+(?:/[\w./~%-]*)?", re.ASCII)


@dataclass(frozen=True, slots=True)
class Surroundings:
    guard: Guard
    mail: MailServer | None = None
    public_url: str | None = None  # where recipients reach the service

    @classmethod
    def from_environment(cls) -> "Surroundings":
        public_url = os.environ.get("SUREBRIEF_PUBLIC_URL", "").strip().rstrip("/") or None
        if public_url and not _PUBLIC_URL.fullmatch(public_url):
            raise ConfigurationError("SUREBRIEF_PUBLIC_URL must be an address like https://briefs.example.org.")
        return cls(Guard.from_environment(), MailServer.from_environment(), public_url)
