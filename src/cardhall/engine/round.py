"""The one interface of every game: a round as a small mutable object of machine integers."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from cardhall.engine.bits import bit, copy_into, count, lowest, without_lowest, zeros
from cardhall.engine.rng import Source, shuffle

NOBODY: Final = -1
NO_MOVE: Final = -1


@final
class MoveList:
    """A list of integer moves that is filled again and again without allocating."""

    def __init__(self) -> None:
        self.items: vec[i64] = zeros(32)
        self.size: i64 = 0

    def add(self, move: i64) -> None:
        size = self.size
        if size == len(self.items):
            self.grow()
        self.items[size] = move
        self.size = size + 1

    def grow(self) -> None:
        self.items = extend(self.items, zeros(len(self.items)))

    def add_each(self, mask: i64, base: i64) -> None:
        """Add one move for each bit of the mask: `base` plus the bit's index."""
        size = self.size
        items = self.with_room_for(count(mask))
        while mask:
            items[size] = base + lowest(mask)
            size += 1
            mask = without_lowest(mask)
        self.size = size

    def add_range(self, first: i64, end: i64) -> None:
        """Add the moves from `first` up to, but not including, `end`."""
        size = self.size
        items = self.with_room_for(end - first)
        for move in range(first, end):
            items[size] = move
            size += 1
        self.size = size

    def with_room_for(self, more: i64) -> vec[i64]:
        while self.size + more > len(self.items):
            self.grow()
        return self.items

    def contains(self, move: i64) -> bool:
        for index in range(self.size):  # noqa: SIM110  `any` would allocate
            if self.items[index] == move:
                return True
        return False

    def copy_from(self, other: "MoveList") -> None:
        self.size = 0
        for index in range(other.size):
            self.add(other.items[index])

    def to_list(self) -> list[int]:
        return [self.items[index] for index in range(self.size)]


