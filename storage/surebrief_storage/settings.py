"""The operator's settings, which all come from the environment."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from surebrief import ConfigurationError


@dataclass(frozen=True, slots=True)
class Settings:
    home: Path
    database_url: str | None = field(default=None, repr=False)
    broker_url: str | None = field(default=None, repr=False)
    lease_seconds: int = 30

    @classmethod
    def from_environment(cls) -> "Settings":
        read = os.environ.get
        home = read("SUREBRIEF_HOME") or Path(read("XDG_DATA_HOME") or "~/.local/share", "surebrief")
        lease = read("SUREBRIEF_LEASE_SECONDS") or "30"
        if not lease.isdecimal() or not int(lease):
            raise ConfigurationError(f"SUREBRIEF_LEASE_SECONDS must be a whole number above 0, not {lease!r}.")
        urls = read("SUREBRIEF_DATABASE_URL") or None, read("SUREBRIEF_BROKER_URL") or None
        return cls(Path(home).expanduser().absolute(), *urls, int(lease))

    def private_home(self) -> Path:
        """The home folder, made if need be for its owner alone."""
        self.home.mkdir(0o700, parents=True, exist_ok=True)
        return self.home
