"""What both Okey games share: the sign, the racks, the stock and the piles."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.engine.bits import bit, copy_into, fill, zeros
from cardhall.engine.round import MoveList, Round, one_at_a_time
from cardhall.games.tiles.pieces import JOKER_0, NO_TILE, PACK, Rack, face_of, okey_for

SEATS: Final = 4

# These are the codes of moves. The kind is from bit 40 up, and a tile or whatever else the move needs is below that.
# Each game adds its own kinds.
KIND: Final = 15 << 40
DRAW: Final = 1 << 40
TAKE: Final = 2 << 40
DISCARD: Final = 3 << 40  # The tile is added to this.


class TileRound(Round):
    def __init__(self, rack_size: int) -> None:
        super().__init__(SEATS, PACK, one_at_a_time(SEATS, SEATS * rack_size + 1))
        self.racks = vec[Rack]([Rack() for _ in range(SEATS)])
        self.piles = vec[MoveList]([MoveList() for _ in range(SEATS)])  # Each pile is bottom first.
        self.shown = Rack()  # This holds every tile that lies face up.
        self.wanted: vec[i64] = zeros(SEATS)  # Each seat has a mask of the faces that it has taken from a pile.
        self.thrown: vec[i64] = zeros(SEATS)  # Each seat has a mask of the faces that it has discarded.
        self.sign: i64 = 0
        self.okey: i64 = 1
        self.stock_top: i64 = 0  # The next draw comes from this place in the deck.
        self.discards: i64 = 0

        self.has_tile = False  # This is true once the seat to move has got its tile, or if it starts the round.
        self.drawn: i64 = NO_TILE  # Only the seat to move knows the tile that it drew in this turn.
        self.taken: i64 = NO_TILE  # This tile was taken from the pile in this turn.

    def can_turn_up(self, card: i64) -> bool:
        return card < JOKER_0

    def start(self) -> None:
        dealt = self.dealt()
        self.sign = self.deck[dealt]
        self.okey = okey_for(self.sign)
        for seat in range(i64(SEATS)):
            self.racks[seat].clear(self.okey)
            self.piles[seat].size = 0
        for place in range(dealt):
            self.racks[self.receiver(place)].add(self.deck[place])
        self.shown.clear(self.okey)
        self.shown.add(self.sign)
        fill(self.wanted, 0)
        fill(self.thrown, 0)
        self.stock_top = dealt + 1
        self.discards = 0
        self.begin_turn(self.left_of(self.dealer))
        self.has_tile = True

    def begin_turn(self, seat: i64) -> None:
        self.turn = seat
        self.has_tile = False
        self.drawn = NO_TILE
        self.taken = NO_TILE

    @final
    def rack(self) -> Rack:
        return self.racks[self.turn]

    @final
    def stock_size(self) -> i64:
        return len(self.deck) - self.stock_top

    @final
    def can_take(self) -> bool:
        """Return whether the pile has a tile to take. It can be empty only in a position that was entered."""
        return self.piles[self.right_of(self.turn)].size > 0

    @final
    def on_offer(self) -> i64:
        """Return the tile that `take` would get."""
        pile = self.piles[self.right_of(self.turn)]
        return pile.items[pile.size - 1]

    @final
    def draw(self) -> None:
        self.drawn = self.deck[self.stock_top]
        self.stock_top += 1
        self.rack().add(self.drawn)
        self.has_tile = True

    @final
    def take(self) -> None:
        self.taken = self.on_offer()
        self.piles[self.right_of(self.turn)].size -= 1
        self.shown.remove(self.taken)
        self.wanted[self.turn] |= bit(face_of(self.taken, self.okey))
        self.rack().add(self.taken)
        self.has_tile = True

    @final
    def put_down(self, tile: i64) -> None:
        """Move a tile from the rack to where everybody can see it."""
        self.rack().remove(tile)
        self.shown.add(tile)

    @final
    def discard(self, tile: i64) -> None:
        self.put_down(tile)
        self.piles[self.turn].add(tile)
        self.thrown[self.turn] |= bit(face_of(tile, self.okey))
        self.discards += 1

    def has_opened(self, seat: i64) -> bool:
        """Return whether a seat has laid tiles on the table, in a game that has one."""
        return False

    def fitting_faces(self) -> i64:
        """Return the faces that a seat could put on what is laid, once it has opened."""
        return 0

    def reveals(self, move: i64) -> bool:
        return move == DRAW

    def held(self, seat: i64) -> list[int]:
        return self.racks[seat].tiles()

    def copy_from(self, other: Round) -> None:
        super().copy_from(other)
        source = cast(TileRound, other)
        for seat in range(i64(SEATS)):
            self.racks[seat].copy_from(source.racks[seat])
            self.piles[seat].copy_from(source.piles[seat])
        self.shown.copy_from(source.shown)
        copy_into(self.wanted, source.wanted)
        copy_into(self.thrown, source.thrown)
        self.sign = source.sign
        self.okey = source.okey
        self.stock_top = source.stock_top
        self.discards = source.discards
        self.has_tile = source.has_tile
        self.drawn = source.drawn
        self.taken = source.taken
