"""Computer players, by name."""

from cardhall.arguments import read_seed
from cardhall.bots.base import Bot
from cardhall.bots.instant import POLICIES, InstantBot
from cardhall.core.errors import BadOption
from cardhall.core.reading import find_name, quoted, suggestion
from cardhall.core.words import Phrase

__all__: list[str] = []

NAMES = tuple(POLICIES)


def bot(spec: str, seed: int | None = None) -> Bot:
    """A computer player: `random`, `classic`, `easy` or `club`. The same seed repeats its choices.

    Raises:
        BadOption: There is no such bot.
    """
    name = find_name(spec, NAMES)
    if name is None:
        raise BadOption(
            "unknown-bot", Phrase("There is no bot {name}. {advice}", name=quoted(spec), advice=suggestion(spec, NAMES))
        )
    return InstantBot(name, read_seed(seed))
