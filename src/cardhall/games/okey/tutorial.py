"""The tutorial of Okey. The learner lacks one tile, and after a first draw that misses, the stock is full of them."""

from collections.abc import Iterator
from types import MappingProxyType

from cardhall.engine.tutorial import Suggestion, Tip, Tutorial
from cardhall.engine.view import Move
from cardhall.games.okey.view import OkeyView
from cardhall.games.tiles.tutorial import discard, draw, rack_tips, turn_tips
from cardhall.text.phrases import Phrase


class OkeyTutorial(Tutorial[OkeyView]):
    options = MappingProxyType({"rounds": 1})
    deal = MappingProxyType(
        {
            "dealer": 3,
            "hands": [
                "r3 r4 r5 r6 r9 l9 g9 b9 b11 b12 b4 l5 l6 g1 b3",
                "r5 r12 r13 l3 l8 l10 g4 g5 g7 g7 g13 b1 b11 f1",
                "r2 r4 r8 r10 l11 g2 g2 g3 g10 g12 b5 b8 b12 f0",
                "r1 r2 r7 r8 r11 r12 l1 l13 g8 g8 g11 b2 r13 b7",
            ],
            "stock": "b3 g12 l1 r11 l12 l4 l7 b10 b13 l4 l7 b10 b13",
        }
    )

    def tips(self, view: OkeyView) -> Iterator[Tip]:
        text = Phrase("Draw and discard until 14 tiles on your rack are all in melds. The first to get there wins.")
        yield Tip("aim", text)
        yield from rack_tips(view)
        if "show" in view.legal:
            text = Phrase("You hold {sign}, the twin of the tile turned up. You may show it now.", sign=view.sign)
            yield Tip("show", text)
            return
        yield from turn_tips(view)
        if view.piles[0] and view.has_tile:
            text = Phrase("Seven pairs of the very same tile, as r2 r2, also finish the round, and score double.")
            yield Tip("pairs", text)
        if any(move.startswith("finish") for move in view.legal):
            yield Tip("finish", Phrase("All but one of your tiles fit together. That last one finishes the round."))

    def suggest(self, view: OkeyView, usual: Move) -> Suggestion:
        if "show" in view.legal:
            return Suggestion(("show",), Phrase("Press Show: it costs the others a point each, and you keep the tile."))
        if finish := next((move for move in view.legal if move.startswith("finish")), None):
            move = usual if usual.startswith("finish") else finish
            return Suggestion((move,), Phrase("Press Finish, and win the round."))
        if usual == "take":
            return Suggestion((usual,), Phrase("Take {tile}: it goes well with your tiles.", tile=view.piles[-1][0]))
        return draw() if usual == "draw" else discard(view, usual)

    def scoring(self, view: OkeyView) -> Phrase:
        return Phrase(
            "Everybody starts on 20. When somebody finishes, the others lose 2 each, and twice that after seven pairs"
            " or a thrown okey. A real game goes on until somebody is down to 0."
        )
