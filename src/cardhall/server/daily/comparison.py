"""Sets a player's game beside the expert's on the same cards."""

from typing import Any

from cardhall.coach.history import Ply, before
from cardhall.coach.reviews import goes_together
from cardhall.engine.view import FinishedRound, Move
from cardhall.game import Game
from cardhall.server.storage.daily import SEAT, lead_of
from cardhall.text.plain import plain


def compared(own: Game, experts: Game) -> list[dict[str, Any]]:
    """Return each deal of two finished games, with both results and the point at which the games parted."""
    return [
        {
            "round": mine.number,
            "you": _result(own, mine),
            "expert": _result(experts, theirs),
            "parted": _parting(own, mine, theirs),
        }
        for mine, theirs in zip(own.rounds, experts.rounds, strict=True)
    ]


def _result(game: Game, done: FinishedRound) -> dict[str, float]:
    return {"score": done.points[SEAT], "lead": lead_of(game.name, game.options, done.points)}


def _parting(game: Game, mine: FinishedRound, theirs: FinishedRound) -> dict[str, Any] | None:
    """Return the first decision that differs, or None. It is a bot's only if an upgrade changed them in between."""
    place = 0
    while place < len(mine.moves):
        yours, experts = _decision(game, mine, place), _decision(game, theirs, place)
        if sorted(yours) != sorted(experts):
            view = plain(before(game, Ply(mine.number, place)).view(SEAT), leaving_out="rounds")
            return {"place": place, "seat": mine.moves[place].seat, "you": yours, "expert": experts, "view": view}
        place += len(yours)
    return None


def _decision(game: Game, done: FinishedRound, place: int) -> list[Move]:
    """Return the move at a place, with those that belong to it, such as the other cards of a pass."""
    last = place
    while goes_together(game, done, last):
        last += 1
    return [play.move for play in done.moves[place : last + 1]]
