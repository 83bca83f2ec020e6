"""Measures the built-in bots in the arena, and writes the ratings by which they anchor the players'.

    python training/anchors.py [--minutes 30] [--expert expert:ms=20] [GAME...]

It uses one core for about so many minutes. Run it with the compiled engine whenever a bot has changed.

Each bot plays against `club`. Its rating is the one at which the server's model expects it to end ahead of a rival as
often as it did, so a player with the same results neither gains nor loses there.
"""

import argparse
import csv
import json
from collections import defaultdict
from itertools import count
from math import exp, log, sqrt
from pathlib import Path
from statistics import NormalDist, fmean, geometric_mean
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import cardhall
from cardhall import arena, games
from cardhall.server.ratings.model import POINTS_A_LOGIT

FILE = Path(__file__).parent.parent / "src/cardhall/server/ratings/anchors.json"
CLUB = 1600
SEED = 7_000_000  # No benchmark uses the seeds from here on.
EXPERT_SHARE = 0.6  # of each game's time
FEWEST_GAMES = 200  # Each instant bot plays so many, however short the time.
LEAST_GAP = 5  # rating points between one level and the next


class Gap(NamedTuple):
    """How much a bot's skill in one seat adds to the log-odds of ending ahead of `club`."""

    logits: float
    error: float
    games: int


def scores(game: str, bot: str, size: dict[str, int], wanted: int, seed: int) -> list[float]:
    """Play a match, and return for each game the share of its rivals that the bot ended ahead of. A tie is a half."""
    sign, tables = games.find(game).rules.sign, defaultdict(lambda: defaultdict(list))
    with TemporaryDirectory() as folder:
        path = Path(folder, "games.csv")
        arena.match(game, {"bot": bot, "club": "club"}, games=wanted, seed=seed, options=size, jobs=1, csv=path)
        for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
            rank = (1, 0) if int(row["won"]) else (0, sign * int(row["score"]))
            tables[row["deal"], row["game"]][row["bot"]].append(rank)
    return [
        fmean((table["bot"][0] > rival) + (table["bot"][0] == rival) / 2 for rival in table["club"])
        for table in tables.values()
    ]


def measure(game: str, bot: str, size: dict[str, int], seconds: float, fewest: int = FEWEST_GAMES) -> Gap:
    """Play ever longer matches until the time is nearly up."""
    state, began, found, wanted = new_round(game, size), perf_counter(), [], fewest
    for seed in count(SEED):
        found += scores(game, bot, size, wanted, seed)
        spent = perf_counter() - began
        wanted = min(int((seconds - spent) / spent * len(found)), 4 * len(found))
        if wanted < max(state.sides, len(found) // 10):
            break
    share = (sum(found) + 0.5) / (len(found) + 1)  # A bot that always loses still needs a finite rating.
    partners = state.players // state.sides
    error = 1 / sqrt(len(found) * share * (1 - share))
    return Gap(log(share / (1 - share)) / partners, error / partners, len(found))


def new_round(game: str, size: dict[str, int]):
    rules = games.find(game).rules
    return rules.new_round(rules.options_from(size))


def sizes_of(game: str) -> list[dict[str, int]]:
    option = games.find(game).rules.size_option
    if option is None:
        return [{}]
    return [{option.name: players} for players in option.choices or range(option.span[0], option.span[1] + 1)]


def plays(game: str, bot: str) -> bool:
    try:
        cardhall.bot(bot).check_game(game, games.find(game).rules.options_from({}))
    except cardhall.Error:
        return False
    return True


def leverages(easy: list[Gap]) -> list[float]:
    """Return how much skill tells at each size of table, from how far `easy` falls behind there.

    A size that was measured roughly stays near the others.
    """
    usual = max(-fmean(gap.logits for gap in easy), LEAST_GAP / POINTS_A_LOGIT)
    trusts = [usual**2 / (usual**2 + 4 * gap.error**2) for gap in easy]
    found = [exp(trust * log(max(-gap.logits / usual, 0.2))) for trust, gap in zip(trusts, easy, strict=True)]
    return [each / geometric_mean(found) for each in found]


def expert_lead(measured: Gap, easy_behind: float) -> float:
    """Return the expert's likeliest lead over `club`, in logits.

    The expert plays few games in any budget. So they only adjust a prior belief: that it leads by about half as much as
    `easy` trails, and that it is no worse than `club`, whose moves it changes only on clear evidence.
    """
    prior = easy_behind / 2
    precision = prior**-2 + measured.error**-2
    belief = NormalDist((1 / prior + measured.logits / measured.error**2) / precision, precision**-0.5)
    return belief.mean + belief.variance * belief.pdf(0) / max(1 - belief.cdf(0), 1e-12)


def expert_gap(game: str, expert: str, seconds: float) -> Gap:
    """Measure the expert, unless even one deal might not fit in the time."""
    trial = arena.match(game, ["club", "club"], games=1, seed=SEED, jobs=1)
    own_moves = trial.moves / new_round(game, {}).sides
    position = cardhall.new(game, seed=SEED)
    bot, began, timed = cardhall.bot(expert, SEED), perf_counter(), 0
    while timed < 20 and not position.over:
        position.play(bot.choose(position.view(position.turn)))
        timed += 1
    if own_moves * (perf_counter() - began) / timed > seconds:
        return Gap(0, float("inf"), 0)
    return measure(game, expert, {}, seconds, fewest=1)


def anchors_of(game: str, expert: str, seconds: float) -> dict[str, dict]:
    sizes, others = sizes_of(game), [bot for bot in ("random", "classic") if plays(game, bot)]
    each = seconds * (1 - EXPERT_SHARE) / (len(sizes) + len(others) / 2)
    easy = [measure(game, "easy", size, each) for size in sizes]
    leverage = dict(zip((new_round(game, size).players for size in sizes), leverages(easy), strict=True))
    usual = leverage[new_round(game, {}).players]
    behind = max(-sum(gap.logits for gap in easy) / sum(leverage.values()), LEAST_GAP / POINTS_A_LOGIT)

    gaps = {bot: measure(game, bot, {}, each / 2) for bot in others}
    gaps["expert"] = expert_gap(game, expert, seconds * EXPERT_SHARE)
    logits = {bot: gap.logits / usual for bot, gap in gaps.items()} | {"easy": -behind, "club": 0}
    logits["expert"] = expert_lead(gaps["expert"], behind * usual) / usual
    bots = {bot: round(CLUB + POINTS_A_LOGIT * lead) for bot, lead in logits.items()}
    bots["expert"] = max(bots["expert"], CLUB + LEAST_GAP)
    bots["random"] = min(bots["random"], bots["easy"] - LEAST_GAP)
    played = {bot: gap.games for bot, gap in gaps.items()} | {"easy": sum(gap.games for gap in easy)}
    return {
        "bots": dict(sorted(bots.items(), key=lambda pair: pair[1])),
        "leverage": {str(players): round(value, 2) for players, value in leverage.items()},
        "games": {expert if bot == "expert" else bot: total for bot, total in played.items()},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default, all of them")
    parser.add_argument("--minutes", type=float, default=30, help="the time for all the games together")
    parser.add_argument("--expert", default="expert:ms=20", help="the quicker expert that is measured for the real one")
    asked = parser.parse_args()
    names = [games.find(name).name for name in asked.games or games.NAMES]
    found = json.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else {}
    for name in names:
        found[name] = anchors_of(name, asked.expert, 60 * asked.minutes / len(names))
        print(name, found[name], flush=True)
        FILE.write_text(json.dumps(found, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
