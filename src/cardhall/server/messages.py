"""What one seat is sent. All that touches the cards is made from that seat's view."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from cardhall import games
from cardhall.coach.sentences import NAMED_MOVE
from cardhall.core.plain import plain
from cardhall.core.view import View
from cardhall.core.words import Phrase, render
from cardhall.game import Game
from cardhall.language import catalogue
from cardhall.server.seats import HUMAN
from cardhall.server.store import Setup
from cardhall.server.table import Table

_MOST_SAID = 24
_BOT_NAMES = (
    Phrase("Wolf"),
    Phrase("Fox"),
    Phrase("Owl"),
    Phrase("Lynx"),
    Phrase("Hare"),
    Phrase("Otter"),
    Phrase("Crow"),
    Phrase("Bear"),
)


class Presence(NamedTuple):
    connected: set[int]
    away: set[int]
    playing_out: set[int]
    away_after: float


def names(setup: Setup, you: int | None, language: str) -> list[str]:
    def name(number: int) -> str:
        seat = setup.seats[number]
        if seat.player != HUMAN:
            return _BOT_NAMES[number % len(_BOT_NAMES)]
        return seat.name or (Phrase("You") if number == you else Phrase("Player {number}", number=number + 1))

    return [render(name(number), translations=catalogue(language)) for number in range(len(setup.seats))]


def speaker(setup: Setup, you: int | None, language: str) -> Callable[[str], str]:
    """Names go between Unicode isolates, so that one can neither turn a sentence around nor be taken for a card."""
    isolated = [f"\u2068{name}\u2069" for name in names(setup, you, language)]
    translations = _translations(language)
    said: dict[str, str] = {}

    def say(phrase: str) -> str:
        """Most of a board's phrases are those of the move before."""
        key = f"{getattr(phrase, 'template', '')}|{phrase}"
        if key not in said:
            if len(said) > _MOST_SAID:
                said.clear()
            said[key] = render(phrase, isolated, translations)
        return said[key]

    return say


@cache
def _translations(language: str) -> dict[str, str]:
    """A move in the coach's sentences goes between invisible separators, for the page to put in its own words."""
    return {**catalogue(language), NAMED_MOVE: "\u2063{move}\u2063"}


def seating(table_id: str, setup: Setup, you: int | None, language: str, presence: Presence) -> dict[str, Any]:
    seats = [
        {
            "name": name,
            "player": seat.player,
            "vacant": seat.vacant,
            "connected": number in presence.connected,
            "away": number in presence.away,
            "playing_out": number in presence.playing_out,
        }
        for number, (seat, name) in enumerate(zip(setup.seats, names(setup, you, language), strict=True))
    ]
    return {
        "id": table_id,
        "game": setup.game,
        "options": setup.options,
        "started": setup.started,
        "seats": seats,
        "sides": games.find(setup.game).new_round(setup.options).sides,
        "away_after": presence.away_after,
        "rematch": setup.rematch,
        "coached": setup.coached,
    }


def snapshot(table: Table, seat: int | None, language: str, presence: Presence) -> dict[str, Any]:
    """The answer to a script's GET."""
    view: View | None = table.game.view(seat) if table.game else None
    return {
        "number": table.number,
        "turn": view.turn if view else None,
        "over": view.over if view else False,
        "legal": list(view.legal) if view else [],
        "view": view.to_dict() if view else None,
        "seat": seat,
        "table": seating(table.id, table.setup, seat, language, presence),
        "next_deal": next_deal(table, seat),
    }


class Teller:
    """The pictures of a table that one socket is sent. It keeps the parts that seldom change from move to move."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._rounds_sent = 0
        self._kept_for: tuple[object, ...] = ()

    def state(self, table: Table, seat: int | None, presence: Presence) -> dict[str, Any]:
        """With the finished rounds that it has not yet been sent."""
        view: View | None = table.game.view(seat) if table.game else None
        picture = self._picture(table, seat, presence, view)
        for done in view.rounds[self._rounds_sent :] if view else ():
            reveal = table.reveal(done.number)
            picture["rounds"].append(plain(done, self._say) | {"reveal": reveal and reveal.hex()})
            self._rounds_sent += 1
        return picture

    def closing(self, table: Table, seat: int | None, presence: Presence, ended: Game) -> dict[str, Any]:
        """The round that has just ended, as it lay after its last move."""
        return self._picture(table, seat, presence, ended.view(seat)) | {"closing": True}

    def _picture(self, table: Table, seat: int | None, presence: Presence, view: View | None) -> dict[str, Any]:
        if self._kept_for != (table.setup, seat, presence):
            self._kept_for = table.setup, seat, presence
            self._say = speaker(table.setup, seat, self.language)
            self._seating = seating(table.id, table.setup, seat, self.language, presence)
        return {
            "type": "state",
            "undone_by": table.undone_by,
            "number": table.number,
            "seat": seat,
            "table": self._seating,
            "next_deal": next_deal(table, seat),
            "rounds": [],
            "closing": False,
            **(drawn(view, self._say) if view else dict.fromkeys(("view", "board", "prompt"))),
        }


def drawn(view: View, say: Callable[[str], str]) -> dict[str, Any]:
    """What the page draws a table from."""
    spec = games.find(view.game)
    return {
        "view": plain(view, leaving_out="rounds"),
        "board": plain(spec.board(view), say),
        "prompt": say(spec.prompt(spec.round_from(view))) if view.legal else None,
    }


def next_deal(table: Table, seat: int | None) -> dict[str, Any] | None:
    if table.game and table.game.over:
        return None
    shuffle = table.shuffles[table.next_round]
    salt = shuffle.salt_of(seat)
    return {"round": table.next_round, "commit": shuffle.commit, "salt": salt and salt.hex()}
