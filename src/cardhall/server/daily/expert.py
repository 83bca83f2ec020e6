"""Has the expert play each day's deals from the players' seat, against the same bots."""

import asyncio
import logging

from cardhall.bots import bot
from cardhall.bots.expert import with_recent_rounds
from cardhall.engine.view import Move, View
from cardhall.game import Game, new
from cardhall.server.daily.opponents import OPPONENT, from_scratch
from cardhall.server.storage import daily
from cardhall.server.storage.daily import SEAT, Deals
from cardhall.server.storage.shuffles import shuffle_for
from cardhall.server.storage.store import Store
from cardhall.server.throttled_log import ThrottledLog
from cardhall.server.workers.coach_pool import CoachWorker

_EXPERT = "expert:worlds=500"
_SEED = 1

_failures = ThrottledLog(logging.getLogger(__name__))


def game_from(name: str, deals: Deals) -> Game:
    """Return a day's game before its first move."""
    return new(name, entropy=lambda number: shuffle_for(deals.seed, number).reveal, **deals.options)


def _choose(view: View) -> Move:
    return bot(_EXPERT, _SEED).choose(view)


class ExpertGames:
    """Plays each of the expert's games once, and stores its moves.

    Whoever needs a game that is not stored starts it. It always goes the same way, so a crash loses only time.
    """

    def __init__(self, store: Store, worker: CoachWorker) -> None:
        self._store = store
        self._worker = worker
        self._running: dict[tuple[str, str], asyncio.Task[None]] = {}

    def close(self) -> None:
        for task in self._running.values():
            task.cancel()

    def start(self, day: str, name: str, deals: Deals) -> None:
        if deals.expert_moves is None and (day, name) not in self._running:
            self._running[day, name] = asyncio.create_task(self._play(day, name, deals))

    async def _play(self, day: str, name: str, deals: Deals) -> None:
        try:
            game, moves = game_from(name, deals), []
            while not game.over:
                moves.append(await self._move(game.view(game.turn)))
                game.play(moves[-1])
            with self._store.transaction() as db:
                daily.save_expert(db, day, name, moves)
        except Exception:  # noqa: BLE001  The database or the worker may recover before the game is next wanted.
            _failures.warn("The expert could not play today's deals; it will try again.", traceback=True)
        finally:
            del self._running[day, name]

    async def _move(self, view: View) -> Move:
        if view.seat != SEAT:
            return bot(OPPONENT).choose(from_scratch(view))
        # Players are ranked by their lead, so the expert must not ease off when it has as good as won or lost.
        level = with_recent_rounds(from_scratch(view, keep_carry=True))
        return await self._worker.run(_choose, level)  # One decision is queued at a time, so other jobs get a turn.
