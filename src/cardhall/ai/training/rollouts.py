"""Plays games against itself, and at each decision plays a few moves out on the same cards to see which does best."""

from math import log
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.ai.features import Features
from cardhall.ai.policy_network import VALUE_ONE, NetworkPolicy
from cardhall.ai.search.playout import Lookahead, Playout
from cardhall.ai.selfplay import SelfPlay
from cardhall.engine.bits import zeros
from cardhall.engine.rng import Rng
from cardhall.engine.round import NO_MOVE, NOBODY, MoveList, Round

TRIED: Final = 3  # At most this many moves are played out at a decision.
_ANY_MOVE: Final = 0.25  # In this share of decisions the last move tried is a random one, so that none is forgotten.
_RARE_DEALS: Final = 3.0  # A rare deal is this many times as likely as a rare move.
_TAKEN: Final = -(1 << 40)


@final
class Examples:
    """Decisions of one stage. Each is `1 + TRIED` lines of a sparse matrix: the position's inputs, then each move's."""

    def __init__(self) -> None:
        self.inputs = MoveList()
        self.ends = MoveList()  # Each line ends here in `inputs`. A move that is missing has an empty line.
        self.returns = MoveList()  # Each decision has TRIED of these, on the scale of VALUE_ONE.
        self.met: i64 = 0  # This many decisions of the stage have come up.
        self.share = 1.0  # This share of them is played out.

    def add_line(self, features: Features, first: i64, end: i64) -> None:
        for index in range(first, end):
            self.inputs.add(features.inputs[index])
        self.ends.add(self.inputs.size)


@final
class Rollouts:
    """Self-play under one set of options."""

    def __init__(self, table: SelfPlay, scratch: Round, ending: Round, playout: Playout, rng: Rng) -> None:
        self.table = table
        self.scratch = scratch
        # The round ends so if the finisher makes every move from here on. Knowing that saves a play-out in three.
        self.ending = ending
        self.knows_ending = False
        self.playout = playout
        self.rng = rng
        self.games: i64 = 0
        self.tried: vec[i64] = zeros(TRIED)  # These are indices of the moves described.
        self.temperature = 0.0  # This is the noise on the values by which a move is made.
        self.curiosity = 0.0  # This is the noise on the values by which the other moves to try are picked.
        self.practice = 0.0  # This is the chance of making a rare move, whatever its value.
        table.begin(0)

    def play(self, decisions: i64, player: NetworkPolicy, finisher: NetworkPolicy, examples: list[Examples]) -> None:
        """Go on until so many decisions are studied. `player` makes those, and `finisher` every other move."""
        state, features = self.table.state, finisher.features
        self.knows_ending = False
        while decisions:
            best = finisher.rate(state)
            usual = move = finisher.moves.items[best]
            if features.count > 1:
                stage = examples[features.stage]
                stage.met += 1
                rare = features.rare_move()
                if self.rng.fraction() < stage.share:
                    move = self.study(player, finisher, usual, stage)
                    decisions -= 1
                if rare != NO_MOVE and self.rng.fraction() < self.practice:
                    move, self.knows_ending = rare, False
            state.play(move)
            if state.turn == NOBODY:
                self.deal(features)

    def deal(self, features: Features) -> None:
        table, self.knows_ending = self.table, False
        if table.finish_round():
            self.games += 1
            table.begin(self.games)
        if self.rng.fraction() < _RARE_DEALS * self.practice:
            while not features.is_rare_deal(table.state):
                table.state.shuffle_into(table.deals.deck, self.rng)
                table.state.start()

    def study(self, player: NetworkPolicy, finisher: NetworkPolicy, usual: i64, examples: Examples) -> i64:
        """Draw a move, try it and some others, add the decision to the examples, and return that move."""
        features, rng = player.features, self.rng
        player.rate(self.table.state)
        tried = min(features.count, i64(TRIED))
        self.tried[0] = self.draw(player, self.temperature)
        for place in range(i64(1), tried):
            random = place == TRIED - 1 and rng.fraction() < _ANY_MOVE
            self.tried[place] = self.draw(player, 1e9 if random else self.curiosity)
        examples.add_line(features, 0, features.starts[0])
        state = self.table.state
        point = features.weight_of_points(state) / self.playout.equity.typical_margin(state)
        # The move to make comes last, since its ending replaces the known one.
        for place in range(tried - 1, -1, -1):
            index = self.tried[place]
            move = features.moves[index]
            examples.add_line(features, features.starts[index], features.starts[index + 1])
            examples.returns.add(i64(int(self.play_out(move, finisher, point, move == usual, place == 0) * VALUE_ONE)))
        for _missing in range(tried, TRIED):
            examples.add_line(features, 0, 0)
            examples.returns.add(0)
        return features.moves[self.tried[0]]

    def draw(self, player: NetworkPolicy, temperature: float) -> i64:
        """Draw a move's index by the softmax of the values (the Gumbel-max trick), and take it out of later draws."""
        values = player.values.items
        chosen: i64 = 0
        highest = -1e300
        for index in range(player.features.count):
            if values[index] != _TAKEN:
                noisy = float(values[index]) - temperature * VALUE_ONE * log(-log(self.rng.fraction() + 1e-12))
                if noisy > highest:
                    chosen, highest = index, noisy
        values[chosen] = _TAKEN
        return chosen

    def play_out(self, move: i64, finisher: NetworkPolicy, point: float, is_usual: bool, is_made: bool) -> float:
        """Return what a move leads to: the chance of winning the game, plus `point` for each point of the lead."""
        state, playout, seat = self.scratch, self.playout, self.table.state.turn
        if isinstance(playout, Lookahead) and playout.value_policy.can_judge(self.table.state):
            self.knows_ending = False
            state.copy_from(self.table.state)
            return playout.run(state, move, [], self.rng) + point * playout.margin
        if is_usual and self.knows_ending:
            state.copy_from(self.ending)
        else:
            state.copy_from(self.table.state)
            state.play(move)
            while state.turn != NOBODY:
                state.play(finisher.choose(state, self.rng))
            if is_made:
                self.ending.copy_from(state)
                self.knows_ending = True
        fine = finisher.features.fine(state)
        return playout.score(state, seat) + point * (float(playout.sign) * playout.equity.lead(state, seat) - fine)
