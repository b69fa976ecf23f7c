"""What the benchmarks share: fresh processes, memory readings and Markdown tables."""

import json
import os
import platform
import resource
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")
SUREBRIEF = str(Path(sys.executable).with_name("surebrief"))
ROOT = Path(__file__).parent.parent


def in_fresh_process(module: str, function: str, *arguments: object) -> Any:
    """Call `benchmarks.module.function` on one thread. Arguments and result travel as JSON."""
    code = f"import json, sys, benchmarks.{module} as m; print(json.dumps(m.{function}(*json.load(sys.stdin))))"
    output = subprocess.check_output(
        [sys.executable, "-c", code], input=json.dumps(arguments), text=True, cwd=ROOT, env=os.environ | ONE_THREAD
    )
    return json.loads(output.splitlines()[-1])


def memory_mb(field: str) -> float:
    """Linux's VmRSS (now) or VmHWM (the peak). Unlike ru_maxrss, neither is inherited from the parent."""
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


def machine() -> str:
    return f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---", *["---:"] * (len(header) - 1)], *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines) + "\n"
