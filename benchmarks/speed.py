"""The engine's speed on one core, as a ratio to its peers in the same run.

    python benchmarks/speed.py [selfplay] [rack] [club]

Needs the `bench` dependency group. Exits with 1 if a target is missed.
"""

import random
import sys
from collections.abc import Callable
from statistics import median
from time import perf_counter

import pyspiel
from parts import run_parts
from rummikub_solver import RuleSet, SolverMode

import cardhall
from cardhall import games
from cardhall.bots.instant import policy_for
from cardhall.core.selfplay import SelfPlay
from cardhall.games.okey import arrange

SELF_PLAY_TARGET = 5
RACK_TARGET = 300
SLOWEST_RACK_TARGET = 100

TRICK_GAMES = [
    ("euchre", {"stick_the_dealer": True}, "euchre", {}),
    ("oh-hell", {"players": 4, "rounds": [7]}, "oh_hell", {"players": 4, "num_tricks_fixed": 7}),
    ("spades", {"players": 4}, "spades", {}),
]
SIGN, OKEY = "b3", "b4"
TILES = [f"{colour}{number}" for colour in "rlgb" for number in range(1, 14)] * 2 + ["f0", "f1"]
TILES.remove(SIGN)

Work = Callable[[], int]


def rates(*works: Work) -> list[float]:
    """Rounds a second of each: the median of seven slices, taken in turn so that all meet the same noise."""
    slices: list[list[float]] = [[] for _ in works]
    for _ in range(7):
        for work, found in zip(works, slices, strict=True):
            start, done = perf_counter(), 0
            while perf_counter() - start < 0.2:
                done += work()
            found.append(done / (perf_counter() - start))
    return [median(found) for found in slices]


def our_rounds(name: str, options: dict[str, object], bot: str, batch: int) -> Work:
    spec, full = games.find(name), cardhall.new(name, **options).options
    state = spec.new_round(full)
    table = SelfPlay(state, spec.new_round(full), [policy_for(bot, spec, full)] * state.players, 1)

    def work() -> int:
        before = table.rounds
        table.play_games(before, batch)
        return table.rounds - before

    return work


def their_rounds(game: pyspiel.Game) -> Work:
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    rng = random.Random(1)

    def work() -> int:
        for _ in range(100):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, rng.getrandbits(30))
        return 100

    return work


def their_rollouts(game: pyspiel.Game) -> Work:
    rng, state = random.Random(1), game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    # The evaluator can be called only through a search: this one makes a single simulation of 1,000 play-outs.
    search = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1000, 1), 2, 1, 100, False, 1, False)

    def work() -> int:
        search.mcts_search(state)
        return 1000

    return work


def selfplay() -> bool:
    print("| random rounds a second | cardhall | OpenSpiel `evaluate_bots` | ratio | from a deal made | ratio |")
    print("|---|---|---|---|---|---|")
    ratios = []
    for name, options, peer, parameters in TRICK_GAMES:
        game = pyspiel.load_game(peer, parameters)
        ours, whole, dealt = rates(our_rounds(name, options, "random", 200), their_rounds(game), their_rollouts(game))
        print(f"| {name} | {ours:,.0f} | {whole:,.0f} | {ours / whole:.1f} | {dealt:,.0f} | {ours / dealt:.1f} |")
        ratios.append(ours / whole)
    return min(ratios) >= SELF_PLAY_TARGET


def club() -> bool:
    print("| game | rounds a second between club bots |\n|---|---|")
    for name, options, *_ in [*TRICK_GAMES, ("sevens", {}), ("okey101", {}), ("okey", {})]:
        print(f"| {name} | {rates(our_rounds(name, options, 'club', 5))[0]:,.0f} |")
    return True


def seconds_to_arrange(rack: list[str]) -> float:
    """From text to the finished arrangement; the least of three tries, since nothing is kept between them."""
    text, times = " ".join(rack), []
    for _ in range(3):
        start = perf_counter()
        arrange(text, SIGN)
        times.append(perf_counter() - start)
    return min(times)


def peer_seconds(rules: RuleSet, rack: list[str]) -> float:
    state = rules.new_game()
    state.initial = False
    faces = [OKEY if tile.startswith("f") else tile for tile in rack if tile != OKEY]
    state.add_rack(*[rules.tiles["rlgb".index(face[0]) * 13 + int(face[1:]) - 1] for face in faces])
    state.add_rack(*[rules.tiles[-1]] * rack.count(OKEY))
    times = []
    for _ in range(3):
        start = perf_counter()
        rules.solve(state, SolverMode.TOTAL_VALUE)
        times.append(perf_counter() - start)
    return min(times)


def slowest_rack(rng: random.Random) -> tuple[float, list[str]]:
    """Climb from crowded racks with both okeys toward slower ones, a tile at a time."""
    found = []
    for low in (1, 3, 5, 7, 8, 9):
        rest = [tile for tile in TILES if tile != OKEY]
        rng.shuffle(rest)
        rest.sort(key=lambda tile, low=low: not low <= int(tile[1:]) < low + 5)
        worst = seconds_to_arrange([OKEY, OKEY, *rest[:20]])
        for _ in range(2500):
            trial, held, other = rest.copy(), rng.randrange(20), rng.randrange(20, len(rest))
            trial[held], trial[other] = trial[other], trial[held]
            if (seconds := seconds_to_arrange([OKEY, OKEY, *trial[:20]])) > worst:
                worst, rest = min(seconds, seconds_to_arrange([OKEY, OKEY, *trial[:20]])), trial
        found.append((worst, [OKEY, OKEY, *sorted(rest[:20])]))
    return max(found)


def rack() -> bool:
    rng = random.Random(1)
    racks = [rng.sample(TILES, 22) for _ in range(20_000)]
    ours = [seconds_to_arrange(rack) for rack in racks]
    rules = RuleSet()
    theirs = [peer_seconds(rules, rack) for rack in racks[:100]]
    ratio, typical = sum(theirs) / sum(ours[:100]), median(ours)
    slowest, tiles = slowest_rack(rng)
    print("| 22-tile racks | microseconds | ratio |\n|---|---|---|")
    print(f"| `rummikub-solver`, mean of 100 | {sum(theirs) * 1e4:,.0f} | |")
    print(f"| `arrange`, mean of the same 100 | {sum(ours[:100]) * 1e4:.1f} | {ratio:,.0f} times as fast |")
    print(f"| median of {len(ours):,} | {typical * 1e6:.1f} | |")
    print(f"| slowest of them | {max(ours) * 1e6:.1f} | {max(ours) / typical:.0f} times the median |")
    print(f"| slowest that a search finds | {slowest * 1e6:.1f} | {slowest / typical:.0f} times the median |")
    print(f"\nThat rack, with the sign {SIGN}: {' '.join(tiles)}")
    return ratio >= RACK_TARGET and max(slowest, *ours) <= SLOWEST_RACK_TARGET * typical


if __name__ == "__main__":
    sys.exit(run_parts(__doc__, selfplay, rack, club))
