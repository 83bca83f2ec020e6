"""How a good club player plays Sevens: open the way to its own far cards, and keep the others waiting."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.core.bits import bit, count, highest, lane, lowest, without_lowest
from cardhall.core.cards import suit_of
from cardhall.core.policy import Policy
from cardhall.core.round import Round
from cardhall.games.sevens.places import HIGH_SIDES, LOW_SIDES, SEVEN_PIPS, SEVENS, pips_of, total_pips
from cardhall.games.sevens.rules import PASS, SevensRound

# What laying a card does on one side of its suit, in the race to go out first.
_AWAITED: Final = 30  # for each card that others must lay before the seat's furthest one fits
_AWAITING: Final = 17  # for there being any such card
_FREED: Final = 2  # for each card of others beyond the seat's furthest
_OPENED: Final = -19  # for giving another seat a move at once
_LAST_GUARD: Final = 35  # for each card freed when the seat has none left on that side
_FOLLOWER: Final = 33  # for each further card of the seat's own
_SEVEN: Final = -6

# The same where cards left in hand count against their holder.
_PENALTY_AWAITED: Final = 42
_PENALTY_AWAITING: Final = -25
_PENALTY_FREED: Final = -14
_PENALTY_OPENED: Final = 14
_PENALTY_LAST_GUARD: Final = 27
_PENALTY_SEVEN: Final = 15
_OWN_PIPS: Final = 51  # in tenths, for each pip of the seat's further cards
_FREED_PIPS: Final = 29  # in tenths, for each pip freed for the others
_SHED_PIPS: Final = 5  # in tenths, for each pip of the card itself
_LATE_SHED_PIPS: Final = 123  # the same, once another seat is about to go out
_ABOUT_TO_GO_OUT: Final = 2  # cards

# A voluntary pass is worth this much, so it is made when every card is worth less.
_HOLD_BACK: Final = -72
_PENALTY_HOLD_BACK: Final = -87
_HOLD_BACK_LEAD: Final = -12  # for each card that the seat is ahead of its nearest rival
_HOLD_BACK_WAITING: Final = 41  # while it has cards that wait for others
_NEVER: Final = -1000


def _side_value(state: SevensRound, beyond: i64, neighbour: i64, upward: bool) -> i64:
    """The worth of opening the places `beyond` a card, of which `neighbour` is the first. Both are masks."""
    own = state.hands[state.turn] & beyond
    freed = beyond
    if own:
        freed &= -bit(highest(own) + 1) if upward else bit(lowest(own)) - 1
    awaited = count(beyond & ~own & ~freed)
    opens = beyond & neighbour & ~own != 0
    if state.penalty:
        value = awaited * _PENALTY_AWAITED - count(freed) * (_PENALTY_FREED + (0 if own else _PENALTY_LAST_GUARD))
        value += (total_pips(own) * _OWN_PIPS - total_pips(freed) * _FREED_PIPS) // 10
        return value + (_PENALTY_AWAITING if awaited else 0) - (_PENALTY_OPENED if opens else 0)
    value = awaited * _AWAITED - count(freed) * (_FREED + (0 if own else _LAST_GUARD)) + count(own) * _FOLLOWER
    return value + (_AWAITING if awaited else 0) - (_OPENED if opens else 0)


def _card_value(state: SevensRound, place: i64, shortest_rival: i64) -> i64:
    suit = lane(suit_of(place))
    card = bit(place)
    pips = pips_of(place)
    value: i64 = 0
    if pips <= SEVEN_PIPS:
        value += _side_value(state, suit & (card - 1), card >> 1, False)
    if pips >= SEVEN_PIPS:
        value += _side_value(state, suit & -(card << 1), card << 1, True)
    if pips == SEVEN_PIPS:
        value += _PENALTY_SEVEN if state.penalty else _SEVEN
    if state.penalty:
        value += pips * (_LATE_SHED_PIPS if shortest_rival <= _ABOUT_TO_GO_OUT else _SHED_PIPS) // 10
    return value


def _shortest_rival(state: SevensRound) -> i64:
    """The fewest cards that another seat holds."""
    fewest = len(state.pack)
    for seat in range(state.players):
        if seat != state.turn:
            fewest = min(fewest, state.sizes[seat])
    return fewest


def _waits_for_others(state: SevensRound) -> bool:
    """Whether some card of the hand cannot be laid until another seat has played."""
    hand = state.hands[state.turn]
    within_reach = state.table | hand
    return hand & ~(SEVENS | (within_reach >> 1) & LOW_SIDES | (within_reach << 1) & HIGH_SIDES) != 0


def _pass_value(state: SevensRound, shortest_rival: i64) -> i64:
    lead = shortest_rival - state.sizes[state.turn]
    waiting = _waits_for_others(state)
    if lead >= 0 and not waiting:  # the seat goes out first by simply playing on
        return _NEVER
    value = _PENALTY_HOLD_BACK if state.penalty else _HOLD_BACK
    return value + lead * _HOLD_BACK_LEAD + (_HOLD_BACK_WAITING if waiting else 0)


@final
class SevensClub(Policy):
    def weigh(self, state: Round) -> None:
        sevens = cast(SevensRound, state)
        playable = sevens.playable()
        if not playable:
            self.offer(PASS, 0)
            return
        may_pass = sevens.may_hold_back()
        if not may_pass and not without_lowest(playable):
            self.offer(lowest(playable), 0)
            return
        shortest_rival = _shortest_rival(sevens)
        while playable:
            self.offer(lowest(playable), _card_value(sevens, lowest(playable), shortest_rival))
            playable = without_lowest(playable)
        if may_pass:
            self.offer(PASS, _pass_value(sevens, shortest_rival))
