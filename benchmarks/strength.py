"""How strong the built-in bots are, on duplicate deals in the arena.

    python benchmarks/strength.py [club] [expert] [classic] [peers] [budget] [old_club] [old_expert]

It takes about 90 minutes on two cores. Run nothing else meanwhile: the expert thinks by the clock. The parts `old_club`
and `old_expert` first install an earlier release from git history into build/.
"""

import re
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean, stdev
from time import perf_counter
from typing import NamedTuple

import ismcts
import loky
import psutil
import released
from parts import QUICK, run_parts, sized

import cardhall
from cardhall.arena import BotResult, match

SEED = 900_002  # no tuning or training used it
FOUR = {"players": 4}
ONE_ROUND = {"rounds": 1}
SEVEN_CARDS = {"players": 4, "rounds": [7], "scoring": "two_always"}
DEAR_BAGS = {"players": 4, "bag_limit": 1, "bag_penalty": 10}  # A single round would otherwise leave bags free.
EVEN_AND_ODD = (range(0, 8, 2), range(1, 8, 2))
EACH_OF_FOUR = ((0,), (1,), (2,), (3,))


def described(name: str, options: dict[str, object]) -> str:
    return " ".join([name, *(f"{key}={value}" for key, value in options.items())])


def with_interval(margins: list[float], digits: int = 2) -> str:
    from scipy.stats import t as student_t  # Not at the top, where it would count in the memory that `budget` reads.

    error = student_t.ppf(0.975, len(margins) - 1) * stdev(margins) / len(margins) ** 0.5
    return f"{fmean(margins):+.{digits}f} ± {error:.{digits}f}"


def row(name: str, options: dict[str, object], bot: str, rival: str, games: int) -> BotResult:
    games = sized(games, 8)  # That is two deals, the least that gives an interval.
    # A quick run searches only one deal, and starts no workers.
    bots = [sized(spec, re.sub(r":.*", ":worlds=1", spec)) for spec in (bot, rival)]
    ours = match(name, bots, options=options, games=games, seed=SEED, jobs=sized(None, 1)).bots[0]
    low, high = ours.win_rate_ci
    wins = f"{ours.win_rate:.1%} ({100 * low:.1f} to {100 * high:.1f})"
    margin = f"{ours.margin:+.2f} ± {ours.margin_ci[1] - ours.margin:.2f}"
    print(f"| {described(name, options)} | `{bot}` | `{rival}` | {games:,} | {wins} | {margin} |", flush=True)
    return ours


def heading() -> None:
    print("| game | bot | against | games | won | margin a round |\n|---|---|---|---|---|---|")


def club() -> bool:
    """It must be clearly ahead of the others."""
    heading()
    tables = [
        ("euchre", {}),
        ("oh-hell", {}),
        ("spades", {}),
        ("spades", FOUR),
        ("sevens", {}),
        ("okey101", {}),
        ("hearts", {}),
    ]
    results = [row(name, options, "club", "easy", 4800) for name, options in tables]
    results.append(row("okey", {}, "club", "easy", 600))
    results += [row(name, {}, "club", "classic", 4800) for name in ("oh-hell", "spades", "sevens")]
    return all(result.margin_ci[0] > 0 for result in results)


def expert() -> bool:
    """It must be clearly ahead of club even at 5 ms."""
    heading()
    tables = [
        ("euchre", {}, 300),
        ("oh-hell", {}, 180),
        ("spades", {}, 120),
        ("spades", FOUR, 40),
        ("sevens", {}, 2400),
        ("okey101", ONE_ROUND, 2400),
        ("okey", ONE_ROUND, 4800),
        ("hearts", {"target": 50}, 80),
    ]
    results = [row(name, options, "expert:ms=5", "club", games) for name, options, games in tables]
    return all(result.margin_ci[0] > 0 for result in results)


def classic() -> bool:
    """It must win these shares of its games."""
    heading()
    tables = [("oh-hell", 240, 0.9), ("spades", 260, 0.95), ("sevens", 4000, 0.3)]
    met = [row(name, {}, "expert:ms=20", "classic", games).win_rate >= goal for name, games, goal in tables]
    return all(met)


def peers() -> bool:
    """Against the baselines that search, it must lead by these points a round."""
    heading()
    met = row("euchre", {}, "expert:ms=20", "pimc:worlds=50", 500).margin >= 0.12
    for table, play, full_deals, target in [
        ("euchre", partial(ismcts.euchre_deal, sized("expert:ms=20", "expert:ms=1")), 400, 0.25),
        ("oh-hell, 7 players", partial(ismcts.oh_hell_deal, sized("expert:ms=50", "expert:ms=1"), 7), 40, 0.5),
        ("oh-hell, 4 players", partial(ismcts.oh_hell_deal, sized("expert:ms=50", "expert:ms=1"), 4), 90, 0),
    ]:
        deals = sized(full_deals, 2)
        with ProcessPoolExecutor() as pool:
            margins = list(pool.map(play, range(SEED, SEED + deals)))
        margin = with_interval(margins)
        print(f"| {table} | `{play.args[0]}` | ISMCTS | {deals} deals of a round | | {margin} |", flush=True)
        met &= fmean(margins) >= target
    return met


