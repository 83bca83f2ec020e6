"""`cardhall review`: what a seat could have done better."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import cardhall
from cardhall.cli.parameters import AsJson, Language, is_collection, load_file, read_language
from cardhall.cli.streams import BAD_INPUT, Mistake, write_json
from cardhall.text.catalogues import translated
from cardhall.text.documents import cannot_write, write_whole
from cardhall.text.phrases import Phrase
from cardhall.text.reading import fold, quoted

if TYPE_CHECKING:
    from cardhall.coach import Verdict


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, a saved game, or a folder or ZIP of them.")],
    seat: Annotated[int | None, typer.Option(metavar="N", help="By default, the first person's.")] = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="The seat of this player.")] = None,
    html: Annotated[Path | None, typer.Option(metavar="OUT", help="Write the review as one page too.")] = None,
    step: Annotated[bool, typer.Option("--step", help="Then step through every move.")] = False,
    hands: Annotated[bool, typer.Option("--hands", help="Step with every hand face up.")] = False,
    quiz: Annotated[bool, typer.Option("--quiz", help="Be asked the marked decisions again, as puzzles.")] = False,
    language: Language = None,
    as_json: AsJson = False,
) -> None:
    """Judge each of a seat's decisions in the finished rounds, on what it could see then."""
    from cardhall.cli import lesson
    from cardhall.cli.review_folder import review_folder
    from cardhall.cli.review_output import ReviewOutput
    from cardhall.coach import report, summarise
    from cardhall.coach.json_form import finding_json

    language = read_language(language)
    if seat is not None and name is not None:
        raise Mistake(Phrase("Give --seat or --name, not both."))
    if is_collection(file):
        if html or step or hands or quiz:
            raise Mistake(Phrase("--html, --step, --hands and --quiz are for one record: give a file."))

        def judged(game: cardhall.Game) -> tuple[int, list["Verdict"]]:
            if not game.rounds:
                raise cardhall.BadRecord(
                    "no-finished-round", Phrase("This game has no finished round yet: play one, then review it.")
                )
            chosen = _seat(game, seat, name)
            return chosen, _judged(game, chosen, language, aloud=True, lessons=False)

        review_folder(file, judged, language, as_json=as_json)
        return
    game, _ = load_file(file)
    if not game.rounds:
        raise Mistake(Phrase("{file} has no finished round yet: play one, then review it.", file=file), BAD_INPUT)
    if html is not None and html.exists() and html.samefile(file):
        raise Mistake(Phrase("--html would write over the record: give another file."))
    seat = _seat(game, seat, name)

    say = partial(translated, language=language)
    verdicts = _judged(game, seat, language, aloud=not quiz, lessons=not quiz or html is not None)
    summary = summarise(game, seat, verdicts)
    if as_json:
        findings = [finding_json(game.name, each, say) for each in verdicts]
        write_json({"game": game.name, "seat": seat, **finding_json(game.name, summary, say), "verdicts": findings})
    elif quiz:
        lesson.quiz(game, verdicts, language)
    else:
        ReviewOutput(game.name, language).review(game, seat, verdicts, summary, file)
        if step or hands:
            lesson.step_through(game, seat, verdicts, language, hands)
    if html is not None:
        _write_page(html, report.page(game, seat, verdicts, summary, language))


def _seat(game: cardhall.Game, seat: int | None, name: str | None) -> int:
    from cardhall.coach.knowledge import Knowledge, person_name

    if name is None:
        return Knowledge(game).usual_seat() if seat is None else seat
    for each in range(game.players):
        if fold(person_name(game, each)) == fold(name):
            return each
    raise cardhall.BadOption(
        "no-such-player", Phrase("Nobody called {name} played in this game: use --seat.", name=quoted(name))
    )


def _write_page(path: Path, page: str) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise Mistake(Phrase("{file} is read-only: give --html another file.", file=path), BAD_INPUT)
    try:
        write_whole(path, page)
    except OSError as error:
        message = Phrase("{cause} Mend that, or give --html another file.", cause=cannot_write(error))
        raise Mistake(message, BAD_INPUT) from error


def _judged(game: cardhall.Game, seat: int, language: str, *, aloud: bool, lessons: bool) -> list["Verdict"]:
    """Judge each of the seat's decisions. On a terminal, a progress bar names the costliest one so far."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    from cardhall.coach.reviews import decisions, judge_ply
    from cardhall.coach.sentences import headline

    errors, plies, verdicts = Console(stderr=True), decisions(game, seat), []
    columns = (BarColumn(24), MofNCompleteColumn(), TextColumn("{task.description}", markup=False))
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("", total=len(plies))
        for ply in plies:
            verdicts.append(judge_ply(game, ply, lessons=lessons))
            worst = max(verdicts, key=lambda each: each.loss if each.mark else 0)
            found = headline(worst.played, worst.mark, worst.loss, game.name) if worst.mark and aloud else ""
            bar.update(task, advance=1, description=translated(found, language))
    return verdicts
