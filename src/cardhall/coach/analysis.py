"""Runs the expert's search for the coach. It counts deals and has a fixed seed, so a view always gets one answer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev

from cardhall import bots, games
from cardhall.bots.base import Analysis
from cardhall.engine import COMPILED
from cardhall.engine.view import Move, View

_SCALE = 1 if COMPILED else 25
QUICK_DEALS = 300 // _SCALE
DEEP_DEALS = 1500 // _SCALE


def analyse(view: View, worlds: int, include: Iterable[Move] = ()) -> list[Analysis]:
    """Analyse a view on so many deals. Each number has its own seed, so that a second search sees other deals."""
    include = list(include)
    found = bots.bot(f"expert:worlds={worlds}", seed=worlds).analyse(view, include)
    wanted = [*include, *games.find(view.game).ai.taught(view, [each.move for each in found])]
    kept = [each for each in found if each.move in wanted]
    return [replace(each, loss=max(each.loss - kept[0].loss, 0.0)) for each in kept]


def analyse_together(views: Sequence[View], worlds: int, moves: Sequence[Move]) -> list[Analysis]:
    """Share so many deals among views of one position, and return each move's average, best first.

    The errors come from how the views disagree, so they cover the invented past as well as the deals.
    """
    expert = f"expert:worlds={max(worlds // len(views), 2)}"
    searches = [bots.bot(expert, seed=worlds + index).analyse(view, moves) for index, view in enumerate(views)]
    found = {move: [each for search in searches for each in search if each.move == move] for move in moves}
    ranked = sorted(
        found.values(), key=lambda row: (fmean(each.loss for each in row), -fmean(each.value for each in row))
    )
    return [_averaged(row, ranked[0]) for row in ranked]


def _averaged(row: list[Analysis], best: list[Analysis]) -> Analysis:
    values, losses = [each.value for each in row], [each.loss - top.loss for each, top in zip(row, best, strict=True)]
    error, loss_error = row[0].error, row[0].loss_error
    if row[1:]:
        error, loss_error = (stdev(figures) / sqrt(len(row)) for figures in (values, losses))
    return Analysis(
        move=row[0].move,
        value=fmean(values),
        error=error,
        samples=sum(each.samples for each in row),
        outcomes=dict(sum((Counter(each.outcomes) for each in row), Counter[str]())),
        margin=fmean(each.margin for each in row),
        loss=fmean(losses),
        loss_error=loss_error,
    )