class Duel(NamedTuple):
    game: str
    options: dict[str, object]
    deals: int
    target: float
    seatings: tuple[Sequence[int], ...] = EVEN_AND_ODD


def duplicate_margins(python: Path | str, ours: str, theirs: str, duel: Duel, seeds: range) -> list[float]:
    """Play each deal once with our bot in each of the seatings."""
    bot, players = cardhall.bot(ours, SEED), cardhall.new(duel.game, **duel.options).players
    seatings = [[seat for seat in seats if seat < players] for seats in duel.seatings]
    with released.rival(python, theirs) as rival:
        return [fmean(rival.margin(duel.game, duel.options, seed, bot, each) for each in seatings) for seed in seeds]


def against_release(ours: str, theirs: str, duels: list[Duel]) -> bool:
    python = sys.executable if QUICK else released.release_python()  # A quick run installs nothing.
    jobs, met = sized(loky.cpu_count(), 1), True
    for duel in duels:
        end = SEED + sized(duel.deals, 2)
        play = partial(duplicate_margins, python, *(sized(spec, "club") for spec in (ours, theirs)), duel)
        with ProcessPoolExecutor(jobs) as pool:
            shares = pool.map(play, [range(SEED + job, end, jobs) for job in range(jobs)])
            margins = [margin for share in shares for margin in share]
        figure = with_interval(margins, 3 if abs(duel.target) < 0.2 and stdev(margins) < 2 else 2)
        table = described(duel.game, duel.options)
        print(f"| {table} | `{ours}` | `{theirs}` | {len(margins):,} | {figure} | {duel.target:+g} |", flush=True)
        met &= fmean(margins) >= duel.target
    return met


def release_heading() -> None:
    print("| game | bot | old bot | deals | points a round | target |\n|---|---|---|---|---|---|")


CLUB_DUELS = [
    Duel("euchre", {}, 10_000, 0.06),
    Duel("oh-hell", SEVEN_CARDS, 6000, 0.55),
    Duel("hearts", {}, 4000, 1.3),
    Duel("spades", DEAR_BAGS, 4000, 12),
    Duel("spades", {"bag_limit": 1, "bag_penalty": 10}, 1000, 0),
    Duel("sevens", {}, 3000, 0),
    Duel("okey101", {}, 1000, 0),
    Duel("okey", {}, 1000, 0),
]
EXPERT_DUELS = [
    Duel("euchre", {}, 1300, 0.04),
    Duel("oh-hell", SEVEN_CARDS, 450, 0.3),
    Duel("hearts", {}, 280, 1.5),
    Duel("spades", DEAR_BAGS, 300, 5),
]
OKEY_DUELS = [Duel("okey101", {}, 1000, 9, EACH_OF_FOUR), Duel("okey", {}, 600, 0.11, EACH_OF_FOUR)]


def old_club() -> bool:
    """`club` must lead the hand-made one by these points a round."""
    release_heading()
    return against_release("club", "club", CLUB_DUELS)


def old_expert() -> bool:
    """The expert must lead the old expert, or three old `club` bots in the Okey games, by these points a round."""
    release_heading()
    met = against_release("expert:ms=50", "expert:worlds=400", EXPERT_DUELS)
    return against_release("expert:ms=15", "club", OKEY_DUELS) and met


def budget() -> bool:
    """At 200 ms and at 20 it must not overrun by a fifth, and it must stay under 100 MB."""
    print("| game | ms asked | longest move | mean of the moves that used their time |\n|---|---|---|---|")
    met = True
    for name, ms in product(cardhall.GAMES, sized((200, 20), (2,))):
        game, bot, times = cardhall.new(name, seed=SEED), cardhall.bot(f"expert:ms={ms}", SEED), []
        while not game.over and sum(times) < 20 * ms:
            view, start = game.view(game.turn), perf_counter()
            move = bot.choose(view)
            times.append(1000 * (perf_counter() - start))
            game.play(move)
        used = [time for time in times if time > 0.8 * ms] or times
        print(f"| {name} | {ms} | {max(times):.1f} | {fmean(used):.1f} |")
        met &= max(times) <= 1.2 * ms
    megabytes = psutil.Process().memory_info().rss / 1e6
    print(f"\nThe process holds {megabytes:.0f} MB, with every game loaded.")
    return met and megabytes < 100


if __name__ == "__main__":
    sys.exit(run_parts(__doc__, budget, club, expert, classic, peers, old_club, old_expert))
