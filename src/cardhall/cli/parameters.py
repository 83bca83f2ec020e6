"""The parameters that commands share, and how their values are read."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

import cardhall
from cardhall.cli.streams import Mistake
from cardhall.core.options import Options, find_option
from cardhall.core.reading import quoted
from cardhall.core.spec import AnySpec

GameName = Annotated[
    str | None, typer.Argument(metavar="GAME", help=f"One of {', '.join(cardhall.GAMES)}.", show_default=False)
]
Settings = Annotated[
    list[str] | None,
    typer.Option("-o", "--option", metavar="NAME=VALUE", help="A house rule. 'cardhall rules GAME' lists them."),
]
Preset = Annotated[str | None, typer.Option(metavar="NAME", help="A named set of house rules, which -o overrides.")]
Seed = Annotated[int | None, typer.Option(metavar="NUMBER", help="Repeat the same deals and the same bots' choices.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def read_settings(spec: AnySpec, settings: Sequence[str]) -> Options:
    """The options that `-o name=value` gives."""
    options = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        option = find_option(name, spec.options)
        if not equals:
            raise Mistake(f"-o {quoted(setting)} has no value: write -o {option.name}=VALUE, with {option.values}.")
        options[option.name] = option.read(value)
    return options


def read_record(path: Path) -> bytes:
    """A file's bytes, or just enough of a huge one for `cardhall.load` to refuse it."""
    from cardhall.record import LARGEST_RECORD

    try:
        with path.open("rb") as file:
            return file.read(LARGEST_RECORD + 1)
    except OSError as error:
        raise cardhall.BadRecord("unreadable-file", f"Cannot read it ({error.strerror}): check the path.") from error
