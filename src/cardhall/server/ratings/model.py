"""Works out ratings with openskill's Bradley-Terry model, on Elo's scale.

Each pair of sides is one comparison, and a side's strength is the sum of its members' ratings. A side that is 400
points stronger ends ahead of the other ten times as often as behind it.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import log, sqrt
from typing import NamedTuple

POINTS_A_LOGIT = 400 / log(10)
_PROVISIONAL_ABOVE = 100
_DRIFT = 3.0  # A player's skill may change by about so many points from one game to the next.


class Rating(NamedTuple):
    """What is known of a player's skill at one game. The default is a new player's."""

    mean: float = 1500.0
    deviation: float = 200.0
    games: int = 0

    @property
    def provisional(self) -> bool:
        return self.deviation > _PROVISIONAL_ABOVE


class Anchors(NamedTuple):
    """What `training/anchors.py` measured for one game."""

    bots: dict[str, int]
    """Each built-in bot's rating. A player who does as well as the bot comes to the same rating."""
    leverage: dict[str, float]
    """For each number of players, how much a difference in skill tells. Their geometric mean is 1."""


@cache
def anchors(game: str) -> Anchors:
    """Return a game's anchors. A game that has not been measured has none, and is not rated."""
    found = json.loads((files(__package__) / "anchors.json").read_text(encoding="utf-8")).get(game)
    return Anchors(found["bots"], found["leverage"]) if found else Anchors({}, {})


def of_bot(game: str, name: str) -> Rating:
    return Rating(anchors(game).bots[name], 0)


def after_game(game: str, seats: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """Return each seat's new rating. `places` has each side's place, in which sides may tie."""
    from openskill.models import BradleyTerryFull  # It is loaded late, to keep the server's start quick.

    sides = len(places)
    # openskill takes a side's comparisons to be independent, but one lucky hand wins them all. A place among so many
    # sides holds this share of the evidence that they would give.
    share = 3 / (sides + 1)
    beta = POINTS_A_LOGIT / sqrt(2) / anchors(game).leverage[str(len(seats))]
    model = BradleyTerryFull(beta=beta, tau=_DRIFT, gamma=lambda *_: share)
    teams = [[model.rating(each.mean, each.deviation) for each in seats[side::sides]] for side in range(sides)]
    rated = model.rate(teams, ranks=[float(place) for place in places])
    found = [rated[seat % sides][seat // sides] for seat in range(len(seats))]
    return [
        Rating(old.mean + share * (new.mu - old.mean), new.sigma, old.games + 1)
        for old, new in zip(seats, found, strict=True)
    ]
