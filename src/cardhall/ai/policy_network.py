"""The network that scores moves, and the policy that plays by it.

The rows that describe the position are summed and clipped. A dense layer turns that into a context. Each move's rows
are added to the context, and the move's value is the sum of the magnitudes of half of its units, less that of the other
half. With ReLU in place of the magnitude, most units fall idle in training and many moves tie.

All of it is done in integers, so that every machine makes the same move. Four units share a machine word, in lanes of
16 bits (SWAR), so one addition serves four.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.ai.features import Features
from cardhall.ai.policy import SLIP, Policy
from cardhall.engine.bits import EVERY_LANE, lowest, without_lowest, zeros
from cardhall.engine.rng import Rng
from cardhall.engine.round import Round

# These are the integers that stand for 1: in a row, in a clipped unit, in the dense layer, and in a move's value.
ROW_ONE: Final = 128
UNIT_ONE: Final = 16
DENSE_ONE: Final = 64
VALUE_ONE: Final = 4096
UNIT_LIMIT: Final = 4  # The position's units are clipped to this.
BYTE_ZERO: Final = 128  # A weight is stored as a byte, with this added.
WIDTH_STEP: Final = 16  # The width is a multiple of this, because four words are summed at a time.

_TO_UNIT: Final = 3  # This shift turns ROW_ONE into UNIT_ONE.
_TO_ROW: Final = 3  # This shift turns UNIT_ONE * DENSE_ONE into ROW_ONE.
# Each lane holds its unit plus 2**14. So no lane borrows from the next, and bit 14 says that the unit is not negative.
_SIGN_BIT: Final = 14
_HALF_STEP: Final = EVERY_LANE << (_TO_UNIT - 1)  # Adding this before either shift makes it round to the nearest.
_AFTER_SHIFT: Final = EVERY_LANE * ((1 << (_SIGN_BIT + 1 - _TO_ROW)) - 1)
_EVEN_LANES: Final = 0x0000_FFFF_0000_FFFF


def _zero() -> i64:
    """Return four lanes that stand for 0. As a constant it would be boxed, because it needs 63 bits."""
    return i64(EVERY_LANE) << _SIGN_BIT


def _lanes_under(signs: i64) -> i64:
    """Return a mask of the lanes that have these sign bits. It is each bit, less the same bit at its lane's foot."""
    return signs - (signs >> _SIGN_BIT)


def _positive(word: i64) -> i64:
    """Return the ReLU of four lanes."""
    return word & _lanes_under(word & _zero())


def _magnitude(word: i64) -> i64:
    """Return the magnitudes of four lanes. A negative one is negated by ones' complement, which leaves it 1 short."""
    return (word & ~_zero()) ^ _lanes_under(~word & _zero())


def _sum_of_lanes(word: i64) -> i64:
    halves = (word & _EVEN_LANES) + ((word >> 16) & _EVEN_LANES)
    return (halves & 0xFFFF_FFFF) + (halves >> 32)