class Round:
    """The round in progress, and what the game carries from one round to the next.

    `GameState` sets `number`, `dealer` and `deck` and calls `start`, then `play` until `turn` is NOBODY, then `settle`.
    It does so again unless there are `winners`. `play` does not check its move: `allows` does.
    """

    def __init__(self, players: i64, pack: list[int], receivers: list[int], carried: i64 = 0) -> None:
        self.players: i64 = players
        self.sides: i64 = players  # 2 where partners play: a seat's side is `seat % sides`
        self.pack: vec[i64] = vec[i64](pack)  # every card of the game, unshuffled
        self.receivers: vec[i64] = vec[i64](receivers)  # who gets each card dealt, counted from the dealer's left
        self.cut_margin: i64 = 0  # the fewest cards in each part of a cut; 0 where nobody cuts
        self.last_round: i64 = 1  # the game ends after this round at the latest

        self.number: i64 = 1
        self.dealer: i64 = 0
        self.deck: vec[i64] = self.pack  # top first; shared between copies, so a round never writes to it
        self.cut: i64 = 0  # how many cards a cut would move; 0 once the cards are dealt, or to deal at once
        self.turn: i64 = NOBODY

        self.scores: vec[i64] = zeros(players)  # totals before this round, until `settle` adds it
        self.carry: vec[i64] = zeros(carried * players)  # for each name in `Rules.carried`, a number a seat
        self.points: vec[i64] = zeros(players)  # set by `settle`
        self.winners: i64 = 0  # a mask of seats, set by the `settle` that ends the game

    def dealt(self) -> i64:
        """Return how many cards of the deck go to the hands in round `number`. The rest is the stock."""
        return len(self.receivers)

    def stock_in_use(self) -> i64:
        """Return how many cards from the top of the stock can matter, so that a record must name them."""
        return len(self.pack) - self.dealt()

    def can_turn_up(self, card: i64) -> bool:
        """Whether this card may be the top of the stock."""
        return True

    def start(self) -> None:
        """Forget the last round, deal `deck`, and give the turn to the first seat to move."""
        raise NotImplementedError

    def card_moves(self) -> i64:
        """If every legal move is a card, return their mask, which is quicker than a list. Otherwise return 0."""
        return 0

    def legal(self, out: MoveList) -> None:
        """Add the legal moves to `out`."""
        raise NotImplementedError

    def allows(self, move: i64) -> bool:
        moves = MoveList()
        self.legal(moves)
        return moves.contains(move)

    def play(self, move: i64) -> None:
        raise NotImplementedError

    def reveals(self, move: i64) -> bool:
        """Whether this legal move shows its seat a card that it has not seen. It reads only what the seat sees."""
        return False

    def relies_on(self, move: i64) -> list[int]:
        """Return the pieces that the seat must hold for this move, apart from those that the move names."""
        return []

    def score(self) -> None:
        """Set `points` for the finished round, and bring `carry` up to date."""
        raise NotImplementedError

    def decide(self) -> i64:
        """Return the winning seats as a mask, or 0 if the game goes on. `scores` already include this round."""
        raise NotImplementedError

    def held(self, seat: i64) -> list[int]:
        """Return the cards that a seat holds now, in order."""
        raise NotImplementedError

    def copy_from(self, other: "Round") -> None:
        """Become the same position as another round of the same game and options."""
        self.number = other.number
        self.dealer = other.dealer
        self.deck = other.deck
        self.cut = other.cut
        self.turn = other.turn
        self.winners = other.winners
        copy_into(self.scores, other.scores)
        copy_into(self.carry, other.carry)
        copy_into(self.points, other.points)

    @final
    def resume(self, number: i64, scores: tuple[int, ...], carry: tuple[int, ...]) -> None:
        """Set the scores that the game had before round `number`, ready for its deal."""
        self.number = number
        self.scores = vec[i64](scores)
        self.carry = vec[i64](carry)
        self.winners = 0

    @final
    def shuffle_into(self, deck: vec[i64], source: Source) -> None:
        """Shuffle the pack for round `number`, again if the wrong card would be turned up."""
        dealt = self.dealt()
        while True:
            copy_into(deck, self.pack)
            shuffle(deck, source)
            if dealt == len(deck) or self.can_turn_up(deck[dealt]):
                return

    @final
    def shuffled(self, source: Source) -> vec[i64]:
        deck = self.pack[:]
        self.shuffle_into(deck, source)
        return deck

    @final
    def draw_cut(self, source: Source) -> i64:
        """Pick how many cards a cut would move. It is 0 where nobody cuts."""
        return self.cut_margin and self.cut_margin + source.below(len(self.pack) - 2 * self.cut_margin + 1)

    @final
    def settle(self) -> None:
        """Score the round that has had its last move, add it to the totals, and see whether the game is over."""
        self.score()
        for seat in range(self.players):
            self.scores[seat] += self.points[seat]
        self.winners = self.decide()

    @final
    def move_on(self) -> None:
        """Go on to the next round's number, and pass the deal to the left."""
        self.number += 1
        self.dealer = self.left_of(self.dealer)

    @final
    def left_of(self, seat: i64) -> i64:
        return (seat + 1) & ((seat + 1 - self.players) >> 63)  # The sign mask is 0 past the last seat.

    @final
    def right_of(self, seat: i64) -> i64:
        return seat - 1 if seat else self.players - 1

    @final
    def receiver(self, place: i64) -> i64:
        """Return the seat that is dealt the card at this place in the deck."""
        seat = self.dealer + 1 + self.receivers[place]
        return seat if seat < self.players else seat - self.players

    @final
    def deal_into(self, hands: vec[i64]) -> None:
        """Deal a pack of distinct cards as one mask a seat."""
        for seat in range(self.players):
            hands[seat] = 0
        deck, receivers, players, first = self.deck, self.receivers, self.players, self.dealer + 1
        for place in range(self.dealt()):
            seat = first + receivers[place]
            hands[seat if seat < players else seat - players] |= bit(deck[place])

    @final
    def dealt_hands(self) -> list[list[int]]:
        """Return the sorted hands that `deck` deals."""
        hands: list[list[int]] = [[] for _ in range(self.players)]
        for place in range(self.dealt()):
            hands[self.receiver(place)].append(self.deck[place])
        return [sorted(hand) for hand in hands]

    @final
    def stock(self) -> list[int]:
        """Return the cards of `deck` that are not dealt, top first."""
        return list(self.deck[self.dealt() :])

    @final
    def highest_total(self) -> i64:
        total = self.scores[0]
        for seat in range(i64(1), self.players):
            total = max(total, self.scores[seat])
        return total

    @final
    def leaders(self, sign: i64 = 1) -> i64:
        """Return the mask of the seats with the highest total, or with `sign` -1 the lowest."""
        best = self.scores[0] * sign
        seats: i64 = 0
        for seat in range(self.players):
            total = self.scores[seat] * sign
            if total > best:
                best = total
                seats = 0
            if total == best:
                seats |= bit(seat)
        return seats


def one_at_a_time(players: int, cards: int) -> list[int]:
    """Return the `receivers` of a deal that goes round the table card by card."""
    return [place % players for place in range(cards)]


def margin_of(state: Round, seat: i64, sign: i64) -> float:
    """Return how much better the seat's side did in a scored round than the mean of the other sides."""
    total: i64 = 0
    for side in range(state.sides):
        total += state.points[side]
    return float(sign * (state.sides * state.points[seat] - total)) / float(state.sides - 1)
