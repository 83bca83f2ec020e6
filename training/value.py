"""Fits the expert's value networks by self-play, from nothing, and writes each game's `value.json`.

    python training/value.py [GAME...]

The first rounds are the planner's; after that the network plays its own, and `club` decides when to open. Its targets
are TD(λ) returns. It takes about 22 minutes on one core, and needs the compiled engine and the `bench` dependency
group. Install again afterwards.
"""

import json
import os
import sys
from array import array
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are small, and one thread repeats exactly.

import numpy as np

import cardhall
from cardhall import games
from cardhall.ai.selfplay import SelfPlay
from cardhall.ai.spec import ValueAi
from cardhall.ai.value import CUT_SHORT, INPUTS, MARGIN, MARGIN_IF_CUT_SHORT, OUTCOMES
from cardhall.ai.value_network import ValueNetwork
from cardhall.engine.rng import Rng
from cardhall.engine.round import NOBODY, margin_of

GAMES = Path(__file__).parent.parent / "src/cardhall/games"
SEED = 6  # No benchmark uses this seed.
HIDDEN = 32
GENERATIONS = 30
DECISIONS = 300_000  # Each generation plays this many decisions.
KEPT = 3  # The network learns from the decisions of this many generations.
EXPLORING = 0.03  # This share of moves is picked at random from those that the player scored.
LAMBDA = 0.3
BATCH = 1024


