"""The rules of Okey 101 on the integer state."""

from typing import Any, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.engine.bits import ALL, copy_into, fill, holds, lowest, without_lowest, zeros
from cardhall.engine.round import NOBODY, MoveList, Round
from cardhall.games.okey101.laid import Laid
from cardhall.games.tiles.melds import (
    PAIRS_TO_OPEN,
    extended,
    faces_of,
    first_of,
    list_melds,
    okeys_in,
    openings,
    pair_of,
    pair_stood_for,
    second_of,
    size_of,
    stood_for,
    swapped,
    tile_showing,
    twins,
)
from cardhall.games.tiles.pieces import NO_TILE, TILE_BITS, TILE_MASK, Rack, face_of, number_of
from cardhall.games.tiles.rules import DISCARD, DRAW, KIND, SEATS, TAKE, TileRound

RACK_SIZE: Final = 21
PENALTY: Final = 101
MOST_COLLECTS: Final = 3
_ACROSS: Final = 2  # Partners' seats differ in this bit.

RETURN: Final = 4 << 40
COLLECT: Final = 5 << 40
MELD: Final = 6 << 40  # The meld is added to this.
PAIR: Final = 7 << 40  # The pair is added to this.
ADD_LEFT: Final = 8 << 40  # These four add the tile, and `aimed_at` the meld or pair.
ADD_RIGHT: Final = 9 << 40
SWAP: Final = 10 << 40
SWAP_PAIR: Final = 11 << 40

# These are the ways in which a seat can have opened.
CLOSED: Final = 0
MELDS: Final = 1
PAIRS: Final = 2


def aimed_at(index: i64) -> i64:
    return index << TILE_BITS


def target_of(move: i64) -> i64:
    return (move & ~KIND) >> TILE_BITS


def tile_in(move: i64) -> i64:
    return move & TILE_MASK


def number_sum(faces: i64) -> i64:
    total: i64 = 0
    while faces:
        total += number_of(lowest(faces))
        faces = without_lowest(faces)
    return total


def rack_sum(rack: Rack) -> i64:
    return number_sum(rack.once) + number_sum(rack.twice)


