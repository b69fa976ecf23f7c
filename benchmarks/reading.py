"""Count the flaws of 100-word briefs by model-made labels of their sentences: python -m benchmarks.reading DATA [--fit]

DATA holds summaries/ and stories/. reading.jsonl knows a sentence by its checksum, since the text is not ours. A label
such as "2f 4,1" is its worth (3 main news, 2 worth keeping, 1 trivial, 0 misleading or on another subject), its form
(a stands alone, f can follow the main news, d dangles, b is broken), and its facts, the main point first.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_score

import surebrief
from benchmarks.measuring import table
from benchmarks.questions import stories
from surebrief import Budget, Corpus, Document, Summary
from surebrief_plugins.brief.draft import Draft, Fit
from surebrief_plugins.brief.editing import Editor
from surebrief_plugins.brief.newsworthiness import signs_of_news
from surebrief_plugins.brief.retelling import Retelling
from surebrief_plugins.brief.salience import find_leads, places

_WORDS = 100
_MOST_DRAFTS, _LONGEST_DRAFT = 3, 3
_FLAWS = ("misleading", "broken", "dangling", "redundant", "trivial", "unlabelled")

Example = tuple[str, Mapping[str, float], bool]  # the story, the signs, and the right answer


@dataclass(frozen=True)
class Label:
    worth: int
    form: str
    facts: list[str]

    @property
    def is_kept(self) -> bool:
        return self.worth >= 2 and self.form in "af"


@dataclass(frozen=True)
class LabelledTopic:
    story: str
    documents: list[Document]
    history: list[Document]
    labels: dict[str, str]

    def label(self, text: str) -> Label | None:
        given = self.labels.get(f"{crc32(' '.join(text.split()).encode()):x}")
        return Label(int(given[0]), given[1], given[3:].split(",")) if given else None


def read_labelled(data: Path) -> Iterator[LabelledTopic]:
    topics = stories(data)
    for line in Path(__file__).with_suffix(".jsonl").read_bytes().splitlines():
        given = json.loads(line)
        topic = topics[given["story"]]
        articles = [*topic.documents, *topic.history]
        documents, history = ([articles[at] for at in given[part]] for part in ("documents", "history"))
        yield LabelledTopic(given["story"], documents, history, given["labels"])


def flaws(topic: LabelledTopic, summary: Summary) -> Iterator[str | None]:
    told: set[str] = set()
    for before, sentence in zip([None, *summary.sentences], summary.sentences, strict=False):
        if (label := topic.label(sentence.text)) is None:
            yield "unlabelled"
            continue
        between = before and summary.document(sentence.document_id).text[before.end : sentence.start]
        follows_on = before and before.document_id == sentence.document_id and not between.strip()
        found = (
            label.worth == 0,
            label.form == "b",
            (label.form == "d" and not follows_on) or (label.form == "f" and not before),
            label.facts[0] in told,
            label.worth == 1,
        )
        yield next((flaw for flaw, is_found in zip(_FLAWS, found, strict=False) if is_found), None)
        told.update(label.facts)


def score(topics: Sequence[LabelledTopic]) -> str:
    counts: dict[str, Counter[str | None]] = defaultdict(Counter)
    for topic in topics:
        summary = surebrief.summarize(topic.documents, history=topic.history, words=_WORDS)
        found = list(flaws(topic, summary))
        for kind in ("Updates" if topic.history else "First briefs", "All"):
            counts[kind].update(found, briefs=1, clean=not any(found), sentences=len(found))
            counts[kind].update(words=len(summary.text.split()))
    rows = [
        [
            kind,
            f"{count['clean']} of {count['briefs']}",
            round(count["words"] / count["briefs"]),
            f"{1 - count[None] / count['sentences']:.0%} of {count['sentences']}",
            *(count[flaw] for flaw in _FLAWS),
        ]
        for kind, count in sorted(counts.items())
    ]
    return table(["", "Briefs with no flaw", "Mean words", "Flawed sentences", *_FLAWS], rows)


def _empty_draft(corpus: Corpus) -> Draft:
    everywhere = np.ones(corpus.size, bool)
    return Draft(corpus, everywhere, Budget(corpus.size, "sentences"), find_leads(corpus), everywhere, ~everywhere)


def _labelled_rows(topic: LabelledTopic) -> tuple[Corpus, dict[int, Label]]:
    """Those that the rules would let follow the main news, each text once."""
    corpus = surebrief.prepare(topic.documents).pipeline.analyze(topic.documents, topic.history, None, None)
    draft, rows = _empty_draft(corpus), {corpus.sentence_text(row): row for row in reversed(range(corpus.size))}
    labels = {
        row: label for text, row in sorted(rows.items(), key=lambda each: each[1]) if (label := topic.label(text))
    }
    sound = [row for row in labels if draft.fit(row, Fit.LEANING) != Fit.MALFORMED and not draft.leans_on_previous(row)]
    return corpus, {row: labels[row] for row in sound}


def examples_of_news(story: str, corpus: Corpus, labels: Mapping[int, Label]) -> Iterator[Example]:
    signs = signs_of_news(corpus, places(find_leads(corpus)))
    for row, label in labels.items():
        yield story, {name: values[row] for name, values in signs.items()}, label.is_kept


def examples_of_repeats(story: str, corpus: Corpus, labels: Mapping[int, Label]) -> Iterator[Example]:
    """Drafts grow from a sentence of main news. At each step, any good sentence that the rules allow is an example."""
    good, is_lead = [row for row, label in labels.items() if label.is_kept], find_leads(corpus)
    for row in [each for each in good if labels[each].worth == 3][:_MOST_DRAFTS]:
        draft, retelling, told = _empty_draft(corpus), Retelling(corpus), set()
        editor = Editor(corpus, draft, np.ones(corpus.size), 0)
        while row is not None and len(draft.rows) < _LONGEST_DRAFT:
            draft.add(row)
            retelling.tell(row)
            told.update(labels[row].facts)
            days = {draft.days[each] for each in draft.rows if is_lead[each]}
            allowed = [each for each in good if draft.open[each] and draft.fit(each, Fit.TOLD) < Fit.REDUNDANT]
            for each, retold in zip(allowed, retelling.shares(np.array(allowed, int)), strict=True):
                signs = editor.signs_of_repeat(each, retold, is_lead[each] and draft.days[each] in days)
                yield story, signs, labels[each].facts[0] not in told
            row = next((each for each in allowed if labels[each].facts[0] not in told), None)


def fit(examples: Sequence[Example]) -> str:
    groups, signs, answers = zip(*examples, strict=True)
    values, model = [list(each.values()) for each in signs], LogisticRegression(C=10, max_iter=1_000)
    area = cross_val_score(model, values, answers, groups=groups, cv=GroupKFold(), scoring="roc_auc").mean()
    model.fit(values, answers)
    weights = zip(["constant", *signs[0]], np.append(model.intercept_, model.coef_).round(2).tolist(), strict=True)
    return f"{dict(weights)}\n{len(examples):,} examples; area under the ROC curve on stories left out: {area:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--fit", action="store_true", help="print the weights of newsworthiness.py and editing.py")
    arguments = parser.parse_args()
    topics = list(read_labelled(arguments.data))
    if arguments.fit:
        read = [(topic.story, *_labelled_rows(topic)) for topic in topics]
        for find in (examples_of_news, examples_of_repeats):
            print(fit([example for each in read for example in find(*each)]))
    else:
        print(score(topics))


if __name__ == "__main__":
    main()
