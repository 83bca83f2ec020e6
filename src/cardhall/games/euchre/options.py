"""The options and presets of Euchre, and how a game of it is set up."""

from types import MappingProxyType

from cardhall.engine.metrics import RoundMetrics
from cardhall.engine.options import LARGEST, Option, Options, Preset
from cardhall.engine.rng import Source
from cardhall.engine.spec import Rules
from cardhall.games.euchre.metrics import METRICS, EuchreMetrics
from cardhall.games.euchre.rules import EuchreRound, draw_for_dealer
from cardhall.games.tricks.results import MOST_ROUNDS
from cardhall.text.phrases import Phrase


class EuchreRules(Rules[EuchreRound]):
    options = (
        Option(
            "offer_cut",
            True,
            Phrase("Offer the cut"),
            Phrase("The player on the dealer's right may cut the deck before each deal."),
        ),
        Option(
            "stick_the_dealer",
            False,
            Phrase("Stick the dealer"),
            Phrase("The dealer must pick a suit when everybody else has passed twice."),
            common=True,
        ),
        Option(
            "target",
            10,
            Phrase("Points to win"),
            Phrase("The first side to reach this total wins."),
            span=(1, 100),
            common=True,
        ),
        Option(
            "max_rounds",
            MOST_ROUNDS,
            Phrase("Round limit"),
            Phrase("After this many rounds the higher total wins."),
            span=(1, LARGEST),
        ),
        Option(
            "canadian_loner",
            False,
            Phrase("Canadian loner"),
            Phrase("If you order your partner to pick up the turned card, you must go alone."),
        ),
        Option(
            "defend_alone",
            False,
            Phrase("Defend alone"),
            Phrase("A defender may take on a lone player alone, and scores 4 for stopping them."),
        ),
        Option(
            "lone_lead",
            "left_of_dealer",
            Phrase("Lead against a loner"),
            Phrase("Who plays the first card when somebody goes alone."),
            choices=("left_of_dealer", "left_of_loner"),
            choice_labels={
                "left_of_dealer": Phrase("Left of the dealer"),
                "left_of_loner": Phrase("Left of the lone player"),
            },
        ),
        Option(
            "deck",
            24,
            Phrase("Cards in the deck"),
            Phrase("The deck of 32 adds the sevens and eights."),
            choices=(24, 32),
        ),
        Option(
            "farmers_hand",
            False,
            Phrase("Farmer's hand"),
            Phrase("Three low cards of one rank may be swapped for the three under the turned card."),
        ),
    )
    presets = MappingProxyType(
        {
            "standard": Preset(Phrase("Standard rules"), Phrase("The game as it is usually played.")),
            "tournament": Preset(
                Phrase("Tournament rules"),
                Phrase("The dealer must pick a suit if nobody else does, and there is no cut."),
                stick_the_dealer=True,
                offer_cut=False,
            ),
            "canadian": Preset(
                Phrase("Canadian rules"),
                Phrase("The dealer must pick a suit if nobody else does. Order your partner up, and you go alone."),
                stick_the_dealer=True,
                canadian_loner=True,
            ),
            "old-style": Preset(
                Phrase("Old-style rules"),
                Phrase("A game to 5 points with 32 cards, in which a defender may go alone too."),
                deck=32,
                target=5,
                defend_alone=True,
            ),
        }
    )
    metrics = METRICS
    daily = MappingProxyType({"max_rounds": 8, "target": 50, "offer_cut": False, "stick_the_dealer": True})

    def new_round(self, options: Options) -> EuchreRound:
        return EuchreRound(options)

    def new_metrics(self) -> RoundMetrics:
        return EuchreMetrics()

    def opening_scores(self, options: Options) -> tuple[int, int]:
        return (-LARGEST, options["target"] - 1)

    def round_points(self, options: Options) -> tuple[float, float]:
        return 0, 4

    def largest_margin(self, options: Options) -> int:
        return 4

    def first_dealer(self, state: EuchreRound, source: Source) -> tuple[int, list[int]]:
        return draw_for_dealer(state, source)
