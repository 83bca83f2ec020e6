"""The tutorial of Oh Hell. The learner deals, and so is on the hook."""

from collections.abc import Iterator
from types import MappingProxyType

from cardhall.engine.tutorial import Suggestion, Tip
from cardhall.engine.view import Move
from cardhall.games.oh_hell.view import OhHellView
from cardhall.games.tricks.tutorial import TrickTutorial, likely_winners, suit_name, what_a_trick_is
from cardhall.text.phrases import Phrase, all_of


class OhHellTutorial(TrickTutorial[OhHellView]):
    options = MappingProxyType({"rounds": [5]})
    deal = MappingProxyType(
        {"dealer": 0, "hands": ["AH KH QH 3C 2S", "AC 9C 8S 5H 6D", "KS 7C TC 3H 9D"], "stock": "6H"}
    )

    def tips(self, view: OhHellView) -> Iterator[Tip]:
        if view.phase == "play":
            yield from self.play_tips(view)
            if view.taken[0] == view.bids[0]:
                yield Tip("exact", Phrase("You have exactly what you bid. Now try to lose every trick that is left."))
            return
        assert view.trump
        text = Phrase("First you bid: you say how many tricks you will take. Then you try to take exactly that many.")
        yield Tip("aim", text)
        yield what_a_trick_is()
        text = Phrase(
            "{card} is turned up, so {suit} are trump. Any trump beats every card of the other suits.",
            card=view.trump_card,
            suit=suit_name(view.trump),
        )
        yield Tip("trump", text)
        if view.forbidden_bid is not None:
            text = Phrase(
                "As dealer you are on the hook: the bids may not add up to the {tricks} tricks."
                " So you cannot bid {bid}.",
                tricks=view.hand_size,
                bid=view.forbidden_bid,
            )
            yield Tip("hook", text)

    def suggest(self, view: OhHellView, usual: Move) -> Suggestion:
        if view.phase == "play":
            # One trick too many has lost the round already, and more may spoil the others' bids.
            return self.to_lose(view) if view.taken[0] == view.bids[0] else self.to_win(view)
        cards = likely_winners(view)
        if (bid := len(cards)) == view.forbidden_bid:
            text = Phrase(
                "Bid {bid}: you can count on {cards}, but the hook makes you try for one more.",
                bid=bid + 1,
                cards=all_of(cards),
            )
            return Suggestion((f"bid {bid + 1}",), text)
        text = Phrase("Bid {bid}: you can count on {cards}, and the rest should lose.", bid=bid, cards=all_of(cards))
        return Suggestion((f"bid {bid}",), text)

    def scoring(self, view: OhHellView) -> Phrase:
        return Phrase(
            "An exact bid scores 10, and 2 more for each trick. Any other scores nothing. A real game has ten rounds,"
            " with hands of one to seven cards."
        )
