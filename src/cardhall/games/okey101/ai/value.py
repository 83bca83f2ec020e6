"""The inputs of the expert's value network in Okey 101. It scores whole turns, and `club`'s planner lays the tiles."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.ai.value_network import ValueNetwork
from cardhall.engine.bits import ALL, bit, count, holds
from cardhall.engine.round import NO_MOVE, Round
from cardhall.games.okey101.ai.planner import TILE_COUNT, turns_left
from cardhall.games.okey101.ai.policy import Okey101Club, may_wait
from cardhall.games.okey101.rules import (
    CLOSED,
    MELDS,
    PAIR,
    PAIRS,
    PENALTY,
    RACK_SIZE,
    Okey101Round,
    number_sum,
    rack_sum,
    tile_in,
)
from cardhall.games.tiles.ai.prospects import appetite, unseen_copies, unseen_faces, within_reach
from cardhall.games.tiles.ai.value import TileValuePolicy
from cardhall.games.tiles.pieces import face_of, in_all_colours, number_of
from cardhall.games.tiles.rules import DISCARD, DRAW, KIND, SEATS, TAKE, TileRound

_OKEY_WORTH: Final = 24  # A freed okey adds about this many points to a rack's melds.


def _numbered_from(number: i64) -> i64:
    """Return every face with this number or a higher one."""
    return in_all_colours(bit(13) - bit(min(max(number - 1, 0), 13)))


def _unseen_sum(state: Okey101Round, faces: i64) -> i64:
    return number_sum(faces & unseen_faces(state, 1)) + number_sum(faces & unseen_faces(state, 2))


@final
class Okey101ValuePolicy(TileValuePolicy):
    def __init__(self, network: ValueNetwork) -> None:
        club = Okey101Club()
        super().__init__(network, 60.0, 5.0, club.planner.opener)
        self.club = club

    def score_moves(self, state: Round) -> None:
        game, club = cast(Okey101Round, state), self.club
        if not game.has_tile:
            if game.can_take() and not game.returned and club.take_value(game) > 0:
                self.add_turn(game, TAKE)
            if not (self.moves.size and self.opens_only_by_taking(game)):
                self.add_margin(DRAW, self.evaluate(game, DRAW))
            return
        move = club.table_move(game)
        if move == NO_MOVE:
            self.add_discards(game)
        elif move & KIND == PAIR and may_wait(game):
            self.add_discards(game)
            self.add_turn(game, move)
        else:
            self.add(move, 0)

    def can_judge(self, state: Round) -> bool:
        """Return False for whether to open, since the others can build on what is laid."""
        game = cast(Okey101Round, state)
        return not may_wait(game) or self.club.planner.next_move(game) == NO_MOVE

    def opens_only_by_taking(self, state: Okey101Round) -> bool:
        """Return whether taking the tile opens a rack that could not open otherwise. Call it after `add_turn`.

        No player lets such a chance go, whatever the network estimates.
        """
        trial = self.club.scratch
        if state.is_open() or trial is None or trial.opened[state.turn] != MELDS:
            return False
        self.shape.read(state.rack())
        return self.shape.weight // TILE_COUNT < state.mark(state.turn, MELDS)

    def add_turn(self, state: Okey101Round, move: i64) -> None:
        """Add a move with the value of the whole turn that it begins."""
        trial = self.club.copy_of(state)
        trial.play(move)
        if self.club.can_complete(trial):
            self.add_margin(move, self.after_best_discard(trial))

    def worth_discarding(self, state: TileRound) -> i64:
        game, rack, shape = cast(Okey101Round, state), state.rack(), self.shape
        if game.stock_size() == 0:  # Nothing is left to estimate, and `club` counts exactly.
            return bit(self.club.best_discard(game))
        if game.is_open():
            return rack.tiles_for(ALL) or rack.okey_mask()
        shape.read(rack)
        return rack.tiles_for(shape.loose if count(shape.loose) > 2 else i64(ALL)) or rack.okey_mask()

    def ends_turn(self, move: i64) -> bool:
        return move & KIND == DISCARD

    def has_another_turn(self, state: Round, move: i64) -> bool:
        return super().has_another_turn(state, move) and not cast(Okey101Round, state).all_opened_with_pairs()

    def describe(self, state: Round, move: i64, harmless: bool) -> bool:
        if move != DRAW and not self.ends_turn(move):
            return False
        game, network, left = cast(Okey101Round, state), self.network, self.left
        seat, tile = game.turn, tile_in(move)
        left.copy_from(game.rack())
        cost = game.penalties[seat]
        if move != DRAW:
            left.remove(tile)
            cost += PENALTY if game.is_costly(tile) else 0
        if not left.size:
            cost -= PENALTY * (2 if tile == game.okey else 1)
        elif game.is_open():
            cost += rack_sum(left) * (2 if game.opened[seat] == PAIRS else 1)
        else:
            cost += game.closed_cost()
        self.known = -float(cost)
        network.flag(move == DRAW)
        network.flag(left.size == 0)
        self.describe_table(game)
        self.describe_gift(game, tile, move != DRAW and not harmless and game.stock_size() > 0)
        if left.size:
            self.describe_rack(game)
        return True

    def describe_table(self, state: Okey101Round) -> None:
        network, seat = self.network, state.turn
        network.flag(state.cafe)
        network.flag(state.opened[seat] == MELDS)
        network.flag(state.opened[seat] == PAIRS)
        network.feed(state.stock_size(), 10)
        network.flag(turns_left(state) == 0)
        network.feed(state.others_opened(seat, CLOSED), 2)
        network.flag(state.others_opened(seat, PAIRS) > 0)
        network.flag(state.opened[state.left_of(seat)] != CLOSED)
        fewest: i64 = RACK_SIZE
        tiles: i64 = 0
        for other in range(i64(SEATS)):
            if other != seat:
                fewest = min(fewest, state.racks[other].size)
                tiles += state.racks[other].size
        network.feed(max(7 - fewest, 0), 3)
        network.feed(tiles, 40)

    def describe_gift(self, state: Okey101Round, tile: i64, counts: bool) -> None:
        """Feed the network what the discard offers the next seat."""
        network, face = self.network, face_of(tile, state.okey)
        closed = counts and state.opened[state.left_of(state.turn)] == CLOSED
        network.flag(counts and (tile == state.okey or holds(state.laid.swappable(state.okey), face)))
        network.flag(counts and holds(state.laid.addable(), face))
        network.feed(number_of(face) - 7 if closed else i64(0), 6)
        network.feed(appetite(state, face) - 2 if counts else i64(0), 2)

    def describe_rack(self, state: Okey101Round) -> None:
        network, rack, shape, seat = self.network, self.left, self.shape, state.turn
        shape.read(rack)
        closed = not state.is_open()
        short = max(state.mark(seat, MELDS) - shape.weight // TILE_COUNT, 0) if closed else i64(0)
        network.feed(rack.okeys, 1)
        network.feed(short, 30)
        network.feed(min(short, 15), 10)
        loose = count(shape.loose) + count(shape.loose_twice)
        network.feed(loose, 8)
        network.feed(min(loose, 4), 3)
        network.feed(number_sum(shape.loose) + number_sum(shape.loose_twice), 50)
        network.feed(unseen_copies(state, shape.completing), 6)
        network.feed(_unseen_sum(state, shape.completing), 40)
        network.feed(_unseen_sum(state, shape.borrowing), 20)
        network.feed(_unseen_sum(state, shape.extending), 40)
        network.feed(_unseen_sum(state, shape.reshaping), 40)
        network.feed(unseen_copies(state, shape.freeing), 3)
        network.feed(_unseen_sum(state, within_reach(shape.loose)), 250)
        # These are the tiles that would let the seat open at once, and those that would take it half way.
        network.feed(unseen_copies(state, self.gaining(short)) if closed else i64(0), 6)
        network.feed(unseen_copies(state, self.gaining((short + 1) // 2)) if closed else i64(0), 8)
        addable = state.laid.addable()
        network.feed(number_sum(shape.loose & addable), 12)
        network.feed(number_sum(shape.loose & ~addable & ((addable << 1) | (addable >> 1))), 12)
        network.feed(count(rack.once & state.laid.swappable(state.okey)), 1)
        pairs_short = min(state.mark(seat, PAIRS) - rack.most_pairs(), 3)
        network.feed(3 - pairs_short if closed else i64(0), 2)
        singles = rack.once & ~rack.twice
        pairing = pairs_short <= 1 if closed else state.may_pair()
        network.feed(_unseen_sum(state, singles) if pairing else i64(0), 40)
        network.feed(number_sum(singles) if pairing else i64(0), 50)

    def gaining(self, points: i64) -> i64:
        """Return the faces that would add about this many points to the rack's melds, or more."""
        shape = self.shape
        faces = shape.completing & _numbered_from((points + 2) // 3)
        faces |= shape.borrowing & _numbered_from((points + 1) // 2)
        faces |= shape.extending & _numbered_from(points)
        return faces | shape.freeing if points <= _OKEY_WORTH else faces
