"""Hints, which give the best few moves and the reason for the first."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardhall import games
from cardhall.bots.base import Analysis
from cardhall.coach import sentences
from cardhall.coach.analysis import DEEP_DEALS, QUICK_DEALS, analyse, analyse_together
from cardhall.display.markup import grid, paragraph
from cardhall.display.pieces import move_html
from cardhall.engine.view import Move, View

_LONGEST_TURN = 60
_SHOWN = 3
_NOISE = 2.0  # A move within this many standard errors of the best is too close to call.
_TRIFLE = 0.001  # So is a move that loses no more than this share of the game.


@dataclass(frozen=True)
class Hint:
    moves: tuple[Analysis, ...]
    """The best few moves, best first. Each value is the chance of winning the game."""
    why: str
    close: bool
    """Whether the first two are too close to call."""
    turn: tuple[Move, ...] = field(default=(), repr=False)
    """The best move and those that follow it in the same turn, as far as they can be known now."""

    def _repr_html_(self) -> str:
        rows = [
            [move_html(each.move), f"{each.value:.1%}", f"{each.loss:.1%} ± {each.loss_error:.1%}"]
            for each in self.moves
        ]
        rows[0][-1] = "best"
        return paragraph(self.why) + grid(["move", "chance of winning", "behind the best"], rows)


def hint(view: View) -> Hint:
    """Return advice for the seat to move, made from its view alone."""
    shortlist = [each.move for each in analyse(view, QUICK_DEALS) if each.move in view.legal][:_SHOWN]
    return _hint_from(view, [each for each in analyse(view, DEEP_DEALS, shortlist) if each.move in view.legal])


def hint_for_all(views: Sequence[View], moves: Sequence[Move]) -> Hint:
    """Return the advice that is best on average, for views that differ only in an invented past."""
    if len(views) == 1 and len(moves) == len(views[0].legal):
        return hint(views[0])
    if len(moves) > _SHOWN:
        moves = [each.move for each in analyse_together(views, 2 * QUICK_DEALS, moves)[:_SHOWN]]
    return _hint_from(views[0], analyse_together(views, DEEP_DEALS, moves))


def _hint_from(view: View, analyses: list[Analysis]) -> Hint:
    best, *others = analyses
    others = sorted(others, key=lambda each: each.loss)[: _SHOWN - 1]
    level = [each for each in others if each.loss <= max(_NOISE * each.loss_error, _TRIFLE)]
    if level:
        why = sentences.too_close(view.game, [best, *level])
    else:
        why = sentences.contrast(view.game, best, others[0]) if others else sentences.alone(view.game, best)
    moves = (best, *level, *(each for each in others if each not in level))
    return Hint(moves, why, bool(level), _whole_turn(view, best.move))


def _whole_turn(view: View, first: Move) -> tuple[Move, ...]:
    """Go on from a move as the search did, until the turn ends, an unseen card shows or a card is to be played."""
    spec = games.find(view.game)
    state = spec.round_from(view)
    policy = spec.ai.proposer(state, None)
    move, turn = spec.legal_code(state, first), [first]
    while not state.reveals(move) and len(turn) < _LONGEST_TURN:
        in_play = state.card_moves()
        state.play(move)
        if in_play or state.turn != view.seat or state.card_moves():
            break
        best = policy.rate(state)
        move = policy.moves.items[best]
        if not state.allows(move):
            break
        turn.append(spec.notation.move_text(state, move))
    return tuple(turn)
