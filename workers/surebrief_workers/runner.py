"""Claiming jobs and running them, in one worker process."""

import logging
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import surebrief
from surebrief_storage import deliveries, queue, tenants, topics
from surebrief_storage.briefs import Draft, Overtaken
from surebrief_storage.database import Database
from surebrief_storage.errors import Unavailable
from surebrief_storage.queue import Claim
from surebrief_workers.disclosure import for_the_tenant
from surebrief_workers.policy import brief_arguments
from surebrief_workers.results import check_size
from surebrief_workers.seats import Seat
from surebrief_workers.tasks import prepare
from surebrief_workers.topics.briefing import draft_brief
from surebrief_workers.topics.delivery.surroundings import Surroundings

_RETRY_SECONDS = 0.5
_RENEWAL_SECONDS = 2
_SPARE_SECONDS = 0.1
_INTERNAL_ERROR = "The job met an internal error. The operator's log has it under this job's id."

Result = TypeVar("Result")
log = logging.getLogger(__name__)


class Runner:
    """It ends its own process to abandon a job, and relies on the supervisor for a new one."""

    def __init__(self, db: Database, name: str, seat: Seat, lease_seconds: float) -> None:
        self.stopping = False
        self._db, self._name, self._seat = db, name, seat
        self._lease_seconds = lease_seconds / 2  # The sweeper's grace is the other half.
        self._held: Claim | None = None
        self._is_computing = False
        self._state_lock = threading.Lock()
        threading.Thread(target=self._renew_leases, name="lease", daemon=True).start()

    def drain(self) -> None:
        """Run jobs until none is left to claim."""
        try:
            while not self.stopping:
                self._seat.leave()
                if claim := queue.claim(self._db, self._name, self._lease_seconds, self._seat.take):
                    self._run(claim)
                elif self._seat.has_refused:
                    # The spare looks for itself, and leaves the tokens to hosts that can use them.
                    time.sleep(_SPARE_SECONDS)
                else:
                    break
        except Unavailable:
            pass  # The sweeper reports the outage, and wakes a worker when it is over.
        except Exception:
            log.exception("A job's outcome could not be stored.")
        self._held = None
        self._seat.leave()

    def _run(self, claim: Claim) -> None:
        self._held, started = claim, time.monotonic()
        try:
            outcome, stored = "succeeded", (self._deliver if claim.kind == "delivery" else self._summarize)(claim)
        except Unavailable:
            raise
        except Exception as error:
            if isinstance(error, surebrief.SurebriefError):
                message = str(error)
            else:
                log.exception("Job %s met an internal error.", claim.job_id)
                message = _INTERNAL_ERROR
            outcome, stored = "failed", self._despite_outage(queue.fail, claim, message)
        self._held, outcome = None, outcome if stored else "was no longer this worker's"
        log.info(
            "Job %s %s after %.3f s, attempt %d.", claim.job_id, outcome, time.monotonic() - started, claim.attempt
        )

    def _deliver(self, claim: Claim) -> bool:
        # Imported on first use, like polling: most workers never need an HTTP client.
        from surebrief_workers.topics.delivery.sending import attempt

        def send(db: Database) -> deliveries.Ending | None:
            with self._watched(claim.seconds):
                delivery = deliveries.begin(db, queue.arguments(db, claim)["delivery"], claim.job_id)
                return attempt(db, delivery, Surroundings.from_environment()) if delivery else None

        if ending := self._despite_outage(send):
            self._despite_outage(deliveries.end, ending)
        return self._despite_outage(queue.finish, claim)

    def _summarize(self, claim: Claim) -> bool:
        started = time.monotonic()
        notes = self._despite_outage(self._poll, claim) if claim.kind == "run" else ()
        seconds = max(claim.seconds - int(time.monotonic() - started), 1)
        while True:
            with suppress(Overtaken):
                computed = self._despite_outage(self._compute, claim, seconds, notes)
                return self._despite_outage(queue.succeed, claim, *computed)

    def _poll(self, db: Database, claim: Claim) -> Sequence[str]:
        """It may take half of the job's time. Gives the notes for the brief."""
        from surebrief_workers.topics.gathering import gather

        with self._watched(claim.seconds):
            topic = topics.get(db, claim.tenant_id, claim.topic_id or "")
            gathered = gather(db, topic, Surroundings.from_environment().guard, claim.seconds / 2)
            if not topic.pending:
                gathered.check()
            return gathered.notes

    def _compute(
        self, db: Database, claim: Claim, seconds: int, notes: Sequence[str]
    ) -> tuple[dict[str, Any], Draft | None]:
        with self._watched(seconds):
            topic = None if claim.topic_id is None else topics.get(db, claim.tenant_id, claim.topic_id)
            if topic and claim.kind == "run":
                arguments = brief_arguments(tenants.get(db, claim.tenant_id), topic.arguments)
            else:
                arguments = queue.arguments(db, claim)
            try:
                if topic is None:
                    summary, draft = prepare(arguments).run(), None
                else:
                    summary, draft = draft_brief(db, topic, arguments, notes=notes)
            except surebrief.SurebriefError as error:
                raise for_the_tenant(error, arguments) from None
            result = draft.summary if draft else summary.to_dict()
            check_size(result)
            return result, draft

    def _despite_outage(self, step: Callable[..., Result], *arguments: Any) -> Result:
        """A worker that is stopping gives up after a while, when the job is due for another attempt anyway."""
        give_up = time.monotonic() + self._lease_seconds
        while True:
            try:
                return step(self._db, *arguments)
            except Unavailable:
                if self.stopping and time.monotonic() > give_up:
                    raise
                time.sleep(_RETRY_SECONDS)

    @contextmanager
    def _watched(self, seconds: int) -> Iterator[None]:
        # SIGALRM's default action ends the process even inside compiled code, with or without a broker.
        signal.alarm(seconds)
        self._is_computing = True
        try:
            yield
        finally:
            signal.alarm(0)
            with self._state_lock:
                self._is_computing = False

    def _renew_leases(self) -> None:
        previous = None
        while True:
            time.sleep(min(_RENEWAL_SECONDS, self._lease_seconds / 4))
            # Most jobs end before they are seen twice, and need no renewal.
            seen, previous = previous, self._held
            if seen is not None and seen is previous:
                with suppress(Unavailable):
                    if not queue.renew(self._db, seen, self._lease_seconds):
                        self._abandon(seen)

    def _abandon(self, claim: Claim) -> None:
        with self._state_lock:
            if self._held is claim and self._is_computing:
                log.info("Job %s was cancelled or taken back. Restarting to stop it.", claim.job_id)
                os._exit(0)
