"""The expert: `core/search.py` behind the interface of a bot."""

from collections.abc import Iterable
from time import perf_counter

from cardhall import games
from cardhall.bots.base import Analysis, check_turn
from cardhall.bots.searching import SearchBot
from cardhall.core.network import Network
from cardhall.core.playout import Lookahead, Playout
from cardhall.core.policy import SLIP, Policy
from cardhall.core.search import Candidate, Search
from cardhall.core.spec import AnySpec
from cardhall.core.styles import Styles
from cardhall.core.view import Move, View
from cardhall.core.worlds import Worlds
from cardhall.game import legal_code
from cardhall.sampling import restart

_MOST_CANDIDATES = 7
_SLICE = 0.05  # seconds; compiled code ignores Ctrl-C, so it returns to Python this often
_UNLIMITED = 2**40
_MOVES_WATCHED = 60  # of the latest finished rounds, to tell each seat's style

# The standard errors by which a move must beat the policy's own: some for any move, more for each slip that the
# policy takes it for, up to a limit. So where the search cannot tell, the natural move is made.
_DOUBT = 0.4
_DOUBT_A_SLIP = 0.3
_MOST_DOUBT = 2.0


class Expert(SearchBot):
    def choose(self, view: View) -> Move:
        check_turn(view)
        return view.legal[0] if len(view.legal) == 1 else self._think(view, (), at_once=True)[0].move

    def analyse(self, view: View, include: Iterable[Move] = ()) -> list[Analysis]:
        """A value is the chance of winning the game."""
        check_turn(view)
        return self._think(view, [include] if isinstance(include, str) else include, at_once=False)

    def _think(self, view: View, include: Iterable[Move], *, at_once: bool) -> list[Analysis]:
        deadline = perf_counter() + self._budget.seconds
        spec = games.find(view.game)
        state, playout = spec.round_from(view), _playout(spec)
        kept = [legal_code(spec, state, move) for move in include]
        policy = playout.policy
        policy.rate(state)
        candidates = _candidates(policy, kept)
        if at_once and (len(candidates) == 1 or state.cut):
            return [Analysis(spec.move_text(state, candidates[0].move), 0)]

        styles = None if spec.foresight else _styles(spec, view, policy)
        worlds = Worlds(spec.sampler_from(view), spec.new_round(view.options), state.turn, styles)
        search = Search(worlds, spec.new_round(view.options), playout, candidates, self._rng(view))
        done, most = -1, self._budget.worlds or _UNLIMITED
        while done < search.done < most:
            done = search.done
            search.run(most, min(perf_counter() + _SLICE + search.pace, deadline), at_once)

        ranked = sorted(candidates, key=lambda candidate: -search.value(candidate))
        return [_analysis(spec, spec.move_text(state, each.move), each, ranked[0], search) for each in ranked]


def _playout(spec: AnySpec) -> Playout:
    equity, sign = spec.equity(games.fitted(spec.name, "equity")), -1 if spec.low_wins else 1
    if spec.foresight is None:
        return Playout(spec.club(), equity, len(spec.outcomes), sign)
    return Lookahead(spec.foresight(Network(*games.fitted(spec.name, "foresight"))), equity, len(spec.outcomes), sign)


def _candidates(policy: Policy, kept: list[int]) -> list[Candidate]:
    """The policy's best few moves, its own first, and the `kept` ones."""
    values = dict(zip(policy.moves.to_list(), policy.values.to_list(), strict=True))
    moves = list(dict.fromkeys(sorted(values, key=lambda move: -values[move])[:_MOST_CANDIDATES] + kept))

    def doubt(move: int) -> float:
        slips = (values[moves[0]] - values[move]) / SLIP if move in values else _UNLIMITED
        return 0 if move == moves[0] else min(_DOUBT + _DOUBT_A_SLIP * slips, _MOST_DOUBT)

    return [Candidate(move, index, len(moves), doubt(move), move in kept) for index, move in enumerate(moves)]


def _styles(spec: AnySpec, view: View, sound: Policy) -> Styles:
    styles = Styles(sound, spec.classic(view.options), view.players)
    watched = 0
    for done in reversed(view.rounds if styles.rote else ()):
        state = restart(spec, view.options, done)
        styles.watch(state, [spec.read_move(state, play.move) for play in done.moves], view.seat or 0)
        watched += len(done.moves)
        if watched >= _MOVES_WATCHED:
            break
    return styles


def _analysis(spec: AnySpec, move: Move, candidate: Candidate, best: Candidate, search: Search) -> Analysis:
    """The worlds weigh differently, so the outcomes are rounded, cumulatively, to add up to the samples."""
    outcomes, weight, counted = {}, 0.0, 0
    for outcome, share in zip(spec.outcomes, candidate.outcomes, strict=True):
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
