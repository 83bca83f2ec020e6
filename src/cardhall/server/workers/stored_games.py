"""Jobs that replay a batch of a player's stored games in a worker process. A damaged game is passed over."""

from collections.abc import Sequence
from typing import cast

from cardhall import games
from cardhall.engine.bits import zeros
from cardhall.engine.metrics import MetricSums
from cardhall.records.sampling import replayed
from cardhall.records.writing import write_finished
from cardhall.server.storage.profiles import Figures
from cardhall.server.storage.store import CORRUPT_ROW_ERRORS, Store, StoredTable
from cardhall.server.tables.table import Table
from cardhall.text.errors import Error


def figures(seats: Sequence[tuple[StoredTable | None, int]]) -> list[Figures]:
    """Return the arena's metrics for one seat of each game."""
    return [_figures(table, seat) if (table := _opened(saved)) else {} for saved, seat in seats]


def records(tables: Sequence[StoredTable | None]) -> list[str | None]:
    """Return the record of each game's finished rounds, or None if it has none."""
    opened = map(_opened, tables)
    return [write_finished(*table.record_parts()) if table and table.finished else None for table in opened]


def _opened(saved: StoredTable | None) -> Table | None:
    try:
        return Table(cast(Store, None), "", saved) if saved else None  # Nothing is saved here.
    except (Error, *CORRUPT_ROW_ERRORS):
        return None


def _figures(table: Table, seat: int) -> Figures:
    spec = games.find(table.setup.game)
    metrics, measurer = spec.rules.metrics, spec.rules.new_metrics()
    sums = MetricSums(2, len(metrics))  # The seat is counted as one bot, and all the others as another.
    lineup = zeros(len(table.setup.seats))
    lineup[seat] = 1
    sums.lineup = lineup
    for done in table.finished:
        measurer.measure(replayed(spec, table.setup.options, done), sums)
    own = list(sums.sums)[2 * len(metrics) :]
    return {metric.name: (total, count) for metric, total, count in zip(metrics, own[::2], own[1::2], strict=True)}
