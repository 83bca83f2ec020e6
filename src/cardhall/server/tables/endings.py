"""Says how a game ended for its players, whether it was played out or given up."""

from collections import Counter
from collections.abc import Sequence

from cardhall import games
from cardhall.engine.results import places
from cardhall.game import Game, round_of
from cardhall.server.storage.results import Ending
from cardhall.server.storage.store import Setup


def played_out(setup: Setup, game: Game) -> Ending | None:
    """Return the ending of a game that is over, or None if it goes on, is a tutorial or has no player in a seat."""
    if not game.over or setup.tutorial or not any(seat.key_hash for seat in setup.seats):
        return None
    moves = Counter(play.seat for done in game.rounds for play in done.moves)
    ranked = places(round_of(game), games.find(setup.game).rules.sign)
    return Ending(setup.game, setup.seats, ranked, [moves[seat] for seat in range(game.players)])


def withdrawn(old: Setup, new: Setup) -> Ending | None:
    """Return the ending for the ratings that were at stake under one setup and are not under the next."""
    return given_up(old, sorted(set(old.at_stake) - set(new.at_stake)))


def given_up(setup: Setup, seats: Sequence[int]) -> Ending | None:
    """Return the ending in which these seats' sides share the last place.

    Return None if the game cannot go on anyway, because a guest has never come.
    """
    if not seats or (any(seat.vacant for seat in setup.seats) and not setup.clock):
        return None
    sides = games.find(setup.game).rules.new_round(setup.options).sides
    last = {seat % sides for seat in seats}
    return Ending(setup.game, setup.seats, [1 + (side in last) for side in range(sides)], gave_up=seats)
