"""Finds what a good player lays in one turn of Okey 101, one move at a time."""

from typing import Final, final

from mypy_extensions import i64

from cardhall.engine.bits import ALL, bit, count, highest, holds, lowest, without_lowest
from cardhall.engine.round import NO_MOVE, MoveList
from cardhall.games.okey101.rules import (
    ADD_RIGHT,
    CLOSED,
    MELD,
    MELDS,
    PAIR,
    PAIRS,
    Okey101Round,
    number_sum,
    target_of,
    tile_in,
)
from cardhall.games.tiles.melds import (
    HIGH_ONE,
    NO_MELD,
    extended,
    faces_of,
    from_rack,
    has_tile,
    list_melds,
    okeys_in,
    openings,
    pair_of,
    points_of,
    size_of,
    standard_form,
    twins,
)
from cardhall.games.tiles.pieces import NO_TILE, face_of, in_all_colours, in_any_colour, number_of, still_held
from cardhall.games.tiles.rules import KIND, SEATS
from cardhall.games.tiles.solver import RackSolver

# A solver gives each tile the weight `worth * TILE_COUNT + 1`, so the low bits of a total count the tiles laid.
TILE_COUNT: Final = 32
_TILE_SHED: Final = 8  # Being rid of a tile is worth this much, beyond its number.
_SAFE_RACK: Final = 6  # An open seat with this many tiles is unlikely to finish in one turn.


def turns_left(state: Okey101Round) -> i64:
    """Return how many more turns the stock is sure to give the seat to move."""
    return state.stock_size() // SEATS


def _highest_face(faces: i64) -> i64:
    return lowest(faces & in_all_colours(bit(highest(in_any_colour(faces)))))


