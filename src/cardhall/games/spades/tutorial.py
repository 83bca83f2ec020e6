"""The tutorial of Spades, for two. Each draw uses two cards, so the learner is always offered the same ones."""

from collections.abc import Iterator
from types import MappingProxyType

from cardhall.engine.tutorial import Suggestion, Tip
from cardhall.engine.view import Move
from cardhall.games.spades.view import SpadesView
from cardhall.games.tricks.tutorial import TrickTutorial, likely_winners, what_a_trick_is
from cardhall.text.phrases import Phrase, all_of

_FEW_CARDS = 4


class SpadesTutorial(TrickTutorial[SpadesView]):
    options = MappingProxyType({"max_rounds": 1})
    deal = MappingProxyType(
        {
            "dealer": 1,
            "hands": ["", ""],
            "stock": "AS QC JS 3H  4D AH AC 2H  KS 8S KC 6H  7C 8H KD 3D  QS 7S TS 4H  6D AD KH 8C  9H 5H 5D 2D"
            "  4S 6S 2C TH  TD 3C QD JH  JC 7H 9S 8D  2S QH 6C 3S  9C 4C 9D 5S  JD 7D TC 5C",
        }
    )

    def tips(self, view: SpadesView) -> Iterator[Tip]:
        if view.phase == "draw":
            text = Phrase("You will say how many tricks you can take, and then try to take them, and not many more.")
            yield Tip("aim", text)
            yield what_a_trick_is()
            yield Tip("trump", Phrase("Spades are always trump: any spade beats every card of the other suits."))
            text = Phrase("First you draw 13 cards. Keep the one on offer, or reject it and get the next one unseen.")
            yield Tip("draw", text)
        elif view.phase == "bid":
            text = Phrase(
                "Now bid: promise a number of tricks. Each is worth 10, but if you fall short, each costs 10."
            )
            yield Tip("bid", text)
            text = Phrase(
                "Nil is a promise to take no trick at all. It wins or loses {points}, so it needs very low cards.",
                points=view.options["nil"],
            )
            yield Tip("nil", text)
        else:
            yield from self.play_tips(view)
            if not view.trick and view.tricks and not view.spades_broken:
                text = Phrase("You may not lead a spade until one has been played, unless you hold nothing else.")
                yield Tip("breaking", text)
            if _has_enough(view) or len(view.hand) <= _FEW_CARDS:
                text = Phrase(
                    "Each trick beyond your bid is a bag, and every {limit} bags cost you {points}. So once you have"
                    " your bid, try to lose.",
                    limit=view.options["bag_limit"],
                    points=view.options["bag_penalty"],
                )
                yield Tip("bags", text)

    def suggest(self, view: SpadesView, usual: Move) -> Suggestion:
        if card := view.on_offer:
            if card[1] == view.trump:
                return Suggestion(("keep",), Phrase("Keep {card}: it is a trump.", card=card))
            if card[0] in "AK":
                return Suggestion(("keep",), Phrase("Keep {card}: it is high enough to take a trick.", card=card))
            return Suggestion(("reject",), Phrase("Reject {card}: the next card may well be better.", card=card))
        if view.phase == "play":
            return self.to_lose(view) if _has_enough(view) else self.to_win(view)
        if cards := likely_winners(view):
            text = Phrase("Bid {bid}: you can count on {cards}.", bid=len(cards), cards=all_of(cards))
            return Suggestion((f"bid {len(cards)}",), text)
        return Suggestion(("bid 1",), Phrase("Bid low: you have no ace and no high spade."))

    def scoring(self, view: SpadesView) -> Phrase:
        return Phrase(
            "A bid that you make scores 10 a trick, and one that you miss loses as much. Bags add up from round to"
            " round. A real game goes on to {target}, and four can play it as partners.",
            target=view.options["target"],
        )


def _has_enough(view: SpadesView) -> bool:
    return view.taken[0] >= (view.bids[0] or 0)
