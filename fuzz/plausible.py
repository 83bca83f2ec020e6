"""A schemathesis hook. No random text is a record or a game's name, so without it few requests get past the door."""

import random
from pathlib import Path
from typing import Any

import schemathesis

import cardhall

SAMPLES = sorted((Path(__file__).parent.parent / "tests/samples").glob("*.toml"))
RECORDS = [file.read_text(encoding="utf-8") for file in SAMPLES]
BOTS = ["club", "easy", "random", "classic", "expert:worlds=1"]
HANDS = [
    "JH JD AH KS 9C",
    "AS 2C",
    "2C 3C 4C 9D TD JD 2H 5H KH 3S QS KS AS",
    "r1 r2 r3 r4 r5 l1 l2 l3 g7 b7 l7 g9 b9 f0",
]
VALUES = {
    "record": RECORDS,
    "game": cardhall.GAMES,
    "options": [{}, {}, {}, {"players": 2}, {"rounds": 1}],
    "preset": [None],
    "seats": [None, ["human", *BOTS[:3]]],
    "others": BOTS,
    "partner": BOTS,
    "stand_in": BOTS,
    "seat": range(4),
    "dealer": range(4),
    "round": [1, 1, 2],
    "place": range(30),
    "number": range(3),
    "move": ["pass", "cut", "order", "bid 1", "draw", "take", "keep", "AS", "7C", "pass QS", "discard r1"],
    "moves": [[], ["pass"], ["bid 1", "bid 0"]],
    "groups": [[], [["r1", "r2", "r3"]]],
    "start": [{}, {"round": 2}],
    "hand": HANDS,
    "turned": ["", "9H", "b3"],
    "line": [""],
    "opened": [[]],
}
SHARE_REPLACED = 0.85


@schemathesis.hook
def before_call(_context: object, case: schemathesis.Case, _arguments: dict[str, Any]) -> None:
    if isinstance(case.body, dict):
        rng = random.Random(ascii(case.body))  # so that a find repeats
        case.body = {
            name: rng.choice(VALUES[name]) if name in VALUES and rng.random() < SHARE_REPLACED else value
            for name, value in case.body.items()
        }
