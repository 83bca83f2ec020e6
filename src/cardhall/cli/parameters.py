"""The parameters that commands share, and how their values are read."""

import locale
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import cardhall
from cardhall.cli.streams import BAD_INPUT, Mistake, speak
from cardhall.engine.options import Options
from cardhall.engine.spec import AnySpec
from cardhall.text.catalogues import LANGUAGES, pick_language
from cardhall.text.phrases import Phrase, either
from cardhall.text.reading import fold, quoted

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

WILD_MARK = "*"

GameName = Annotated[
    str | None, typer.Argument(metavar="GAME", help=f"One of {', '.join(cardhall.GAMES)}.", show_default=False)
]
Settings = Annotated[
    list[str] | None,
    typer.Option("-o", "--option", metavar="NAME=VALUE", help="A house rule. 'cardhall rules GAME' lists them."),
]
Preset = Annotated[str | None, typer.Option(metavar="NAME", help="A named set of house rules, which -o overrides.")]
Seed = Annotated[int | None, typer.Option(metavar="NUMBER", help="Repeat the same deals and the same bots' choices.")]
Language = Annotated[str | None, typer.Option(metavar="CODE", help="The language: en or tr. By default, the system's.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def read_settings(spec: AnySpec, settings: Sequence[str]) -> Options:
    """Return the options that `-o name=value` gives."""
    options = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        option = spec.rules.option_set.find(name)
        if not equals:
            names = {"text": quoted(setting), "name": option.name, "values": option.values}
            raise Mistake(Phrase("-o {text} has no value: write -o {name}=VALUE, with {values}.", **names))
        options[option.name] = option.read(value)
    return options


def without_wild_marks(words: Sequence[str]) -> str:
    """Join pieces into one text, without the mark that our own output puts on the okey, since they may be copied."""
    return " ".join(words).replace(WILD_MARK, "")


def is_collection(path: Path) -> bool:
    """Return whether a path is a folder of records, or a ZIP file of them such as a server gives its players."""
    return path.is_dir() or path.suffix.lower() == ".zip"


def records_in(path: Path) -> "list[Traversable]":
    """Return the records of a folder or a ZIP file, by name. If there is none to read, raise `BadRecord`."""
    import zipfile

    try:
        found: list[Traversable] = list(path.iterdir() if path.is_dir() else zipfile.Path(path).iterdir())
    except (OSError, NotImplementedError, zipfile.BadZipFile) as error:
        raise _unreadable(error) from error
    if records := sorted((each for each in found if each.name.endswith(".toml")), key=lambda each: each.name):
        return records
    message = Phrase("It has no record: give a folder or a ZIP file of .toml records.")
    raise cardhall.BadRecord("unreadable-file", message)


def _unreadable(error: Exception) -> cardhall.BadRecord:
    cause = getattr(error, "strerror", None) or error
    return cardhall.BadRecord("unreadable-file", Phrase("Cannot read it ({cause}): check the path.", cause=cause))


def read_record(path: "Traversable") -> bytes:
    """Return a file's bytes, or just enough of a huge one for `cardhall.load` to refuse it."""
    import zipfile
    import zlib

    from cardhall.records.reading import LARGEST_RECORD

    try:
        with path.open("rb") as file:
            return file.read(LARGEST_RECORD + 1)
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:  # A ZIP file has many faults.
        raise _unreadable(error) from error


def load_file(path: "Traversable") -> tuple[cardhall.Game, bytes]:
    try:
        record = read_record(path)
        return cardhall.load(record), record
    except cardhall.Error as error:
        raise Mistake(Phrase("{place}: {cause}", place=path, cause=error.message), BAD_INPUT) from error


def read_language(code: str | None) -> str:
    """Return the language that was asked for, or else the system's. The command's errors are in it from now on."""
    if code is None:
        language = pick_language(os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0])
    elif (language := fold(code)) not in LANGUAGES:
        raise Mistake(f"There is no language {quoted(code)}: choose {either(LANGUAGES)}.")
    speak(language)
    return language
