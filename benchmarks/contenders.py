"""Each summarizer in a process of its own, so that none warms another's caches or adds to its memory."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from time import perf_counter
from typing import Any

from benchmarks.measuring import ONE_THREAD, ROOT, memory_mb

Job = dict[str, Any]  # the arguments of surebrief.summarize, with documents as dicts

SUMY_LANGUAGES = {"en": "english", "ar": "arabic", "cs": "czech", "el": "greek", "fr": "french", "he": "hebrew"}
_CHARACTERS_A_WORD = 6.5  # lede's limit is in characters; this lets it fill the word limit


def _joined(job: Job) -> str:
    return "\n\n".join(document["text"] for document in job["documents"])


def _surebrief(recipe: str, job: Job) -> str:
    import surebrief

    return surebrief.summarize(**job, recipe=recipe).text


def _lede(job: Job) -> str:
    import lede

    hints = [word for word in (job["query"] or "").replace(",", " ").split() if len(word) > 3]
    return str(lede.summarize(_joined(job), int(job["words"] * _CHARACTERS_A_WORD), hints=hints or None).summary)


def _summa(job: Job) -> str:
    from summa.summarizer import summarize

    return str(summarize(_joined(job), words=job["words"]))


@cache
def _sumy_parts(module: str, name: str, language: str) -> tuple[Any, Any]:
    from sumy.nlp.stemmers import Stemmer
    from sumy.nlp.tokenizers import Tokenizer
    from sumy.utils import get_stop_words

    summarizer = getattr(import_module(f"sumy.summarizers.{module}"), name)(Stemmer(language))
    summarizer.stop_words = get_stop_words(language)
    return summarizer, Tokenizer(language)


def _sumy(module: str, name: str, job: Job) -> str:
    from sumy.parsers.plaintext import PlaintextParser

    def until_full(best_first: list[Any]) -> list[Any]:
        chosen, room = [], job["words"]
        for each in best_first:
            if room > 0:
                chosen.append(each)
                room -= len(str(each.sentence).split())
        return chosen

    summarizer, tokenizer = _sumy_parts(module, name, SUMY_LANGUAGES[job["language"] or "en"])
    return "\n".join(map(str, summarizer(PlaintextParser.from_string(_joined(job), tokenizer).document, until_full)))


LEDE, LEXRANK = "lede", "sumy LexRank"
PEERS: dict[str, Callable[[Job], str]] = {
    LEDE: _lede,
    LEXRANK: partial(_sumy, "lex_rank", "LexRankSummarizer"),
    "sumy TextRank": partial(_sumy, "text_rank", "TextRankSummarizer"),
    "sumy LSA": partial(_sumy, "lsa", "LsaSummarizer"),
    "summa": _summa,
}


class Contender:
    """A peer, or else the Surebrief recipe of that name."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._process = subprocess.Popen(
            [sys.executable, "-m", "benchmarks.contenders", name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=ROOT,
            env=os.environ | ONE_THREAD,
        )

    def run(self, jobs: list[Job]) -> list[dict[str, Any]]:
        """For each job: `text`, `seconds`, and the process's `peak_mb` so far."""
        assert self._process.stdin and self._process.stdout
        print(json.dumps(jobs), file=self._process.stdin, flush=True)
        if not (answer := self._process.stdout.readline()):
            sys.exit(f"{self.name} failed.")
        return list(json.loads(answer))

    def close(self) -> None:
        self._process.communicate()


def _serve(name: str) -> None:
    summarize = PEERS.get(name, partial(_surebrief, name))
    # Some of the peers' libraries print.
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        outcomes = []
        for job in json.loads(line):
            start = perf_counter()
            text = summarize(job)
            outcomes.append({"seconds": perf_counter() - start, "text": text, "peak_mb": memory_mb("VmHWM")})
        print(json.dumps(outcomes), file=answers, flush=True)


if __name__ == "__main__":
    _serve(sys.argv[1])
