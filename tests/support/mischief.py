"""An outside plugin whose jobs hang, crash or raise on demand."""

import os
import re
import signal
import time
from pathlib import Path

import numpy as np

from surebrief import Component, Relevance, hookimpl
from tests.support.processes import eventually


class Mischief(Component, frozen=True):
    """Misbehaves as told."""

    name = "mischief"
    tenant_options = frozenset({"act", "tag"})

    act: str = "hold"
    tag: str = ""
    lexicon_path: str = ""

    def select(self, corpus):
        gate = Path(os.environ["MISCHIEF_FOLDER"], self.tag)
        with gate.with_suffix(".pids").open("a") as pids:
            print(os.getpid(), file=pids)
        if self.act == "die":
            os.kill(os.getpid(), signal.SIGKILL)
        if self.act == "raise":
            raise KeyError(corpus.text)
        if self.act == "spin":
            re.match("(a+)+b", "a" * 80)  # holds the interpreter's lock
        if self.act == "hang in a crowd" and len(corpus.documents) == 1:
            return Relevance(np.ones(corpus.size))
        while not gate.exists():
            time.sleep(0.02)
        return Relevance(np.ones(corpus.size))


@hookimpl
def surebrief_relevance_selectors():
    return [Mischief]


class Installed:
    """The plugin as other processes see it, given `variables` in their environment."""

    def __init__(self, folder):
        self._folder = folder
        metadata = folder / "mischief-1.dist-info"
        metadata.mkdir()
        (metadata / "METADATA").write_text("Name: mischief\nVersion: 1\n")
        (metadata / "entry_points.txt").write_text(f"[surebrief]\nmischief = {__name__}\n")
        path = os.pathsep.join(map(str, (folder, Path(__file__).parents[2])))
        self.variables = {"PYTHONPATH": path, "MISCHIEF_FOLDER": str(folder)}

    def request(self, tag, act="hold", text="The bridge closed on Monday."):
        return {
            "documents": [text],
            "use": {"relevance": "mischief"},
            "options": {"mischief": {"act": act, "tag": tag}},
        }

    def runs(self, tag):
        """The process that ran each attempt."""
        record = self._folder / f"{tag}.pids"
        return [int(pid) for pid in record.read_text().split()] if record.exists() else []

    def wait_for_run(self, tag, attempt=1):
        return eventually(lambda: self.runs(tag)[attempt - 1 :])[0]

    def release(self, tag):
        (self._folder / tag).touch()
