"""Puts questions to the coach about the record or the table that a request names."""

from collections.abc import Hashable
from hashlib import sha256
from typing import Any

from fastapi import Response

from cardhall.server.api import coach_jobs, models
from cardhall.server.refusals import malformed
from cardhall.server.tables.registry import TableRegistry, no_such_table
from cardhall.server.workers.coach_pool import CoachWorker
from cardhall.server.workers.game_cache import NotCached, TableRounds, no_finished_round

# Up to these sizes, a game is read about as quickly as a hint is found.
_SHORT_RECORD = 60_000  # characters
_SHORT_GAME = 2_000  # moves


class GameSource:
    """One request's game. A job carries only its key, unless the worker does not have the game yet."""

    def __init__(
        self, registry: TableRegistry, wanted: models.RecordRequest, language: str, secret: str | None
    ) -> None:
        self._registry, self._wanted, self._language = registry, wanted, language
        self._key: Hashable
        self.deals_of: str | None = None
        """The day whose deals the table shows, if it does."""
        self.whole_table: str | None = None
        """The table's id, if the request is about all of a game that is over."""
        if wanted.record is not None and wanted.table is None and wanted.rounds is None:
            self._key = sha256(wanted.record.encode(errors="surrogatepass")).digest()
            short = len(wanted.record) <= _SHORT_RECORD
        elif wanted.table is not None and wanted.record is None:
            table = registry.room_for(wanted.table, secret).table
            self.deals_of = table.setup.deals_of
            finished = len(table.started_game().rounds)
            if not finished:
                raise no_finished_round()
            self._rounds = min(wanted.rounds or finished, finished)
            self.whole_table = table.id if table.over and self._rounds == finished else None
            self._key = table.id, self._rounds, tuple((seat.player, seat.name) for seat in table.setup.seats)
            short = table.number <= _SHORT_GAME
        else:
            raise malformed("record", "give either a record, or a table and perhaps its rounds")
        self._worker = registry.coach.quick if short else registry.coach.long_records

    async def ask(self, job: Any, *arguments: object) -> Any:
        """Run a method of `RecordReader` for somebody who waits."""
        return await self._run(self._worker, job, *arguments)

    async def answer(self, job: Any, *arguments: object) -> Response:
        """Do as `ask` does, and have the worker encode the result, which may be megabytes long."""
        return Response(await self.ask(coach_jobs.encoded, job, *arguments), media_type="application/json")

    async def review(self, job: Any, *arguments: object) -> Any:
        """Run a method of `RecordReader` as one step of a review."""
        return await self._run(self._registry.coach.reviews, job, *arguments)

    async def _run(self, worker: CoachWorker, *job: object) -> Any:
        question = self._wanted.seat, self._language, *job
        try:
            return await worker.run(coach_jobs.read, self._key, None, *question)
        except NotCached:
            pass
        return await worker.run(coach_jobs.read, self._key, self._source(), *question)

    def _source(self) -> str | TableRounds:
        if self._wanted.record is not None:
            return self._wanted.record
        if saved := self._registry.store.load(self._wanted.table or ""):
            return TableRounds(saved, self._rounds)
        raise no_such_table()
