"""What every grouper must do."""

from collections.abc import Sequence

from surebrief.corpus.inbox import Inbox
from surebrief.documents import Document
from surebrief.errors import SurebriefError
from surebrief.pipeline.components import Grouper
from surebrief.pipeline.grouping import group
from surebrief.testing.promises import require

_FERRY = (
    "The ferry Tessa ran aground on Gannet Reef near Ostby, and lifeboats took its 140 passengers to Ostby harbour."
)
_PRIZE = "Novelist Ines Varga won the Halden Prize for her book The Salt Orchard, a saga of three Tolvan beekeepers."
_PLAIN = [Document(text, date="2031-03-04") for text in (_FERRY, _PRIZE, _FERRY, _PRIZE)]
_ODD = {
    "one article": [Document(_FERRY)],
    "stop words only": [Document("It is what it is."), Document("They were there.")],
    "no words": [Document(_FERRY), Document(""), Document("***")],
    "some dates": [Document(_FERRY, date="1900-01-01"), Document(_FERRY), Document(_PRIZE, date="2031-03-04")],
    "several languages": [
        Document(_FERRY),
        Document("Le pont de la ville est fermé depuis lundi à cause de la crue."),
        Document("大桥周一因洪水关闭。"),
    ],
    "many reprints": [Document(_FERRY)] * 60,
}


def check_grouper(grouper: Grouper) -> None:
    """It must number any inbox the same way twice, put reprints together, and tell two plain stories apart."""
    found = {name: _stories(grouper, name, documents) for name, documents in {**_ODD, "two stories": _PLAIN}.items()}
    require(len(set(found["many reprints"])) == 1, "reprints of one article must be one story")
    ferry, prize, ferry_again, prize_again = found["two stories"]
    require(ferry == ferry_again != prize == prize_again, "two stories with no word in common must be told apart")


def _stories(grouper: Grouper, name: str, documents: Sequence[Document]) -> list[int]:
    try:
        first, second = (group(grouper, Inbox.of(documents)).tolist() for _ in range(2))
    except SurebriefError as error:
        raise AssertionError(f"On an inbox with {name}: {error}") from error
    require(first == second, f"an inbox with {name} was grouped in another way the second time")
    return first
