"""Splits a line into moves. Commas are optional, so where one move ends depends on what the round is waiting for."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from cardhall.engine.notation import Notation
from cardhall.engine.piece_reading import unreadable
from cardhall.engine.round import Round
from cardhall.text.errors import Error, IllegalMove
from cardhall.text.phrases import Phrase, joined
from cardhall.text.reading import quoted

_MOST_WORDS = 48  # A meld of 13 tiles in words has fewer.
_MOST_SENSELESS = 9  # A set of twelves in Turkish words makes no sense until its ninth.
_LONGEST_STANDARD = 60  # characters
_BREAKS = r",;/|>→()\[\]\n"
# A hyphen is part of a word only before a number that has nothing in front of it, as in `bid -1`.
_WORD = re.compile(rf"(?:(?<![^\s])-(?=\d))?[^\s{_BREAKS}.\u2013\u2014-]+")
_BREAK = re.compile(rf"[{_BREAKS}.]")
_LEAD_IN = re.compile(rf"(?:[\s{_BREAKS}.\u2013\u2014\u200b\ufeff]|-(?!\d)|(?:then|and|sonra|ve)\b)*", re.IGNORECASE)


class _Reading(NamedTuple):
    """The moves that some first words of a line stand for."""

    moves: list[str]
    end: int


def next_move(notation: Notation[Any], state: Round, line: str) -> tuple[str, str]:
    """Return the standard text of the line's first move, legal or not, and the rest of the line.

    Both are empty for a blank line. A face-down move that does not name its card is one of `notation.unseen_moves`.

    Raises:
        Error: The line does not begin with a move, or is ambiguous.
    """
    if line in notation.texts.codes or _is_standard(notation, state, line):
        return line, ""
    line = _trimmed(line)
    if not line:
        return "", ""
    first, _, rest = line.partition(",")
    if _stands_alone(notation, first, rest.partition(",")[0].strip()):
        return first, _trimmed(rest)
    moves, end = _best_reading(notation, state, line)
    return moves[0], _trimmed(", ".join([*moves[1:], line[end:].removeprefix("-")]))


def moves_in(notation: Notation[Any], state: Callable[[], Round], line: str) -> Iterator[str]:
    """Yield the standard text of each move of a line. Make each move before you ask for the next."""
    while line:
        move, line = next_move(notation, state(), line)
        if move:
            yield move


def _is_standard(notation: Notation[Any], state: Round, line: str) -> bool:
    """Whether a line is one standard move that the cache lacks, as it lacks every meld."""
    with suppress(Error):
        return len(line) <= _LONGEST_STANDARD and notation.read_moves(state, line) == [line]
    return False


def _trimmed(line: str) -> str:
    lead_in = _LEAD_IN.match(line)
    return line[lead_in.end() if lead_in else 0 :]


def _is_card(notation: Notation[Any], move: str) -> bool:
    return " " not in move and bool(notation.pieces_named(move))


def _stands_alone(notation: Notation[Any], first: str, second: str) -> bool:
    """Whether a clause is a standard move that cannot take in the next, as `pass QS` takes in `KS`."""
    codes = notation.texts.codes
    return first in codes and (_is_card(notation, first) or (second in codes and not _is_card(notation, second)))


def _clause_end(line: str, start: int = 0) -> int:
    found = _BREAK.search(line, start)
    return found.start() if found else len(line)


def _best_reading(notation: Notation[Any], state: Round, line: str) -> _Reading:
    """Read as many words as make sense. Among bids and calls, `2 hearts` is not taken for a card."""
    wants_card, clause_end = bool(state.card_moves()), _clause_end(line)
    errors: list[Error] = []
    calls: list[_Reading] = []
    untimely: list[_Reading] = []
    for end, moves in _attempts(notation, state, line):
        if isinstance(moves, Error):
            errors += [moves] * (end <= clause_end)
            continue
        if not moves or (end > clause_end and not _may_cross(notation, line, _Reading(moves, end))):
            continue
        if _is_card(notation, moves[0]) != wants_card:
            untimely.append(_Reading(moves, end))
        elif notation.pieces_named(moves[0]) or not line[end:].strip():
            return calls[0] if calls else _Reading(moves, end)
        else:
            calls.append(_Reading(moves, end))
    if calls and errors and isinstance(errors[0], IllegalMove) and not _goes_on(notation, state, line[calls[0].end :]):
        raise errors[0]
    if calls:  # In `order hearts 9`, the suit belongs to the card that follows.
        return max(calls, key=lambda call: _reach(notation, line, call.end)) if calls[1:] else calls[0]
    if untimely:
        return untimely[0]
    message = Phrase(
        "{text} is no move: write moves like {examples}.",
        text=quoted(line[:clause_end].strip()),
        examples=joined(map(notation.move_phrase, notation.examples)),
    )
    raise next((error for error in errors if error.code != "unreadable"), errors[0] if errors else unreadable(message))


def _attempts(notation: Notation[Any], state: Round, line: str) -> list[tuple[int, list[str] | Error]]:
    """Read more and more words, until they have long stopped making sense. Return the results, the longest first."""
    results: list[tuple[int, list[str] | Error]] = []
    words, senseless = list[str](), 0
    for word in islice(_WORD.finditer(line), _MOST_WORDS):
        words.append(word[0])
        try:
            result: list[str] | Error = notation.read_moves(state, " ".join(words))
        except Error as error:
            result = error
        results.append((word.end(), result))
        senseless = 0 if result and getattr(result, "code", "") != "unreadable" else senseless + 1
        if senseless == _MOST_SENSELESS:
            break
    return results[::-1]


def _goes_on(notation: Notation[Any], state: Round, rest: str) -> bool:
    """Whether the rest of a line begins with a move, as it does in `al r5 at` and not in `al r5`."""
    return any(moves and not isinstance(moves, Error) for _, moves in _attempts(notation, state, rest))


def _may_cross(notation: Notation[Any], line: str, reading: _Reading) -> bool:
    """Whether the commas are inside a move, as in `pass QS, KS, AS` or `spades, alone`."""
    move = reading.moves[0]
    if _is_card(notation, move) or move in notation.unseen_moves:
        return False
    if notation.pieces_named(move):
        return not notation.pieces.read(line[: _clause_end(line)])
    return not line[reading.end : _clause_end(line, reading.end)].strip()


def _reach(notation: Notation[Any], line: str, start: int) -> int:
    """Return where the pieces that follow a move end."""
    ends = [word.end() for word in islice(_WORD.finditer(line, start), _MOST_WORDS)]
    return next((end for end in reversed(ends) if notation.pieces.read(line[start:end])), start)
