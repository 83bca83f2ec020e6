"""The expert bot, which runs the search in `ai/search/`."""

from collections.abc import Iterable, Iterator
from math import inf
from time import perf_counter

from cardhall import games
from cardhall.ai.policy import SLIP, Policy
from cardhall.ai.search.determinization import Determinizer
from cardhall.ai.search.monte_carlo import Candidate, Search
from cardhall.ai.search.opponent_model import OpponentModel
from cardhall.ai.spec import Thresholds
from cardhall.bots.base import Analysis, check_turn
from cardhall.bots.budget import Budget
from cardhall.bots.own_weights import OwnWeights
from cardhall.bots.searching import SearchBot
from cardhall.engine.options import Options
from cardhall.engine.spec import AnySpec
from cardhall.engine.view import FinishedRound, Move, View, amended
from cardhall.records.sampling import restart

_MOST_CANDIDATES = 7
_SLICE = 0.05  # Compiled code ignores Ctrl-C, so the search returns to Python after this many seconds.
_UNLIMITED = 2**40
_MOVES_WATCHED = 60  # The opponent model learns from about this many moves of the latest finished rounds.


class Expert(SearchBot):
    _own: OwnWeights | None = None  # A bot that an earlier release pickled has none.

    def __init__(self, budget: Budget, seed: int | None, own: OwnWeights | None = None) -> None:
        super().__init__(budget, seed)
        self._own = own
        if own:
            self.name = own.named(self.name)

    def check_game(self, game: str, options: Options) -> None:
        if self._own:
            self._own.of(game)

    def choose(self, view: View) -> Move:
        check_turn(view)
        return view.legal[0] if len(view.legal) == 1 else self._search(view, (), at_once=True)[0].move

    def analyse(self, view: View, include: Iterable[Move] = ()) -> list[Analysis]:
        """Analyse the best few moves, and those in `include`. Each value is the chance of winning the game."""
        check_turn(view)
        return self._search(view, [include] if isinstance(include, str) else include, at_once=False)

    def _search(self, view: View, include: Iterable[Move], *, at_once: bool) -> list[Analysis]:
        deadline = perf_counter() + self._budget.seconds
        spec = games.find(view.game)
        state, playout = spec.round_from(view), spec.ai.playout(spec.rules.sign)
        kept = [spec.legal_code(state, move) for move in include]
        weights = self._own.of(spec.name) if self._own else None
        policy = spec.ai.proposer(state, weights)
        policy.rate(state)
        candidates = _candidates(policy, kept, spec.ai.thresholds, at_once)
        if at_once and (len(candidates) == 1 or state.cut):
            return [Analysis(spec.notation.move_text(state, candidates[0].move), 0)]

        opponents = spec.ai.opponent_model(view.options, view.players, weights)
        if len(opponents.styles) > 1:
            _watch(opponents, spec, view)
        worlds = Determinizer(spec.sampler_from(view), spec.rules.new_round(view.options), state.turn, opponents)
        search = Search(worlds, spec.rules.new_round(view.options), playout, candidates, self._rng(view))
        done, most = -1, self._budget.worlds or _UNLIMITED
        while done < search.done < most:
            done = search.done
            search.run(most, min(perf_counter() + _SLICE + search.pace, deadline), at_once)

        ranked = sorted(candidates, key=lambda candidate: -search.value(candidate))
        return [_analysis(spec, spec.notation.move_text(state, each.move), each, ranked[0], search) for each in ranked]


def _candidates(policy: Policy, kept: list[int], thresholds: Thresholds, at_once: bool) -> list[Candidate]:
    """Return the moves to search: the policy's best few, with its own choice first, and the `kept` ones."""
    values = policy.values.to_list()
    slips = {move: (max(values) - value) / SLIP for move, value in zip(policy.moves.to_list(), values, strict=True)}
    worth_a_look = [move for move in list(slips)[: policy.distinct_moves()] if slips[move] <= thresholds.hopeless]
    ranked = sorted(worth_a_look if at_once else slips, key=slips.__getitem__)
    moves = list(dict.fromkeys(ranked[:_MOST_CANDIDATES] + kept))
    required = [
        0.0,
        *(min(thresholds.least + thresholds.each_slip * slips.get(move, inf), thresholds.most) for move in moves[1:]),
    ]
    return [Candidate(move, index, len(moves), required[index], move in kept) for index, move in enumerate(moves)]


def with_recent_rounds(view: View) -> View:
    """Return a view with only the finished rounds that the expert reads. It is quicker to send to another process."""
    return amended(view, {"rounds": tuple(_recent_rounds(view))[::-1]})


def _recent_rounds(view: View) -> Iterator[FinishedRound]:
    """Yield the rounds that the opponent model learns from, the latest first."""
    watched = 0
    for done in reversed(view.rounds):
        yield done
        watched += len(done.moves)
        if watched >= _MOVES_WATCHED:
            return


def _watch(opponents: OpponentModel, spec: AnySpec, view: View) -> None:
    for done in _recent_rounds(view):
        state = restart(spec, view.options, done)
        opponents.watch(state, [spec.notation.texts.code(state, play.move) for play in done.moves], view.seat or 0)


def _analysis(spec: AnySpec, move: Move, candidate: Candidate, best: Candidate, search: Search) -> Analysis:
    """Turn a candidate's sums into an `Analysis`.

    Worlds have different weights, so the outcome counts are rounded cumulatively to add up to the samples.
    """
    outcomes, weight, counted = {}, 0.0, 0
    for outcome, share in zip(spec.ai.outcomes, candidate.outcomes, strict=True):
        weight += share
        if times := round(int(candidate.samples) * weight / sum(candidate.outcomes)) - counted:
            outcomes[outcome.name], counted = times, counted + times
    loss, loss_error = search.loss(candidate, best)
    return Analysis(
        move,
        min(max(search.value(candidate), 0), 1),
        search.error(candidate),
        candidate.samples,
        outcomes,
        candidate.margin / candidate.weight,
        max(loss, 0.0),
        loss_error,
    )
