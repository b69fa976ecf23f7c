"""What `surebrief serve` and `surebrief worker` both run in the background."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from joblib import cpu_count

from surebrief import default_registry
from surebrief_storage.database import Database
from surebrief_storage.settings import Settings
from surebrief_workers.broker import Waker, check_broker
from surebrief_workers.supervisor import Supervisor
from surebrief_workers.sweeper import sweep_until
from surebrief_workers.topics.delivery.surroundings import Surroundings


@dataclass(frozen=True, slots=True)
class Node:
    db: Database
    waker: Waker
    supervisor: Supervisor


@contextmanager
def running_node(settings: Settings, workers: int | None) -> Iterator[Node]:
    """A sweeper and supervised workers, one a core by default. Leaving the block drains them."""
    default_registry()  # A broken plugin is reported once, here, and not by each worker for ever.
    Surroundings.from_environment()  # So is a setting that cannot be used.
    db, waker = Database(settings), Waker(settings)
    # joblib's count heeds a container's CPU quota.
    node = Node(db, waker, Supervisor(db, waker, cpu_count() if workers is None else workers))
    stop = threading.Event()
    threads = [
        threading.Thread(target=sweep_until, args=(stop, db, waker, settings.lease_seconds), name="sweeper"),
        threading.Thread(target=node.supervisor.run_until, args=(stop,), name="supervisor"),
    ]
    for thread in threads:
        thread.start()
    try:
        yield node
    finally:
        stop.set()
        for thread in threads:
            thread.join()
        waker.close()
        db.close()


def check_connections(settings: Settings) -> None:
    """Raises Unavailable unless both the database and the broker answer."""
    with closing(Database(settings)) as db:
        db.check_ready()
    check_broker(settings)
