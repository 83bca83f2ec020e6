"""The options and presets of Okey 101, and how a game of it is set up."""

from types import MappingProxyType

from cardhall.engine.metrics import RoundMetrics
from cardhall.engine.options import Option, Options, Preset
from cardhall.engine.spec import Rules
from cardhall.games.okey101.metrics import METRICS, Okey101Metrics
from cardhall.games.okey101.rules import Okey101Round
from cardhall.games.tiles.melds import OPENING_POINTS
from cardhall.text.phrases import Phrase


class Okey101Rules(Rules[Okey101Round]):
    options = (
        Option(
            "rounds",
            5,
            Phrase("Number of rounds"),
            Phrase("The lowest total after the last round wins."),
            span=(1, 99),
            common=True,
        ),
        Option(
            "scoring",
            "basic",
            Phrase("Scoring"),
            Phrase("With café scoring, never opening costs 202 instead of 101, and special finishes earn more."),
            choices=("basic", "cafe"),
            choice_labels={
                "basic": Phrase("scoring|Simple"),
                "cafe": Phrase("scoring|Café"),
            },
        ),
        Option(
            "opening_points",
            OPENING_POINTS,
            Phrase("Points to open"),
            Phrase("What your first melds must add up to."),
            span=(1, 300),
        ),
        Option(
            "rising",
            False,
            Phrase("Rising openings"),
            Phrase("To open, you must beat those who opened before you by a point, or by a pair."),
            common=True,
        ),
        Option(
            "partners",
            False,
            Phrase("Partners"),
            Phrase("You and the player opposite share a score. When one finishes, the other's tiles do not count."),
            common=True,
        ),
        Option(
            "stock_end",
            "score",
            Phrase("When the stock runs out"),
            Phrase("What happens if the last tile is drawn and nobody finishes."),
            choices=("score", "void"),
            choice_labels={
                "score": Phrase("Count the tiles left"),
                "void": Phrase("Nobody scores"),
            },
        ),
        Option(
            "discard_penalty",
            False,
            Phrase("Discard penalty"),
            Phrase("Discarding an okey, or a tile that fits a meld on the table, costs 101."),
            common=True,
        ),
        Option(
            "collect_penalty",
            False,
            Phrase("Penalty for taking tiles back"),
            Phrase("Taking your tiles back from the table costs 101."),
        ),
    )
    presets = MappingProxyType(
        {
            "cafe": Preset(
                Phrase("Café rules"),
                Phrase("Eleven rounds. Never opening costs 202, and discarding an okey or a tile that fits costs 101."),
                scoring="cafe",
                discard_penalty=True,
                rounds=11,
            ),
        }
    )
    low_wins = True
    metrics = METRICS
    daily = MappingProxyType({"rounds": 2})

    def new_round(self, options: Options) -> Okey101Round:
        return Okey101Round(options)

    def new_metrics(self) -> RoundMetrics:
        return Okey101Metrics()
