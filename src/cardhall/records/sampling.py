"""Makes a whole history that fits a view, with the cards that its seat has not seen dealt at random."""

from collections.abc import Sequence

from cardhall import games
from cardhall.ai.search.sampler import Sampler
from cardhall.engine.notation import MoveKind
from cardhall.engine.options import Options, copied
from cardhall.engine.rng import Rng
from cardhall.engine.round import Round
from cardhall.engine.spec import AnySpec
from cardhall.engine.start import RoundStart, ScoreState
from cardhall.engine.view import FinishedRound, Play, View
from cardhall.records.dealing import Dealer, any_seed
from cardhall.records.history import History
from cardhall.records.setup import read_seed


def sample(view: View, seed: int | None) -> History:
    seed = any_seed(read_seed(seed))
    sampler = None if view.over else games.find(view.game).sampler_from(view)
    if sampler:
        sampler.draw(Rng(seed))
    return history_from(view, sampler, seed)


def history_from(view: View, sampler: Sampler | None, seed: int) -> History:
    """Return the history with the deal that the sampler drew last. A game that is over needs no sampler."""
    spec = games.find(view.game)
    notation, state = spec.notation, spec.rules.new_round(view.options)
    starts = [_start_of(spec, state, done) for done in view.rounds]
    if sampler is None:
        plays = view.rounds[-1].moves
    else:
        state = sampler.state
        cuts = [play for play in view.moves[:1] if not notation.is_decision(play.move)]
        moves = zip(view.moves[len(cuts) :], sampler.moves, strict=True)
        plays = (*cuts, *(Play(play.seat, notation.texts.text(state, move)) for play, move in moves))
        score = ScoreState(view.round, tuple(state.scores), tuple(state.carry))
        not_dealt = not view.moves and not any(view.hand_sizes)
        starts.append(_start_dealing(spec, state, score, list(sampler.deck), plays, not_dealt))
    starts[0] = starts[0]._replace(dealer_draw=tuple(notation.pieces_named(" ".join(view.dealer_draw))))
    dealer = Dealer(spec.rules, seed, None, {})
    options = copied(view.options)
    return History(spec=spec, options=options, dealer=dealer, starts=tuple(starts), rounds=view.rounds, plays=plays)


def restart(spec: AnySpec, options: Options, done: FinishedRound) -> Round:
    """Return a finished round as it stood before its first move."""
    start = _start_of(spec, spec.rules.new_round(options), done)
    dealer = Dealer(spec.rules, 0, None, {})
    return History(spec=spec, options=options, dealer=dealer, starts=(start,), rounds=(), plays=()).replay().round


def replayed(spec: AnySpec, options: Options, done: FinishedRound) -> Round:
    """Return a finished round as it stood after its last move, before it was scored."""
    state = restart(spec, options, done)
    for play in done.moves:
        state.play(spec.notation.texts.code(state, play.move))
    return state


def _start_of(spec: AnySpec, state: Round, done: FinishedRound) -> RoundStart:
    state.number, state.dealer = done.number, done.dealer
    hands = [iter(hand) for hand in done.hands]
    texts = [*(next(hands[state.receiver(place)]) for place in range(state.dealt())), *done.stock]
    dealt = spec.notation.pieces.read(" ".join(texts)) or []
    return _start_dealing(spec, state, ScoreState.from_start(done.start, spec.rules.carried), dealt, done.moves, False)


def _start_dealing(
    spec: AnySpec, state: Round, score: ScoreState, dealt: list[int], plays: Sequence[Play], not_dealt: bool
) -> RoundStart:
    """Return the start that leaves the deck `dealt` once the round's cut, if it has one, is made."""
    first = spec.notation.kind_of(plays[0].move) if plays else MoveKind.DECISION
    cut = state.cut_margin if not_dealt or first is not MoveKind.DECISION else 0
    uncut = dealt[-cut:] + dealt[:-cut] if first is MoveKind.CUT else dealt
    return RoundStart(*score, state.dealer, tuple(uncut), cut)
