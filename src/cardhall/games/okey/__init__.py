"""Standard Okey, and the tiles, melds, rack solver and position line that Okey 101 shares with it."""

from functools import partial

from cardhall.core.entry import Entry
from cardhall.core.options import LARGEST, Option
from cardhall.core.spec import GameSpec
from cardhall.core.words import Phrase
from cardhall.games.okey import notation, view
from cardhall.games.okey.appraisal import appraise
from cardhall.games.okey.arrangement import Arrangement, arrange, meld_value
from cardhall.games.okey.encoding import OkeyEncoding
from cardhall.games.okey.entry import snapshot, study
from cardhall.games.okey.equity import OUTCOMES, OkeyEquity
from cardhall.games.okey.fen import Position, parse_fen
from cardhall.games.okey.figures import FIGURES, OkeyFigures
from cardhall.games.okey.foresight import OkeyForesight
from cardhall.games.okey.policy import OkeyClub
from cardhall.games.okey.rules import OkeyRound
from cardhall.games.okey.sampler import TileSampler
from cardhall.games.okey.tile_view import TILES
from cardhall.games.okey.view import OkeyView

__all__ = ["Arrangement", "OkeyView", "Position", "arrange", "meld_value", "parse_fen"]

SPEC = GameSpec[OkeyRound, OkeyView](
    name="okey",
    title=Phrase("Okey"),
    about=Phrase("Draw and discard tiles until your whole rack is runs and sets, or seven pairs."),
    options=(
        Option(
            "rounds",
            20,
            Phrase("Most rounds"),
            Phrase("The game ends after this many rounds, if nobody is down to 0 by then."),
            span=(1, 99),
        ),
    ),
    pieces=TILES,
    new_round=OkeyRound,
    opening_scores=lambda _options: (1, LARGEST),
    move_text=notation.move_text,
    read_move=notation.read_move,
    prompt=notation.prompt,
    refusal=notation.refusal,
    public=view.public,
    private=view.private,
    restore=view.restore,
    summary=view.summary,
    table_board=view.table_board,
    seat_board=view.seat_board,
    appraise=appraise,
    entry=Entry(turned=Phrase("Sign"), snapshot=snapshot, study=study),
    sampler=partial(TileSampler, read_move=notation.read_move, restore=view.restore),
    figures=FIGURES,
    encoding=OkeyEncoding,
    equity=OkeyEquity,
    outcomes=OUTCOMES,
    foresight=OkeyForesight,
    measurer=OkeyFigures,
    club=OkeyClub,
)
