"""`cardhall serve`: the web table."""

import socket
from pathlib import Path
from typing import Annotated

import typer

from cardhall.cli.streams import BAD_INPUT, Mistake, write
from cardhall.core.errors import Error


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="NUMBER", min=0, max=65535, help="0 picks a free one.")] = 8000,
    db: Annotated[
        Path | None, typer.Option(metavar="PATH", help="The SQLite file. By default, in your data folder.")
    ] = None,
    away_after: Annotated[
        float,
        typer.Option(
            metavar="SECONDS", min=0.1, max=86400, help="How long a table waits before a bot plays for someone."
        ),
    ] = 60,
    own_bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="[NAME=]BOT",
            help="Offer a Python file or cmd:PROGRAM as an opponent. It is not sandboxed.",
        ),
    ] = None,
    open_page: Annotated[bool, typer.Option("--open", help="Open the page in your browser.")] = False,
) -> None:
    """Serve the web table."""
    import platformdirs
    import uvicorn

    from cardhall.server.app import LARGEST_REQUEST, create_app
    from cardhall.server.guests import Guests
    from cardhall.server.store import Store

    guests = Guests(own_bots or [])
    listening = _listen(host, port)
    try:
        store = Store(db or platformdirs.user_data_path("cardhall", appauthor=False) / "tables.sqlite")
    except Error as error:
        raise Mistake(str(error), BAD_INPUT) from error
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{listening.getsockname()[1]}"
    write(f"cardhall is at {address} (Ctrl-C stops it)")
    if open_page:
        _open_browser(address)
    # Access logs are off: a table's address is all that a stranger needs to watch it.
    config = uvicorn.Config(
        create_app(store, away_after, guests),
        log_level="warning",
        access_log=False,
        ws_max_size=LARGEST_REQUEST,
        timeout_graceful_shutdown=3,
    )
    uvicorn.Server(config).run([listening])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listening = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # the latter for a host that cannot be encoded
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise Mistake(
            f"Cannot listen on {host}, port {port}: {cause}. Try another --port or --host.", BAD_INPUT
        ) from error
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listening


def _open_browser(address: str) -> None:
    import os
    import sys
    import threading
    import webbrowser

    # Without a display, `webbrowser` would start a text browser in this very terminal.
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
