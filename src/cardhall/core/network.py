"""A small neural network with one hidden layer, for estimates that no formula gives."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64


@final
class Network:
    def __init__(self, hidden: list[list[float]], output: list[list[float]]) -> None:
        """Each layer has a row for each of its units: the unit's bias, then its weights."""
        self.inputs: vec[float] = vec[float]([0.0] * (len(hidden[0]) - 1))
        self.units: vec[float] = vec[float]([0.0] * len(hidden))
        self.hidden: vec[float] = vec[float]([weight for row in hidden for weight in row])
        self.weights: vec[float] = vec[float]([weight for row in output for weight in row])
        self.filled: i64 = 0

    def feed(self, value: i64, usual: i64) -> None:
        """Set the next input. `usual` is about as large as such values get, so that all inputs are on one scale."""
        self.inputs[self.filled] = float(value) / float(usual)
        self.filled += 1

    def flag(self, value: bool) -> None:
        self.feed(1 if value else 0, 1)

    def think(self) -> None:
        """Compute the hidden layer from the inputs fed. Any that were not fed are 0."""
        inputs, weights, units = self.inputs, self.hidden, self.units
        row = len(inputs) + 1
        for unit in range(len(units)):
            first = unit * row + 1
            total = weights[first - 1]
            for index in range(self.filled):
                total += weights[first + index] * inputs[index]
            units[unit] = total if total > 0.0 else 0.0

    def output(self, index: i64) -> float:
        units, weights = self.units, self.weights
        first = index * (len(units) + 1) + 1
        total = weights[first - 1]
        for unit in range(len(units)):
            total += weights[first + unit] * units[unit]
        return total
