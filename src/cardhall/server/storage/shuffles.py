"""The randomness of provably fair deals.

The server commits to a secret, the players add their salts, and the shuffle is made from both.
"""

import hmac
import secrets
from dataclasses import dataclass, field, replace
from functools import cached_property

from cardhall.records.dealing import SECRET_SIZE
from cardhall.records.writing import commitment

SALT_SIZE = 16


@dataclass(frozen=True)
class Shuffle:
    """The entropy of one round. Each round has a new secret, so revealing one says nothing about another."""

    secret: bytes = field(default_factory=lambda: secrets.token_bytes(SECRET_SIZE))
    salts: tuple[tuple[int, bytes], ...] = ()
    """Each `(seat, salt)`, in the order of arrival."""

    @cached_property
    def commit(self) -> str:
        return commitment(self.secret)

    @property
    def reveal(self) -> bytes:
        return self.secret + b"".join(salt for _, salt in self.salts)

    def salt_of(self, seat: int | None) -> bytes | None:
        return None if seat is None else dict(self.salts).get(seat)

    def salted(self, seat: int, salt: bytes) -> "Shuffle":
        return replace(self, salts=(*self.salts, (seat, salt)))

    def swapped(self, one: int, other: int) -> "Shuffle":
        """Return a copy in which two seats have each other's salts."""
        moved = {one: other, other: one}
        return replace(self, salts=tuple((moved.get(giver, giver), salt) for giver, salt in self.salts))

    def without(self, seat: int) -> "Shuffle":
        return replace(self, salts=tuple(each for each in self.salts if each[0] != seat))


def shuffle_for(seed: bytes | None, number: int) -> Shuffle:
    """Return a round's shuffle: a new one, or that of today's deals. Its secret says nothing about their `seed`."""
    return Shuffle() if seed is None else Shuffle(hmac.digest(seed, str(number).encode(), "sha256"))
