"""How often a brief holds the answer, and how long `deep` takes: python -m benchmarks.questions DATA

DATA holds questions.jsonl, summaries/ and stories/. The further questions beside this file are model-written. They give
their answers as a document's id and offsets, since the articles' text is not ours.
"""

import argparse
import json
import statistics
from collections import defaultdict
from pathlib import Path
from time import perf_counter

import surebrief
from benchmarks.measuring import machine, table
from surebrief import Document
from surebrief.evaluation import Question, Topic, evaluate_questions, read_questions, read_topics

_RECIPES = ("brief", "deep")
_TIMED_WORDS = 12_000


def stories(data: Path) -> dict[str, Topic]:
    by_story = defaultdict(list)
    for name in ("ecbplus", "gvc"):
        for line in (data / f"stories/{name}.jsonl").read_bytes().splitlines():
            article = json.loads(line)
            by_story[str(article["story"])].append(article)
    topics = [Topic(name, surebrief.as_documents(articles), ()) for name, articles in by_story.items()]
    topics += [
        topic
        for name in ("multiling_en", "timeline17_update")
        for topic in read_topics(data / f"summaries/{name}.jsonl")
    ]
    return {topic.id: topic for topic in topics}


def question_sets(data: Path, topics: dict[str, Topic]) -> dict[str, list[Question]]:
    sets = defaultdict(list, {"MultiLing, tuned on": read_questions(data / "questions.jsonl")})
    for line in Path(__file__).with_suffix(".jsonl").read_bytes().splitlines():
        given = json.loads(line)
        texts = {each.id: each.text for each in topics[given["story"]].documents}
        answers = tuple(texts[name][start:end] for name, start, end in given["answers"])
        sets[f"Other stories, {given['part']}"].append(
            Question(given["story"], given["question"], answers, given["kind"])
        )
    return sets


def median_seconds(documents: list[Document], questions: list[Question], recipe: str) -> float:
    seconds = []
    for question in questions:
        start = perf_counter()
        surebrief.summarize(documents, question.question, words=80, recipe=recipe)
        seconds.append(perf_counter() - start)
    return statistics.median(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    topics, rows = stories(data), []
    sets = question_sets(data, topics)
    for name, questions in sets.items():
        rates = evaluate_questions(list(topics.values()), questions, _RECIPES)
        shares = {(each.system, each.kind): f"{each.held:.2f} / {each.first:.2f}" for each in rates}
        rows.append([name, *(shares[recipe, kind] for recipe in _RECIPES for kind in ("shared", "reworded"))])
    print(machine(), end="\n\n")
    print(
        table(
            ["Questions", *(f"`{recipe}`, {kind}" for recipe in _RECIPES for kind in ("own words", "reworded"))], rows
        )
    )
    documents, words = [], 0
    for document in (each for topic in read_topics(data / "summaries/multiling_en.jsonl") for each in topic.documents):
        if words < _TIMED_WORDS:
            documents.append(Document(document.text, date=document.date))
            words += len(document.text.split())
    for recipe in _RECIPES:
        print(f"{recipe}, {words:,} words: {median_seconds(documents, sets['MultiLing, tuned on'][:15], recipe):.3f} s")


if __name__ == "__main__":
    main()
