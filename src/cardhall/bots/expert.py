"""The expert: `core/search.py` behind the interface of a bot."""

import json
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from time import perf_counter

from cardhall import games
from cardhall.bots.base import Analysis, check_turn
from cardhall.bots.searching import SearchBot
from cardhall.core.policy import SLIP
from cardhall.core.search import Candidate, Search
from cardhall.core.view import Move, View
from cardhall.core.worlds import Worlds
from cardhall.game import legal_code

_MOST_CANDIDATES = 7
_SLICE = 0.05  # seconds; compiled code ignores Ctrl-C, so it returns to Python this often
_UNLIMITED = 2**40

# The standard errors by which a move must beat the policy's own: some for any move, more for each slip that the
# policy takes it for, up to a limit. So where the search cannot tell, the natural move is made.
_DOUBT = 0.4
_DOUBT_A_SLIP = 0.3
_MOST_DOUBT = 2.0


@cache
def equity_weights() -> dict[str, list[float]]:
    found: dict[str, list[float]] = json.loads((files("cardhall.bots") / "equity.json").read_bytes())
    return found


class Expert(SearchBot):
    def choose(self, view: View) -> Move:
        check_turn(view)
        return view.legal[0] if len(view.legal) == 1 else self._think(view, (), at_once=True)[0].move

    def analyse(self, view: View, include: Iterable[Move] = ()) -> list[Analysis]:
        """A value is the chance of winning the game. An outcome is the side's points less the best of the others'."""
        check_turn(view)
        return self._think(view, [include] if isinstance(include, str) else include, at_once=False)

    def _think(self, view: View, include: Iterable[Move], *, at_once: bool) -> list[Analysis]:
        deadline = perf_counter() + self._budget.seconds

        spec = games.find(view.game)
        state, policy = spec.round_from(view), spec.club()
        kept = [legal_code(spec, state, move) for move in include]
        policy.rate(state)
        values = dict(zip(policy.moves.to_list(), policy.values.to_list(), strict=True))
        moves = sorted(values, key=lambda move: -values[move])[:_MOST_CANDIDATES]
        if at_once and (len(moves) == 1 or not spec.worth_searching(state)):
            return [Analysis(spec.move_text(state, moves[0]), 0)]
        moves = list(dict.fromkeys(moves + kept))
        if len(moves) == 1:
            kept = moves  # there is nothing to choose, but its value is wanted

        def doubt(move: int) -> float:
            slips = (values[moves[0]] - values[move]) / SLIP if move in values else _UNLIMITED
            return (
                0
                if move == moves[0]
                else min(_DOUBT + spec.extra_doubt + _DOUBT_A_SLIP * slips, _MOST_DOUBT + spec.extra_doubt)
            )

        candidates = [Candidate(move, index, len(moves), doubt(move), move in kept) for index, move in enumerate(moves)]
        rng = self._rng(view)
        worlds = Worlds(spec.sampler_from(view), spec.new_round(view.options), policy, state.turn, spec.infers)
        equity = spec.equity(equity_weights()[spec.name])
        search = Search(worlds, spec.new_round(view.options), equity, candidates, -1 if spec.low_wins else 1, rng)
        done, most = -1, self._budget.worlds or _UNLIMITED
        while done < search.done < most:
            done = search.done
            search.run(most, min(perf_counter() + _SLICE + search.pace, deadline))

        ranked = sorted(candidates, key=lambda candidate: -search.value(candidate))
        return [_analysis(spec.move_text(state, candidate.move), candidate, search) for candidate in ranked]


def _analysis(move: Move, candidate: Candidate, search: Search) -> Analysis:
    """The worlds weigh differently, so the outcomes are rounded, cumulatively, to add up to the samples."""
    outcomes, weight, counted = {}, 0.0, 0
    for lead, share in sorted(candidate.outcomes.items()):
        weight += share
        if times := round(int(candidate.samples) * weight / candidate.weight) - counted:
            outcomes[f"{lead:+}"], counted = times, counted + times
    return Analysis(move, min(max(search.value(candidate), 0), 1), search.error(candidate), candidate.samples, outcomes)
