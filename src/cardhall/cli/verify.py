"""`cardhall verify`: replay records."""

from collections.abc import Iterator
from importlib.resources.abc import Traversable
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import typer

import cardhall
from cardhall.cli.parameters import AsJson, Language, is_collection, read_language, read_record, records_in
from cardhall.cli.streams import BAD_INPUT, complain, said, write, write_json
from cardhall.game import history_of
from cardhall.records.unseen import unseen_in
from cardhall.records.writing import proven_rounds
from cardhall.text.phrases import Phrase, all_of, counted, joined, seat_name
from cardhall.text.reading import printable


def verify(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Records, saved games, or folders or ZIPs of them.")
    ],
    language: Language = None,
    as_json: AsJson = False,
) -> None:
    """Replay records through the rules, and say where any goes wrong."""
    read_language(language)
    reports = []
    for report in chain.from_iterable(map(_reports, files)):
        reports.append(report)
        if not report["ok"]:
            complain(joined([report["file"], report["error"]], ": "))
        elif not as_json:
            write(said(Phrase("{file}: ok, {outcome}", file=printable(report["file"]), outcome=_outcome(report))))
    if as_json:
        write_json(reports)
    if not all(report["ok"] for report in reports):
        raise typer.Exit(BAD_INPUT)


def _reports(file: str) -> Iterator[dict[str, Any]]:
    if not is_collection(Path(file)):
        yield _replayed(file, Path(file))
        return
    try:
        yield from (_replayed(str(each), each) for each in records_in(Path(file)))
    except cardhall.Error as error:
        yield _failure(file, error)


def _failure(file: str, error: cardhall.Error) -> dict[str, Any]:
    return {"file": file, "ok": False, "code": error.code, "error": error.message}


def _replayed(file: str, path: Traversable) -> dict[str, Any]:
    try:
        game = cardhall.load(read_record(path))
    except cardhall.Error as error:
        return _failure(file, error)
    unfinished = 0 if game.over else len(game.view(None).moves)
    history = history_of(game)
    return {
        "file": file,
        "ok": True,
        "game": game.name,
        "rounds": len(game.rounds),
        "moves": sum(len(done.moves) for done in game.rounds) + unfinished,
        "scores": game.scores,
        "over": game.over,
        "winners": game.winners,
        "turn": game.turn,
        "proven": proven_rounds(history),
        "partial": sum(unseen_in(history, start.number) is not None for start in history.starts),
    }


def _outcome(report: dict[str, Any]) -> Phrase:
    rounds, partial = report["rounds"], report["partial"]
    parts = (
        report["game"],
        counted(rounds, "{count} round finished", "{count} rounds finished"),
        counted(report["moves"], "{count} move", "{count} moves"),
        Phrase("scores {totals}", totals=joined(report["scores"], " ")),
        Phrase("won by {seats}", seats=all_of([seat_name(seat) for seat in report["winners"]]))
        if report["over"]
        else Phrase("{seat} to move", seat=seat_name(report["turn"])),
        rounds and Phrase("{proven} of {rounds} deals proven fair", proven=report["proven"], rounds=rounds),
        partial and Phrase("{rounds} with unseen cards", rounds=partial),
    )
    return joined(filter(None, parts))
