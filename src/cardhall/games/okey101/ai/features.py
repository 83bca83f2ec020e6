"""What an Okey 101 player knows, for the networks."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.engine.bits import count
from cardhall.games.okey101.ai.planner import TILE_COUNT, turns_left
from cardhall.games.okey101.ai.policy import Okey101Club, may_wait
from cardhall.games.okey101.rules import CLOSED, MELDS, PAIR, RACK_SIZE, Okey101Round, rack_sum
from cardhall.games.tiles.ai.features import STAGES, TileFeatures
from cardhall.games.tiles.rules import DISCARD, KIND, SEATS, TileRound

_OPENING: Final = STAGES
_EAGERNESS: Final = 20  # Where waiting gains nothing the seat opens, which makes for a livelier table.


@final
class Okey101Features(TileFeatures):
    def __init__(self) -> None:
        self.club = Okey101Club()
        super().__init__(self.club, STAGES + 1)

    def progress(self, state: TileRound) -> i64:
        """Return 5 for a seat that is open, and one less for each 15 points that a closed one lacks."""
        game, rack = cast(Okey101Round, state), state.rack()
        if game.is_open():
            return 5
        points = self.club.planner.opener.best(rack.once, rack.twice, rack.okeys) // TILE_COUNT
        return 4 - min(max(game.mark(game.turn, MELDS) - points, i64(0)) // 15, i64(4))

    def describe_table_move(self, state: TileRound, move: i64) -> None:
        game = cast(Okey101Round, state)
        if may_wait(game):
            self.describe_opening(game, move)
        else:
            self.offer(move)

    def describe_opening(self, state: Okey101Round, move: i64) -> None:
        """Describe the choice between opening, by the rack that it would leave, and staying closed for a turn."""
        self.stage = _OPENING
        trial = self.club.copy_of(state)
        self.club.can_complete(trial)
        left, turns, progress = trial.rack(), turns_left(state), self.progress(state)
        fewest: i64 = RACK_SIZE
        for step in range(i64(1), SEATS):
            fewest = min(fewest, state.racks[(state.turn + step) % SEATS].size)
        opened = SEATS - 1 - state.others_opened(state.turn, CLOSED)
        self.three(i64(state.cafe), 2, i64(state.rising), 2, i64(state.sides < SEATS), 2)
        self.two(turns, 5, fewest // 2, 6)
        self.two(left.size - 1, 12, left.okeys, 3)
        # The choice is to open with melds (0) or wait instead (1), or to open with pairs (2) or wait instead (3).
        for waits in range(i64(2) if left.size > 1 else i64(1)):
            choice = 2 * i64(move & KIND == PAIR) + waits
            self.offer(DISCARD + self.club.best_discard(state) if waits else move)
            self.lean(0 if waits else _EAGERNESS)
            self.three(choice, 4, turns, 5, fewest // 2, 6)
            self.four(choice, 4, turns, 5, opened, 4, i64(state.cafe), 2)
            self.three(choice, 4, turns, 5, progress, 5)
            self.four(choice, 4, turns, 3, rack_sum(left) // 12, 9, i64(state.cafe), 2)
            self.four(choice, 4, left.size - 2, 7, opened, 2, i64(state.cafe), 2)
            self.three(choice, 4, count(trial.fitting_faces() & ~state.fitting_faces()) // 2, 6, opened, 3)
            self.three(choice, 4, i64(state.rising), 2, state.rack().okeys, 3)
