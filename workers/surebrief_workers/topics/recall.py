"""Finding, among all the sentences that a topic has covered, those that new ones may repeat.

A sentence is filed under a few marks: its exact words, its set of content stems, and a min-hash sample of its runs
of three stems. A new sentence is looked up by all of its runs, so an old one is found when one sampled run survives.
The summarizer then judges whether it is a repeat. Marks are stored: changing how they are made needs a migration.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from surebrief import Corpus
from surebrief_storage import briefs
from surebrief_storage.database import Database
from surebrief_storage.topics import Topic

_SAMPLED_RUNS = 4
_RECALLED_PER_SENTENCE = 2


@dataclass(frozen=True, slots=True)
class Marked:
    document_id: str
    text: str
    digest: int  # of the words in order, whatever their case and punctuation
    bag: int
    runs: list[int]  # ascending


def mark_sentences(corpus: Corpus) -> list[Marked]:
    vocabulary = corpus.vocabulary
    is_content = vocabulary.is_content[vocabulary.word_terms].tolist()
    stems = [
        str(key) if content else None for key, content in zip(vocabulary.term_keys.tolist(), is_content, strict=True)
    ]
    tokens, marked = corpus.tokens.words.tolist(), []
    for row, (start, end) in enumerate(pairwise(corpus.tokens.bounds[: corpus.size + 1].tolist())):
        words = tokens[start:end]
        terms = [term for word in words if (term := stems[word])]
        runs = sorted({*map(_hash, zip(terms, terms[1:], terms[2:], strict=False))})
        digest = _hash(vocabulary.words[word] for word in words)
        owner = corpus.documents[corpus.sentences.documents[row]]
        marked.append(Marked(owner.id, corpus.sentence_text(row), digest, _hash(["", *sorted(set(terms))]), runs))
    return marked


def marks_to_file(sentences: Sequence[Marked]) -> dict[int, int]:
    return {mark: each.digest for each in sentences for mark in (each.bag, *each.runs[:_SAMPLED_RUNS])}


def recall(db: Database, topic: Topic, sentences: Sequence[Marked], through: int) -> list[str]:
    """At most three known sentences for each new one, however old the topic is, from articles up to `through`."""
    if not through:
        return []
    found = briefs.find_marks(db, topic, {mark for each in sentences for mark in (each.bag, *each.runs)})
    wanted: list[int] = []
    for each in sentences:
        votes = Counter(found[mark] for mark in (each.bag, *each.runs) if mark in found)
        wanted += [each.digest, *(digest for digest, _ in votes.most_common(_RECALLED_PER_SENTENCE))]
    known = briefs.find_sentences(db, topic, set(wanted), through)
    return [known[digest] for digest in dict.fromkeys(wanted) if digest in known]


def _hash(words: Iterable[str]) -> int:
    content = " ".join(words).encode(errors="surrogatepass")
    return int.from_bytes(hashlib.blake2b(content, digest_size=8).digest(), signed=True)
