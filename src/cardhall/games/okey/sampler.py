"""Deals of either Okey game that fit a view."""

from collections import Counter
from collections.abc import Callable
from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.core.rng import Rng, shuffle
from cardhall.core.sampler import Sampler
from cardhall.games.okey.table import SEATS, TileRound
from cardhall.games.okey.tile_view import TileView
from cardhall.games.okey.tiles import TILES_BY_TEXT


@final
class TileSampler(Sampler):
    """Each tile that has shown is pinned to a place in the deck that its seat had by then. The rest are shuffled."""

    def __init__(self, state: TileRound, view: TileView, read_move: Callable[[Any, str], int]) -> None:
        moves, pinned = _follow(state, view, read_move)
        super().__init__(state, moves)
        for place, tile in pinned.items():
            self.deck[place] = tile
        self.free: vec[i64] = vec[i64]([place for place in range(len(state.pack)) if place not in pinned])
        self.unseen: vec[i64] = vec[i64](sorted((Counter(state.pack) - Counter(pinned.values())).elements()))

    def draw(self, rng: Rng) -> None:
        shuffle(self.unseen, rng)
        for index in range(len(self.free)):
            self.deck[self.free[index]] = self.unseen[index]


def _follow(state: TileRound, view: TileView, read_move: Callable[[Any, str], int]) -> tuple[list[int], dict[int, int]]:
    sign = TILES_BY_TEXT[view.sign]
    state.deck = vec[i64]([sign] * len(state.pack))
    state.start()
    pinned: dict[int, int] = {state.dealt(): sign}
    # By seat: the places of its tiles that have not shown, and the tiles that it is known to hold.
    places: list[list[int]] = [[] for _ in range(SEATS)]
    known: list[Counter[int]] = [Counter() for _ in range(SEATS)]
    for dealt in range(state.dealt()):
        places[state.receiver(dealt)].append(dealt)

    def holds(seat: int, tiles: Counter[int]) -> None:
        for tile in sorted((tiles - known[seat]).elements()):
            pinned[places[seat].pop()] = tile
        known[seat] |= tiles

    moves: list[int] = []
    draws = [index for index, play in enumerate(view.moves) if play.move == "draw"]
    before = Counter(state.shown.tiles())
    for index, (seat, text) in enumerate(view.moves):
        if text == "draw":
            places[seat].append(state.stock_top)
        if view.drawn is not None and index == draws[-1]:
            drawn = TILES_BY_TEXT[view.drawn]
            holds(seat, Counter({drawn: known[seat][drawn] + 1}))
        if text == "show":
            holds(seat, Counter([sign]))
        moves.append(read_move(state, text))
        state.play(moves[-1])
        after = Counter(state.shown.tiles())
        holds(seat, after - before)
        known[seat] = known[seat] - (after - before) + (before - after)
        before = after
    if view.seat is not None:
        holds(view.seat, Counter([TILES_BY_TEXT[tile] for tile in view.hand]))
    return moves, pinned
