"""The numbers behind `club`'s judgement at Hearts. For their unit, see `policy.py`."""

from typing import Final, final

from mypy_extensions import i64

from cardhall.core.weights import Sheet, shipped


@final
class Weights:
    def __init__(self, sheet: Sheet) -> None:
        # For each rank.
        self.pass_rank: i64 = sheet.weight("pass_rank", start=0, step=6)
        # The queen, or a spade above her.
        self.pass_queen: i64 = sheet.weight("pass_queen", start=0, step=60)
        # Less for each low spade that guards them.
        self.pass_guard: i64 = sheet.weight("pass_guard", start=0, step=20)
        self.pass_low_spade: i64 = sheet.weight("pass_low_spade", start=0, step=30)
        self.pass_heart_rank: i64 = sheet.weight("pass_heart_rank", start=0, step=4)
        # For each card that the suit is short of four.
        self.pass_short: i64 = sheet.weight("pass_short", start=0, step=15)
        # Less for each lower card held in the suit.
        self.pass_cover: i64 = sheet.weight("pass_cover", start=0, step=15)
        self.pass_club: i64 = sheet.weight("pass_club", start=0, step=15)
        # Times the share of the suit's unseen cards that it beats.
        self.lead_wins: i64 = sheet.weight("lead_wins", start=0, step=60)
        self.lead_rank: i64 = sheet.weight("lead_rank", start=0, step=3)
        # A low spade while the queen is out, holding none above her.
        self.lead_fishing: i64 = sheet.weight("lead_fishing", start=0, step=30)
        # A low spade that guards the queen, king or ace.
        self.lead_guard: i64 = sheet.weight("lead_guard", start=0, step=40)
        # The king or ace while the queen is out.
        self.lead_high_spade: i64 = sheet.weight("lead_high_spade", start=0, step=100)
        self.lead_heart: i64 = sheet.weight("lead_heart", start=0, step=25)
        # Times the share that it beats, where a seat lacks the suit.
        self.lead_into_void: i64 = sheet.weight("lead_into_void", start=0, step=40)
        # For each card held in the suit.
        self.lead_length: i64 = sheet.weight("lead_length", start=0, step=8)
        # For each unseen card of the suit.
        self.lead_unseen: i64 = sheet.weight("lead_unseen", start=0, step=6)
        # Topping the trick at all.
        self.take: i64 = sheet.weight("take", start=0, step=15)
        # For each seat still to play.
        self.take_early: i64 = sheet.weight("take_early", start=0, step=20)
        # And more for each that may lack the suit.
        self.take_risk: i64 = sheet.weight("take_risk", start=0, step=30)
        # Times the share of the unseen cards above it.
        self.take_overtaken: i64 = sheet.weight("take_overtaken", start=0, step=40)
        # For being rid of a high card.
        self.take_rank: i64 = sheet.weight("take_rank", start=0, step=3)
        # Topping with a spade above the queen while she may follow.
        self.take_queen_risk: i64 = sheet.weight("take_queen_risk", start=0, step=80)
        # The king or ace while the queen is out.
        self.throw_high_spade: i64 = sheet.weight("throw_high_spade", start=0, step=60)
        self.throw_heart: i64 = sheet.weight("throw_heart", start=0, step=20)
        # Times the share of the suit's unseen cards that it beats.
        self.throw_danger: i64 = sheet.weight("throw_danger", start=0, step=40)
        # For each card held in the suit.
        self.throw_length: i64 = sheet.weight("throw_length", start=0, step=10)
        # Less for each lower card held.
        self.throw_cover: i64 = sheet.weight("throw_cover", start=0, step=10)
        # A low spade that guards the queen, king or ace.
        self.throw_guard: i64 = sheet.weight("throw_guard", start=0, step=30)
        # For taking points, or keeping them from a seat that has all so far.
        self.stop_moon: i64 = sheet.weight("stop_moon", start=0, step=60)


WEIGHTS: Final = Weights(shipped("cardhall.games.hearts", "club"))
