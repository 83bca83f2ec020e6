"""What a player of either Okey game knows, for the networks that choose which tile to take and which to discard."""

from typing import Final, cast

from mypy_extensions import i64

from cardhall.ai.features import Features
from cardhall.ai.policy import SLIP, Policy
from cardhall.engine.bits import bit, count, holds
from cardhall.engine.round import Round
from cardhall.games.tiles.ai.prospects import appetite, completions, neighbours, unseen_copies, ways_to_meld
from cardhall.games.tiles.pieces import face_of, number_of
from cardhall.games.tiles.rules import DISCARD, DRAW, KIND, SEATS, TileRound

_GETTING: Final = 0
_DISCARDING: Final = 1
STAGES: Final = 2  # A game numbers any further stage from here.
_HOPELESS: Final = 5 * SLIP  # A move that the planner puts this far below its best is not offered.
_STANDINGS: Final = 6


class TileFeatures(Features):
    """The planner works out the melds with the exact solver. Its value of each move is one of the features."""

    def __init__(self, planner: Policy, stages: i64 = STAGES) -> None:
        super().__init__(stages)
        self.planner = planner

    def progress(self, state: TileRound) -> i64:
        """Return how near the seat to move is to its goal, from 0 to 5."""
        raise NotImplementedError

    def describe_table_move(self, state: TileRound, move: i64) -> None:
        """Offer the move that the planner would make before any discard."""
        self.offer(move)

    def describe(self, state: Round) -> None:
        game, planner = cast(TileRound, state), self.planner
        best = planner.rate(game)
        moves, values = planner.moves.items, planner.values.items
        if game.has_tile and moves[best] & KIND != DISCARD:
            self.describe_table_move(game, moves[best])
            return
        self.stage = _DISCARDING if game.has_tile else _GETTING
        progress, rack = self.progress(game), game.rack()
        self.two(progress, _STANDINGS, game.stock_size() // 4, 12)
        self.three(progress, _STANDINGS, rack.okeys, 3, rack.most_pairs() - 2, 5)
        self.two(rack.size // 3, 8, game.stock_size() // 4, 6)
        for step in range(i64(1), SEATS):
            seat = (game.turn + step) % SEATS
            self.two(i64(game.has_opened(seat)), 2, count(game.wanted[seat]), 5)
        for index in range(planner.moves.size):
            if values[best] - values[index] < _HOPELESS:
                self.offer(moves[index])
                self.describe_move(game, moves[index], values[best] - values[index], progress)

    def describe_move(self, state: TileRound, move: i64, behind: i64, progress: i64) -> None:
        rack = state.rack()
        face = face_of(move - DISCARD if state.has_tile else state.on_offer(), state.okey)
        # A draw is described by the tile that it leaves, under a standing of its own.
        standing = i64(_STANDINGS) if move == DRAW else progress
        many = _STANDINGS + 1
        near, others = neighbours(face), rack.once & ~bit(face)
        steps = behind // 10 + i64(behind > 0) if behind < 60 else 6 + behind // 50
        self.two(standing, many, steps, 16)
        self.three(standing, many, number_of(face) - 1, 13, i64(state.stock_size() < 9), 2)
        self.three(standing, many, i64(holds(rack.twice, face)), 2, unseen_copies(state, bit(face)), 2)
        self.three(standing, many, count(near & rack.once), 5, unseen_copies(state, near) // 2, 6)
        wanted = completions(others | bit(face), False) & ~completions(others, False) & ~others
        self.three(standing, many, i64(holds(completions(others, False), face)), 2, unseen_copies(state, wanted), 7)
        opened = i64(state.has_opened(state.left_of(state.turn)))
        self.three(opened, 2, appetite(state, face), 6, ways_to_meld(state, face) // 3, 7)
        self.two(opened, 2, number_of(face) - 1, 13)
        fits = i64(holds(state.fitting_faces(), face))
        self.four(standing, many, fits, 2, opened, 2, state.stock_size() // 4, 4)
        outs = unseen_copies(state, wanted)
        self.four(standing // 2, 4, number_of(face) // 3, 5, outs // 2 + i64(outs > 0), 4, state.stock_size() // 8, 3)
