"""The tutorial of Okey 101. The learner is just short of opening, and any first draw makes up the difference."""

from collections.abc import Iterator
from types import MappingProxyType

from cardhall.engine.tutorial import Suggestion, Tip, Tutorial
from cardhall.engine.view import Move
from cardhall.games.okey101.board import Okey101Views
from cardhall.games.okey101.view import Okey101View
from cardhall.games.tiles.tutorial import discard, draw, rack_tips, turn_tips
from cardhall.text.phrases import Phrase


class Okey101Tutorial(Tutorial[Okey101View]):
    options = MappingProxyType({"rounds": 1})
    deal = MappingProxyType(
        {
            "dealer": 3,
            "hands": [
                "l10 l11 l12 r9 g9 b9 g11 g12 b4 r5 r6 l2 l3 b6 b7 g1 g4 r1 r12 l7 b1 b13",
                "r10 r11 r13 l1 l4 l5 l5 l7 l8 l12 l13 g2 g5 g6 g8 b1 b3 b7 b11 b11 f0",
                "r2 r4 r9 r12 l2 l8 l10 l11 g3 g5 g6 g8 g9 g13 b2 b5 b5 b6 b10 b10 b12",
                "r2 r3 r5 r7 r8 r10 r13 l1 l3 l6 l9 g1 g3 g4 g7 g12 b2 b8 b9 b12 f1",
            ],
            "stock": "b3 g10 g13 r4 r7 l9 l13 g10 l4",
        }
    )

    def tips(self, view: Okey101View) -> Iterator[Tip]:
        text = Phrase(
            "Lay your tiles on the table in melds. Whatever is left on your rack at the end counts against you."
        )
        yield Tip("aim", text)
        yield from rack_tips(view)
        text = Phrase(
            "Your first melds must add up to {points} or more, all in one turn. That is opening. Five pairs open too.",
            points=view.points_to_open,
        )
        yield Tip("opening", text)
        yield from turn_tips(view)
        if "take" in view.legal:
            text = Phrase("A tile that you take must go on the table in the same turn. If it cannot, give it back.")
            yield Tip("taking", text)
        if view.opened[0]:
            text = Phrase("You are open. Now you may lay melds of any value, and add tiles to anybody's melds.")
            yield Tip("adding", text)
            if any(move.startswith("swap") for move in view.legal):
                text = Phrase(
                    "If you hold the tile that an okey on the table stands for, you may swap it for the okey."
                )
                yield Tip("swapping", text)

    def suggest(self, view: Okey101View, usual: Move) -> Suggestion:
        shortcuts = Okey101Views().board(view).shortcuts
        if "open" in shortcuts:
            text = Phrase("Press Sort runs and then Open: your melds are worth enough.")
            return Suggestion(shortcuts["open"].moves, text)
        verb, *tiles = usual.split()
        match verb:
            case "draw":
                return draw()
            case "discard":
                return discard(view, usual)
            case "take":
                text = Phrase("Take {tile}: you can lay it in this turn.", tile=view.piles[-1][0])
            case "meld":
                text = Phrase("Press Sort runs, and then Lay melds: {tiles} is a meld.", tiles=" ".join(tiles))
            case "pair":
                text = Phrase("Lay {tiles}: tiles on the table no longer count against you.", tiles=" ".join(tiles))
            case "add":
                text = Phrase("Add {tile} to the marked meld: it then no longer counts against you.", tile=tiles[0])
            case "swap":
                text = Phrase("Put {tile} on the okey in the marked meld, and the okey is yours.", tile=tiles[0])
            case "return":
                text = Phrase("Give the tile back: you cannot lay it in this turn.")
            case _:
                text = Phrase("Pick your tiles up again: you cannot end the turn as they lie.")
        return Suggestion((usual,), text)

    def scoring(self, view: Okey101View) -> Phrase:
        return Phrase(
            "Whoever empties their rack scores -101. The others score the numbers that they still hold, or 101 if they"
            " never opened. A real game has five rounds, and the lowest total wins."
        )