class Model:
    """The network in NumPy, with Adam. A layer's first row is its biases."""

    def __init__(self, outputs: int, random: np.random.Generator) -> None:
        shapes = [(INPUTS + 1, HIDDEN), (HIDDEN + 1, outputs)]
        self.layers = [random.normal(0, 0.5 * shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes]
        self.means = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.full_like(layer, 1e-3) for layer in self.layers]

    def run(self, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        first, second = self.layers
        units = np.maximum(inputs @ first[1:] + first[0], 0)
        return units, units @ second[1:] + second[0]

    def learn(self, inputs: np.ndarray, targets: np.ndarray, counts: np.ndarray, rate: float) -> None:
        units, outputs = self.run(inputs)
        errors = (outputs - targets) * counts / len(inputs)
        blame = (errors @ self.layers[1][1:].T) * (units > 0)
        gradients = [np.vstack([blame.sum(0), inputs.T @ blame]), np.vstack([errors.sum(0), units.T @ errors])]
        for layer, mean, square, gradient in zip(self.layers, self.means, self.squares, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.002 * (gradient * gradient - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-8)

    def rows(self) -> list[list[list[float]]]:
        return [[[round(float(weight), 4) for weight in row] for row in layer.T] for layer in self.layers]


class Decisions:
    """One generation's rounds, as a row for each decision. A seat's rows of a round are together and in order."""

    def __init__(self, name: str, model: Model, generation: int) -> None:
        self.spec = spec = games.find(name)
        self.policy, self.club = spec.ai.value_policy(ValueNetwork(*model.rows())), spec.ai.club()
        self.inputs, self.known, self.ends_turn, self.steps_left = array("f"), [], [], []
        self.endings: list[tuple[float, int]] = []  # Each row has the round's margin and outcome for its seat.
        # The default rules get as many rounds as all the presets.
        presets = [*spec.rules.presets, *[None] * max(len(spec.rules.presets), 1)]
        options = [cardhall.new(name, preset=preset).options for preset in presets]
        tables = [SelfPlay(spec.rules.new_round(each), spec.rules.new_round(each), [], SEED) for each in options]
        player, rng = self.policy if generation else spec.ai.features().planner, Rng(SEED + generation)
        game = generation * DECISIONS
        while len(self.known) < DECISIONS:
            game += 1
            table = tables[game % len(tables)]
            table.begin(game)
            self.play_round(table.state, player, rng)

    def play_round(self, state, usual, rng: Rng) -> None:
        policy, network = self.policy, self.policy.network
        rows: list[list[tuple]] = [[] for _ in range(state.players)]
        while state.turn != NOBODY:
            player = usual if policy.can_judge(state) else self.club
            move = player.choose(state, rng)
            if rng.fraction() < EXPLORING:
                move = player.moves.items[rng.below(player.moves.size)]
            network.filled = 0
            if policy.describe(state, move, False):
                inputs = list(network.inputs)[: network.filled] + [0.0] * (INPUTS - network.filled)
                rows[state.turn].append((inputs, policy.known, policy.ends_turn(move)))
            state.play(move)
        state.score()
        equity = self.spec.ai.equity_with([])
        for seat, own in enumerate(rows):
            ending = margin_of(state, seat, self.spec.rules.sign), equity.outcome(state, seat)
            for index, (inputs, known, ends_turn) in enumerate(own):
                self.inputs.extend(inputs)
                self.known.append(known)
                self.ends_turn.append(ends_turn)
                self.steps_left.append(len(own) - 1 - index)
                self.endings.append(ending)

    def lesson(self, model: Model, trace: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the inputs, their targets, and how much each target counts."""
        inputs = np.frombuffer(self.inputs, np.float32).reshape(-1, INPUTS)
        known, steps_left = np.array(self.known) / self.policy.unit, np.array(self.steps_left)
        margins, outcomes = np.array(self.endings).T
        guesses = model.run(inputs)[1]
        guesses[:, MARGIN] += known
        targets = np.zeros_like(guesses)
        targets[:, MARGIN] = margins / self.policy.unit
        targets[np.arange(len(inputs)), OUTCOMES + outcomes.astype(int)] = 1
        for step in range(1, steps_left.max() + 1):
            rows = np.flatnonzero(steps_left == step)
            targets[rows] = trace * targets[rows + 1] + (1 - trace) * guesses[rows + 1]
        targets[:, MARGIN] -= known
        targets[:, CUT_SHORT] = steps_left == 0
        targets[:, MARGIN_IF_CUT_SHORT] = targets[:, MARGIN]
        counts = np.full_like(targets, 0.5)
        counts[:, MARGIN] = 1
        counts[:, MARGIN_IF_CUT_SHORT] *= steps_left == 0
        return inputs, targets, counts


def against_club(name: str, model: Model, deals: int = 3000) -> str:
    """Return the network's margin a round against `club`, without search, with a 95% interval over duplicate deals."""
    spec, options = games.find(name), cardhall.new(name).options
    policy, club = spec.ai.value_policy(ValueNetwork(*model.rows())), spec.ai.club()
    table = SelfPlay(spec.rules.new_round(options), spec.rules.new_round(options), [], ~SEED)
    margins = np.zeros((deals, table.state.players))
    for deal, seat in np.ndindex(margins.shape):
        table.policies = [policy if other == seat else club for other in range(table.state.players)]
        table.begin(deal)
        table.play_round()
        table.state.score()
        margins[deal, seat] = margin_of(table.state, seat, spec.rules.sign)
    return f"{margins.mean():+.3f} ± {1.96 * margins.mean(1).std() / deals**0.5:.3f}"


def train(name: str) -> Model:
    random = np.random.default_rng(SEED)
    model = Model(OUTCOMES + len(games.find(name).ai.outcomes), random)
    recent: list[Decisions] = []
    for generation in range(GENERATIONS):
        recent = [*recent[1 - KEPT :], Decisions(name, model, generation)]
        rate = 0.003 * 0.03 ** (generation / (GENERATIONS - 1))
        for _pass in range(2 if generation else 6):
            lessons = [each.lesson(model, LAMBDA if generation else 0.9) for each in recent]
            inputs, targets, counts = map(np.concatenate, zip(*lessons, strict=True))
            for rows in np.array_split(random.permutation(len(inputs)), len(inputs) // BATCH):
                model.learn(inputs[rows], targets[rows], counts[rows], rate)
        print(f"{name}: generation {generation + 1} of {GENERATIONS}", end="\r", flush=True)
    return model


def main() -> None:
    for name in sys.argv[1:] or [name for name in games.NAMES if isinstance(games.find(name).ai, ValueAi)]:
        model = train(name)
        (GAMES / name.replace("-", "_") / "ai/value.json").write_text(json.dumps(model.rows()) + "\n")
        print(f"\n{name}: {against_club(name, model)} points a round against club")


if __name__ == "__main__":
    main()