@final
class Okey101Round(TileRound):
    def __init__(self, options: dict[str, Any]) -> None:
        super().__init__(RACK_SIZE)
        self.options = options
        self.last_round = options["rounds"]
        self.sides = 2 if options["partners"] else SEATS
        self.cafe: bool = options["scoring"] == "cafe"
        self.opening_points: i64 = options["opening_points"]
        self.rising: bool = options["rising"]
        self.void_at_stock_end: bool = options["stock_end"] == "void"
        self.discard_penalty: bool = options["discard_penalty"]
        self.collect_penalty: bool = options["collect_penalty"]
        self.candidates = MoveList()  # This is scratch space for `legal`.

        self.laid = Laid()
        self.opened: vec[i64] = zeros(SEATS)  # Each seat is CLOSED, or has opened with MELDS or PAIRS.
        # Each seat's opening is counted in points or pairs, and is final once that turn ends.
        self.opening_sizes: vec[i64] = zeros(SEATS)
        self.penalties: vec[i64] = zeros(SEATS)
        self.finisher: i64 = NOBODY
        self.last_discard: i64 = NO_TILE

        self.laid_before = Laid()  # `collect` goes back to this table.
        self.has_laid = False  # This is true while a table move of this turn stands.
        self.attempt: i64 = CLOSED  # A seat that began this turn closed is trying to open in this way.
        self.owes_taken = False  # This is true while the taken tile has not been laid.
        self.returned = False
        self.collects: i64 = 0

    def start(self) -> None:
        super().start()
        self.laid.clear()
        fill(self.opened, CLOSED)
        fill(self.opening_sizes, 0)
        fill(self.penalties, 0)
        self.finisher = NOBODY
        self.last_discard = NO_TILE

    def begin_turn(self, seat: i64) -> None:
        super().begin_turn(seat)
        self.has_laid = False
        self.attempt = CLOSED
        self.owes_taken = False
        self.returned = False
        self.collects = 0

    def others_opened(self, seat: i64, way: i64) -> i64:
        """Return how many other seats have opened in this way. With CLOSED, count those that have not opened."""
        seats: i64 = 0
        for other in range(i64(SEATS)):
            if other != seat and self.opened[other] == way:
                seats += 1
        return seats

    def mark(self, seat: i64, way: i64) -> i64:
        """Return the points or pairs that the seat needs to open."""
        mark = self.opening_points if way == MELDS else i64(PAIRS_TO_OPEN)
        if self.rising:
            for other in range(i64(SEATS)):
                if other != seat and self.opened[other] == way:
                    mark = max(mark, self.opening_sizes[other] + 1)
        return mark

    def has_opened(self, seat: i64) -> bool:
        return self.opened[seat] != CLOSED

    def is_open(self) -> bool:
        return self.has_opened(self.turn)

    def fitting_faces(self) -> i64:
        return self.laid.addable() | self.laid.swappable(self.okey)

    def may_lay(self) -> bool:
        return self.has_tile and self.collects < MOST_COLLECTS

    def may_meld(self) -> bool:
        return self.opened[self.turn] != PAIRS and self.attempt != PAIRS

    def may_pair(self) -> bool:
        if self.opened[self.turn] == MELDS:
            return self.others_opened(self.turn, PAIRS) > 0
        return self.attempt != MELDS

    def may_touch(self, owner: i64) -> bool:
        return owner == self.turn or self.is_open()

    def may_discard(self) -> bool:
        return not self.owes_taken and (self.attempt == CLOSED or self.is_open() or self.rack().size == 1)

    def may_return(self) -> bool:
        return self.taken != NO_TILE and not self.has_laid

    def legal(self, out: MoveList) -> None:
        if not self.has_tile:
            out.add(DRAW)
            if self.can_take() and not self.returned:
                out.add(TAKE)
            return
        if self.may_lay():
            self.add_melds(out)
            self.add_pairs(out)
            self.add_additions(out)
            self.add_swaps(out)
        if self.may_discard():
            out.add_each(self.rack().distinct(), DISCARD)
        if self.has_laid:
            out.add(COLLECT)
        if self.may_return():
            out.add(RETURN)

    def add_melds(self, out: MoveList) -> None:
        melds = self.candidates
        melds.size = 0
        if self.may_meld():
            list_melds(self.rack(), melds)
        for index in range(melds.size):
            if size_of(melds.items[index]) < self.rack().size:
                out.add(MELD + melds.items[index])

    def add_pairs(self, out: MoveList) -> None:
        rack = self.rack()
        if rack.size <= 2 or not self.may_pair():
            return
        faces = rack.twice
        while faces:
            out.add(PAIR + twins(lowest(faces), self.okey))
            faces = without_lowest(faces)
        if rack.okeys:
            partners = rack.distinct() if rack.okeys > 1 else rack.tiles_for(ALL)
            while partners:
                out.add(PAIR + pair_of(lowest(partners), self.okey, self.okey))
                partners = without_lowest(partners)

    def add_additions(self, out: MoveList) -> None:
        rack = self.rack()
        for index in range(self.laid.melds.size if rack.size > 1 else i64(0)):
            if self.may_touch(self.laid.meld_owners.items[index]):
                meld = self.laid.melds.items[index]
                if left := openings(meld, False):
                    out.add_each(rack.tiles_for(left) | rack.okey_mask(), ADD_LEFT + aimed_at(index))
                if right := openings(meld, True):
                    out.add_each(rack.tiles_for(right) | rack.okey_mask(), ADD_RIGHT + aimed_at(index))

    def add_swaps(self, out: MoveList) -> None:
        rack = self.rack()
        laid = self.laid
        for index in range(laid.melds.size):
            if self.may_touch(laid.meld_owners.items[index]):
                out.add_each(rack.tiles_for(stood_for(laid.melds.items[index])), SWAP + aimed_at(index))
        for index in range(laid.pairs.size):
            if self.may_touch(laid.pair_owners.items[index]):
                faces = pair_stood_for(laid.pairs.items[index], self.okey)
                out.add_each(rack.tiles_for(faces), SWAP_PAIR + aimed_at(index))

    def play(self, move: i64) -> None:
        kind = move & KIND
        if kind == DISCARD:
            self.end_turn(tile_in(move))
        elif kind == DRAW:
            self.draw()
        elif kind == TAKE:
            self.take()
            self.owes_taken = True
        elif kind == RETURN:
            self.give_back()
        elif kind == COLLECT:
            self.collect()
        else:
            if not self.has_laid:
                self.laid_before.copy_from(self.laid)
                self.has_laid = True
                if not self.is_open():
                    self.attempt = MELDS if kind == MELD else PAIRS
            self.change_table(kind, move)
            self.measure_opening()

    def change_table(self, kind: i64, move: i64) -> None:
        laid = self.laid
        if kind == MELD:
            self.lay_meld(move - kind)
            return
        if kind == PAIR:
            self.lay(first_of(move - kind))
            self.lay(second_of(move - kind))
            laid.pairs.add(move - kind)
            laid.pair_owners.add(self.turn)
            return
        tile = tile_in(move)
        index = target_of(move)
        self.lay(tile)
        if kind == SWAP:
            laid.change_meld(index, swapped(laid.melds.items[index], tile, self.okey))
            self.pick_up(self.okey)
        elif kind == SWAP_PAIR:
            laid.pairs.items[index] = pair_of(first_of(laid.pairs.items[index]), tile, self.okey)
            self.pick_up(self.okey)
        else:
            laid.change_meld(index, extended(laid.melds.items[index], tile, self.okey, kind == ADD_RIGHT))

    def lay_meld(self, meld: i64) -> None:
        faces = faces_of(meld)
        while faces:
            self.lay(tile_showing(meld, lowest(faces), self.okey))
            faces = without_lowest(faces)
        for _ in range(okeys_in(meld)):
            self.lay(self.okey)
        self.laid.add_meld(meld, self.turn)

    def lay(self, tile: i64) -> None:
        self.put_down(tile)
        if tile == self.taken:
            self.owes_taken = False

    def pick_up(self, tile: i64) -> None:
        self.shown.remove(tile)
        self.rack().add(tile)

    def measure_opening(self) -> None:
        seat = self.turn
        if self.attempt != CLOSED:
            self.opening_sizes[seat] = (
                self.laid.meld_points(seat) if self.attempt == MELDS else self.laid.pair_count(seat)
            )
            if self.opening_sizes[seat] >= self.mark(seat, self.attempt):
                self.opened[seat] = self.attempt

    def give_back(self) -> None:
        self.put_down(self.taken)
        self.piles[self.right_of(self.turn)].add(self.taken)
        self.taken = NO_TILE
        self.owes_taken = False
        self.has_tile = False
        self.returned = True

    def collect(self) -> None:
        # Picking up the whole table and laying the earlier one again undoes adds and swaps alike.
        for tile in self.laid.tiles(self.okey):
            self.pick_up(tile)
        self.laid.copy_from(self.laid_before)
        for tile in self.laid.tiles(self.okey):
            self.put_down(tile)
        if self.attempt != CLOSED:
            self.opened[self.turn] = CLOSED
            self.opening_sizes[self.turn] = 0
        self.attempt = CLOSED
        self.has_laid = False
        self.owes_taken = self.taken != NO_TILE
        self.collects += 1
        if self.collect_penalty:
            self.penalties[self.turn] += PENALTY

    def is_costly(self, tile: i64) -> bool:
        """Return whether discarding this tile brings a penalty."""
        if not self.discard_penalty or self.rack().size == 1:
            return False
        return tile == self.okey or holds(self.laid.addable(), face_of(tile, self.okey))

    def end_turn(self, tile: i64) -> None:
        seat = self.turn
        if self.is_costly(tile):
            self.penalties[seat] += PENALTY
        self.discard(tile)
        self.last_discard = tile
        if self.rack().size == 0:
            self.finisher = seat
            if self.attempt != CLOSED:
                self.opened[seat] = self.attempt
            self.turn = NOBODY  # `attempt` is left as it is, because the score needs it.
            return
        self.begin_turn(i64(NOBODY) if self.all_opened_with_pairs() or self.stock_size() == 0 else self.left_of(seat))

    def all_opened_with_pairs(self) -> bool:
        return self.cafe and self.others_opened(NOBODY, PAIRS) == SEATS

    def is_void(self) -> bool:
        return self.finisher == NOBODY and (self.void_at_stock_end or self.all_opened_with_pairs())

    def finished_by_hand(self) -> bool:
        return (
            self.finisher != NOBODY
            and self.attempt != CLOSED
            and self.others_opened(self.finisher, CLOSED) == SEATS - 1
        )

    def finished_with_pairs(self) -> bool:
        return self.finisher != NOBODY and self.opened[self.finisher] == PAIRS

    def finished_with_okey(self) -> bool:
        return self.finisher != NOBODY and self.last_discard == self.okey

    def multiplier(self) -> i64:
        return (
            (2 if self.finished_by_hand() else 1)
            * (2 if self.finished_with_pairs() else 1)
            * (2 if self.finished_with_okey() else 1)
        )

    def closed_cost(self) -> i64:
        """Return what not opening costs, before the multiplier."""
        return 2 * PENALTY if self.cafe else PENALTY

    def is_spared(self, seat: i64) -> bool:
        """Return whether the seat's partner finished."""
        return self.finisher not in (NOBODY, seat) and self.finisher % self.sides == seat % self.sides

    def rack_points(self, seat: i64) -> i64:
        if seat == self.finisher:
            if self.cafe:
                return -PENALTY * self.multiplier()
            return -2 * PENALTY if self.finished_with_okey() else -PENALTY
        if self.is_spared(seat):
            return 0
        if self.opened[seat] == CLOSED:
            return self.closed_cost() * self.multiplier()
        return rack_sum(self.racks[seat]) * self.multiplier() * (2 if self.opened[seat] == PAIRS else 1)

    def okey_points(self, seat: i64) -> i64:
        if self.opened[seat] == CLOSED or self.is_spared(seat):
            return 0
        okeys = self.racks[seat].okeys
        return PENALTY * (okeys if self.cafe else min(okeys, 1))

    def score(self) -> None:
        fill(self.points, 0)
        for seat in range(i64(0) if self.is_void() else i64(SEATS)):
            own = self.rack_points(seat) + self.okey_points(seat) + self.penalties[seat]
            self.points[seat] += own
            if self.sides < SEATS:
                self.points[seat ^ _ACROSS] += own

    def decide(self) -> i64:
        return self.leaders(-1) if self.number >= self.last_round else i64(0)

    def copy_from(self, other: Round) -> None:
        super().copy_from(other)
        source = cast(Okey101Round, other)
        self.laid.copy_from(source.laid)
        copy_into(self.opened, source.opened)
        copy_into(self.opening_sizes, source.opening_sizes)
        copy_into(self.penalties, source.penalties)
        self.finisher = source.finisher
        self.last_discard = source.last_discard
        if source.has_laid:
            self.laid_before.copy_from(source.laid_before)
        self.has_laid = source.has_laid
        self.attempt = source.attempt
        self.owes_taken = source.owes_taken
        self.returned = source.returned
        self.collects = source.collects
