"""An update's cost as a topic ages, and what it still remembers: python -m benchmarks.topics [--postgres]"""

import argparse
import random
import statistics
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from time import perf_counter

import surebrief
from benchmarks.generated import ARTICLE_WORDS, QUERY, articles
from benchmarks.measuring import machine, table
from surebrief import Document, Summary
from surebrief.text import split_sentences
from surebrief_storage import topics
from surebrief_storage.articles import add
from surebrief_storage.database import Database
from surebrief_storage.schema import LOCAL
from surebrief_storage.settings import Settings
from surebrief_storage.tenants import NO_DEFAULTS
from surebrief_workers.topics.briefing import brief_now
from tests.support.servers import Postgres

_WORDS_A_BRIEF = 5 * ARTICLE_WORDS
_AGES = (10, 1_000, 2_000)
_TIMED = 9
_RETELLINGS: dict[str, Callable[[list[str], random.Random], list[str]]] = {
    "word for word": lambda words, _: words,
    "halves swapped": lambda words, _: words[len(words) // 2 :] + words[: len(words) // 2],
    "last third cut": lambda words, _: words[: 2 * len(words) // 3],
    "one word in five dropped": lambda words, chance: [word for word in words if chance.random() > 0.2],
}


def update(db: Database, name: str, documents: Sequence[Document], **length: int) -> Summary:
    topic = topics.find(db, LOCAL, name) or topics.create(db, LOCAL, name, {})
    add(db, topic, documents)
    return brief_now(db, LOCAL, topic.id, {**NO_DEFAULTS, "query": QUERY, **length})


def batch(number: int) -> list[Document]:
    return list(articles(_WORDS_A_BRIEF, number))


def costs(db: Database) -> list[list[object]]:
    """A topic of each age is timed in turn, so that a change in the machine's load falls on all."""
    for age in _AGES:
        for number in range(age):
            update(db, str(age), batch(number))
    seconds: dict[int, list[float]] = {age: [] for age in _AGES}
    for number in range(_TIMED):
        for age, taken in seconds.items():
            documents = batch(10**6 + number)
            start = perf_counter()
            update(db, str(age), documents)
            taken.append(perf_counter() - start)
    medians = {age: 1000 * statistics.median(taken) for age, taken in seconds.items()}
    return [[f"{age:,}", f"{ms:.0f}", f"{ms / medians[_AGES[0]]:.2f}"] for age, ms in medians.items()]


def memory(db: Database) -> list[list[object]]:
    """Retell an old topic's first articles, and count the sentences that do not come back."""
    rows = []
    for number, (name, retell) in enumerate(_RETELLINGS.items()):
        old, chance = [*batch(2 * number), *batch(2 * number + 1)], random.Random(0)
        sentences = [each.text[start : end - 1] for each in old for start, end in split_sentences(each.text, "en")]
        retold = [" ".join(retell(each.split(), chance)).strip(",") for each in sentences]
        article = Document("\n\n".join(f"{each[:1].upper()}{each[1:]}." for each in retold), name)
        remembered = update(db, str(_AGES[1]), [article], sentences=len(retold))
        in_full = surebrief.summarize(article, QUERY, old, sentences=len(retold))
        rows.append(
            [name, len(retold), *(f"{1 - len(each.sentences) / len(retold):.0%}" for each in (remembered, in_full))]
        )
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="Instead of SQLite.")
    with ExitStack() as stack:
        url = stack.enter_context(Postgres()).new_database() if parser.parse_args().postgres else None
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        db = stack.enter_context(closing(Database(Settings(home, url))))
        print(machine(), end="\n\n")
        print(table(["Earlier briefs", "Update, ms", "Ratio"], costs(db)))
        print(
            table(["Retold", "Sentences", "Held back after 1,000 briefs", "With the articles as history"], memory(db))
        )
        if not url:
            print(f"Database: {(home / 'surebrief.db').stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
