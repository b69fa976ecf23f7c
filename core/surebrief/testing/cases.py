"""The inputs on which every combination of components is run. The story is fictional."""

from dataclasses import dataclass
from itertools import product

from surebrief.documents import Document

_SENTENCES = """\
The flood closed the Marlow bridge on Monday and cut the town in two.
Officials said that the river may rise again before the end of the week.
Rescue crews moved 140 people from the lower streets to the school.
The mayor opened a second shelter in the market hall.
Engineers found a crack in the eastern pier of the bridge.
Some residents fear that the old dam could fail.
The water company denied that the dam was damaged.
Trains to the coast stopped because the line was under water.
Volunteers filled sandbags through the night at the fire station.
A farmer lost most of his barley when the river broke its banks.
The number of flooded homes rose to 85 on Tuesday.
Doctors warned people not to drink from private wells.
The army sent two boats and a mobile kitchen to the town.
Insurers expect the damage to be the worst in thirty years.
Schools stayed shut for a second day.
The council voted to pay for repairs to the bridge.
According to one witness, a lorry was swept off the river road.
Police found the driver safe in a nearby barn.
Power returned to the northern districts in the evening.
Nobody knows whether the bakery will open again.
The river began to fall on Wednesday morning.
Divers inspected the bridge and reported no further cracks.
A ferry now carries workers across the river every hour.
The governor promised a review of the flood defences.
Critics say that the warning came far too late.
Shopkeepers spent the day clearing mud from their cellars.
The football club gave its ticket money to the shelters.
Forecasters think that more rain is possible next month.
Most families had gone home by Friday.
The bridge reopened to people on foot after a final test.""".splitlines()
_QUERY = "What did the flood do to the bridge?"
_PER_DOCUMENT = 10


@dataclass(frozen=True, slots=True)
class Case:
    name: str
    documents: tuple[Document, ...]
    available: int  # distinct sentences that the history has not told
    query: str | None = None
    history: tuple[Document, ...] = ()
    words: int | None = None
    sentences: int | None = None
    language: str = "en"


def _story(size: int, query: str | None, has_history: bool) -> Case:
    """Given latest first, so that the order of the summary is put to the test."""
    documents = [
        Document(" ".join(_SENTENCES[:size][start : start + _PER_DOCUMENT]), f"day-{day}", date=f"2031-03-0{day}")
        for day, start in enumerate(range(0, size, _PER_DOCUMENT), 1)
    ]
    earlier = f"Heavy rain reached the river on Sunday. The number of flooded homes rose to 20. {_SENTENCES[1]}"
    return Case(
        f"{size} sentences, {'with' if query else 'no'} query, {'with' if has_history else 'no'} history",
        tuple(reversed(documents)),
        0 if query else size - (has_history and size > 1),  # a question may leave room
        query,
        (Document(earlier, "earlier"),) if has_history else (),
        *((None, 20) if bool(query) == has_history else (40, None)),
    )


_OPENING = (Document(" ".join(_SENTENCES[:3])),)
CASES = (
    *(_story(*each) for each in product((1, 2, 30), (None, _QUERY), (False, True))),
    Case("a query that matches nothing", _OPENING, 0, "zebras", sentences=2),
    Case("nothing new", _OPENING, 0, history=_OPENING, sentences=2),
    Case("copies of one document", (*_OPENING, *_OPENING), 3, sentences=5),
    Case("stop words only", (Document("It is what it is. They were there."),), 1, "it", _OPENING, sentences=1),
    Case("French", (Document("Le pont est fermé depuis lundi. La rivière baisse enfin."),), 1, words=9, language="fr"),
)
