"""Builds the parts of the messages that a seat is sent. Anything about cards is made from that seat's view."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from time import monotonic
from typing import Any

from cardhall import games
from cardhall.coach.sentences import NAMED_MOVE
from cardhall.engine.results import places
from cardhall.engine.view import FinishedRound, View
from cardhall.records.sampling import replayed
from cardhall.server.ratings.eligibility import unrated_for
from cardhall.server.storage.seats import Caller
from cardhall.server.storage.store import Listing, Setup
from cardhall.server.tables import names
from cardhall.server.tables.presence import Presence
from cardhall.server.tables.table import Table
from cardhall.text.catalogues import catalogue
from cardhall.text.phrases import Translations, render
from cardhall.text.plain import plain

JsonObject = dict[str, Any]


def renderer(setup: Setup, you: int | None, language: str) -> Callable[[str], str]:
    """Return a function that renders a phrase with this table's names, in one language."""
    return renderer_for_names(names.shown(setup.seats, you, language), language, you)


def renderer_for_names(players: Sequence[str], language: str, you: int | None) -> Callable[[str], str]:
    """Return a function that renders a phrase as the page words it, with these names, for the seat `you`.

    Each name goes between Unicode isolates, so that it can neither reverse a sentence nor be taken for a card.
    """
    isolated = [f"\u2068{name}\u2069" for name in players]
    return partial(render, names=isolated, translations=_translations(language), you=you, at_table=True)


@cache
def _translations(language: str) -> Translations:
    """Return a language's translations, with markers round each move in the coach's sentences.

    The page finds a move by these invisible markers and puts it in its own words.
    """
    return {**catalogue(language), NAMED_MOVE: "\u2063{move}\u2063"}


def seating(table_id: str, setup: Setup, caller: Caller, you: int | None, language: str, now: Presence) -> JsonObject:
    """Build the `table` field of a snapshot or a state. `you` is the seat that the caller holds."""
    seats = [
        {
            "name": name,
            "player": seat.player,
            "bot": seat.bot,
            "vacant": seat.vacant,
            "connected": number in now.connected,
            "away": number in now.away,
            "playing_out": number in now.playing_out,
            "ready": number in now.ready,
            "dealt_in": number not in now.not_dealt_in,
            "handed_over": seat.handed_over,
            "timed_out": number in now.timed_out,
            "stood_in": seat.bot and number in now.stood_in,
            "stand_in_moves": now.stand_in_moves.get(number, 0),
            "left": seat.left,
        }
        for number, (seat, name) in enumerate(zip(setup.seats, names.shown(setup.seats, you, language), strict=True))
    ]
    spec, unrated = games.find(setup.game), unrated_for(setup, you)
    state = spec.rules.new_round(setup.options)
    requests = [
        {"id": id, "name": person.name, "bot": person.is_program, "seat": seat, "yours": person.proof == caller.proof}
        for id, person, seat in now.requests
    ]
    return {
        "id": table_id,
        "game": setup.game,
        "options": setup.options,
        "started": setup.started,
        "seats": seats,
        "your_seat": you,
        "sides": state.sides,
        "round_count": spec.results.round_count(setup.options, state),
        "away_after": now.away_after,
        "clock": setup.clock,
        "idle_after": None if setup.clock else now.idle_after,
        "watchers": now.watchers,
        "requests": requests,
        "rematch": setup.rematch,
        "rematch_started": now.rematch_started,
        "previous": setup.previous,
        "coached": setup.coached,
        "listed": setup.listed,
        "tutorial": setup.tutorial,
        "daily": setup.deals_of if setup.daily else None,
        "rated": unrated is None,
        "unrated": unrated,
    }


def listing(table_id: str, found: Listing, language: str) -> JsonObject:
    """Build the summary of a table for a list of games."""
    setup = found.setup
    return {
        "id": table_id,
        "game": setup.game,
        "started": setup.started,
        "updated": found.updated,
        "names": names.shown(setup.seats, None, language),
        "people": [number for number, seat in enumerate(setup.seats) if seat.taken and not seat.bot],
        "first_round": setup.first_round,
        "daily": setup.deals_of if setup.daily else None,
    } | found.standing


def waited(table: Table) -> float:
    """Return the seconds for which the seat to move has had the turn."""
    return round(monotonic() - table.turn_began, 1)


def display_fields(view: View, render_text: Callable[[str], str]) -> JsonObject:
    """Build the `view`, `board` and `prompt` from which the page draws a table."""
    spec = games.find(view.game)
    return {
        "view": plain(view, leaving_out="rounds"),
        "board": plain(spec.views.board(view), render_text),
        "prompt": render_text(spec.notation.prompt(spec.round_from(view))) if view.legal else None,
    }


def finished_round(setup: Setup, done: FinishedRound, render_text: Callable[[str], str]) -> JsonObject:
    """Return a finished round as the page shows it."""
    return {**plain(done, leaving_out="lines"), **plain(round_sentences(setup, done), render_text)}


def round_sentences(setup: Setup, done: FinishedRound) -> JsonObject:
    """Return a finished round's score lines, its notes for the score sheet and the game's result, not yet rendered."""
    spec = games.find(setup.game)
    state = replayed(spec, setup.options, done)
    notes = [spec.results.sheet_notes(state, side) for side in range(state.sides)]
    state.settle()
    result = None
    if state.winners:
        result = {"reason": spec.results.ending(state, spec.rules.low_wins), "places": places(state, spec.rules.sign)}
    return {"lines": done.lines, "notes": notes, "result": result}


def reveal(table: Table, done: FinishedRound) -> JsonObject:
    """Build the `reveal` field of a finished round: the bytes that it was shuffled from."""
    entropy = table.reveal(done.number)
    return {"reveal": entropy and entropy.hex()}


def next_deal(table: Table, seat: int | None) -> JsonObject | None:
    """Build the `next_deal` field, or return None once the game is over."""
    shuffle = table.next_shuffle
    if shuffle is None:
        return None
    salt = shuffle.salt_of(seat)
    return {"round": table.next_round, "commit": shuffle.commit, "salt": salt and salt.hex()}
