"""Judges a seat's decisions, each on what that seat could see at the time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from math import hypot

from cardhall import games
from cardhall.bots.base import Analysis
from cardhall.coach import sentences
from cardhall.coach.analysis import DEEP_DEALS, QUICK_DEALS, analyse
from cardhall.coach.history import Ply, finished_round, stepping
from cardhall.coach.kinds import Leak, kind_of, leaks
from cardhall.coach.knowledge import Knowledge
from cardhall.coach.lessons import Lesson, teach
from cardhall.engine.view import FinishedRound, Move, View
from cardhall.game import Game
from cardhall.records.sampling import restart
from cardhall.text.phrases import Phrase, reworded

_NOISE = 3.0  # A loss must exceed this many standard errors to be marked.
# Each mark needs at least this loss, as a share of the game.
_MARKS = {"blunder": 0.08, "mistake": 0.03, "inaccuracy": 0.012}
_COSTLIEST = 5
_SHOWN = 3


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """The coach's judgement of one decision."""

    round: int
    place: int
    """How many moves of the round came before it."""
    seat: int
    move: Move
    best: Move
    chance: float
    """The chance of winning the game after `move`, as far as the seat could tell at the time."""
    loss: float
    """How much of that chance the move gave up."""
    error: float
    """The standard error of `loss`."""
    mark: str | None
    """`inaccuracy`, `mistake` or `blunder`; None where the loss is small, or within the search's noise."""
    why: str
    moves: tuple[Analysis, ...]
    """The best few moves, and the one that was made."""
    kind: str = field(default="playing", repr=False)
    """The kind of decision, which is a key of `kinds.KINDS`."""
    played: str = field(default="", repr=False)
    """The whole decision. It is `move`, except that a pass names all its cards: `pass QS AH KH`."""
    better: str = field(default="", repr=False)
    """`best`, in the same way."""
    size: int = field(default=1, repr=False)
    """How many moves the decision took."""
    puzzle_place: int | None = field(default=None, repr=False)
    """The place of the move to ask again, if the decision is marked. Of a pass, it is the costliest card."""
    lesson: Lesson | None = field(default=None, repr=False)
    """The position, the reason and the expected lines of a marked decision."""


@dataclass(frozen=True, kw_only=True)
class Summary:
    """A summary of one seat's whole game. `start + play + cards` equals `end`."""

    start: float
    """The chance of winning before the first deal."""
    end: float
    """The seat's share of the win or, in an unfinished game, its chance after the last finished round."""
    play: float
    """The change in the chance that the marked decisions caused, which is 0 or less."""
    cards: float
    """The rest of the change in the chance, which comes from the deals and from how the others played."""
    after_rounds: tuple[float, ...]
    """The chance after each round."""
    decisions: int
    marked: int
    costliest: tuple[Verdict, ...]
    sentence: str
    leaks: tuple[Leak, ...] = field(default=(), repr=False)
    """The losses by kind of decision, the largest first."""


def decisions(game: Game, seat: int, number: int | None = None) -> list[Ply]:
    """Return the plies at which the seat began a choice, in all finished rounds or only in round `number`.

    A choice is left out if the record does not show what the seat saw.
    """
    knowledge, is_decision = Knowledge(game), games.find(game.name).notation.is_decision
    knowledge.check_seat(seat)
    return [
        Ply(done.number, place)
        for done in game.rounds
        if number in (None, done.number)
        for place, (play, earlier) in enumerate(zip(done.moves, stepping(game, done.number), strict=False))
        if play.seat == seat
        and is_decision(play.move)
        and knowledge.knows(seat, Ply(done.number, place))
        and earlier.legal_moves()[1:]
        and not (place and goes_together(game, done, place - 1))
    ]


def goes_together(game: Game, done: FinishedRound, place: int) -> bool:
    """Whether a move and the next are one decision, as the cards that a seat puts face down at once are."""
    pair, hide = done.moves[place : place + 2], games.find(game.name).notation.hide_move
    return len(pair) == 2 and pair[0].seat == pair[1].seat and all(hide(play.move) != play.move for play in pair)


def review(game: Game, seat: int, *, lessons: bool = True) -> Iterator[Verdict]:
    """Yield a verdict on each of the seat's decisions in the finished rounds, in order, as each is ready."""
    return (judge_ply(game, ply, lessons=lessons) for ply in decisions(game, seat))


def judge_ply(game: Game, ply: Ply, move: Move | None = None, *, lessons: bool = True) -> Verdict:
    """Judge the decision that began at a ply, or the one move `move` in its place."""
    knowledge, done = Knowledge(game), finished_round(game, ply.round)
    views, places = [knowledge.view_at(ply)], [ply.place]
    while move is None and goes_together(game, done, places[-1]):
        places.append(places[-1] + 1)
        views.append(knowledge.view_at(ply._replace(place=places[-1])))
    parts = [judge(view, move or done.moves[place].move) for view, place in zip(views, places, strict=True)]
    verdict = _as_one(views[0], parts) if parts[1:] else parts[0]
    return with_lesson(views[0], verdict) if lessons else verdict


def with_lesson(view: View, verdict: Verdict) -> Verdict:
    """Add its lesson to a verdict, if it is marked. `view` is what the seat saw when it began the decision."""
    if not verdict.mark:
        return verdict
    made, best = (_apart(text, verdict.size) for text in (verdict.played, verdict.better))
    lesson, why = teach(view, made, best, verdict.played, verdict.better)
    return replace(verdict, lesson=lesson, why=why if verdict.size > 1 else verdict.why)


