"""Samples deals of either Okey game that fit a view."""

from collections import Counter
from collections.abc import Callable
from typing import Any, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.ai.policy import Policy
from cardhall.ai.search.sampler import Sampler
from cardhall.engine.bits import members
from cardhall.engine.rng import Rng, shuffle
from cardhall.engine.round import Round
from cardhall.games.tiles.ai.inference import clue
from cardhall.games.tiles.pieces import TILES_BY_TEXT, Rack
from cardhall.games.tiles.rules import SEATS, TileRound
from cardhall.games.tiles.view import TileView

_TILES: Final = 64  # Every tile is a smaller number than this.
_SWEEPS: Final = 3


@final
class TileSampler(Sampler):
    """Pins each tile that has been seen to a place in the deck that its seat had by then, and shuffles the rest."""

    def __init__(
        self,
        state: TileRound,
        view: TileView,
        read_move: Callable[[Any, str], int],
        restore: Callable[[Any, Any], None],
        holding_odds: list[float],
    ) -> None:
        """Set up the sampler. For each `clue`, `holding_odds` has how much likelier a tile is in the rack for it."""
        moves, pinned, hidden = _follow(state, view, read_move)
        super().__init__(state, moves)
        # An entered position may have tiles on the table, and no moves.
        self.set_out = not view.moves and view.seat == view.turn
        if self.set_out:
            restore(state, view)
            face_up = Counter(state.shown.tiles()) - Counter([state.sign])
            pinned |= zip([place for place in range(len(state.pack)) if place not in pinned], face_up.elements())  # noqa: B905
        for place, tile in pinned.items():
            self.deck[place] = tile
        self.free: vec[i64] = vec[i64]([place for place in range(len(state.pack)) if place not in pinned])
        self.unseen: vec[i64] = vec[i64](sorted((Counter(state.pack) - Counter(pinned.values())).elements()))
        # Each seat, and then the stock, has a row with the odds of every tile. Each free place has the start of a row.
        odds = [1.0] * ((SEATS + 1) * _TILES)
        for tile in set(self.unseen):
            for seat in range(SEATS):
                odds[seat * _TILES + tile] = holding_odds[clue(state, seat, tile)]
        self.odds: vec[float] = vec[float](odds)
        holders = {} if self.set_out else {place: seat for seat in range(SEATS) for place in hidden[seat]}
        self.rows: vec[i64] = vec[i64]([holders.get(place, SEATS) * _TILES for place in self.free])

    def begin(self, world: Round) -> None:
        if self.set_out:
            world.copy_from(self.state)
            world.deck = self.deck
            self.fill_racks(cast(TileRound, world))
        else:
            super().begin(world)

    def fill_racks(self, world: TileRound) -> None:
        """Give the other seats of an entered position the unseen tiles that are not in the stock."""
        index: i64 = 0
        for step in range(i64(1), SEATS):
            rack = world.racks[(world.turn + step) % SEATS]
            end = min(index + rack.size, len(self.free))
            rack.clear(world.okey)
            while index < end:
                rack.add(self.deck[self.free[index]])
                index += 1

    def accounts_for(self, move: i64) -> bool:
        return True

    def draw_for(self, players: list[Policy], rng: Rng) -> None:
        """Draw a deal, then make Metropolis exchanges until each rack fits what its seat took and threw."""
        self.draw(rng)
        deck, free, rows, odds = self.deck, self.free, self.rows, self.odds
        for _sweep in range(i64(_SWEEPS)):
            for here in range(len(free)):
                there = rng.below(len(free))
                first, second = deck[free[here]], deck[free[there]]
                before = odds[rows[here] + first] * odds[rows[there] + second]
                if odds[rows[here] + second] * odds[rows[there] + first] > before * rng.fraction():
                    deck[free[here]], deck[free[there]] = second, first

    def draw(self, rng: Rng) -> None:
        shuffle(self.unseen, rng)
        for index in range(len(self.free)):
            self.deck[self.free[index]] = self.unseen[index]


def _follow(
    state: TileRound, view: TileView, read_move: Callable[[Any, str], int]
) -> tuple[list[int], dict[int, int], list[list[int]]]:
    """Replay the view. Return its moves, the tile at each known place of the deck, and each seat's other places."""
    sign = TILES_BY_TEXT[view.sign]
    state.deck = vec[i64]([sign] * len(state.pack))
    state.start()
    pinned: dict[int, int] = {state.dealt(): sign}
    # Each seat has the places of its tiles that have not been seen, and counts of the tiles that it is known to hold.
    places: list[list[int]] = [[] for _ in range(SEATS)]
    known = [[0] * _TILES for _ in range(SEATS)]
    for dealt in range(state.dealt()):
        places[state.receiver(dealt)].append(dealt)

    def holds(seat: int, tile: int, copies: int) -> None:
        while known[seat][tile] < copies:
            pinned[places[seat].pop()] = tile
            known[seat][tile] += 1

    moves: list[int] = []
    draws = [index for index, play in enumerate(view.moves) if play.move == "draw"]
    shown, before = state.shown, Rack()
    for index, (seat, text) in enumerate(view.moves):
        if text == "draw":
            places[seat].append(state.stock_top)
        if view.drawn is not None and index == draws[-1]:
            drawn = TILES_BY_TEXT[view.drawn]
            holds(seat, drawn, known[seat][drawn] + 1)
        if text == "show":
            holds(seat, sign, 1)
        moves.append(read_move(state, text))
        before.copy_from(shown)
        state.play(moves[-1])
        for tile in members(shown.differences(before)):
            laid = shown.copies(tile) - before.copies(tile)
            holds(seat, tile, laid)
            known[seat][tile] -= laid
    if view.seat is not None:
        for text in view.hand:
            holds(view.seat, TILES_BY_TEXT[text], view.hand.count(text))
    return moves, pinned, places