def _packed(weights: bytes) -> vec[i64]:
    words = zeros(len(weights) // 4)
    for index in range(len(words)):
        word: i64 = 0
        for lane in range(i64(4)):
            word += (i64(weights[4 * index + lane]) - BYTE_ZERO) * (1 << 16 * lane)
        words[index] = word
    return words


@final
class PolicyNetwork:
    """The weights of one stage of a game. They never change, so policies can share them."""

    def __init__(self, width: i64, rows: bytes, dense: bytes) -> None:
        self.words: i64 = width // 4
        self.height: i64 = len(rows) // width
        self.rows: vec[i64] = _packed(rows)
        self.dense: vec[i64] = _packed(dense)


@final
class NetworkPolicy(Policy):
    def __init__(self, features: Features, networks: list[PolicyNetwork], slip: i64 = SLIP, daring: i64 = 0) -> None:
        """Play by a network for each stage.

        `slip` is what a beginner's slip costs in the networks' own units, which the values are scaled by. `daring` is
        added to a move's value for each step of its boldness.
        """
        super().__init__()
        self.features = features
        self.networks = networks
        self.slip: i64 = slip
        self.daring: i64 = daring
        words = max([network.words for network in networks])
        self.active: vec[i64] = zeros(4 * words + 1)  # These are the dense rows of the position's positive units.
        self.levels: vec[i64] = zeros(4 * words + 1)  # These are those units' values.
        self.context: vec[i64] = zeros(words)

    def choose(self, state: Round, rng: Rng) -> i64:
        cards = state.card_moves()
        if cards and not without_lowest(cards):
            return lowest(cards)
        best = self.rate(state)
        return self.moves.items[best]

    def distinct_moves(self) -> i64:
        return self.features.count

    def score_moves(self, state: Round) -> None:
        features = self.features
        features.read(state)
        if features.count == 1:
            self.add(features.moves[0], 0)
        else:
            network = self.networks[features.stage]
            if features.table != network.height:
                raise ValueError("The shipped weights were trained on other features: train them again.")
            self.find_context(network, self.find_active(network))
            for index in range(features.count):
                move = features.moves[index]
                value = self.value_of(network, features.starts[index], features.starts[index + 1])
                value = (value if self.slip == SLIP else value * SLIP // self.slip) + features.leanings[index]
                self.add(move, value + self.daring * features.boldness(move) if self.daring else value)
        equals = features.equals
        for index in range(i64(0), equals.size, 2):
            self.add(equals.items[index], self.values.items[equals.items[index + 1]] - 1)

    def find_active(self, network: PolicyNetwork) -> i64:
        """Sum the position's rows, list the units that are positive, and return how many there are."""
        inputs, rows, words = self.features.inputs, network.rows, network.words
        end = self.features.starts[0]
        found: i64 = 0
        for word in range(i64(0), words, 4):
            a: i64 = _zero() + _HALF_STEP
            b, c, d = a, a, a
            for index in range(end):
                at = inputs[index] * words + word
                a += rows[at]
                b += rows[at + 1]
                c += rows[at + 2]
                d += rows[at + 3]
            found = self.list_active(a, word, words, found)
            found = self.list_active(b, word + 1, words, found)
            found = self.list_active(c, word + 2, words, found)
            found = self.list_active(d, word + 3, words, found)
        return found

    def list_active(self, sums: i64, word: i64, words: i64, found: i64) -> i64:
        units = _positive(sums)
        for lane in range(i64(4)):
            level = min((units & 0xFFFF) >> _TO_UNIT, i64(UNIT_LIMIT * UNIT_ONE))
            self.active[found] = (4 * word + lane) * words
            self.levels[found] = level
            found += (-level >> 63) & 1  # This counts a positive unit without a branch.
            units >>= 16
        return found

    def find_context(self, network: PolicyNetwork, found: i64) -> None:
        active, levels, dense, context = self.active, self.levels, network.dense, self.context
        restored: i64 = _zero() - (_zero() >> _TO_ROW)  # The shift also shrinks each lane's offset.
        for word in range(i64(0), network.words, 4):
            a: i64 = _zero() + _HALF_STEP
            b, c, d = a, a, a
            for index in range(found):
                at, level = active[index] + word, levels[index]
                a += dense[at] * level
                b += dense[at + 1] * level
                c += dense[at + 2] * level
                d += dense[at + 3] * level
            context[word] = ((a >> _TO_ROW) & _AFTER_SHIFT) + restored
            context[word + 1] = ((b >> _TO_ROW) & _AFTER_SHIFT) + restored
            context[word + 2] = ((c >> _TO_ROW) & _AFTER_SHIFT) + restored
            context[word + 3] = ((d >> _TO_ROW) & _AFTER_SHIFT) + restored

    def value_of(self, network: PolicyNetwork, first: i64, end: i64) -> i64:
        """Return the value of the move with these inputs. Of every 16 units, 8 count for it and 8 against."""
        inputs, rows, words, context = self.features.inputs, network.rows, network.words, self.context
        value: i64 = 0
        for word in range(i64(0), words, 4):
            a, b, c, d = context[word], context[word + 1], context[word + 2], context[word + 3]
            for index in range(first, end):
                at = inputs[index] * words + word
                a += rows[at]
                b += rows[at + 1]
                c += rows[at + 2]
                d += rows[at + 3]
            value += _sum_of_lanes(_magnitude(a) + _magnitude(b)) - _sum_of_lanes(_magnitude(c) + _magnitude(d))
        return value
