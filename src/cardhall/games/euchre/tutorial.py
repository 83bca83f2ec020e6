"""The tutorial of Euchre. The learner holds both bowers, and speaks after a player with nothing to bid on."""

from collections.abc import Iterator
from types import MappingProxyType

from cardhall.engine.tutorial import Suggestion, Tip
from cardhall.engine.view import Move
from cardhall.games.euchre.rules import RANKINGS, partner_of
from cardhall.games.euchre.view import EuchreView
from cardhall.games.tricks.tutorial import TrickTutorial, suit_name, what_a_trick_is
from cardhall.text.phrases import Phrase, all_of

_ENOUGH_TRUMPS = 3


class EuchreTutorial(TrickTutorial[EuchreView]):
    options = MappingProxyType({"max_rounds": 1, "offer_cut": False})
    deal = MappingProxyType(
        {
            "dealer": 2,
            "hands": ["JH JD QH AC TS", "AH KS QS QD TD", "AS 9H QC 9C 9D", "KC TC JS 9S JC"],
            "stock": "TH AD KH KD",
        }
    )
    rankings = RANKINGS

    def tips(self, view: EuchreView) -> Iterator[Tip]:
        if view.phase == "order":
            yield from _first_tips(view)
        elif view.phase == "call":
            yield Tip("call", Phrase("Everybody passed. Now you may name another suit as trump, or pass again."))
        elif view.phase == "play":
            if view.maker in (0, partner_of(0)):
                text = Phrase("Your side picked trump, so you need three tricks. With fewer, you are euchred.")
            else:
                text = Phrase("The other side picked trump. Take three tricks, and they are euchred.")
            yield Tip("makers", text)
            yield from self.play_tips(view)
            if view.tricks and (left := next((card for card in view.hand if view.suit_of(card) != card[1]), None)):
                text = Phrase(
                    "Remember that {card} is the left bower. In this round it is one of the {trump}.",
                    card=left,
                    trump=suit_name(view.suit_of(left)),
                )
                yield Tip("left-bower", text)

    def suggest(self, view: EuchreView, usual: Move) -> Suggestion:
        if view.phase == "play":
            return self.to_win(view, partner_of(0))
        for move in view.legal:
            if move == "order" or (move.startswith("call") and not move.endswith("alone")):
                suit = (view.up_card or "")[1] if move == "order" else move[-1]
                trumps = [card for card in view.hand if view.suit_of(card, suit) == suit]
                if len(trumps) >= _ENOUGH_TRUMPS:
                    text = Phrase(
                        "Make {suit} trump: you would have {cards}, and three trumps are usually enough.",
                        suit=suit_name(suit),
                        cards=all_of(trumps),
                    )
                    return Suggestion((move,), text)
        return Suggestion(("pass",), Phrase("Pass: no suit on offer gives you three trumps."))

    def scoring(self, view: EuchreView) -> Phrase:
        return Phrase(
            "The side that picked trump scores 1 for three or four tricks, and 2 for all five, or 4 if it was alone."
            " If it is euchred, the others score 2. A real game goes on to {target}.",
            target=view.options["target"],
        )


def _first_tips(view: EuchreView) -> Iterator[Tip]:
    assert view.up_card
    suit = view.up_card[1]
    yield Tip(
        "aim", Phrase("You and the player opposite are partners. Together, try to take three of the five tricks.")
    )
    yield what_a_trick_is()
    text = Phrase(
        "One suit will be trump, and beat all the others. {card} is turned up, so you may make {suit} trump, or pass.",
        card=view.up_card,
        suit=suit_name(suit),
    )
    yield Tip("trump", text)
    text = Phrase(
        "Two jacks, the bowers, are the best trumps. Here {right} would be the highest. Next comes {left}, the other"
        " jack of that colour.",
        right=f"J{suit}",
        left=next(f"J{other}" for other in "CDHS" if other != suit and view.suit_of(f"J{other}", suit) == suit),
    )
    yield Tip("bowers", text)
    text = Phrase("With a great hand you may go alone. Your partner sits out, and all five tricks then score double.")
    yield Tip("alone", text)
