"""The memory of one process over 10,000 different jobs: python -m benchmarks.memory"""

import argparse
import random

import surebrief
from benchmarks.generated import ARTICLE_WORDS, articles
from benchmarks.measuring import in_fresh_process, machine, memory_mb, table

_READINGS = 10
_OTHER_RECIPES = 0.1  # their share of the jobs


def run_jobs(count: int) -> list[tuple[int, float, float]]:
    """The jobs done, and the resident and peak memory, at even steps. Every job has new text and a new query."""
    recipes = list(surebrief.default_registry().recipes)
    readings = []
    for number in range(1, count + 1):
        chance = random.Random(number)
        documents = list(articles(chance.randint(2, 6) * ARTICLE_WORDS, seed=number))
        known = chance.randint(0, 1)
        recipe = chance.choice(recipes) if chance.random() < _OTHER_RECIPES else "brief"
        words = chance.randint(60, 250)
        surebrief.summarize(documents[known:], documents[-1].title, documents[:known], words, recipe=recipe).to_dict()
        if number % (count // _READINGS) == 0:
            readings.append((number, memory_mb("VmRSS"), memory_mb("VmHWM")))
    return readings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=10_000)
    readings = in_fresh_process("memory", "run_jobs", max(parser.parse_args().jobs, _READINGS))
    rows = ([f"{jobs:,}", f"{now:.0f}", f"{peak:.0f}"] for jobs, now, peak in readings)
    print(machine(), table(["Jobs", "Resident MB", "Peak MB"], rows), sep="\n\n")
    print(f"The peak grew by {readings[-1][2] - readings[_READINGS // 2 - 1][2]:.1f} MB over the second half.")


if __name__ == "__main__":
    main()
