"""Polling a topic's sources, storing their articles, and saying which sources failed."""

from dataclasses import dataclass

from surebrief import InputError
from surebrief_storage import sources
from surebrief_storage.database import Database
from surebrief_storage.schema import LOCAL
from surebrief_storage.sources import Source
from surebrief_storage.topics import Topic
from surebrief_workers.topics.network.addresses import label
from surebrief_workers.topics.network.guard import Guard
from surebrief_workers.topics.polling.poll import poll

_NAMED = 10  # sources


@dataclass(frozen=True, slots=True)
class Gathered:
    notes: tuple[str, ...] = ()
    have_all_failed: bool = False

    def check(self) -> None:
        if self.have_all_failed:
            raise InputError(" ".join(["Every source failed.", *self.notes]))


def gather(db: Database, topic: Topic, guard: Guard, seconds: float, processes: int = 1) -> Gathered:
    due, resting = sources.to_poll(db, topic)
    outcomes = poll(due, guard, seconds, topic.tenant_id == LOCAL, processes) if due else []
    sources.record(db, topic, outcomes)
    notes = [f"Could not read {_name(each.source)}: {each.error}" for each in outcomes if each.error]
    notes += [f"Did not try {_name(each)} again yet: {each.last_error}" for each in resting]
    if len(notes) > _NAMED:
        notes[_NAMED:] = [f"Sources that failed too: {len(notes) - _NAMED:,}. The topic's list of sources has them."]
    if unreached := len(due) - len(outcomes):
        notes.append(f"This run had no time or room for {unreached:,} of the sources. They come first in the next.")
    return Gathered(tuple(notes), have_all_failed=bool(notes) and all(each.error for each in outcomes))


def _name(source: Source) -> str:
    return f"{source.title} ({label(source.url)})" if source.title else label(source.url)
