"""The options and presets of Sevens, and how a game of it is set up."""

from types import MappingProxyType

from cardhall.engine.metrics import RoundMetrics
from cardhall.engine.options import Option, Options, Preset
from cardhall.engine.spec import Rules
from cardhall.games.sevens.metrics import METRICS, SevensMetrics
from cardhall.games.sevens.rules import SevensRound
from cardhall.text.phrases import Phrase


class SevensRules(Rules[SevensRound]):
    options = (
        Option("players", 4, Phrase("Players"), Phrase("How many sit at the table."), span=(2, 8), common=True),
        Option(
            "opening",
            "any",
            Phrase("Opening card"),
            Phrase("If you pick a seven, whoever holds it starts each round with it."),
            choices=("any", "7C", "7D", "7H", "7S"),
            choice_labels={
                "any": Phrase("Any seven"),
                "7C": Phrase("Seven of clubs"),
                "7D": Phrase("Seven of diamonds"),
                "7H": Phrase("Seven of hearts"),
                "7S": Phrase("Seven of spades"),
            },
        ),
        Option(
            "passing",
            0,
            Phrase("Voluntary passes"),
            Phrase("How many times a round you may pass while you hold a card that fits."),
            span=(0, 5),
            common=True,
        ),
        Option(
            "scoring",
            "first_out",
            Phrase("Scoring"),
            Phrase("A point for going out first, or a penalty for the ranks left in hand."),
            choices=("first_out", "penalty"),
            choice_labels={
                "first_out": Phrase("First out scores 1"),
                "penalty": Phrase("Cards left count against you"),
            },
        ),
        Option(
            "rounds",
            1,
            Phrase("Number of rounds"),
            Phrase("The highest total after the last round wins."),
            span=(1, 100),
            common=True,
        ),
    )
    presets = MappingProxyType(
        {
            "standard": Preset(Phrase("Standard rules"), Phrase("The game as it is usually played.")),
            "tactical": Preset(
                Phrase("Tactical game"),
                Phrase("You may pass three times a round while you hold a card that fits."),
                passing=3,
            ),
            "match": Preset(
                Phrase("Match"),
                Phrase("Four rounds. The seven of diamonds starts, and cards left in your hand count against you."),
                opening="7D",
                scoring="penalty",
                rounds=4,
            ),
        }
    )
    metrics = METRICS
    daily = MappingProxyType({"rounds": 4, "opening": "7D", "scoring": "penalty"})

    def new_round(self, options: Options) -> SevensRound:
        return SevensRound(options)

    def new_metrics(self) -> RoundMetrics:
        return SevensMetrics()

    def round_points(self, options: Options) -> tuple[float, float]:
        return (-364, 0) if options["scoring"] == "penalty" else (0, 1)

    def largest_margin(self, options: Options) -> int:
        return 364 if options["scoring"] == "penalty" else 1
