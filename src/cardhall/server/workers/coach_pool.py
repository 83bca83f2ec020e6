"""Runs the coach in other processes, so that somebody who waits for an answer never queues behind a review."""

import asyncio
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, TypeVar

from cardhall.processes.pool import WorkerPool
from cardhall.server.refusals import Refusal
from cardhall.server.workers.jobs import run_job
from cardhall.text.phrases import Phrase

T = TypeVar("T")

_LONGEST_QUEUE = 256


class CoachWorker:
    """One process, which starts with its first job and takes jobs in the order of their arrival."""

    def __init__(self, *, background: bool = False) -> None:
        self._pool = WorkerPool(1, background=background)
        self._lock = asyncio.Lock()  # Jobs wait here and not in the pool, so a job is dropped if its caller leaves.
        self._queued = 0

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        if self._queued >= _LONGEST_QUEUE:
            message = Phrase("The coach is busy: try again in a minute.")
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "coach-busy", message)
        self._queued += 1
        try:
            async with self._lock:
                return await run_job(self._pool, job, *arguments)
        finally:
            self._queued -= 1

    def close(self) -> None:
        self._pool.close()


class CoachPool:
    """The coach's three processes."""

    def __init__(self) -> None:
        self.quick = CoachWorker()
        """This gives hints, and answers questions about positions and short records."""
        self.long_records = CoachWorker()
        """This reads long records and plays today's deals. The process of reviews would starve on a busy machine."""
        self.reviews = CoachWorker(background=True)
        """A review queues one decision at a time here, so reviews take turns."""

    def close(self) -> None:
        for worker in (self.quick, self.long_records, self.reviews):
            worker.close()
