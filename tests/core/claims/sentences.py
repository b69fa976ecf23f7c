"""Reading invented sentences as the pipeline reads them."""

import surebrief
from surebrief.claims import Claim


def read(*texts: str, as_leads: bool = False, language: str = "en") -> list[Claim]:
    """One claim for each text. A lead is the first sentence of an article that has more."""
    readings = surebrief.sentence_corpus(texts, language).readings
    readings.is_lead[:] = as_leads
    return [readings.claim(row) for row in range(len(texts))]


def read_passages(*texts: str) -> list[list[Claim]]:
    """The claims of each text, which may have several sentences."""
    corpus = surebrief.build_corpus(surebrief.as_documents(texts), language="en")
    rows = corpus.sentences.documents[: corpus.size].tolist()
    return [[corpus.readings.claim(row) for row, owner in enumerate(rows) if owner == at] for at in range(len(texts))]


def spell(claim: Claim, senses) -> str:
    """The claim's words for these senses, in order."""
    words = dict(zip(reversed(claim.wording.senses), reversed(claim.wording.words), strict=True))
    return " ".join(words[sense] for sense in dict.fromkeys(claim.wording.senses) if sense and sense in senses)


def rows(table: str) -> list[list[str]]:
    """A table has one case a line, with " | " between its cells. A line that opens with "#" is a comment."""
    lines = (line.strip() for line in table.splitlines())
    return [[cell.strip() for cell in line.split("|")] for line in lines if line and not line.startswith("#")]
