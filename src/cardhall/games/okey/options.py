"""The options and presets of standard Okey, and how a game of it is set up."""

from types import MappingProxyType

from cardhall.engine.metrics import RoundMetrics
from cardhall.engine.options import LARGEST, Option, Options
from cardhall.engine.spec import Rules
from cardhall.games.okey.metrics import METRICS, OkeyMetrics
from cardhall.games.okey.rules import OkeyRound
from cardhall.text.phrases import Phrase


class OkeyRules(Rules[OkeyRound]):
    options = (
        Option(
            "rounds",
            20,
            Phrase("Round limit"),
            Phrase("The game ends after this many rounds, if nobody is down to 0 by then."),
            span=(1, 99),
            common=True,
        ),
    )
    metrics = METRICS
    daily = MappingProxyType({"rounds": 2})

    def new_round(self, options: Options) -> OkeyRound:
        return OkeyRound(options)

    def round_points(self, options: Options) -> tuple[float, float]:
        return float("-inf"), 0

    def new_metrics(self) -> RoundMetrics:
        return OkeyMetrics()

    def opening_scores(self, options: Options) -> tuple[int, int]:
        return (1, LARGEST)
