"""Sorts the unseen tiles by what a seat's takes and discards say of whether it holds them."""

from typing import Final

from mypy_extensions import i64

from cardhall.ai.features import clamp
from cardhall.engine.bits import count, holds
from cardhall.games.tiles.ai.prospects import neighbours
from cardhall.games.tiles.pieces import face_of, number_of
from cardhall.games.tiles.rules import TileRound

_STANDINGS: Final = 3
_AGES: Final = 4
_HEIGHTS: Final = 4
_TRACES: Final = 8
CLUES: Final = _STANDINGS * _AGES * _HEIGHTS * _TRACES


def clue(state: TileRound, seat: i64, tile: i64) -> i64:
    """Return a number below CLUES that stands for what everybody has seen of a seat's interest in a tile."""
    face = face_of(tile, state.okey)
    # The seat is closed (0), open, or open with a place on the table for the tile (2).
    standing = 1 + i64(holds(state.fitting_faces(), face)) if state.has_opened(seat) else i64(0)
    age = clamp((count(state.thrown[seat]) + 2) // 3, _AGES)
    height = clamp((number_of(face) + 1) // 4, _HEIGHTS)
    return ((standing * _AGES + age) * _HEIGHTS + height) * _TRACES + _trace(state, seat, tile)


def _trace(state: TileRound, seat: i64, tile: i64) -> i64:
    """Return 0 for an okey and 1 for a face that the seat threw. Others go by the neighbours that it threw and took."""
    face = face_of(tile, state.okey)
    if tile == state.okey or holds(state.thrown[seat], face):
        return i64(tile != state.okey)
    near = neighbours(face)
    return 2 + 2 * clamp(count(state.thrown[seat] & near), 3) + i64(state.wanted[seat] & near != 0)
