"""`cardhall remove-name`: take a name off the server."""

from pathlib import Path
from typing import Annotated

import typer

from cardhall.cli.parameters import AsJson
from cardhall.cli.streams import BAD_INPUT, Mistake, write, write_json
from cardhall.text.errors import Error
from cardhall.text.phrases import counted
from cardhall.text.reading import quoted


def remove_name(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Its case, accents and punctuation do not matter.")],
    db: Annotated[Path | None, typer.Option(metavar="PATH", help="The server's database, as serve takes it.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Let the name be taken again.")] = False,
    as_json: AsJson = False,
) -> None:
    """Take a name from the server's players, tables and lists, even while it is serving."""
    from cardhall.server.storage import removed_names
    from cardhall.server.storage.database import usual_path
    from cardhall.server.tables.names import folded

    if not folded(name):
        raise Mistake("That name is empty: give it as it is shown, in quotes.")
    try:
        if undo:
            if not removed_names.allow(db or usual_path(), folded(name)):
                raise Mistake(f"{quoted(name)} has not been removed: check its spelling.", BAD_INPUT)
            report, text = {}, "may be taken again."
        else:
            removal = removed_names.remove(db or usual_path(), name, folded)
            report = {"players": len(removal.players), "tables": len(removal.tables)}
            players = counted(len(removal.players), "{count} player", "{count} players")
            tables = counted(len(removal.tables), "{count} table", "{count} tables")
            text = f"is removed from {players} and {tables}, and nobody can take it again."
    except Error as error:
        raise Mistake(str(error), BAD_INPUT) from error
    if as_json:
        write_json({"name": name, **report})
    else:
        write(f"{quoted(name)} {text}")
