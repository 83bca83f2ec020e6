"""Rate limits for each client address. docs/hosting.md lists the figures."""

import ipaddress
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from math import inf
from time import monotonic
from typing import NamedTuple

from starlette.types import Scope

from cardhall.server.refusals import Refusal, too_many
from cardhall.text.phrases import Phrase


class Rate(NamedTuple):
    """A limit that allows `burst` requests at once, and then `each_second` a second."""

    burst: float
    each_second: float


# The limits are generous, because a whole club may share one address.
REQUESTS = Rate(5000, 500)
FILES = Rate(50_000, 2000)  # The page has over a hundred files, and a club opens it all at once.
TABLES = Rate(1200, 600 / 3600)
PLAYERS = Rate(600, 600 / 3600)
DOWNLOADS = Rate(200, 200 / 3600)
QR_CODES = Rate(100, 1)
COACHING = Rate(2000, 20)
MESSAGES = Rate(1000, 100)  # This limit is for each socket.
REVIEWS_AT_ONCE = 100
_MOST_ADDRESSES = 50_000


class Bucket:
    """A token bucket, which enforces one `Rate`."""

    def __init__(self, rate: Rate, scale: float) -> None:
        self._burst, self._each_second = rate.burst * scale, rate.each_second * scale
        self._left, self._filled = self._burst, monotonic()

    def take(self) -> bool:
        """Take a token, and return whether there was one."""
        if self._burst == inf:
            return True
        now = monotonic()
        self._left, self._filled = min(self._left + (now - self._filled) * self._each_second, self._burst), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


def too_fast() -> Refusal:
    return too_many("too-fast", Phrase("That is too much at once: wait a moment, and try again."))


def address_of(scope: Scope) -> str:
    """Return the address that a request counts against.

    An IPv6 customer has a whole /64, so that counts as one address.
    """
    host = str((scope.get("client") or ("",))[0])
    with suppress(ValueError):
        if ":" in host:
            address = ipaddress.IPv6Address(host)
            return str(address.ipv4_mapped or int(address) >> 64)
    return host


class Limits:
    """Tracks how much each address has asked of the server."""

    def __init__(self, factor: float) -> None:
        """Multiply every limit by `factor`. A factor of 0 lifts the limits."""
        self._scale = factor or inf
        self._bucket = lru_cache(_MOST_ADDRESSES)(lambda _address, rate: Bucket(rate, self._scale))
        self._reviews: Counter[str] = Counter()

    def spend(self, scope: Scope, rate: Rate) -> None:
        """Count a request against its address, and refuse it if that is over the limit."""
        if not self._bucket(address_of(scope), rate).take():
            if rate is TABLES:
                raise too_many("too-many-tables", Phrase("This address has opened too many tables: try again later."))
            raise too_fast()

    def for_a_socket(self) -> Bucket:
        return Bucket(MESSAGES, self._scale)

    def check_reviews(self, scope: Scope) -> None:
        if self._reviews[address_of(scope)] >= REVIEWS_AT_ONCE * self._scale:
            raise too_many("too-many-reviews", Phrase("This address has too many reviews running: let one finish."))

    @contextmanager
    def reviewing(self, scope: Scope) -> Iterator[None]:
        """Count a review as running for the request's address until the block ends."""
        self.check_reviews(scope)
        running = Counter([address_of(scope)])
        self._reviews += running
        try:
            yield
        finally:
            self._reviews -= running
