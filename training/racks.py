"""Counts which tiles `club` holds, by what it took and threw, and writes each Okey game's `racks.json`.

    python training/racks.py [GAME...]

It takes about a minute with the compiled engine. Install again afterwards.
"""

import json
import sys
from pathlib import Path

from cardhall import games
from cardhall.ai.selfplay import SelfPlay
from cardhall.ai.spec import ValueAi
from cardhall.engine.round import NOBODY
from cardhall.games.tiles.ai.inference import CLUES, clue
from cardhall.games.tiles.rules import TileRound

GAMES = Path(__file__).parent.parent / "src/cardhall/games"
SEED = 7  # No benchmark uses this seed.
ROUNDS = 40_000
PRIOR = 30  # Each clue begins with this many tiles on both sides, so that a rare one says little.
TRUST = 0.85  # The odds are raised to this power, because other players are not as regular as `club`.


def count(state: TileRound, held: list[float], stocked: list[float]) -> None:
    """Count the next seat's tiles and those of the stock, weighted as the Mantel-Haenszel odds ratio does."""
    seat = state.left_of(state.turn)
    rack, stock = state.racks[seat].tiles(), list(state.deck)[state.stock_top :]
    for tiles, others, counts in ((rack, stock, held), (stock, rack, stocked)):
        for tile in tiles:
            counts[clue(state, seat, tile)] += len(others) / (len(rack) + len(stock))


def fit(name: str) -> list[float]:
    spec = games.find(name)
    options, club = spec.rules.option_set.resolve({}, None), spec.ai.club()
    table = SelfPlay(spec.rules.new_round(options), spec.rules.new_round(options), [], SEED)
    held, stocked = [float(PRIOR)] * CLUES, [float(PRIOR)] * CLUES
    for game in range(ROUNDS):
        table.begin(game)
        while table.state.turn != NOBODY:
            if not table.state.has_tile and table.choices.below(5) == 0:
                count(table.state, held, stocked)
            table.state.play(club.choose(table.state, table.choices))
    return [round((ours / others) ** TRUST, 2) for ours, others in zip(held, stocked, strict=True)]


if __name__ == "__main__":
    for name in sys.argv[1:] or [name for name in games.NAMES if isinstance(games.find(name).ai, ValueAi)]:
        (GAMES / name / "ai/racks.json").write_text(json.dumps(fit(name)) + "\n")
