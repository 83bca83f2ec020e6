"""How much better one built-in bot plays than another, on duplicate deals.

    python benchmarks/strength.py [GAME ...] [--deals N] [--seed S]

Each game's cards are played once with the first bot in each seat (or side) and the second in all the others.
The margin is the first bot's points a round less the others' mean, signed so that more is better.
"""

import argparse
from statistics import fmean, stdev

import cardhall
from cardhall import games
from cardhall.bots.instant import POLICIES
from cardhall.core.selfplay import SelfPlay

TABLES: list[tuple[str, dict[str, object]]] = [
    ("euchre", {}),
    ("oh-hell", {}),
    ("oh-hell", {"preset": "standard"}),
    ("spades", {}),
    ("spades", {"players": 4}),
    ("sevens", {}),
    ("sevens", {"preset": "match"}),
    ("okey101", {}),
    ("okey101", {"preset": "cafe"}),
    ("okey", {}),
]


def interval(samples: list[float]) -> tuple[float, float]:
    return fmean(samples), 1.96 * stdev(samples) / len(samples) ** 0.5


def match(name: str, options: dict[str, object], first: str, second: str, deals: int, seed: int) -> str | None:
    spec, full = games.find(name), cardhall.new(name, **options).options
    ours, theirs = POLICIES[first](spec, full), POLICIES[second](spec, full)
    if ours is None or theirs is None:
        return None
    opening, state = spec.new_round(full), spec.new_round(full)
    seats, sides = range(state.players), range(state.sides)
    tables = [
        SelfPlay(state, opening, [ours if seat % len(sides) == side else theirs for seat in seats], seed)
        for side in sides
    ]
    wins, margins = [], []
    for deal in range(deals):
        won = lead = rounds = 0.0
        for side, table in enumerate(tables):
            table.play_game(deal)
            winners = [each for each in sides if state.winners >> each & 1]
            won += (side in winners) / len(winners)
            lead += state.scores[side] - fmean(state.scores[each] for each in sides if each != side)
            rounds += state.number
        wins.append(won / len(sides))
        margins.append(lead / rounds * (-1 if spec.low_wins else 1))
    (win, win_error), (margin, margin_error) = interval(wins), interval(margins)
    par = 1 / len(sides)
    return f"{win:.1%} ± {win_error:.1%} | {par:.0%} | {margin:+.2f} ± {margin_error:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", default=cardhall.GAMES)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    print("| game | club against | games won | par | margin a round |\n|---|---|---|---|---|")
    for name, options in TABLES:
        for rival in ("random", "classic", "easy") if name in arguments.games else ():
            if result := match(name, options, "club", rival, arguments.deals, arguments.seed):
                table = " ".join([name, *(f"{key}={value}" for key, value in options.items())])
                print(f"| {table} | {rival} | {result} |", flush=True)


if __name__ == "__main__":
    main()