def _as_one(view: View, parts: list[Verdict]) -> Verdict:
    """Join the verdicts on the cards of a pass. Each is judged given those before it, so their losses add up."""
    made, worst = [each.move for each in parts], max(parts, key=lambda each: (bool(each.mark), each.loss))
    best = _best_together(view, len(parts)) if worst.mark else made
    marked = set(best) != set(made)
    counted = [each for each in parts if not marked or each.loss > _NOISE * each.error]
    loss, played = sum(each.loss for each in counted), _together(made)
    last = next(each for each in parts[-1].moves if each.move == made[-1])
    if not marked and any(each.best not in made for each in parts):
        best = [*made[:-1], parts[-1].best]
    return replace(
        parts[0],
        best=best[0],
        chance=parts[-1].chance,
        loss=loss,
        error=hypot(*(each.error for each in counted)),
        mark=_mark_for(loss) if marked else None,
        why=sentences.alone(view.game, replace(last, move=played)),
        played=played,
        better=_together(best),
        size=len(parts),
        puzzle_place=worst.place if marked else None,
    )


def _best_together(view: View, count: int) -> list[Move]:
    game, moves = view.sample(0), [analyse(view, DEEP_DEALS)[0].move]
    while len(moves) < count:
        game.play(moves[-1])
        moves.append(analyse(game.view(view.seat), DEEP_DEALS)[0].move)
    return moves


def _together(moves: list[Move]) -> str:
    return " ".join([moves[0], *(move.split()[-1] for move in moves[1:])])


def _apart(text: str, count: int) -> list[Move]:
    verb, *pieces = text.split()
    return [f"{verb} {piece}" for piece in pieces] if count > 1 else [text]


def _mark_for(loss: float) -> str | None:
    return next((name for name, least in _MARKS.items() if loss >= least), None)


def judge(view: View, move: Move) -> Verdict:
    """Judge one move from the view of the seat that makes it.

    A move that looks costly gets a second, longer search on fresh deals, so that luck in the first cannot mark it.
    """
    spec = games.find(view.game)
    state = spec.round_from(view)
    move = spec.notation.move_text(state, spec.legal_code(state, move))
    analyses = analyse(view, QUICK_DEALS, [move])
    made = next(each for each in analyses if each.move == move)
    if made.loss + made.loss_error > min(_MARKS.values()) * 0.75:
        analyses = analyse(view, DEEP_DEALS, [move, analyses[0].move])
        made = next(each for each in analyses if each.move == move)
    best, certain = analyses[0], made.loss > _NOISE * made.loss_error
    mark = _mark_for(made.loss) if certain else None
    if made is best:
        why = sentences.alone(view.game, made)
    else:
        why = sentences.contrast(view.game, best, made) if certain else sentences.too_close(view.game, [made, best])
    return Verdict(
        round=view.round,
        place=len(view.moves),
        seat=view.seat or 0,
        move=move,
        best=best.move,
        chance=min(max(best.value - made.loss, 0), 1),
        loss=made.loss,
        error=made.loss_error,
        mark=mark,
        why=why,
        moves=tuple(each for index, each in enumerate(analyses) if index < _SHOWN or each is made),
        kind=kind_of(view, move, best.move),
        played=move,
        better=best.move,
        puzzle_place=len(view.moves) if mark else None,
    )


def summarise(game: Game, seat: int, verdicts: Iterable[Verdict]) -> Summary:
    """Sum up a review: the costliest decisions, and how much of the result came from play and how much from cards."""
    verdicts = list(verdicts)
    marked = sorted((each for each in verdicts if each.mark), key=lambda each: -each.loss)
    after_rounds = tuple(_chance_after(game, done, seat) for done in game.rounds)
    start = _chance_before(game, game.rounds[0], seat) if game.rounds else 0.0
    end, play = (start, *after_rounds)[-1], -sum(each.loss for each in marked)
    sentence = Phrase(
        "Your chance went from {start}% to {end}%. On the way, your marked decisions moved it by {play} points, and "
        "the cards and the other players by {cards}.",
        start=round(100 * start),
        end=round(100 * end),
        play=_signed(round(100 * play)),
        cards=_signed(round(100 * end) - round(100 * start) - round(100 * play)),
    )
    # The page draws the two shares as bars.
    short = Phrase("Your chance went from {start}% to {end}%.", start=round(100 * start), end=round(100 * end))
    return Summary(
        start=start,
        end=end,
        play=play,
        cards=end - start - play,
        after_rounds=after_rounds,
        decisions=len(verdicts),
        marked=len(marked),
        costliest=tuple(marked[:_COSTLIEST]),
        sentence=reworded(sentence, short),
        leaks=tuple(leaks(verdicts)),
    )


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "0"


def _chance_before(game: Game, done: FinishedRound, seat: int) -> float:
    spec = games.find(game.name)
    state = restart(spec, game.options, done)
    state.number, state.dealer = done.number - 1, state.right_of(done.dealer)
    return spec.ai.equity().chance(state, seat)


def _chance_after(game: Game, done: FinishedRound, seat: int) -> float:
    spec = games.find(game.name)
    state = restart(spec, game.options, done)
    for play in done.moves:
        state.play(spec.notation.read_move(state, play.move))
    state.settle()
    return spec.ai.equity().chance(state, seat)
