"""How much better `club` plays than the other built-in bots, in the arena."""

import argparse

import cardhall
from cardhall.arena import match

TABLES: list[tuple[str, dict[str, object]]] = [
    ("euchre", {}),
    ("oh-hell", {}),
    ("spades", {}),
    ("spades", {"players": 4}),
    ("sevens", {}),
    ("okey101", {}),
    ("okey", {}),
]


def row(name: str, options: dict[str, object], rival: str, games: int, seed: int) -> str | None:
    try:
        ours = match(name, ["club", rival], options=options, games=games, seed=seed).bots[0]
    except cardhall.BadOption as error:
        if error.code == "bot-cannot-play":
            return None
        raise
    low, high = ours.win_rate_ci
    table = " ".join([name, *(f"{key}={value}" for key, value in options.items())])
    margin = f"{ours.margin:+.2f} ± {ours.margin_ci[1] - ours.margin:.2f}"
    return f"| {table} | {rival} | {ours.win_rate:.1%} ({low:.1%} to {high:.1%}) | {margin} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=cardhall.GAMES, metavar="GAME")
    parser.add_argument("--games", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=900_001)
    arguments = parser.parse_args()
    print("| game | club against | games won | margin a round |\n|---|---|---|---|")
    for name, options in TABLES:
        for rival in ("classic", "easy", "random") if name in arguments.names else ():
            if found := row(name, options, rival, arguments.games, arguments.seed):
                print(found, flush=True)


if __name__ == "__main__":
    main()
