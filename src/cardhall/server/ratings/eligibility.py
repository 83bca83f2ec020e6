"""Which games are rated, and for whom. Each reason is a word that the page explains."""

from cardhall import games
from cardhall.bots import HUMAN
from cardhall.server.ratings.model import anchors
from cardhall.server.storage.store import Setup

HELPED = "helped"
ABANDONED = "abandoned"


def table_unrated(setup: Setup) -> str:
    """Return why a table is rated for nobody, or an empty string. At the first deal the answer is stored."""
    if setup.started or setup.unrated:
        return setup.unrated
    if setup.daily:
        return "daily"
    if setup.opening:
        return "given-deal"
    rules = games.find(setup.game).rules
    size = {rules.size_option.name: len(setup.seats)} if rules.size_option else {}
    if setup.options != rules.options_from(size):
        return "house-rules"
    # If a hint unrated such a game only when it was taken, whoever was losing would take one.
    if setup.coaching:
        return "coaching"
    bots = {setup.stand_in, *setup.players.values()} - {HUMAN}
    return "" if bots <= anchors(setup.game).bots.keys() else "unrated-bot"


def unrated_for(setup: Setup, seat: int | None) -> str | None:
    """Return why the game is not rated for a seat, or None if it is. For a watcher, any rated seat will do."""
    seats = setup.seats if seat is None else [setup.seats[seat]]
    if reason := table_unrated(setup):
        return reason
    if any(each.rated for each in seats):
        return None
    return "late" if any(each.key_hash for each in seats) else "no-player"
