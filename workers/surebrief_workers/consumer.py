"""One worker process, as the supervisor starts it: a Celery consumer that runs one job at a time."""

import gc
import os
import signal
import sys
import threading

from celery.worker import state

import surebrief
from surebrief_storage.database import Database
from surebrief_storage.errors import Unavailable
from surebrief_storage.settings import Settings
from surebrief_workers.broker import WAKE, create_celery
from surebrief_workers.logs import configure_logging
from surebrief_workers.runner import Runner
from surebrief_workers.seats import Seat


def main(name: str, seats: int, place: int) -> None:
    configure_logging()
    settings = Settings.from_environment()
    try:
        surebrief.default_registry()
        db = Database(settings)
    except Unavailable:
        return  # The sweeper reports the outage, and the supervisor tries again.
    except surebrief.SurebriefError as error:
        sys.exit(f"A worker could not start. {error}")
    app = create_celery(settings)
    runner = Runner(db, name, Seat(seats, place), settings.lease_seconds)

    def stop(*_: object) -> None:
        runner.stopping = True
        state.should_stop = 0  # Celery's exit status

    def stop_with_supervisor() -> None:
        os.read(sys.stdin.fileno(), 1)
        stop()

    signal.signal(signal.SIGTERM, stop)
    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    threading.Thread(target=stop_with_supervisor, daemon=True).start()

    @app.task(name=WAKE)  # type: ignore[untyped-decorator]
    def wake() -> None:
        runner.drain()

    gc.freeze()  # Spares every later collection a walk through the libraries' objects.
    app.set_current()
    # The solo pool shares no lock or pipe with other processes, so killing one cannot hang the rest.
    alone = dict.fromkeys(("without_gossip", "without_mingle", "without_heartbeat"), True)
    app.WorkController(hostname=name, pool_cls="solo", concurrency=1, **alone).start()
