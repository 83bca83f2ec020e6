"""The options and presets of Spades, and how a game of it is set up."""

from types import MappingProxyType

from cardhall.engine.metrics import RoundMetrics
from cardhall.engine.options import LARGEST, Option, Options, Preset
from cardhall.engine.spec import Rules
from cardhall.games.spades.metrics import METRICS, SpadesMetrics
from cardhall.games.spades.rules import SpadesRound
from cardhall.games.tricks.results import MOST_ROUNDS
from cardhall.text.phrases import Phrase


class SpadesRules(Rules[SpadesRound]):
    options = (
        Option(
            "players",
            2,
            Phrase("Players"),
            Phrase("Two draw their hands; four are dealt theirs and play as partners."),
            choices=(2, 4),
            common=True,
        ),
        Option(
            "target",
            200,
            Phrase("Points to win"),
            Phrase("A total this high ends the game."),
            span=(1, LARGEST),
            default_by_players={4: 500},
            common=True,
        ),
        Option(
            "floor",
            -250,
            Phrase("Points to lose"),
            Phrase("A total this low ends the game."),
            span=(-LARGEST, -1),
            default_by_players={4: -200},
        ),
        Option(
            "max_rounds",
            MOST_ROUNDS,
            Phrase("Round limit"),
            Phrase("After this many rounds the higher total wins."),
            span=(1, LARGEST),
        ),
        Option(
            "sets_to_lose",
            2,
            Phrase("Sets to lose"),
            Phrase("Fall short of your bid this many times, and you lose. With 0, it only costs points."),
            span=(0, LARGEST),
            default_by_players={4: 0},
        ),
        Option(
            "bag_limit",
            5,
            Phrase("Bag limit"),
            Phrase("A bag is a trick beyond your bid, and this many bring a penalty. With 0, there is none."),
            span=(0, LARGEST),
            default_by_players={4: 10},
        ),
        Option(
            "bag_penalty",
            50,
            Phrase("Bag penalty"),
            Phrase("The points lost on reaching the bag limit."),
            span=(0, LARGEST),
            default_by_players={4: 100},
        ),
        Option(
            "points_per_bag",
            0,
            Phrase("Points for a bag"),
            Phrase("What each trick beyond your bid scores."),
            span=(0, LARGEST),
            default_by_players={4: 1},
        ),
        Option(
            "nil",
            100,
            Phrase("Points for nil"),
            Phrase("What you win or lose by bidding to take no trick at all."),
            span=(0, LARGEST),
        ),
        Option(
            "blind_nil",
            False,
            Phrase("Blind nil"),
            Phrase("A side 100 or more behind may bid nil unseen, for twice the stake."),
            common=True,
        ),
        Option(
            "lead_spades",
            False,
            Phrase("Lead spades at any time"),
            Phrase("You may lead a spade before anybody has played one."),
        ),
    )
    presets = MappingProxyType(
        {
            "partners": Preset(
                Phrase("Partners"), Phrase("Four play, and the player opposite is your partner."), players=4
            ),
            "quick": Preset(
                Phrase("Quick game"),
                Phrase("Four play as partners to 250 points, and every 5 bags cost 50."),
                players=4,
                target=250,
                bag_limit=5,
                bag_penalty=50,
            ),
        }
    )
    carried = ("bags", "sets")
    metrics = METRICS
    daily = MappingProxyType({"players": 4, "max_rounds": 3, "target": 2000, "floor": -2000})

    def new_round(self, options: Options) -> SpadesRound:
        return SpadesRound(options)

    def new_metrics(self) -> RoundMetrics:
        return SpadesMetrics()

    def opening_scores(self, options: Options) -> tuple[int, int]:
        return (options["floor"] + 1, options["target"] - 1)

    def carry_limit(self, options: Options, name: str) -> int:
        limit: int = options["bag_limit" if name == "bags" else "sets_to_lose"]
        return limit - 1 if limit else LARGEST

    def largest_margin(self, options: Options) -> int:
        return int(520 + 8 * options["nil"] + 26 * (options["bag_penalty"] + options["points_per_bag"]))
