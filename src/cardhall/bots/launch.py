"""Starting a user's bot, here or, from the files that it brings, on another machine."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardhall.bots.external import ExternalBot
from cardhall.bots.program import PREFIX, ProgramBot, command_words
from cardhall.bots.python_file import FileBot
from cardhall.core.errors import BadOption
from cardhall.core.reading import quoted


def external_bot(spec: str, seed: int | None, move_time: float, folder: Path | None = None) -> ExternalBot:
    """With `folder`, the bot's own files are those that `files_of` named, unpacked there."""
    if not isinstance(move_time, int | float) or not move_time > 0:
        raise BadOption("bad-value", f"The time for a move cannot be {quoted(move_time)}: give some seconds.")
    if not spec.startswith(PREFIX):
        return FileBot(spec, folder / Path(spec).name if folder else Path(spec).expanduser(), seed, move_time)
    words = command_words(spec)
    if folder:
        words = [str(shipped) if (shipped := folder / Path(word).name).is_file() else word for word in words]
    return ProgramBot(spec, words, seed, move_time)


def files_of(spec: str) -> list[Path]:
    """A Python bot's file and the modules beside it that it imports, or the files that a command names."""
    if spec.startswith(PREFIX):
        return [Path(word) for word in command_words(spec) if _is_own_file(word)]
    files = [Path(spec).expanduser()]
    for file in files:  # it grows as it is read
        beside = (file.with_name(f"{module}.py") for module in _imports(file))
        files += [module for module in dict.fromkeys(beside) if module.is_file() and module not in files]
    return files


def _is_own_file(word: str) -> bool:
    """An interpreter given by its whole path belongs to its machine, and is no part of the bot."""
    with suppress(OSError):
        return Path(word).is_file() and not (Path(word).is_absolute() and Path(word).parent.name in ("bin", "Scripts"))
    return False


def _imports(file: Path) -> Iterator[str]:
    with suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield node.module
