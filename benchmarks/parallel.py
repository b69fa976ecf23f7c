"""`surebrief evaluate` on one core and on two, as whole processes: python -m benchmarks.parallel SET.jsonl..."""

import subprocess
import sys
from statistics import median
from time import perf_counter

from benchmarks.measuring import SUREBRIEF, machine, table
from surebrief import default_registry

_ROUNDS = 3


def seconds(sets: list[str], recipes: list[str], jobs: int) -> float:
    start = perf_counter()
    subprocess.check_output([SUREBRIEF, "evaluate", *sets, *(f"--recipe={name}" for name in recipes), f"--jobs={jobs}"])
    return perf_counter() - start


def main() -> None:
    rows = []
    for recipes in (["brief"], list(default_registry().recipes)):
        runs = [[seconds(sys.argv[1:], recipes, jobs) for jobs in (1, 2)] for _ in range(_ROUNDS)]
        one, two = map(median, zip(*runs, strict=True))
        rows.append([", ".join(recipes), f"{one:.1f}", f"{two:.1f}", f"{one / two:.2f}x"])
    print(machine(), table(["Recipes", "One core, s", "Two cores, s", "Speed-up"], rows), sep="\n\n")


if __name__ == "__main__":
    main()
