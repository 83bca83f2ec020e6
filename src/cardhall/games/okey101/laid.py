"""The melds and pairs on the table."""

from typing import final

from mypy_extensions import i64

from cardhall.core.round import Moves
from cardhall.games.okey.melds import first_of, openings, pair_stood_for, points_of, second_of, stood_for, tiles_of
from cardhall.games.okey.table import copy_moves


@final
class Laid:
    def __init__(self) -> None:
        self.melds = Moves()
        self.meld_owners = Moves()
        self.pairs = Moves()
        self.pair_owners = Moves()

    def clear(self) -> None:
        self.melds.size = 0
        self.meld_owners.size = 0
        self.pairs.size = 0
        self.pair_owners.size = 0

    def copy_from(self, other: "Laid") -> None:
        copy_moves(self.melds, other.melds)
        copy_moves(self.meld_owners, other.meld_owners)
        copy_moves(self.pairs, other.pairs)
        copy_moves(self.pair_owners, other.pair_owners)

    def meld_points(self, seat: i64) -> i64:
        points: i64 = 0
        for index in range(self.melds.size):
            if self.meld_owners.items[index] == seat:
                points += points_of(self.melds.items[index])
        return points

    def pair_count(self, seat: i64) -> i64:
        pairs: i64 = 0
        for index in range(self.pairs.size):
            if self.pair_owners.items[index] == seat:
                pairs += 1
        return pairs

    def addable(self) -> i64:
        """The faces that an open seat could add to some meld."""
        faces: i64 = 0
        for index in range(self.melds.size):
            meld = self.melds.items[index]
            faces |= openings(meld, False) | openings(meld, True)
        return faces

    def swappable(self, okey: i64) -> i64:
        """The faces for which an open seat could get an okey."""
        faces: i64 = 0
        for index in range(self.melds.size):
            faces |= stood_for(self.melds.items[index])
        for index in range(self.pairs.size):
            faces |= pair_stood_for(self.pairs.items[index], okey)
        return faces

    def tiles(self, okey: i64) -> list[int]:
        tiles = [tile for meld in self.melds.to_list() for tile in tiles_of(meld, okey)]
        for pair in self.pairs.to_list():
            tiles.append(first_of(pair))
            tiles.append(second_of(pair))
        return tiles
