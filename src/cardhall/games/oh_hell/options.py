"""The options and presets of Oh Hell, and how a game of it is set up."""

from types import MappingProxyType

from cardhall.engine.metrics import RoundMetrics
from cardhall.engine.options import Option, Options, Preset
from cardhall.engine.spec import Rules
from cardhall.games.oh_hell.metrics import METRICS, OhHellMetrics
from cardhall.games.oh_hell.rules import OhHellRound
from cardhall.text.phrases import Phrase


class OhHellRules(Rules[OhHellRound]):
    options = (
        Option("players", 3, Phrase("Players"), Phrase("How many sit at the table."), span=(2, 7), common=True),
        Option(
            "rounds",
            "ten",
            Phrase("Cards in each round"),
            Phrase("Ten rounds go from 1 card to 7, and end with three special ones. Longer games reach 10 cards."),
            choices=("ten", "down_up", "up_down"),
            list_span=(1, 13),
            choice_labels={
                "ten": Phrase("Ten rounds"),
                "down_up": Phrase("Down to 1 and back up"),
                "up_down": Phrase("Up from 1 and back down"),
            },
            list_high_by_players={players: min(13, 51 // players) for players in range(2, 8)},  # One card is turned up.
            common=True,
        ),
        Option(
            "scoring",
            "exact",
            Phrase("Scoring"),
            Phrase("An exact bid always earns 10. This is what your tricks add."),
            choices=("exact", "two_always", "exact_one", "one_always"),
            choice_labels={
                "exact": Phrase("2 a trick, only if exact"),
                "two_always": Phrase("2 a trick, exact or not"),
                "exact_one": Phrase("1 a trick, only if exact"),
                "one_always": Phrase("1 a trick, exact or not"),
            },
            common=True,
        ),
        Option(
            "hook",
            True,
            Phrase("The hook"),
            Phrase("The dealer may not make the bids add up to the number of tricks, so somebody must miss."),
        ),
    )
    presets = MappingProxyType(
        {
            "standard": Preset(
                Phrase("Long game"),
                Phrase("Four players go from 10 cards down to 1 and back, and every trick scores a point."),
                players=4,
                rounds="down_up",
                scoring="one_always",
            ),
            "quick": Preset(
                Phrase("Quick game"), Phrase("Five rounds, from five cards down to one."), rounds=[5, 4, 3, 2, 1]
            ),
        }
    )
    metrics = METRICS
    daily = MappingProxyType({"players": 4, "rounds": [9, 8, 7, 6, 5]})

    def new_round(self, options: Options) -> OhHellRound:
        return OhHellRound(options)

    def new_metrics(self) -> RoundMetrics:
        return OhHellMetrics()

    def round_points(self, options: Options) -> tuple[float, float]:
        return 0, 36

    def largest_margin(self, options: Options) -> int:
        return 60
