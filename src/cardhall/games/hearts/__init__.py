"""Hearts: its options, and the parts that make it a game."""

from types import MappingProxyType

from cardhall.ai.equity import Equity
from cardhall.ai.features import Features
from cardhall.ai.search.sampler import Sampler
from cardhall.ai.spec import Ai
from cardhall.engine.metrics import RoundMetrics
from cardhall.engine.observations import Encoding
from cardhall.engine.options import LARGEST, Option, Options, Preset
from cardhall.engine.spec import GameSpec, Rules
from cardhall.games.hearts.ai import OUTCOMES, HeartsEncoding, HeartsEquity, HeartsFeatures, HeartsSampler
from cardhall.games.hearts.entry import HeartsEntry
from cardhall.games.hearts.fields import METRICS, HeartsMetrics
from cardhall.games.hearts.notation import NOTATION
from cardhall.games.hearts.rules import ALL_POINTS, HAND_SIZE, PASSED, HeartsRound
from cardhall.games.hearts.tutorial import HeartsTutorial
from cardhall.games.hearts.view import HeartsFacts, HeartsResults, HeartsView, HeartsViews
from cardhall.games.tricks.results import MOST_ROUNDS
from cardhall.text.phrases import Phrase

__all__ = ["HeartsFacts", "HeartsView"]


class HeartsRules(Rules[HeartsRound]):
    options = (
        Option(
            "target",
            100,
            Phrase("Points to end"),
            Phrase("A total this high ends the game, and the lowest total wins."),
            span=(1, LARGEST),
            common=True,
        ),
        Option(
            "max_rounds",
            MOST_ROUNDS,
            Phrase("Round limit"),
            Phrase("After this many rounds the lowest total wins."),
            span=(1, LARGEST),
        ),
        Option(
            "passing",
            True,
            Phrase("Pass cards"),
            Phrase("Everybody passes three cards: left, then right, then across. Every fourth round has no pass."),
            common=True,
        ),
        Option(
            "first_trick_points",
            False,
            Phrase("Points on the first trick"),
            Phrase("A player without clubs may throw a heart or the queen of spades on the first trick."),
        ),
        Option(
            "queen_breaks",
            True,
            Phrase("The queen breaks hearts"),
            Phrase("Hearts may be led once the queen of spades has been played."),
        ),
    )
    presets = MappingProxyType(
        {
            "quick": Preset(Phrase("Quick game"), Phrase("The game ends at 50 points."), target=50),
        }
    )
    low_wins = True
    metrics = METRICS
    daily = MappingProxyType({"max_rounds": 3})

    def new_round(self, options: Options) -> HeartsRound:
        return HeartsRound(options)

    def new_metrics(self) -> RoundMetrics:
        return HeartsMetrics()

    def opening_scores(self, options: Options) -> tuple[int, int]:
        return (0, options["target"] - 1)

    def round_points(self, options: Options) -> tuple[float, float]:
        return 0, ALL_POINTS

    def largest_margin(self, options: Options) -> int:
        return ALL_POINTS


class HeartsAi(Ai[HeartsRound, HeartsView]):
    outcomes = OUTCOMES
    training_tables = (
        {},
        {},
        {"queen_breaks": False},
        {"target": 50, "first_trick_points": True},
    )

    def features(self) -> Features:
        return HeartsFeatures()

    def sampler(self, state: HeartsRound, view: HeartsView) -> Sampler:
        return HeartsSampler(state, view)

    def equity_with(self, weights: list[float]) -> Equity:
        return HeartsEquity(weights)

    def encoding(self, state: HeartsRound) -> Encoding:
        return HeartsEncoding(state)


SPEC = GameSpec(
    name="hearts",
    title=Phrase("Hearts"),
    about=Phrase("Four players. Take no hearts and not the queen of spades, or else take them all."),
    rules=HeartsRules(),
    notation=NOTATION,
    views=HeartsViews(),
    results=HeartsResults(),
    ai=HeartsAi(),
    tutorial=HeartsTutorial(),
    entry=HeartsEntry(full_hand=HAND_SIZE, exchanged=PASSED),
)
