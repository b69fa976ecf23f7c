"""An update's cost as a topic ages, and what it still remembers: python -m benchmarks.topics [--postgres]"""

import argparse
import random
import statistics
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path
from time import perf_counter
from typing import Any

import surebrief
from benchmarks.generated import ARTICLE_WORDS, QUERY, articles
from benchmarks.measuring import machine, table
from surebrief import Document
from surebrief_storage import briefs, topics
from surebrief_storage.articles import add
from surebrief_storage.database import Database
from surebrief_storage.schema import LOCAL
from surebrief_storage.settings import Settings
from surebrief_storage.tenants import NO_DEFAULTS
from surebrief_workers.topics.briefing import brief_now
from tests.support.servers import Postgres

_WORDS_A_BRIEF = 5 * ARTICLE_WORDS
_AGES = (10, 1_000, 2_000)
_DIGEST_AGES = (10, 500, 1_000)
_TIMED, _BRIEFS_RETOLD = 9, 20
_RETELLINGS: dict[str, Callable[[list[str], random.Random], list[str]]] = {
    "word for word": lambda words, _: words,
    "halves swapped": lambda words, _: words[len(words) // 2 :] + words[: len(words) // 2],
    "last third cut": lambda words, _: words[: 2 * len(words) // 3],
    "one word in five dropped": lambda words, chance: [word for word in words if chance.random() > 0.2],
}


def update(db: Database, name: str, documents: Sequence[Document], **settings: object) -> Any:
    topic = topics.find(db, LOCAL, name) or topics.create(db, LOCAL, name, settings)
    add(db, topic, documents)
    return brief_now(db, LOCAL, topic.id, {**NO_DEFAULTS, **settings})


def batch(number: int) -> list[Document]:
    return list(articles(_WORDS_A_BRIEF, number))


def costs(db: Database, kind: str, ages: Sequence[int], **settings: object) -> list[list[object]]:
    """A topic of each age is timed in turn, so that a change in the machine's load falls on all."""
    for age in ages:
        for number in range(age):
            update(db, f"{kind} {age}", batch(number), **settings)
    seconds: dict[int, list[float]] = {age: [] for age in ages}
    for number in range(_TIMED):
        for age, taken in seconds.items():
            documents = batch(10**6 + number)
            start = perf_counter()
            update(db, f"{kind} {age}", documents, **settings)
            taken.append(perf_counter() - start)
    medians = {age: 1000 * statistics.median(taken) for age, taken in seconds.items()}
    return [[kind, f"{age:,}", f"{ms:.0f}", f"{ms / medians[ages[0]]:.2f}"] for age, ms in medians.items()]


def memory(db: Database) -> list[list[object]]:
    """Retell what an old topic's first briefs showed, and count the sentences that do not come back."""
    name, rows = f"Briefs {_AGES[1]}", []
    shown = briefs.read_all(db, topics.named(db, LOCAL, name))
    for way, retell in _RETELLINGS.items():
        old = [each["text"] for brief in islice(shown, _BRIEFS_RETOLD) for each in brief.summary["sentences"]]
        retold = [" ".join(retell(each[:-1].split(), random.Random(each))).strip(",") for each in old]
        article = Document("\n\n".join(f"{each[:1].upper()}{each[1:]}." for each in retold), way)
        # This composer takes every sentence that is not barred.
        everything: dict[str, Any] = {"sentences": len(retold), "use": {"composer": "top"}}
        results = update(db, name, [article], **everything), surebrief.summarize(article, history=old, **everything)
        rows.append([way, len(retold), *(f"{1 - len(each.sentences) / len(retold):.0%}" for each in results)])
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="Instead of SQLite.")
    with ExitStack() as stack:
        url = stack.enter_context(Postgres()).new_database() if parser.parse_args().postgres else None
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        db = stack.enter_context(closing(Database(Settings(home, url))))
        print(machine(), end="\n\n")
        rows = costs(db, "Briefs", _AGES, query=QUERY) + costs(db, "Digests", _DIGEST_AGES, digest=True)
        print(table(["Kind", "Earlier updates", "Update, ms", "Ratio"], rows))
        print(
            table(
                ["Retold", "Sentences", "Held back after 1,000 briefs", "As plain history"],
                memory(db),
            )
        )
        if not url:
            print(f"Database: {(home / 'surebrief.db').stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
