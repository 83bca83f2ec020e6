"""Reviews every record in a folder or a ZIP file, and sums each game's losses by kind of decision."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import cardhall
from cardhall import games
from cardhall.cli.parameters import load_file, records_in
from cardhall.cli.review_output import ReviewOutput, seat_label
from cardhall.cli.streams import BAD_INPUT, Mistake, complain, write_json
from cardhall.coach import Verdict, leaks
from cardhall.coach.history import Ply
from cardhall.coach.json_form import finding_json
from cardhall.coach.knowledge import Knowledge
from cardhall.coach.reviews import with_lesson
from cardhall.coach.sentences import tally
from cardhall.text.catalogues import translated
from cardhall.text.phrases import Phrase, counted, joined
from cardhall.text.plain import plain
from cardhall.text.reading import printable

_COSTLIEST = 3


class _Reviewed(NamedTuple):
    file: str
    game: cardhall.Game
    seat: int
    verdicts: list[Verdict]


def review_folder(
    folder: Path, judged: Callable[[cardhall.Game], tuple[int, list[Verdict]]], language: str, *, as_json: bool
) -> None:
    """`judged` picks a game's seat and judges it. A file that cannot be reviewed is named and passed over."""
    by_game: dict[str, list[_Reviewed]] = defaultdict(list)
    try:
        paths = records_in(folder)
    except cardhall.Error as error:
        raise Mistake(Phrase("{place}: {cause}", place=folder, cause=error.message), BAD_INPUT) from error
    for path in paths:
        try:
            game, _ = load_file(path)
        except Mistake as mistake:
            complain(mistake.message)
            continue
        try:
            by_game[game.name].append(_Reviewed(path.name, game, *judged(game)))
        except cardhall.Error as error:
            complain(f"{path}: {translated(error.message, language)}")
    by_game = {name: reviewed for name, reviewed in by_game.items() if reviewed}
    if not by_game:
        message = Phrase("{folder} has no record to review: give a folder of .toml records.", folder=folder)
        raise Mistake(message, BAD_INPUT)
    if as_json:
        write_json([_as_json(name, reviewed, language) for name, reviewed in by_game.items()])
        return
    for index, (name, reviewed) in enumerate(by_game.items()):
        output = ReviewOutput(name, language)
        if index:
            output.console.print()
        _show(output, name, reviewed)


def _costliest(reviewed: Sequence[_Reviewed]) -> list[tuple[_Reviewed, Verdict]]:
    marked = [(each, verdict) for each in reviewed for verdict in each.verdicts if verdict.mark]
    return [
        (each, with_lesson(Knowledge(each.game).view_at(Ply(verdict.round, verdict.place)), verdict))
        for each, verdict in sorted(marked, key=lambda pair: -pair[1].loss)[:_COSTLIEST]
    ]


def _marked(reviewed: _Reviewed) -> int:
    return sum(bool(verdict.mark) for verdict in reviewed.verdicts)


def _show(output: ReviewOutput, name: str, reviewed: Sequence[_Reviewed]) -> None:
    title = games.find(name).title
    output.say(counted(len(reviewed), "{game}: {count} game", "{game}: {count} games", game=title), "bold")
    for each in reviewed:
        who = joined([printable(each.file), seat_label(each.game, each.seat)])
        output.say(joined([who, tally(len(each.verdicts), _marked(each))], ". "))
    output.leaks(leaks(verdict for each in reviewed for verdict in each.verdicts), len(reviewed))
    for each, verdict in _costliest(reviewed):
        output.console.print()
        output.seen_from(each.game, each.seat).verdict(verdict, label=f"{printable(each.file)} ")


def _as_json(name: str, reviewed: Sequence[_Reviewed], language: str) -> dict[str, Any]:
    say = partial(translated, language=language)
    return {
        "game": name,
        "records": [
            {"file": each.file, "seat": each.seat, "decisions": len(each.verdicts), "marked": _marked(each)}
            for each in reviewed
        ],
        "leaks": plain(leaks(verdict for each in reviewed for verdict in each.verdicts), say),
        "costliest": [
            {"file": each.file, **finding_json(name, verdict, say)} for each, verdict in _costliest(reviewed)
        ],
    }
