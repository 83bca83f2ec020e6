"""The bots that play every seat but the learner's, and what happens when one of them makes a fault."""

import os
import warnings
from collections.abc import Sequence
from functools import partial
from typing import Any, TypeAlias

from cardhall import bots
from cardhall.bots.base import Bot, BotLike
from cardhall.bots.external.base import ExternalBot, Fault, describe
from cardhall.bots.instant import InstantBot
from cardhall.envs.core import EnvCore
from cardhall.envs.stepping import EnvGame, Opponents
from cardhall.text.errors import BadOption, Error, IllegalMove

Seating: TypeAlias = BotLike | Sequence[BotLike]
"""One bot for all the other seats, or a list with one for each."""


def interrupted() -> IllegalMove:
    return IllegalMove("interrupted", "An opponent's move was interrupted, so play cannot go on: call reset.")


class Lineup:
    """The learner's opponents. Those that answer at once play in compiled code, and the rest are given views."""

    def __init__(self, core: EnvCore, seating: Seating, strict: bool) -> None:
        others = core.players - 1
        if isinstance(seating, list | tuple) and len(seating) != others:
            message = f"The opponents are a list of {len(seating)}: give one bot, or {others} from seat 1 on."
            raise BadOption("bad-value", message)
        self._core, self._strict = core, strict
        self._given: list[Any] = list(seating) if isinstance(seating, list | tuple) else [seating]
        self._bots = [bots.as_bot(each, 0) for each in self._given]
        self._warned: set[str] = set()
        for bot in self._bots:
            bot.check_game(core.spec.name, core.options)
        self._compile()

    def _compile(self) -> None:
        core = self._core
        policies = [bot.policy(core.spec, core.options) if type(bot) is InstantBot else None for bot in self._bots]
        seated = [policies[other % len(policies)] for other in range(core.players - 1)]
        self.opponents = Opponents([None, *seated], self._ask)

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "opponents"}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)
        self._compile()

    def reseed(self, seed: int) -> None:
        """Give the seed to the built-in bots that search. The user's own bots are left as they are."""
        for place, (given, bot) in enumerate(zip(self._given, self._bots, strict=True)):
            if isinstance(given, str | os.PathLike) and not isinstance(bot, ExternalBot | InstantBot):
                self._bots[place] = bots.bot(given, seed)

    def adopt(self, bot: Bot) -> None:
        """Seat the bot that an older pickle held, with what it remembers."""
        self._bots = [bot]

    def close(self) -> None:
        for bot in self._bots:
            bot.close()

    def _bot_at(self, seat: int) -> Bot:
        return self._bots[(seat - 1) % len(self._bots)]

    def _ask(self, env_game: EnvGame) -> int:
        state = env_game.state
        bot, view = self._bot_at(state.turn), self._core.game(env_game).view(state.turn)
        if not isinstance(bot, ExternalBot):
            return self._core.spec.legal_code(state, bot.choose(view))
        usual, bot.on_fault = bot.on_fault, partial(self._on_fault, bot.name)
        try:
            return self._core.spec.legal_code(state, bot.choose(view))
        finally:
            bot.on_fault = usual

    def _on_fault(self, name: str, fault: Fault) -> None:
        told = f"The opponent {describe(name, fault.kind, fault.detail)}"
        if self._strict:
            raise Error("opponent-fault", told) from fault.__cause__
        if name not in self._warned:
            self._warned.add(name)
            advice = "A stand-in makes each move that it fails to, with no more warnings. Pass strict=True to raise."
            warnings.warn(f"{told}\n{advice}", stacklevel=1)
