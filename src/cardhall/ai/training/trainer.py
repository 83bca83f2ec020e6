"""Trains a game's networks for a given time, and can stop and go on."""

import io
import zipfile
from collections import deque
from collections.abc import Iterator
from math import exp
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import numpy as np

from cardhall.ai.policy import Policy
from cardhall.ai.policy_network import NetworkPolicy
from cardhall.ai.selfplay import SelfPlay
from cardhall.ai.training.learner import Batch, Floats, Learner
from cardhall.ai.training.rollouts import TRIED, Examples, Rollouts
from cardhall.ai.training.shapes import stage_heights
from cardhall.ai.weights_file import Weights
from cardhall.engine.options import Options
from cardhall.engine.rng import Rng
from cardhall.engine.round import margin_of
from cardhall.engine.spec import AnySpec
from cardhall.text.errors import BadRecord

WIDE, NARROW = 48, 16
_TURN = 64  # Each set of options is played for this many decisions at a time.
_REFRESH = 0.25  # The players get the latest weights after this many seconds.
_TRIAL_SEED = 800_001  # Training never deals from this seed.


class Schedule(NamedTuple):
    """A setting that changes by the same factor in each minute of a run."""

    first: float
    last: float

    def at(self, share: float) -> float:
        return float(self.first * (self.last / self.first) ** share)


# `Rollouts` and `Learner.learn` say what these do. The first three are in typical margins.
_TEMPERATURE = Schedule(0.05, 0.01)
_CURIOSITY = Schedule(0.2, 0.07)
_FOCUS = Schedule(0.5, 0.12)
_PRACTICE = Schedule(0.08, 0.02)
_BATCH = Schedule(256, 1024)  # A stage learns once it has this many new decisions.
_RARE = 0.05  # A stage with more than this share of the decisions has only some played out, so that bids get their due.
_RATE = 0.007  # A run of a minute starts at this, and a longer one lower. It falls to 0 in a straight line.
_DECAY = 4.0  # Weights shrink with the rate, by e to this power over a whole run, so that noise does not pile up.
_REPLAYS = 3  # A new batch is followed by this many old ones, because playing costs far more than learning.
_KEPT = 1000  # A stage keeps the later half of its batches, up to this many.


class Trial(NamedTuple):
    """A point of the learning curve: points a round ahead of the rival, with half of the 95% interval."""

    seconds: float
    margin: float
    error: float


