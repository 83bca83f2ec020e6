"""The bots of today's deals. They play each deal alike for everybody, whatever happened in the earlier ones."""

from cardhall.engine.view import View, amended

OPPONENT = "club"  # It uses neither a clock nor a seed, so it answers the same position with the same move.


def from_scratch(view: View, *, keep_carry: bool = False) -> View:
    """Return a view with the totals that the game began with. Unless it is kept, the carry, such as bags, goes too."""
    if not view.rounds:
        return view
    start = view.rounds[0].start
    return amended(view, {name: start[name] for name in (["scores"] if keep_carry else start.keys() - {"round"})})
