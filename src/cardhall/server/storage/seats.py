"""A table's seats, and the secrets that prove who holds them."""

import secrets
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from cardhall.bots import HUMAN


class Caller(NamedTuple):
    """Whoever sent a request or opened a socket. The default is a stranger who showed no token or key."""

    proof: str = ""
    """The hash of a seat's token, or of a player's key."""
    name: str = ""
    is_player: bool = False
    """Whether `proof` comes from a player's key."""
    is_program: bool = False
    """Whether they say that they are a bot."""


@dataclass(frozen=True)
class Seat:
    """One seat of a table, as it is stored."""

    player: str
    """This is `human` or a bot's name."""
    name: str = ""
    token_hash: str = ""
    key_hash: str = ""
    """The hash of the key of the player who holds the seat, if it is tied to one."""
    from_round: int = 0
    """A person who came late sees no hand before this round, and the stand-in plays until then."""
    handed_over: bool = False
    """Whether the stand-in plays until the person takes the seat back."""
    left: bool = False
    """Whether the person left once the game was over. Their name stays, but they are not in the rematch."""
    program: bool = False
    """Whether the seat was taken by somebody's own bot, which plays through the API as a person would."""
    rated: bool = False
    """Whether a player has had the seat from the start, so that a rated game counts for them."""

    @property
    def bot(self) -> bool:
        """Whether a bot has this seat, on the server or elsewhere."""
        return self.program or self.player != HUMAN

    @property
    def vacant(self) -> bool:
        return self.player == HUMAN and not self.token_hash

    @property
    def taken(self) -> bool:
        """Whether a person holds this seat."""
        return bool(self.token_hash)

    def held_by(self, caller: Caller) -> bool:
        return bool(caller.proof) and not self.left and caller.proof in (self.token_hash, self.key_hash)


def new_secret() -> str:
    """Make a token or a key."""
    return secrets.token_urlsafe(24)


def hashed(secret: str) -> str:
    """Hash a token or a key for storage. It has 192 random bits, so a fast hash is enough."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def seated(person: Caller) -> tuple[Seat, str]:
    """Make a seat for a person, and return it with its new token."""
    token = new_secret()
    key_hash = person.proof if person.is_player else ""
    return Seat(HUMAN, person.name, hashed(token), key_hash, program=person.is_program, rated=person.is_player), token
