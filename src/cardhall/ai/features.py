"""What a seat knows, as the sparse inputs of a network. This is all that a game supplies in order to be learnt."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.ai.policy import SLIP
from cardhall.engine.bits import zeros
from cardhall.engine.round import NO_MOVE, MoveList, Round

BY_RULE: Final = 10 * SLIP  # This leaning overrules the network, for positions that training meets too seldom.

_MOST_INPUTS: Final = 1024
_MOST_MOVES: Final = 64


def clamp(value: i64, size: i64) -> i64:
    """Return the nearest of the numbers from 0 to `size - 1`."""
    return min(max(value, i64(0)), size - 1)


class Features:
    """Describes a position, and then each move that is worth a thought, by choosing rows of tables.

    A call of `one`, `two`, `three` or `four` declares the next table and chooses a row of it. Each value is followed by
    the number of values that the table tells apart, and is clamped to those. So every position of a stage must make the
    same calls in the same order, and so must every move. Each stage, such as bidding or play, has its own network.

    A description may read only what the seat to move has seen. Any change to one calls for new weights.
    """

    def __init__(self, stages: i64) -> None:
        self.stages: i64 = stages
        self.stage: i64 = 0
        self.inputs: vec[i64] = zeros(_MOST_INPUTS)  # These are the chosen rows: the position's, then each move's.
        self.size: i64 = 0
        self.table: i64 = 0  # This is the first row of the next table.
        self.move_table: i64 = 0  # This is the first row of the moves' tables.

        self.count: i64 = 0  # This many moves are described.
        self.moves: vec[i64] = zeros(_MOST_MOVES)
        self.starts: vec[i64] = zeros(_MOST_MOVES + 1)  # Each move's inputs begin here, and end where the next begin.
        self.leanings: vec[i64] = zeros(_MOST_MOVES)  # Each is added to its move's value, to settle a tie.
        # These are pairs of a move that is not described and the index of one that it cannot be told from.
        self.equals = MoveList()

    def describe(self, state: Round) -> None:
        """Set `stage` and describe the position. Then call `offer` for each move and describe it."""
        raise NotImplementedError

    def boldness(self, move: i64) -> i64:
        """Return how much a move undertakes, as a bid does. The search expects some players to like such moves more."""
        return 0

    def rare_move(self) -> i64:
        """Return a move of the latest description that pays only with skill, so that training must practise it."""
        return NO_MOVE

    def weight_of_points(self, state: Round) -> float:
        """Return what a typical margin counts for in training at the latest description, if winning the game counts 1.

        Points teach with less noise than wins do, but they mislead a bid on which the game hangs.
        """
        return 1.0

    def fine(self, state: Round) -> float:
        """Return the points that training takes from every seat for how a round has ended."""
        return 0.0

    def is_rare_deal(self, state: Round) -> bool:
        """Return whether a deal is one that training must practise. Training alone asks, so it may read every hand."""
        return True

    @final
    def read(self, state: Round) -> None:
        self.size = 0
        self.table = 0
        self.count = 0
        self.equals.size = 0
        self.describe(state)
        self.starts[self.count] = self.size

    @final
    def offer(self, move: i64) -> None:
        count = self.count
        if count == 0:
            self.move_table = self.table
        self.table = self.move_table
        self.moves[count] = move
        self.leanings[count] = 0
        self.starts[count] = self.size
        self.count = count + 1

    @final
    def lean(self, amount: i64) -> None:
        """Say how natural the latest move is. A slip or so settles what the network can hardly tell apart."""
        self.leanings[self.count - 1] = amount

    @final
    def offer_equal(self, move: i64) -> None:
        """Offer a move that does the same as the latest, but is the less natural one."""
        self.equals.add(move)
        self.equals.add(self.count - 1)

    @final
    def choose_row(self, row: i64) -> None:
        """Choose a row of the next table without ending it, so that more can be chosen. `end_table` ends it."""
        self.inputs[self.size] = self.table + row
        self.size += 1

    @final
    def end_table(self, rows: i64) -> None:
        self.table += rows

    @final
    def one(self, a: i64, many_a: i64) -> None:
        self.choose_row(clamp(a, many_a))
        self.end_table(many_a)

    @final
    def two(self, a: i64, many_a: i64, b: i64, many_b: i64) -> None:
        self.choose_row(clamp(a, many_a) * many_b + clamp(b, many_b))
        self.end_table(many_a * many_b)

    @final
    def three(self, a: i64, many_a: i64, b: i64, many_b: i64, c: i64, many_c: i64) -> None:
        self.two(clamp(a, many_a) * many_b + clamp(b, many_b), many_a * many_b, c, many_c)

    @final
    def four(self, a: i64, many_a: i64, b: i64, many_b: i64, c: i64, many_c: i64, d: i64, many_d: i64) -> None:
        self.three(clamp(a, many_a) * many_b + clamp(b, many_b), many_a * many_b, c, many_c, d, many_d)
