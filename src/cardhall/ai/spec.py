"""What a game supplies for computer players: its policies, the parts of the expert's search, and its encoding."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from math import inf
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from cardhall.ai.equity import Equity
from cardhall.ai.features import Features
from cardhall.ai.policy import SLIP, Policy
from cardhall.ai.policy_network import NetworkPolicy
from cardhall.ai.search.opponent_model import OpponentModel
from cardhall.ai.search.playout import Lookahead, Playout
from cardhall.ai.search.sampler import Sampler
from cardhall.ai.value import ValuePolicy
from cardhall.ai.value_network import ValueNetwork
from cardhall.ai.weights_file import Weights, read_weights
from cardhall.engine.observations import Encoding
from cardhall.engine.options import Options
from cardhall.engine.round import Round
from cardhall.engine.view import Move, View
from cardhall.text.phrases import Phrase

R = TypeVar("R", bound=Round)
V = TypeVar("V", bound=View)

WEIGHTS_FILE = "club.weights"


class Outcome(NamedTuple):
    """One way that a round can end for a seat."""

    name: str
    clause: Phrase
    """This describes the outcome to that seat, as in "your side is euchred"."""
    welcome: bool


class Dialect(NamedTuple):
    """A set of functions that a game's bot files may define instead of `choose(view)`."""

    functions: tuple[str, ...]
    ask: Callable[[Mapping[str, Any], Any], object]
    """This takes the file's globals and a view, and returns the file's answer as a move."""
    fallback: Callable[[Any], str]
    """This takes a view, and returns the built-in bot that moves after a fault, or the move itself."""


class DoubleDummySolver(Protocol):
    """Solves the rest of a round with every card face up."""

    def covers(self, move: int) -> bool: ...

    def solve(self, world: Round, move: int) -> int | None: ...


class Thresholds(NamedTuple):
    """The standard errors by which a move must beat the policy's own, so that a tie goes to the natural move."""

    least: float
    each_slip: float
    """The threshold rises by this much for each `SLIP` by which the policy thinks the move worse."""
    most: float
    hopeless: float
    """When only a choice is wanted, a move that is worse by more than this many slips is not searched."""


class Ai(ABC, Generic[R, V]):
    """The computer players of a game whose rounds the search plays out.

    The fitted weights lie beside the subclass's module.
    """

    outcomes: ClassVar[tuple[Outcome, ...]]
    """The ways that a round can end for a seat. The welcome ones are listed best first."""
    training_tables: ClassVar[tuple[Options, ...]]
    """The options to train with, each for an equal share of the decisions. Progress is measured with the first."""
    slip: ClassVar[int] = SLIP
    """What a beginner's slip costs, where `VALUE_ONE` is a typical margin. A larger one makes `easy` weaker."""
    darings: ClassVar[tuple[int, ...]] = (0, 2 * SLIP, -2 * SLIP)
    """The search expects sound bidders, bold ones and timid ones. Each adds this to a bid for each step of it."""
    thresholds: ClassVar[Thresholds] = Thresholds(0.7, 0.25, 3.0, inf)
    dialect: ClassVar[Dialect | None] = None

    @abstractmethod
    def features(self) -> Features: ...

    def shipped_file(self) -> Path:
        return _beside(type(self).__module__, WEIGHTS_FILE)

    def club(self, weights: Weights | None = None) -> Policy:
        return NetworkPolicy(self.features(), (weights or _shipped(self.shipped_file())).both, 2 * self.slip)

    def proposer(self, state: Round, weights: Weights | None) -> Policy:
        """Make the policy whose best few moves the expert searches."""
        return self.club(weights)

    def taught(self, view: V, moves: list[Move]) -> list[Move]:
        """Return those of the searched moves that the coach may advise, or hold against another."""
        return moves

    def opponent_model(self, options: Options, players: int, weights: Weights | None) -> OpponentModel:
        """Make the search's model of every seat. It also makes the moves of the play-outs, so it has to be quick."""
        networks = (weights or _shipped(self.shipped_file())).narrow
        styles: list[Policy] = [NetworkPolicy(self.features(), networks, self.slip, each) for each in self.darings]
        return OpponentModel(styles, self.classic(options), players)

    def classic(self, options: Options) -> Policy | None:
        """Make the game's traditional computer player, if it has one for these options."""
        return None

    @abstractmethod
    def sampler(self, state: R, view: V) -> Sampler:
        """Make a source of deals that fit any view. The round has its number, dealer, scores and carry."""

    @abstractmethod
    def equity_with(self, weights: list[float]) -> Equity: ...

    @abstractmethod
    def encoding(self, state: R) -> Encoding:
        """Make the environments' actions and observations."""

    def solver(self, new_round: Callable[[], Round]) -> DoubleDummySolver | None:
        return None

    def equity(self) -> Equity:
        """Make the estimate of what a score is worth, with the weights that `training/equity.py` fitted."""
        return self.equity_with(_fitted(type(self).__module__, "equity"))

    def playout(self, sign: int) -> Playout:
        """Make what the search values a move with. `sign` is -1 where the lowest total wins."""
        return Playout(self.equity(), len(self.outcomes), sign)


class ValueAi(Ai[R, V]):
    """The computer players of a game whose rounds are too long to play out, so that the search asks a value network."""

    darings = (0,)
    thresholds = Thresholds(0.7, 1.5, 2.5, 1.0)  # The network knows more than `club`, and each deal takes longer.

    @abstractmethod
    def value_policy(self, network: ValueNetwork) -> ValuePolicy: ...

    def proposer(self, state: Round, weights: Weights | None) -> Policy:
        policy = self._shipped_value_policy()
        return policy if weights is None and policy.can_judge(state) else self.club(weights)

    def holding_odds(self) -> list[float]:
        """Return the odds that `training/racks.py` counted, by which the sampler infers the other racks."""
        odds: list[float] = _fitted(type(self).__module__, "racks")
        return odds

    def playout(self, sign: int) -> Playout:
        return Lookahead(self._shipped_value_policy(), self.equity(), len(self.outcomes), sign)

    def _shipped_value_policy(self) -> ValuePolicy:
        return self.value_policy(ValueNetwork(*_fitted(type(self).__module__, "value")))


@cache
def _beside(module: str, name: str) -> Path:
    return Path(str(import_module(module).__file__)).with_name(name)


@cache
def _fitted(module: str, name: str) -> Any:
    return json.loads(_beside(module, f"{name}.json").read_bytes())


_shipped = cache(read_weights)
