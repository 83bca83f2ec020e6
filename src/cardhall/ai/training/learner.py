"""The network of `ai/policy_network.py` in floating point, and how it learns."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from cardhall.ai import policy_network as fixed
from cardhall.ai.training.rollouts import TRIED, Examples
from cardhall.ai.weights_file import Layers

Floats = NDArray[np.float32]

_LINES = 1 + TRIED
_MOST = 127  # This is the largest weight that fits a byte.
_MOMENTUM = 0.8
_MEMORY = 0.99  # The mean square of a row's gradient decays by this much a step.
_CAUTION = 2.0  # A row steps as if its gradient's mean square were higher by this many times the average row's.
_DENSE_RATE = 0.3


@cache
def _block_of_ones(bits: int) -> Floats:
    return np.ones(1 << bits, np.float32)


def _ones(size: int) -> Floats:
    """Return a view of shared ones, which halves the memory of the batches that are kept."""
    return _block_of_ones(size.bit_length())[:size]


class Batch(NamedTuple):
    inputs: csr_array
    tried: NDArray[np.bool_]
    returns: Floats

    @classmethod
    def taken_from(cls, examples: Examples, height: int) -> "Batch":
        """Make a batch of the examples, and empty them."""
        inputs, ends, returns = (
            np.asarray(each.items)[: each.size].astype(np.int32)
            for each in (examples.inputs, examples.ends, examples.returns)
        )
        examples.inputs.size = examples.ends.size = examples.returns.size = 0
        bounds = np.concatenate([np.zeros(1, np.int32), ends])
        return cls(
            csr_array((_ones(len(inputs)), inputs, bounds), shape=(len(ends), height)),
            np.diff(bounds).reshape(-1, _LINES)[:, 1:] > 0,
            returns.reshape(-1, TRIED).astype(np.float32) / np.float32(fixed.VALUE_ONE),
        )


class Matrix:
    """Weights under Adam, with one second moment a row, so that a row that is seldom chosen moves little."""

    def __init__(self, weights: Floats, one: int) -> None:
        self.weights = weights
        self.one = one
        self.velocity = np.zeros_like(weights)
        self.squares = np.zeros(len(weights), np.float32)
        self.steps = 0

    def step(self, gradient: Floats, rate: float) -> None:
        self.steps += 1
        self.squares *= _MEMORY
        self.squares += np.einsum("ij,ij->i", gradient, gradient) * np.float32((1 - _MEMORY) / gradient.shape[1])
        spread = np.sqrt((self.squares + _CAUTION * self.squares.mean()) / (1 - _MEMORY**self.steps)) + 1e-12
        gradient *= (rate * (1 - _MOMENTUM) / spread).astype(np.float32)[:, None]
        self.velocity *= _MOMENTUM
        self.velocity += gradient
        if self.steps % 64 == 0:  # An idle row's velocity would decay into denormal numbers, which are very slow.
            self.velocity[np.abs(self.velocity) < 1e-12] = 0
            self.squares[self.squares < 1e-25] = 0
            np.clip(self.weights, -_MOST / self.one, _MOST / self.one, out=self.weights)
        self.weights += self.velocity

    def rounded(self) -> bytes:
        whole: Floats = np.rint(self.weights * self.one).clip(-_MOST, _MOST)
        return (whole + fixed.BYTE_ZERO).astype(np.uint8).tobytes()


class Learner:
    """One stage's network."""

    def __init__(self, rows: Floats, dense: Floats) -> None:
        self.rows, self.dense = Matrix(rows, fixed.ROW_ONE), Matrix(dense, fixed.DENSE_ONE)
        signs = np.where(np.arange(len(dense)) % fixed.WIDTH_STEP < fixed.WIDTH_STEP // 2, 1, -1)
        self.output = (signs * fixed.ROW_ONE / fixed.VALUE_ONE).astype(np.float32)

    @classmethod
    def fresh(cls, height: int, width: int, rng: np.random.Generator) -> "Learner":
        rows = rng.normal(0, 0.02, (height, width))
        return cls(rows.astype(np.float32), rng.normal(0, width**-0.5, (width, width)).astype(np.float32))

    def learn(self, batch: Batch, targets: Floats, focus: float, rate: float) -> Floats:
        """Take one step toward the differences between each decision's targets. Return the values before the step.

        A move counts by the softmax of its value at the temperature `focus`. This is the policy gradient with an
        entropy bonus, and it spends the network on telling good moves apart instead of on how bad the others are.
        """
        sums = (batch.inputs @ self.rows.weights).reshape(len(targets), _LINES, -1)
        position = np.clip(sums[:, 0], 0, fixed.UNIT_LIMIT)
        units = sums[:, 1:] + (position @ self.dense.weights)[:, None]
        values: Floats = (np.abs(units).reshape(-1, len(self.output)) @ self.output).reshape(-1, TRIED)

        logits = np.where(batch.tried, values / np.float32(focus), -np.inf)
        shares = np.exp(np.maximum(logits - logits.max(axis=1, keepdims=True), -3)) * batch.tried
        shares /= shares.sum(axis=1, keepdims=True)
        errors = targets - values
        errors = shares * (errors - (shares * errors).sum(axis=1, keepdims=True))

        np.copysign(np.float32(1), units, out=units)
        units *= errors[:, :, None]
        units *= self.output
        to_context = units[:, 0] + units[:, 1] + units[:, 2]
        sums[:, 1:] = units
        sums[:, 0] = (to_context @ self.dense.weights.T) * ((position > 0) & (position < fixed.UNIT_LIMIT))
        self.rows.step(batch.inputs.T @ sums.reshape(-1, len(self.output)), rate)
        self.dense.step(position.T @ to_context, rate * _DENSE_RATE)
        return values

    def shrink(self, factor: float) -> None:
        for matrix in (self.rows, self.dense):
            matrix.weights *= np.float32(factor)

    def layers(self) -> Layers:
        return Layers(len(self.output), self.rows.rounded(), self.dense.rounded())