@final
class Planner:
    def __init__(self) -> None:
        self.opener = RackSolver(False, 512)
        self.opener.weigh_by_number(TILE_COUNT, 1)
        self.shedder = RackSolver(False, 256)
        self.shedder.weigh_by_number(TILE_COUNT, _TILE_SHED * TILE_COUNT + 1)
        for place in range(i64(HIGH_ONE)):
            self.shedder.okey_weights[place] = 1 - TILE_COUNT  # An okey is spent only where it frees other tiles.
        self.free: i64 = 0  # `shedder` values these faces at nothing, since they can be added to the table anyway.
        self.options = MoveList()
        self.meld: i64 = NO_MELD  # After `plan`, this is the meld to lay first.

    def next_move(self, state: Okey101Round) -> i64:
        """Return the next table move, or NO_MOVE if there is no more to lay."""
        if not state.may_lay():
            return NO_MOVE
        return self.shedding_move(state) if state.is_open() else self.opening_move(state)

    def opening_move(self, state: Okey101Round) -> i64:
        seat = state.turn
        rack = state.rack()
        if state.may_meld():
            must_use = state.owes_taken and not self.fits_table(state, state.taken)
            total = self.plan(state, self.opener, state.taken if must_use else i64(NO_TILE))
            points = state.opening_sizes[seat] + total // TILE_COUNT
            finishes = total % TILE_COUNT == rack.size - 1
            if self.meld != NO_MELD and (points >= state.mark(seat, MELDS) or finishes):
                return MELD + self.meld
        if state.attempt == MELDS:
            return NO_MOVE
        pairs = state.opening_sizes[seat] + min(rack.most_pairs(), (rack.size - 1) // 2)
        return self.pair_move(state, True) if pairs >= state.mark(seat, PAIRS) else i64(NO_MOVE)

    def shedding_move(self, state: Okey101Round) -> i64:
        rack = state.rack()
        if state.owes_taken:
            move = self.use_taken(state)
            if move != NO_MOVE:
                return move
        if rack.once & state.laid.swappable(state.okey):
            options = self.options
            options.size = 0
            state.add_swaps(options)
            return options.items[0]
        addable = state.laid.addable()
        if state.may_meld():
            self.value_at_nothing(addable & ~rack.twice)
            self.plan(state, self.shedder, NO_TILE)
            if self.meld != NO_MELD:
                return MELD + self.meld
        move = self.addition(state, rack.tiles_for(ALL)) if rack.once & addable else i64(NO_MOVE)
        if move == NO_MOVE and state.may_pair():
            move = self.pair_move(state, not self.keeps_okey(state))
        if move == NO_MOVE and rack.okeys and not self.keeps_okey(state):
            move = self.addition(state, rack.okey_mask())
        return move

    def use_taken(self, state: Okey101Round) -> i64:
        options = self.options
        options.size = 0
        state.add_swaps(options)
        for index in range(options.size):
            if tile_in(options.items[index]) == state.taken:
                return options.items[index]
        if state.may_meld() and not self.fits_table(state, state.taken):
            self.plan(state, self.opener, state.taken)
            if self.meld != NO_MELD:
                return MELD + self.meld
        return NO_MOVE

    def fits_table(self, state: Okey101Round, tile: i64) -> bool:
        return tile != state.okey and holds(state.fitting_faces(), face_of(tile, state.okey))

    def keeps_okey(self, state: Okey101Round) -> bool:
        """Return whether to keep an okey in the rack.

        It can make a meld later, but costs 101 if the round ends first.
        """
        if state.owes_taken or turns_left(state) == 0 or state.rack().size <= state.rack().okeys + 2:
            return False
        for seat in range(i64(SEATS)):
            if seat != state.turn and state.opened[seat] != CLOSED and state.racks[seat].size < _SAFE_RACK:
                return False
        return True

    def addition(self, state: Okey101Round, tiles: i64) -> i64:
        """Return the best `add` of one of these tiles: the taken tile first, then one that makes room for another."""
        options = self.options
        options.size = 0
        state.add_additions(options)
        best: i64 = NO_MOVE
        best_worth: i64 = -1
        for index in range(options.size):
            move = options.items[index]
            tile = tile_in(move)
            if holds(tiles, tile):
                right = move & KIND == ADD_RIGHT
                meld = extended(state.laid.melds.items[target_of(move)], tile, state.okey, right)
                room = openings(meld, right)
                worth = number_sum(room & state.rack().once) * 2 + (0 if room else 1)
                if state.owes_taken and tile == state.taken:
                    worth += 100
                if worth > best_worth:
                    best = move
                    best_worth = worth
        return best

    def pair_move(self, state: Okey101Round, spends_okeys: bool) -> i64:
        rack = state.rack()
        if rack.size <= 2:
            return NO_MOVE
        owed = bit(face_of(state.taken, state.okey)) if state.owes_taken and state.taken != state.okey else i64(0)
        if owed & rack.twice or (rack.twice and not (owed and rack.okeys)):
            return PAIR + twins(_highest_face((owed & rack.twice) or rack.twice), state.okey)
        if not rack.okeys or not spends_okeys:
            return NO_MOVE
        return PAIR + pair_of(lowest(rack.tiles_for(owed or bit(_highest_face(rack.once)))), state.okey, state.okey)

    def value_at_nothing(self, faces: i64) -> None:
        changed = faces ^ self.free
        if changed:
            self.shedder.forget()
        while changed:
            face = lowest(changed)
            worth = i64(0) if holds(faces, face) else number_of(face) + _TILE_SHED
            self.shedder.weights[face] = worth * TILE_COUNT + 1
            changed = without_lowest(changed)
        self.free = faces

    def plan(self, state: Okey101Round, solver: RackSolver, must_use: i64) -> i64:
        """Return the weight of the best melds that keep a tile to discard, and set `meld`.

        A `must_use` tile can be given only with `opener` as the solver.
        """
        rack = state.rack()
        if must_use == NO_TILE:
            total = self.keeping_a_tile(solver, rack.once, rack.twice, rack.okeys)
            self.meld = solver.first and from_rack(standard_form(solver.first), rack)
            return total
        melds = self.options
        melds.size = 0
        list_melds(rack, melds)
        best: i64 = 0
        self.meld = NO_MELD
        for index in range(melds.size):
            meld = melds.items[index]
            if has_tile(meld, must_use, state.okey) and size_of(meld) < rack.size:
                faces = faces_of(meld)
                once = still_held(rack.once, rack.twice, faces)
                total = points_of(meld) * TILE_COUNT + size_of(meld)
                total += self.keeping_a_tile(solver, once, rack.twice & ~faces, rack.okeys - okeys_in(meld))
                if total > best:
                    best = total
                    self.meld = meld
        return best

    def keeping_a_tile(self, solver: RackSolver, once: i64, twice: i64, okeys: i64) -> i64:
        total = solver.best(once, twice, okeys)
        size = count(once) + count(twice) + okeys
        if total % TILE_COUNT < size:
            return total
        # Every tile is in a meld, so one must come out. Finishing with an okey pays double.
        best = solver.best(once, twice, okeys - 1) if okeys else i64(-1)
        if best >= 0 and best % TILE_COUNT == size - 1:
            return best
        first = solver.first
        faces = once
        while faces:
            total = solver.without(once, twice, okeys, faces & -faces)
            if best < 0 or (total % TILE_COUNT, total) > (best % TILE_COUNT, best):
                best = total
                first = solver.first
            faces = without_lowest(faces)
        solver.first = first
        return best
