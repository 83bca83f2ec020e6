"""Fits what a score is worth in each game, from games between `club` bots, and writes `bots/equity.json`.

    python training/equity.py

It takes about a minute with the compiled engine, and needs the `bench` dependency group. Install again afterwards.
"""

import json
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

import cardhall
from cardhall import games
from cardhall.core.selfplay import SelfPlay

WEIGHTS = Path(__file__).parent.parent / "src/cardhall/bots/equity.json"
SEED = 5  # no benchmark uses it

# By game: its number of features, the games to play at each table, and the tables.
TABLES: dict[str, tuple[int, int, list[dict[str, object]]]] = {
    "euchre": (2, 6000, [{}]),
    "oh-hell": (2, 2000, [{}, {"preset": "standard"}]),
    "spades": (6, 5000, [{}, {"players": 4}]),
    "sevens": (2, 5000, [{"rounds": 5}, {"preset": "match"}]),
    "okey101": (2, 1500, [{}, {"preset": "cafe"}]),
    "okey": (1, 400, [{}]),
}

Table = tuple[np.ndarray, np.ndarray]


def standings(name: str, options: dict[str, object], features: int, count: int) -> Table:
    """Each side's scaled features after every round but a game's last, and its share of that game's win."""
    spec, full = games.find(name), cardhall.new(name, **options).options
    state, equity = spec.new_round(full), spec.equity([0.0] * features)
    table = SelfPlay(state, spec.new_round(full), [spec.club()] * state.players, SEED)
    sides, seen, won = range(state.sides), [], []
    for game in range(count):
        table.begin(game)
        while True:
            table.play_round(game)
            state.settle()
            if state.winners:
                break
            scale = equity.horizon(state) ** -0.5
            seen.append([[scale * equity.feature(state, side, index) for index in range(features)] for side in sides])
            state.number, state.dealer = state.number + 1, state.left_of(state.dealer)
        won += [[equity.chance(state, side) for side in sides]] * (len(seen) - len(won))
    return np.array(seen), np.array(won)


def fit(tables: list[Table], features: int) -> np.ndarray:
    spread = np.sqrt(sum((seen - seen.mean(1, keepdims=True)).var((0, 1)) for seen, _ in tables)) + 1e-9

    def loss(scaled: np.ndarray) -> float:
        return -sum((won * log_softmax(seen @ (scaled / spread), axis=1)).sum(1).mean() for seen, won in tables)

    return minimize(loss, np.zeros(features)).x / spread


def calibration_error(table: Table, weights: np.ndarray) -> float:
    """The largest gap between the chance stated and the share won, over ten bands of at least 300 standings."""
    stated, won = np.exp(log_softmax(table[0] @ weights, axis=1)).ravel(), table[1].ravel()
    bands = [band for tenth in range(10) if (band := (stated * 9.999).astype(int) == tenth).sum() >= 300]
    return max(abs(stated[band].mean() - won[band].mean()) for band in bands)


def main() -> None:
    found = {}
    for name, (features, count, settings) in TABLES.items():
        tables = [standings(name, options, features, count) for options in settings]
        weights = fit(tables, features)
        found[name] = [float(f"{weight:.4g}") for weight in weights]
        print(name, found[name], f"calibrated within {max(calibration_error(table, weights) for table in tables):.1%}")
    WEIGHTS.write_text(json.dumps(found, indent=2) + "\n")


if __name__ == "__main__":
    main()
