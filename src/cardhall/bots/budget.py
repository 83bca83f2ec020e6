"""How long the expert may think, as its spec gives it: `expert`, `expert:ms=50` or `expert:worlds=400`."""

from typing import NamedTuple

from cardhall.core.errors import BadOption
from cardhall.core.reading import fold, quoted, read_number
from cardhall.core.words import Phrase

EXPERT = "expert"
USUAL_MS = 200
_LIMITS = {"ms": 3_600_000, "worlds": 100_000_000}


class Budget(NamedTuple):
    ms: int | None = None
    worlds: int | None = None

    @property
    def name(self) -> str:
        settings = ",".join(f"{key}={value}" for key, value in self._asdict().items() if value)
        return f"{EXPERT}:{settings}" if settings else EXPERT

    @property
    def seconds(self) -> float:
        """With only `worlds`, the clock plays no part."""
        return float("inf") if self.worlds and not self.ms else (self.ms or USUAL_MS) / 1000


def read_budget(spec: object) -> Budget | None:
    """None if the spec is not the expert's."""
    name, _, settings = fold(spec[:200]).partition(":") if isinstance(spec, str) else ("", "", "")
    if name.strip() != EXPERT:
        return None
    found = {}
    for setting in settings.replace(" =", "=").replace("= ", "=").split():
        key, _, value = setting.partition("=")
        number = read_number(value)
        if key not in _LIMITS or number is None or not 1 <= number <= _LIMITS[key]:
            message = Phrase(
                "The expert cannot take {setting}: write expert:ms=50 or expert:worlds=400.", setting=quoted(setting)
            )
            raise BadOption("bad-value", message)
        found[key] = number
    return Budget(**found)
