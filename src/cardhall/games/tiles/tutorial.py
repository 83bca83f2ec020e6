"""What the tutorials of the two Okey games share: melds, the okey, and a turn."""

from collections.abc import Iterator

from cardhall.engine.tutorial import Suggestion, Tip
from cardhall.engine.view import Move
from cardhall.games.tiles.arrangement import arrange
from cardhall.games.tiles.view import TileView
from cardhall.text.phrases import Phrase


def rack_tips(view: TileView) -> Iterator[Tip]:
    text = Phrase("A meld is three or more tiles. It is a run in one colour, as r3 r4 r5, or a set, as r9 l9 b9.")
    yield Tip("melds", text)
    text = Phrase(
        "{sign} is turned up, so the next number, {okey}, is the okey. It stands for any tile that you like.",
        sign=view.sign,
        okey=view.okey,
    )
    yield Tip("okey", text)
    text = Phrase("Press Sort runs to group your melds, or drag the tiles about. A gap separates two groups.")
    yield Tip("rack", text)


def turn_tips(view: TileView) -> Iterator[Tip]:
    if view.has_tile:
        yield Tip("discard", Phrase("A turn ends when you throw a tile away. Tap the tile, and then press Discard."))
    else:
        text = Phrase(
            "A turn starts with a new tile. Draw one, or take the one just thrown by the player on your left."
        )
        yield Tip("draw", text)
    if joker := next((tile for tile in view.hand if tile[0] == "f"), None):
        text = Phrase(
            "{joker} is a false joker. It is not wild: it plays as a plain {okey}.", joker=joker, okey=view.okey
        )
        yield Tip("false-joker", text)


def draw() -> Suggestion:
    return Suggestion(("draw",), Phrase("Draw from the stock: it is a better chance than the tile on your left."))


def discard(view: TileView, move: Move) -> Suggestion:
    tile = move.split()[1]
    if tile in arrange(view.hand, view.sign, game=view.game).rest:
        return Suggestion((move,), Phrase("Discard {tile}: your melds do not need it.", tile=tile))
    return Suggestion((move,), Phrase("Discard {tile}: it is the tile that you can best spare.", tile=tile))
