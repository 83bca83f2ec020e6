"""The bots that answer at once: each is a policy on the integer state."""

from collections.abc import Callable, Iterable

from cardhall import games
from cardhall.ai.policy import SLIP, EasyPolicy, Policy, RandomPolicy
from cardhall.bots.base import Analysis, Bot, cannot_play, check_turn
from cardhall.bots.own_weights import OwnWeights, split_weights
from cardhall.engine.options import Options
from cardhall.engine.rng import Rng
from cardhall.engine.spec import AnySpec
from cardhall.engine.view import Move, View
from cardhall.records.dealing import any_seed

POLICIES: dict[str, Callable[[AnySpec, Options], Policy | None]] = {
    "random": lambda _spec, _options: RandomPolicy(),
    "classic": lambda spec, options: spec.ai.classic(options),
    "easy": lambda spec, _options: EasyPolicy(spec.ai.club()),
    "club": lambda spec, _options: spec.ai.club(),
}


def policy_for(name: str, spec: AnySpec, options: Options) -> Policy:
    """Return the policy of a bot for which `is_instant` is true."""
    name, file = split_weights(name)
    return _policy(name, spec, options, None if file is None else OwnWeights.read(file))


def _policy(name: str, spec: AnySpec, options: Options, own: OwnWeights | None) -> Policy:
    policy = spec.ai.club(own.of(spec.name)) if own else POLICIES[name](spec, options)
    if policy is None:
        raise cannot_play(name, spec.title)
    return policy


class InstantBot(Bot):
    _own: OwnWeights | None = None  # A bot that an earlier release pickled has none.

    def __init__(self, name: str, seed: int | None, own: OwnWeights | None = None) -> None:
        self.name = own.named(name) if own else name
        self._own = own
        self._seed = any_seed(seed)
        self._choices = 0

    def policy(self, spec: AnySpec, options: Options) -> Policy:
        return _policy(self.name, spec, options, self._own)

    def check_game(self, game: str, options: Options) -> None:
        self.policy(games.find(game), options)

    def choose(self, view: View) -> Move:
        check_turn(view)
        spec = games.find(view.game)
        policy = self.policy(spec, view.options)
        state = spec.round_from(view)
        rng = Rng(self._seed)
        rng.select(self._choices)
        self._choices += 1
        return spec.notation.move_text(state, policy.choose(state, rng))

    def analyse(self, view: View, include: Iterable[Move] = ()) -> list[Analysis]:
        check_turn(view)
        spec = games.find(view.game)
        policy = self.policy(spec, view.options)
        state = spec.round_from(view)
        policy.rate(state)
        values = dict(zip(policy.moves.to_list(), policy.values.to_list(), strict=True))
        # A policy leaves out only the moves that it would never make, so those get a very low value.
        passed_over = min(values.values()) - 2 * SLIP
        for move in [include] if isinstance(include, str) else include:
            values.setdefault(spec.legal_code(state, move), passed_over)
        ranked = sorted(values, key=lambda move: -values[move])
        return [Analysis(spec.notation.move_text(state, move), values[move]) for move in ranked]
