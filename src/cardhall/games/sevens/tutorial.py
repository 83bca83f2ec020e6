"""The tutorial of Sevens. The learner starts, and has cards that need a row to reach both its ends."""

from collections.abc import Iterator
from types import MappingProxyType

from cardhall.engine.tutorial import Suggestion, Tip, Tutorial
from cardhall.engine.view import Move
from cardhall.games.sevens.places import PLACES_BY_TEXT, SEVEN_PIPS, pips_of
from cardhall.games.sevens.view import SevensView
from cardhall.text.phrases import Phrase, all_of

_LATE = 7  # cards in the hand


class SevensTutorial(Tutorial[SevensView]):
    options = MappingProxyType({"rounds": 1})
    deal = MappingProxyType(
        {
            "dealer": 3,
            "hands": [
                "7H 6H 4H 2H AH 9H 8S 6D 5D 9C TC 5C JD",
                "7C 8H 5H KH 2C QC AS 4S TS KS 3D 9D QD",
                "7D 3H TH QH 8C 4C KC 6S 2S JS AD TD KD",
                "7S JH 6C 3C AC JC 5S 3S 9S QS 8D 4D 2D",
            ],
        }
    )

    def tips(self, view: SevensView) -> Iterator[Tip]:
        yield Tip("aim", Phrase("Be the first with no cards left. You take turns to lay one card on the table."))
        yield Tip("sevens", Phrase("Each suit has a row, and only its seven can start it. So a seven always fits."))
        if view.table:
            text = Phrase("Any other card goes next to its neighbour in the row: a six or an eight beside the seven.")
            yield Tip("rows", text)
        if len(view.table) > 2 * view.players:
            yield Tip("ends", Phrase("A row grows down to the ace and up to the king. There it ends."))
        if "pass" in view.legal or len(view.hand) <= _LATE or any(play.move == "pass" for play in view.moves):
            yield Tip(
                "passing", Phrase("When nothing fits, you pass. But if you have a card that fits, you must play.")
            )
        if view.legal[1:] and any(not _behind(view, card) and card[0] in "678" for card in view.legal):
            text = Phrase("A card with none of yours behind it helps only the others. Hold it back while you can.")
            yield Tip("blocking", text)

    def suggest(self, view: SevensView, usual: Move) -> Suggestion:
        if "pass" in view.legal:
            return Suggestion(("pass",), Phrase("Pass: none of your cards fits."))
        card = max(view.legal, key=lambda card: (len(_behind(view, card)), abs(_from_seven(card))))
        if not view.legal[1:]:
            text = Phrase("Play {card}: it is the only card that you may play.", card=card)
        elif waiting := _behind(view, card):
            text = Phrase("Play {card}: it opens the way to your {cards}.", card=card, cards=all_of(waiting))
        else:
            text = Phrase("Play {card}: the nearer a card is to the end, the less it helps the others.", card=card)
        return Suggestion((card,), text)

    def scoring(self, view: SevensView) -> Phrase:
        return Phrase(
            "The first player out scores 1, and wins. With house rules you can play more rounds, or count the cards"
            " that are left against their holders."
        )


def _from_seven(card: str) -> int:
    return pips_of(PLACES_BY_TEXT[card]) - SEVEN_PIPS


def _behind(view: SevensView, card: str) -> list[str]:
    """Return the seat's cards that cannot be laid before this one."""
    place = _from_seven(card)
    suit = (other for other in view.hand if other[1] == card[1])
    return [other for other in suit if _from_seven(other) * place >= 0 and abs(_from_seven(other)) > abs(place)]
