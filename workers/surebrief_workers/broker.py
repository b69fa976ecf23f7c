"""The Celery app. Its one message is a wake-up token that names no job, so losing or doubling one is harmless."""

import logging
import os
import threading
import time
from contextlib import suppress
from typing import Any

from celery import Celery

from surebrief_storage.errors import Unavailable
from surebrief_storage.settings import Settings
from surebrief_workers.redis_url import redis_settings

QUEUE = "surebrief"
WAKE = "surebrief.wake"
# A woken worker runs jobs until none is left, so more tokens than idle workers would only pile up.
_MOST_TOKENS = 32
_BUSY_PAUSE_SECONDS = 0.1

log = logging.getLogger(__name__)


def create_celery(settings: Settings) -> Celery:
    # They are another program's, and Celery would let them override our settings.
    for name in [name for name in os.environ if name.startswith("CELERY_")]:
        del os.environ[name]
    app = Celery("surebrief", set_as_current=False, fixups=[])
    app.conf.update(
        task_default_queue=QUEUE,
        accept_content=["json"],
        task_ignore_result=True,
        task_publish_retry=False,
        # Late acknowledgement crashes a worker when Redis restarts. Leases in SQL do that duty.
        task_acks_late=False,
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
        broker_channel_error_retry=True,
        **(redis_settings(settings.broker_url) if settings.broker_url else _spool(settings)),
    )
    return app


def check_broker(settings: Settings) -> None:
    with _publisher_connection(create_celery(settings)) as connection:
        try:
            connection.default_channel.queue_declare(QUEUE)
        except Exception as error:
            raise Unavailable(f"The broker is unavailable: {error}") from None


def _publisher_connection(app: Celery) -> Any:
    return app.connection_for_write(transport_options={"max_retries": 0})


def _spool(settings: Settings) -> dict[str, Any]:
    folder = settings.private_home() / "tokens"
    folder.mkdir(0o700, exist_ok=True)
    folders = dict.fromkeys(("data_folder_in", "data_folder_out", "control_folder"), str(folder))
    return {
        "broker_url": "filesystem://localhost",
        "broker_transport": "surebrief_workers.spool:SpoolTransport",
        "broker_transport_options": {"polling_interval": 0.02, **folders},
    }


class Waker:
    """Publishes tokens from its own thread, so that no caller waits for the broker or fails with it."""

    def __init__(self, settings: Settings) -> None:
        self.reachable = True
        self._celery = create_celery(settings)
        self._connection: Any = None
        self._changed = threading.Condition()
        self._wanted = 0
        self._top_up = False
        self._closed = False
        threading.Thread(target=self._publish_as_asked, name="waker", daemon=True).start()

    def wake(self, workers: int = 1) -> None:
        with self._changed:
            self._wanted += workers
            self._changed.notify()

    def top_up(self) -> None:
        """Publish a token unless one is waiting."""
        with self._changed:
            self._top_up = True
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()

    def _publish_as_asked(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._wanted or self._top_up or self._closed)
                if self._closed:
                    return
                wanted, self._wanted, self._top_up = self._wanted, 0, False
            try:
                self._publish(wanted)
                self.reachable = True
            except Exception as error:
                if self.reachable:
                    log.warning("Jobs wait in the database: the broker is unreachable. %s", error)
                with suppress(Exception):
                    self._connection.collect()
                self._connection, self.reachable = None, False

    def _publish(self, wanted: int) -> None:
        if self._connection is None:
            self._connection = _publisher_connection(self._celery)
        channel = self._connection.default_channel
        waiting = channel.queue_declare(QUEUE).message_count
        producer = self._celery.amqp.Producer(channel, auto_declare=False)
        for _ in range(min(wanted, _MOST_TOKENS - waiting) if wanted else not waiting):
            self._celery.send_task(WAKE, producer=producer, ignore_result=True)
        if waiting >= _MOST_TOKENS:
            time.sleep(_BUSY_PAUSE_SECONDS)
