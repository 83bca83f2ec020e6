"""What a match writes as it goes: its saved state, the CSV of its games, and their records."""

import csv
import json
import os
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from cardhall import bots
from cardhall.arena.batch import Batch
from cardhall.arena.plan import Plan
from cardhall.arena.tally import Tally
from cardhall.bots.launch import files_of
from cardhall.core.errors import BadRecord
from cardhall.documents import write_whole

FORMAT = 1
_KIND = "cardhall arena"
_CSV_COLUMNS = ("deal", "game", "seat", "bot", "score", "won", "rounds")
_CSV_END = 500  # bytes


@dataclass(kw_only=True)
class Saved:
    setup: dict[str, Any]
    batch_size: int
    tally: Tally
    seconds: float = 0.0
    csv_size: int = 0
    csv_end: str = ""
    """The last rows before `csv_size`, by which the file is known again."""


def setup_of(plan: Plan, deals: int, gain: float | None) -> dict[str, Any]:
    """All that must be the same for a saved match to go on."""
    files = [file for spec in plan.bots if bots.is_external(spec) for file in files_of(spec).values()]
    return {
        "game": plan.game,
        "options": plan.options,
        "bots": list(plan.bots),
        "bot files": sha256(b"".join(file.read_bytes() for file in files)).hexdigest(),
        "seed": plan.seed,
        "number of games": deals,
        "sprt": gain,
        "move time": plan.move_time,
        "strict": plan.strict,
        "csv": plan.keeps_rows,
        "records": plan.keeps_records,
    }


def read_saved(path: Path) -> Saved | None:
    if not path.exists() or not path.stat().st_size:
        return None
    try:
        found = json.loads(path.read_bytes())
        if found["kind"] == _KIND and found["format"] > FORMAT:
            raise BadRecord("newer-format", f"{path} is from a newer cardhall: upgrade to read it.")
        state = found["state"]
        if found["kind"] != _KIND or found["check"] != _digest(state):
            raise ValueError
        return Saved(**state | {"tally": Tally(**state["tally"]), "setup": dict(state["setup"])})
    except (ValueError, KeyError, TypeError, RecursionError):
        raise BadRecord(
            "not-a-match", f"{path} holds no saved match, or a damaged one, and is left alone: give --out another file."
        ) from None


def check_same(path: Path, saved: Saved, setup: dict[str, Any]) -> None:
    changed = [name for name, value in setup.items() if saved.setup.get(name) != value]
    if changed:
        raise BadRecord(
            "another-match",
            f"{path} holds a match with other {' and '.join(changed)}: repeat its command, or give --out another file.",
        )


def write_saved(path: Path, saved: Saved, result: dict[str, Any]) -> None:
    state = asdict(saved)
    found = {"kind": _KIND, "format": FORMAT, "result": result, "state": state, "check": _digest(state)}
    write_whole(path, json.dumps(found))


def _digest(state: object) -> str:
    return sha256(json.dumps(state, sort_keys=True).encode()).hexdigest()


class Exports:
    def __init__(self, plan: Plan, rows: Path | None, records: Path | None, csv_size: int, csv_end: str) -> None:
        """A resumed match cuts its CSV back to `csv_size`, since rows after the last save will come again."""
        self._rows, self._records = rows, records
        self._lineups = [lineup for table in plan.tables() for lineup in table]
        self._names = [_as_text(name) for name in plan.labels()]
        if rows and csv_size:
            if not rows.exists() or rows.stat().st_size < csv_size or self.csv_end(csv_size) != csv_end:
                raise BadRecord(
                    "another-match",
                    f"{rows} lacks the games played so far: put it back, or start afresh with another --out.",
                )
            os.truncate(rows, csv_size)
        elif rows:
            rows.write_text(",".join(_CSV_COLUMNS) + "\r\n", encoding="utf-8", newline="")
        if records:
            records.mkdir(parents=True, exist_ok=True)

    @property
    def csv_size(self) -> int:
        return self._rows.stat().st_size if self._rows else 0

    def csv_end(self, size: int) -> str:
        if not self._rows:
            return ""
        with self._rows.open("rb") as file:
            file.seek(max(size - _CSV_END, 0))
            return file.read(min(size, _CSV_END)).decode(errors="replace")

    def add(self, batch: Batch, first_deal: int) -> None:
        if self._rows:
            with self._rows.open("a", encoding="utf-8", errors="replace", newline="") as file:
                csv.writer(file).writerows(
                    (deal, game, seat, self._names[bot], scores[seat], winners >> seat & 1, rounds)
                    for deal, game, *scores, winners, rounds in batch.rows
                    for seat, bot in enumerate(self._lineups[game])
                )
        if self._records:
            for index, record in enumerate(batch.records):
                deal, game = divmod(index, len(self._lineups))
                (self._records / f"deal-{first_deal + deal:06}-game-{game}.toml").write_text(record, encoding="utf-8")


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
