"""The marks under which a topic files a sentence, so that a retelling leads back to it.

They are its set of content stems and its runs of three stems: all runs if a brief showed it, else a min-hash sample.
A new sentence is looked up by all of its runs. Marks are stored: to change how they are made, raise `MARKS_VERSION`.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from surebrief import Corpus

_SAMPLED_RUNS = 4
_SHOWN = 1


@dataclass(frozen=True, slots=True)
class Marked:
    document_id: str
    text: str
    digest: int  # of the words in order, whatever their case and punctuation
    bag: int
    runs: list[int]  # in an order that does not depend on the sentence

    def within(self, story: int) -> "Marked":
        """Each story of a digest has marks of its own, so that it recalls nothing of a look-alike."""
        salt = _hash([str(story)])
        return replace(self, digest=self.digest ^ salt, bag=self.bag ^ salt, runs=[run ^ salt for run in self.runs])

    def to_file(self, is_shown: bool) -> list[int]:
        """A shown sentence has marks of its own, which one that was left out cannot take over."""
        return (
            [mark ^ _SHOWN for mark in (self.bag, *self.runs)] if is_shown else [self.bag, *self.runs[:_SAMPLED_RUNS]]
        )

    def to_look_up(self, is_shown: bool) -> list[int]:
        return [mark ^ _SHOWN if is_shown else mark for mark in (self.bag, *self.runs)]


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


def _hash(words: Iterable[str]) -> int:
    content = " ".join(words).encode(errors="surrogatepass")
    return int.from_bytes(hashlib.blake2b(content, digest_size=8).digest(), signed=True)
