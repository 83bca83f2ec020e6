"""How a good club player plays Okey 101. A point of the score is worth about 10."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.ai.policy import SLIP, Policy
from cardhall.engine.bits import bit, count, holds, lowest, without_lowest
from cardhall.engine.round import NO_MOVE, Round
from cardhall.games.okey101.ai.planner import TILE_COUNT, Planner, turns_left
from cardhall.games.okey101.rules import CLOSED, COLLECT, MELDS, PAIRS, PENALTY, RETURN, Okey101Round
from cardhall.games.tiles.ai.prospects import appetite, completions, neighbours, unseen_copies
from cardhall.games.tiles.pieces import Rack, face_of, number_of
from cardhall.games.tiles.rules import DISCARD, DRAW, TAKE

_SURE: Final = 10_000
_POINT: Final = 10

# These are the costs of discarding a tile.
_AN_OKEY: Final = 5000
_MELDED: Final = 400
_PLAYABLE: Final = 130  # The tile could go on the table once the seat is open.
_FEEDS: Final = 150  # The next seat is open, and could lay the tile at once.
_FREES_AN_OKEY: Final = 300
# While the seat is closed, this counts for each point of each unseen tile that would make a meld with it.
_COMPLETING_POINT: Final = 3
_COMPLETING_TILE: Final = 12  # Once the seat is open, this counts for each such tile and each turn left.
_PAIR_IN_PROSPECT: Final = 150


def may_wait(state: Okey101Round) -> bool:
    """Return whether the seat to move is closed, and is free to discard without laying anything."""
    return state.has_tile and not state.is_open() and not state.has_laid and state.may_discard()


@final
class Okey101Club(Policy):
    def __init__(self) -> None:
        super().__init__()
        self.planner = Planner()
        self.scratch: Okey101Round | None = None
        self.with_tile = Rack()

    def score_moves(self, state: Round) -> None:
        game = cast(Okey101Round, state)
        if not game.has_tile:
            self.add(DRAW, 0)
            if not game.returned:
                self.add(TAKE, self.take_value(game))
            return
        move = self.table_move(game)
        if move == NO_MOVE:
            self.add_discards(game)
        else:
            self.add(move, _SURE)

    def table_move(self, state: Okey101Round) -> i64:
        """Return the next move of a seat that has its tile, or NO_MOVE when it is time to discard."""
        if state.may_return() and not self.can_complete(self.copy_of(state)):
            return RETURN
        move = self.planner.next_move(state)
        return i64(COLLECT) if move == NO_MOVE and not state.may_discard() else move

    def best_discard(self, state: Okey101Round) -> i64:
        """Return the best tile to discard."""
        self.moves.size = 0
        self.values.size = 0
        self.add_discards(state)
        return self.moves.items[self.best()] - DISCARD

    def copy_of(self, state: Okey101Round) -> Okey101Round:
        scratch = self.scratch
        if scratch is None or scratch.options is not state.options:
            scratch = self.scratch = Okey101Round(state.options)
        scratch.copy_from(state)
        return scratch

    def can_complete(self, trial: Okey101Round) -> bool:
        """Lay all that the planner would, and return whether the turn can then end."""
        move = self.planner.next_move(trial)
        while move != NO_MOVE:
            trial.play(move)
            move = self.planner.next_move(trial)
        return trial.may_discard()

    def take_value(self, state: Okey101Round) -> i64:
        rack = state.rack()
        tile = state.on_offer()
        partners = rack.once & (neighbours(face_of(tile, state.okey)) | bit(face_of(tile, state.okey)))
        if not (partners or rack.okeys or tile == state.okey or self.planner.fits_table(state, tile)):
            return -_SURE
        if not state.is_open() and not self.could_open(state, tile):
            return -_SURE
        trial = self.copy_of(state)
        trial.play(TAKE)
        if not self.can_complete(trial):
            return -_SURE
        # A beginner misses the smaller gains.
        return SLIP // 2 if tile != state.okey and trial.rack().size > 1 else _SURE

    def could_open(self, state: Okey101Round, tile: i64) -> bool:
        """Return whether the rack could open with this tile added, even if the melds leave the tile out.

        This quick check spares most trials of a whole turn.
        """
        rack = self.with_tile
        rack.copy_from(state.rack())
        rack.add(tile)
        best = self.planner.opener.best(rack.once, rack.twice, rack.okeys)
        enough = best // TILE_COUNT >= state.mark(state.turn, MELDS) or best % TILE_COUNT >= rack.size - 1
        return enough or rack.most_pairs() >= state.mark(state.turn, PAIRS)

    def add_discards(self, state: Okey101Round) -> None:
        rack = state.rack()
        solver = self.planner.opener
        solver.arrange(rack.once, rack.twice, rack.okeys)
        loose = solver.rest if state.may_meld() else rack.once
        addable = state.laid.addable()
        swappable = state.laid.swappable(state.okey)
        tiles = rack.distinct()
        while tiles:
            tile = lowest(tiles)
            face = face_of(tile, state.okey)
            if tile == state.okey:
                cost: i64 = _AN_OKEY
            else:
                cost = self.open_cost(state, face, loose) if state.is_open() else self.closed_cost(state, face, loose)
                cost += self.table_cost(state, face, addable, swappable)
            self.add(DISCARD + tile, -cost - (_POINT * PENALTY if state.is_costly(tile) else 0))
            tiles = without_lowest(tiles)

    def completing(self, state: Okey101Round, face: i64, loose: i64) -> i64:
        """Return how many unseen tiles would no longer make a meld with loose tiles if this face were discarded."""
        if holds(self.planner.opener.rest_twice, face) or not state.may_meld():
            return 0
        return unseen_copies(state, completions(loose, False) & ~completions(loose ^ bit(face), False))

    def closed_cost(self, state: Okey101Round, face: i64, loose: i64) -> i64:
        rack = state.rack()
        number = number_of(face)
        if not holds(loose, face):
            return _MELDED + _POINT * number
        cost = self.completing(state, face, loose) * (number + 2) * _COMPLETING_POINT
        cost += count(neighbours(face) & rack.once) * number // (2 if holds(rack.twice, face) else 1)
        if rack.most_pairs() >= state.mark(state.turn, PAIRS) - 1 and holds(rack.twice, face):
            cost += _PAIR_IN_PROSPECT
        return cost

    def open_cost(self, state: Okey101Round, face: i64, loose: i64) -> i64:
        turns = min(turns_left(state), 3)
        chances = self.completing(state, face, loose) if holds(loose, face) else i64(4)
        if state.may_pair():
            chances += unseen_copies(state, bit(face))
        return chances * turns * _COMPLETING_TILE - _POINT * number_of(face)

    def table_cost(self, state: Okey101Round, face: i64, addable: i64, swappable: i64) -> i64:
        """Return the cost of what the tile could do on the table, for this seat later or for the next seat now."""
        if state.stock_size() == 0:
            return 0
        opened = state.opened[state.left_of(state.turn)] != CLOSED
        if holds(swappable, face):
            return _FREES_AN_OKEY + _FEEDS
        if holds(addable, face):
            return _PLAYABLE + (_FEEDS if opened else 0)
        # High tiles are the ones that help a closed seat to open.
        return appetite(state, face) * (i64(4) if opened else number_of(face) + 2)
