"""Whether the coach marks the right moves, states true chances, and is quick.

    python benchmarks/coach.py [marks] [calibration] [speed]

It takes about 15 minutes on two cores.
"""

import random
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, islice
from statistics import fmean
from time import perf_counter

from parts import heading, run_parts, sized, spread

import cardhall
from cardhall import coach
from cardhall.coach.reviews import judge

SEED = 910_001  # no tuning or training used it
PLAYER = sized("expert:worlds=300", "expert:worlds=2")
# With deals of its own, the referee says which moves are clearly worse.
REFEREE = sized("expert:worlds=1500", "expert:worlds=2")
CLEARLY_WORSE = 0.025  # of the game
DECISIONS = {"euchre": 600, "oh-hell": 200, "spades": 200, "sevens": 400, "okey101": 100, "okey": 100, "hearts": 200}
# The positions of one game share its result, so a band needs some hundreds of games to be measured within 5 points.
CALIBRATION_GAMES = {
    "euchre": 600,
    "oh-hell": 2000,
    "spades": 300,
    "sevens": 1200,
    "okey101": 1200,
    "okey": 150,
    "hearts": 300,
}


def choices(name: str, seed: int) -> Iterator[cardhall.View]:
    """One decision in ten from games of quick experts."""
    rng, bot = random.Random(seed), cardhall.bot("expert:worlds=4", seed)
    while True:
        game = cardhall.new(name, seed=rng.getrandbits(60))
        while not game.over:
            view = game.view(game.turn)
            if view.legal[1:] and "cut" not in view.legal and rng.random() < 0.1:
                yield view
            game.play(bot.choose(view))


def marking(name: str, seed: int) -> tuple[list[bool], list[bool]]:
    """Whether each of the expert's own moves is marked, and each blunder planted in the place of one."""
    own, planted, rng = [], [], random.Random(seed)
    for view in islice(choices(name, seed), sized(DECISIONS[name] // 2, 1)):
        own.append(judge(view, cardhall.bot(PLAYER, seed).choose(view)).mark is not None)
        move = rng.choice(view.legal)
        weighed = next(each for each in cardhall.bot(REFEREE, seed).analyse(view, [move]) if each.move == move)
        if weighed.loss >= CLEARLY_WORSE:
            planted.append(judge(view, move).mark is not None)
    return own, planted


def marks() -> bool:
    print("| game | planted blunders marked | the expert's own moves marked |\n|---|---|---|")
    all_own, all_planted = [], []
    with ProcessPoolExecutor() as pool:
        for name in cardhall.GAMES:
            halves = pool.map(partial(marking, name), (SEED, SEED + 1))
            own, planted = (list(chain(*parts)) for parts in zip(*halves, strict=True))
            print(f"| {name} | {sum(planted)} of {len(planted)} | {sum(own)} of {len(own)} |", flush=True)
            all_own += own
            all_planted += planted
    caught = sum(all_planted) / max(len(all_planted), 1)
    print(f"| all | {caught:.1%} | {fmean(all_own):.1%} |")
    return caught >= 0.9 and fmean(all_own) < 0.02


def forecasts(name: str, seed: int) -> list[tuple[float, float]]:
    """The chance stated at some positions of one game of self-play, and the share of the win that came."""
    game, rng, stated = cardhall.new(name, seed=seed), random.Random(seed), []
    player, forecaster = cardhall.bot("club"), cardhall.bot(f"expert:worlds={sized(40, 1)}", seed)
    views = []
    while not game.over:
        views.append(game.view(game.turn))
        game.play(player.choose(views[-1]))
    # The games here have their default options, so only Euchre has partners.
    side_size = 2 if name == "euchre" else 1
    for view in rng.sample(views, 8):
        won = (view.seat in game.winners) * side_size / len(game.winners)
        stated.append((forecaster.analyse(view)[0].value, won))
    return stated


def calibration() -> bool:
    print("| game | positions | largest gap in a fifth of the scale | mean gap |\n|---|---|---|---|")

    def row(name: str, pairs: list[tuple[float, float]]) -> float:
        bands = [[won - chance for chance, won in pairs if int(chance * 4.999) == fifth] for fifth in range(5)]
        largest = max(abs(fmean(band)) for band in bands if len(band) >= sized(200, 1))
        mean = sum(abs(sum(band)) for band in bands) / len(pairs)
        print(f"| {name} | {len(pairs):,} | {100 * largest:.1f} | {100 * mean:.1f} |", flush=True)
        return largest

    def seeds(games: int) -> range:
        return range(SEED, SEED + sized(games, 1))

    with ProcessPoolExecutor() as pool:
        gaps = [
            row(name, list(chain(*pool.map(partial(forecasts, name), seeds(games), chunksize=10))))
            for name, games in CALIBRATION_GAMES.items()
        ]
    return max(gaps) <= 0.05


def speed() -> bool:
    game, bot = cardhall.new("euchre", seed=SEED), cardhall.bot("easy", SEED)
    while not game.over:
        game.play(bot.choose(game.view(game.turn)))
    firsts, wholes = [], []
    for _ in range(sized(5, 1)):
        start = perf_counter()
        times = [perf_counter() - start for _ in coach.review(game, 0)]
        firsts.append(times[0])
        wholes.append(times[-1])
    heading("game", "decisions", "the first verdict, s", "the whole review, s")
    print(f"| euchre | {len(times)} | {spread(firsts, '.2f')} | {spread(wholes, '.2f')} |")
    return max(wholes) <= 2


if __name__ == "__main__":
    sys.exit(run_parts(__doc__, marks, calibration, speed))
