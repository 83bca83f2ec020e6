"""What the tutorials of the trick games share: tricks, following suit, and rules of thumb for playing a card."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from cardhall.engine.cards import CARDS_BY_TEXT, SUIT_NAMES, SUITS, card_mask
from cardhall.engine.tutorial import Suggestion, Tip, Tutorial
from cardhall.games.tricks.rules import ACE_HIGH, Ranking
from cardhall.games.tricks.view import TrickView, trump_of
from cardhall.text.phrases import Phrase

V = TypeVar("V", bound=TrickView)


def suit_name(suit: str) -> Phrase:
    return SUIT_NAMES[SUITS.index(suit)]


def what_a_trick_is() -> Tip:
    text = Phrase(
        "Everybody plays one card, and that is a trick. The highest card of the suit that was played first takes it."
        " Aces are high."
    )
    return Tip("trick", text)


def weakest_first(view: TrickView) -> list[str]:
    return sorted(view.legal, key=lambda card: (view.suit_of(card) == view.trump, view.rank_of(card)))


def play(card: str, text: Phrase) -> Suggestion:
    return Suggestion((card,), text)


class TrickTutorial(Tutorial[V]):
    rankings: ClassVar[list[Ranking]] = ACE_HIGH

    def play_tips(self, view: V) -> Iterator[Tip]:
        if not view.trick:
            text = Phrase("You lead: you play the first card of this trick. Whoever takes a trick leads the next one.")
            yield Tip("lead", text)
            return
        led, suits = view.suit_of(view.trick[0].move), {view.suit_of(card) for card in view.hand}
        if led in suits:
            text = Phrase(
                "This trick began with {suit}. You must follow suit: play that suit too, as long as you have it.",
                suit=suit_name(led),
            )
            yield Tip("follow", text)
        elif view.trump in suits:
            text = Phrase(
                "You have no {suit}, so you may play any card. Even your lowest trump beats every card of that suit.",
                suit=suit_name(led),
            )
            yield Tip("void", text)
        else:
            text = Phrase(
                "You have no {suit}, so you may play any card. None of yours can take this trick.", suit=suit_name(led)
            )
            yield Tip("throw", text)

    def to_win(self, view: V, partner: int | None = None) -> Suggestion:
        """Suggest a card for a seat that wants tricks."""
        cards, best = weakest_first(view), view.winning_play()
        if not cards[1:]:
            return _only(cards[0])
        tops = [card for card in cards if self._is_top(view, card)]
        if best is None:
            if tops:
                return play(tops[-1], Phrase("Lead {card}: nobody has a higher card of its suit.", card=tops[-1]))
            return play(cards[0], Phrase("Lead {card}, and keep your better cards for later.", card=cards[0]))
        if best.seat == partner:
            return play(cards[0], Phrase("Play {card}, your lowest: your partner is winning the trick.", card=cards[0]))
        winners = [card for card in cards if view.would_win(card)]
        if not winners:
            return play(cards[0], Phrase("Play {card}, your lowest: you cannot take this trick.", card=cards[0]))
        following = view.suit_of(winners[0]) == view.suit_of(view.trick[0].move)
        if following and not _is_last(view) and (top := next((card for card in winners if card in tops), None)):
            return play(top, Phrase("Play {card}: nobody has a higher card of its suit.", card=top))
        text = Phrase("Play {card}: it is your lowest card that beats {other}.", card=winners[0], other=best.move)
        return play(winners[0], text)

    def to_lose(self, view: V) -> Suggestion:
        """Suggest a card for a seat that wants no more tricks."""
        cards = weakest_first(view)
        if not cards[1:]:
            return _only(cards[0])
        if losers := [card for card in cards if not view.would_win(card)]:
            text = Phrase("Play {card}: it loses this trick, and could have won you a later one.", card=losers[-1])
            return play(losers[-1], text)
        if _is_last(view):
            text = Phrase("Play {card}: this trick is yours anyway, so get rid of a high card.", card=cards[-1])
            return play(cards[-1], text)
        return play(cards[0], Phrase("Play {card}, your lowest, and hope that somebody beats it.", card=cards[0]))

    def _is_top(self, view: V, card: str) -> bool:
        """Whether the seat has seen every higher card of this card's suit, none of them in this trick."""
        ranking, code = self.rankings[trump_of(view)], CARDS_BY_TEXT[card]
        seen = card_mask((*view.hand, *(each.move for trick in view.tricks for each in trick.plays)))
        return not ranking.beaters[code] & ranking.suit_cards[code] & ~seen


def _only(card: str) -> Suggestion:
    return play(card, Phrase("Play {card}: it is the only card that you may play.", card=card))


def _is_last(view: TrickView) -> bool:
    return len(view.trick) == view.players - len(getattr(view, "sitting_out", ())) - 1


def likely_winners(view: TrickView) -> list[str]:
    """Return the cards that a beginner should count as tricks: aces, and trumps from the queen up."""
    return [card for card in view.hand if card[0] == "A" or (card[0] in "KQ" and card[1] == view.trump)]