class Trainer:
    def __init__(self, spec: AnySpec, seconds: float, seed: int) -> None:
        self.spec, self.seed = spec, seed
        self.tables = [spec.rules.option_set.resolve(each, None) for each in spec.ai.training_tables]
        self.budget = seconds
        self.seconds = 0.0  # This much of the budget is spent.
        self.decisions = 0
        self.curve: list[Trial] = []
        self._heights = stage_heights(spec)
        self._rng = rng = np.random.default_rng(abs(seed))
        self._batches = [deque[Batch](maxlen=_KEPT) for _ in self._heights]
        self._wide, self._narrow = (
            [Learner.fresh(height, width, rng) for height in self._heights] for width in (WIDE, NARROW)
        )

    def _new_table(self, options: Options, policies: list[Policy], seed: int) -> SelfPlay:
        return SelfPlay(self.spec.rules.new_round(options), self.spec.rules.new_round(options), policies, seed)

    def weights(self) -> Weights:
        wide, narrow = ([learner.layers() for learner in learners] for learners in (self._wide, self._narrow))
        return Weights(self.spec.name, wide, narrow)

    def run(self) -> Iterator[None]:
        """Train until the budget is spent. It yields a few times a second, whenever it would be safe to stop."""
        spec, rng = self.spec, Rng(self.seed + self.decisions)
        games = [
            Rollouts(
                self._new_table(options, [], rng.word() << 30),
                spec.rules.new_round(options),
                spec.rules.new_round(options),
                spec.ai.playout(spec.rules.sign),
                rng,
            )
            for options in self.tables
        ]
        examples = [Examples() for _ in self._heights]
        while self.seconds < self.budget:
            began, share, weights = perf_counter(), self.seconds / self.budget, self.weights()
            player, finisher = (NetworkPolicy(spec.ai.features(), each) for each in (weights.wide, weights.narrow))
            while perf_counter() < began + _REFRESH:
                game = games[self.decisions // _TURN % len(games)]
                game.temperature, game.curiosity = _TEMPERATURE.at(share), _CURIOSITY.at(share)
                game.practice = _PRACTICE.at(share)
                game.play(_TURN, player, finisher, examples)
                self.decisions += _TURN
                self._learn(examples, share)
            spent = perf_counter() - began
            for learner in self._wide + self._narrow:
                learner.shrink(exp(-2 * _DECAY * (1 - share) * min(spent / self.budget, 0.01)))
            self.seconds += spent
            yield

    def _learn(self, examples: list[Examples], share: float) -> None:
        met = sum(int(found.met) for found in examples)
        for stage, found in enumerate(examples):
            found.share = (_RARE * met / (int(found.met) + 1)) ** 0.5
            if int(found.returns.size) >= TRIED * _BATCH.at(share):
                kept = self._batches[stage]
                if kept and self._rng.random() < 0.5:
                    kept.popleft()
                kept.append(Batch.taken_from(found, self._heights[stage]))
                for index in (-1, *self._rng.integers(len(kept), size=min(_REPLAYS, len(kept) // _REPLAYS))):
                    self._step(stage, kept[index], share)

    def _step(self, stage: int, batch: Batch, share: float) -> None:
        """Teach the wide network what the play-outs found, and the narrow one what the wide one thinks."""
        settings = _FOCUS.at(share), _RATE * (1 - share) / max(self.budget / 60, 1) ** (1 / 3)
        self._narrow[stage].learn(batch, self._wide[stage].learn(batch, batch.returns, *settings), *settings)

    def try_against(self, rival: Policy, seconds: float) -> Trial:
        """Add a point to the curve. Each deal is played twice, with the networks in the even seats and then the odd."""
        spec, options = self.spec, self.tables[0]
        players, seats = (spec.ai.club(self.weights()), rival), range(spec.rules.new_round(options).players)
        tables = [
            self._new_table(options, [players[(seat + odd) % 2] for seat in seats], _TRIAL_SEED) for odd in (0, 1)
        ]
        margins: list[float] = []
        end = perf_counter() + seconds
        while len(margins) < 2 or perf_counter() < end:
            leads = []
            for odd, table in enumerate(tables):
                table.begin(len(margins))
                table.play_round()
                table.state.settle()
                each = [margin_of(table.state, seat, spec.rules.sign) for seat in seats]
                leads.append(sum(each[odd::2]) / len(each[odd::2]))
            margins.append(sum(leads) / 2)
        error = 1.96 * float(np.std(margins, ddof=1)) / len(margins) ** 0.5
        self.curve.append(Trial(self.seconds, float(np.mean(margins)), error))
        return self.curve[-1]

    def _matrices(self) -> list[Floats]:
        return [matrix.weights for each in self._wide + self._narrow for matrix in (each.rows, each.dense)]

    def checkpoint(self) -> bytes:
        """Return what `resume` needs, as a NumPy archive. It leaves out Adam's moments and the old batches."""
        file = io.BytesIO()
        spent = [self.seconds, self.decisions]
        np.savez(file, *self._matrices(), game=self.spec.name, spent=spent, curve=self.curve)
        return file.getvalue()

    def resume(self, path: Path) -> None:
        """Go on from a checkpoint.

        Raises:
            BadRecord: It is damaged, or is of another game.
        """
        try:
            with np.load(path, allow_pickle=False) as saved:
                if str(saved["game"]) != self.spec.name:
                    raise ValueError
                for index, weights in enumerate(self._matrices()):
                    weights[:] = saved[f"arr_{index}"]
                self.seconds, self.decisions = float(saved["spent"][0]), int(saved["spent"][1])
                self.curve = [Trial(*point) for point in saved["curve"].tolist()]
        except (zipfile.BadZipFile, ValueError, LookupError, TypeError, EOFError):
            message = f"{path} is no unfinished training of {self.spec.name}: delete it, or give --out another file."
            raise BadRecord("not-a-training", message) from None
