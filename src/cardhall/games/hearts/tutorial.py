"""The tutorial of Hearts. The learner is dealt the queen of spades, and too few spades to guard it."""

from collections.abc import Iterator
from types import MappingProxyType

from cardhall.engine.tutorial import Suggestion, Tip
from cardhall.engine.view import Move
from cardhall.games.hearts.rules import ALL_POINTS, PASSED
from cardhall.games.hearts.view import HeartsView
from cardhall.games.tricks.tutorial import TrickTutorial, play, weakest_first, what_a_trick_is
from cardhall.text.phrases import Phrase, all_of

_QUEEN = "QS"
_HALFWAY = 7  # cards in the hand


class HeartsTutorial(TrickTutorial[HeartsView]):
    options = MappingProxyType({"max_rounds": 1})
    deal = MappingProxyType(
        {
            "dealer": 3,
            "hands": [
                "QS 4S AH KH 5H 3H 2H JC 6C 3C 4C 7D 2D",
                "9S 8S 2S QH 8H 4H 2C KC 9C AD TD 6D 3D",
                "AS JS 7S 3S JH 9H 6H QC 8C 5C KD 9D 4D",
                "KS TS 6S 5S TH 7H AC TC 7C QD JD 8D 5D",
            ],
        }
    )

    def tips(self, view: HeartsView) -> Iterator[Tip]:
        if view.phase == "pass":
            yield Tip("aim", Phrase("Points are bad here. Every heart in a trick that you take costs you 1 point."))
            yield what_a_trick_is()
            text = Phrase("{card}, the queen of spades, costs 13 points: as much as all the hearts.", card=_QUEEN)
            yield Tip("queen", text)
            text = Phrase("First, everybody passes three cards to another player. Pick three that you do not want.")
            yield Tip("passing", text)
            return
        yield from self.play_tips(view)
        if not view.tricks:
            text = Phrase("The first trick is safe: nobody may play a heart or the queen on it, if they can help it.")
            yield Tip("first-trick", text)
        elif not view.trick and not view.hearts_broken:
            text = Phrase("You may not lead a heart until a heart or the queen is played, unless you hold only hearts.")
            yield Tip("breaking", text)
        if any(view.penalties) or len(view.hand) <= _HALFWAY:
            text = Phrase(
                "Whoever takes every heart and the queen shoots the moon. They score nothing, and the others get"
                " {points} each.",
                points=ALL_POINTS,
            )
            yield Tip("moon", text)

    def suggest(self, view: HeartsView, usual: Move) -> Suggestion:
        if view.phase == "pass":
            worst = sorted(view.hand, key=lambda card: (card != _QUEEN, -view.rank_of(card)))
            cards = worst[: PASSED - len(view.passed)]
            text = Phrase("Pass {cards}: high cards take tricks, and the points in them.", cards=all_of(cards))
            return Suggestion(tuple(f"pass {card}" for card in cards), text)
        cards = weakest_first(view)
        if _QUEEN in cards and cards[1:]:
            if not view.would_win(_QUEEN):
                return play(_QUEEN, Phrase("Play {card}: somebody else takes this trick, and its points.", card=_QUEEN))
            safe = [card for card in cards if card != _QUEEN]
            if self.to_lose(view).moves == (_QUEEN,):
                return play(safe[0], Phrase("Play {card}, so that you do not take your own queen.", card=safe[0]))
        return self.to_lose(view)

    def scoring(self, view: HeartsView) -> Phrase:
        return Phrase(
            "You score 1 for each heart that you took, and 13 for the queen. A real game goes on until somebody has"
            " {target}, and the lowest total wins.",
            target=view.options["target"],
        )
