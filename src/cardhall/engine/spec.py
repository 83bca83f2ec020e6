"""What the rest of cardhall knows of one game. Each part is a class, and a game overrides what it does differently."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from cardhall.engine.board import Board
from cardhall.engine.entry import Entry
from cardhall.engine.fields import FieldWriter
from cardhall.engine.metrics import RoundMetrics
from cardhall.engine.notation import Notation, refused
from cardhall.engine.options import LARGEST, Option, Options, OptionSet, Preset
from cardhall.engine.results import Results
from cardhall.engine.rng import Source
from cardhall.engine.round import NO_MOVE, NOBODY, Round
from cardhall.engine.tutorial import Tutorial
from cardhall.engine.view import Fields, ScoreLine, View, amended
from cardhall.text.errors import MalformedMove
from cardhall.text.phrases import Phrase, reworded
from cardhall.text.reading import quoted

if TYPE_CHECKING:
    from cardhall.ai.search.sampler import Sampler
    from cardhall.ai.spec import Ai

R = TypeVar("R", bound=Round)
V = TypeVar("V", bound=View)

_LONGEST_MOVE = 200  # characters


class Metric(NamedTuple):
    """One of a game's own statistics in the arena."""

    name: str
    label: str
    share: bool = True
    """Whether it is shown as a percentage."""


class Rules(ABC, Generic[R]):
    """A game's options, and how its `Round` is set up. The rules of play are in that round."""

    options: ClassVar[tuple[Option, ...]]
    presets: ClassVar[Mapping[str, Preset]] = {}
    carried: ClassVar[tuple[str, ...]] = ()
    """The names, in `start=` and in the view, of what `Round.carry` holds."""
    low_wins: ClassVar[bool] = False
    metrics: ClassVar[tuple[Metric, ...]]
    daily: ClassVar[Mapping[str, object]]
    """The options of today's deals: about five minutes of rounds, in which no move changes a card or ends the game."""

    @abstractmethod
    def new_round(self, options: Options) -> R:
        """Make a round that is not dealt yet. Raise BadOption for options that do not go together."""

    @abstractmethod
    def new_metrics(self) -> RoundMetrics:
        """Make the object that measures `metrics`."""

    def opening_scores(self, options: Options) -> tuple[int, int]:
        """Return the lowest and the highest total that a game may start on."""
        return -LARGEST, LARGEST

    def carry_limit(self, options: Options, name: str) -> int:
        """Return the most of one of `carried` that a game may start with."""
        return LARGEST

    def round_points(self, options: Options) -> tuple[float, float]:
        """Return bounds on the points that a seat can score in one round."""
        return float("-inf"), float("inf")

    def largest_margin(self, options: Options) -> int:
        """Return a bound on how far one round can put a side ahead of the others' mean."""
        return 10_000

    def first_dealer(self, state: R, source: Source) -> tuple[int, list[int]]:
        """Return the first dealer, and the cards turned up to find that seat."""
        return source.below(state.players), []

    @cached_property
    def option_set(self) -> OptionSet:
        return OptionSet(self.options, self.presets)

    @property
    def sign(self) -> int:
        """1 or -1. A score times this is larger for the side that is doing better."""
        return -1 if self.low_wins else 1

    @property
    def size_option(self) -> Option | None:
        """The option that says how many play, if that may vary."""
        return next((option for option in self.options if option.name == "players"), None)

    def options_from(self, given: Mapping[str, object], preset: object = None) -> Options:
        """Return every option with its value. Those given may name the preset themselves."""
        rest = dict(given)
        preset = rest.pop("preset", preset)
        return self.option_set.resolve(rest, preset)


class Views(ABC, Generic[R, V]):
    """What each seat sees of a round, and how that is laid out and explained."""

    view_type: type[V]
    facts_type: type
    """The `TypedDict` that declares a finished round's facts."""

    @abstractmethod
    def new_writer(self) -> FieldWriter:
        """Make the object that fills in one game's views."""

    @abstractmethod
    def restore(self, state: R, view: V) -> None:
        """Set up a round from the view of the seat to move. The round has its number, dealer, scores and carry."""

    @abstractmethod
    def summary(self, state: R, view: V) -> tuple[list[ScoreLine], Mapping[str, Any]]:
        """Return the score lines and facts of a round that has ended but is not scored. `view` is a spectator's."""

    @abstractmethod
    def table_board(self, view: V) -> Board:
        """Lay out what a spectator sees, from any seat's view."""

    @abstractmethod
    def seat_board(self, view: V, table: Board) -> Fields:
        """Return the fields in which the seat's board differs from the spectator's."""

    def appraise(self, view: V, groups: Sequence[Sequence[str]]) -> Any:
        """Say what the groups on a player's rack are worth, and how best to sort it. None if the game has no rack."""
        return None

    def board(self, view: V) -> Board:
        table = self.table_board(view)
        return table if view.seat is None else amended(table, self.seat_board(view, table))

    @cached_property
    def blank_fields(self) -> Fields:
        """Every field of the view, with its default or else None."""
        return {each.name: None if each.default is MISSING else each.default for each in fields(self.view_type)}


@dataclass(frozen=True, kw_only=True)
class GameSpec(Generic[R, V]):
    name: str
    title: Phrase
    about: Phrase
    """One sentence for a list of games."""
    rules: Rules[R]
    notation: Notation[R]
    views: Views[R, V]
    results: Results[R]
    ai: "Ai[R, V]"
    tutorial: Tutorial[V]
    entry: Entry[R, V] = field(default_factory=Entry)

    def legal_code(self, state: R, move: object) -> int:
        """Return the integer for a move's text. Raise an error that says why, unless the rules allow the move now."""
        notation = self.notation
        if state.turn == NOBODY:
            message = Phrase("The game is over: start a new one, or take a move back.")
            raise refused("game-over", message, Phrase("The game is over."))
        code = notation.read_move(state, move) if isinstance(move, str) and len(move) <= _LONGEST_MOVE else NO_MOVE
        if code == NO_MOVE:
            text, prompt = quoted(move), notation.prompt(state)
            message = Phrase("{text} is not a move in {game}. {prompt}", text=text, game=self.title, prompt=prompt)
            raise MalformedMove("unreadable", reworded(message, _not_now(prompt)))
        if not state.allows(code):
            text, prompt = quoted(str(move).strip()), notation.prompt(state)
            message = Phrase("{text} is not possible now. {prompt}", text=text, prompt=prompt)
            raise notation.refusal(state, code) or refused("not-now", message, _not_now(prompt))
        notation.texts.text(state, code)  # The cache learns it, so that its standard text is quick from now on.
        return code

    def carry_of(self, view: V) -> tuple[int, ...]:
        return tuple(value for name in self.rules.carried for value in getattr(view, name))

    def round_from(self, view: V) -> R:
        """Make a round that holds only what the view does, for a policy to move in."""
        state = self._undealt(view)
        self.views.restore(state, view)
        return state

    def sampler_from(self, view: V) -> "Sampler":
        """Make a source of deals that fit the view."""
        return self.ai.sampler(self._undealt(view), view)

    def _undealt(self, view: V) -> R:
        state = self.rules.new_round(view.options)
        state.resume(view.round, view.scores, self.carry_of(view))
        state.dealer = view.dealer
        return state


AnySpec = GameSpec[Any, Any]


def _not_now(prompt: Phrase) -> Phrase:
    return Phrase("Not now. {prompt}", prompt=prompt)
