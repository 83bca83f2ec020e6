"""`cardhall serve`: the web table."""

import ipaddress
import sys
from datetime import tzinfo
from pathlib import Path
from typing import Annotated

import typer

from cardhall.cli.engine import warn_if_interpreted
from cardhall.cli.network import invite_phones, listen, on_every_address, own_address
from cardhall.cli.streams import BAD_INPUT, Mistake, write
from cardhall.text.errors import Error
from cardhall.text.reading import find_name, quoted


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
    bot_games: Annotated[
        list[str] | None, typer.Option(metavar="NAME=GAME,GAME", help="Offer that bot only in these games.")
    ] = None,
    bot_seats: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many seats such bots play at once. Each takes a process.")
    ] = 32,
    proxies: Annotated[
        list[str] | None,
        typer.Option("--trusted-proxy", metavar="ADDRESS", help="Believe this proxy's X-Forwarded-For."),
    ] = None,
    limits: Annotated[
        float, typer.Option(metavar="FACTOR", min=0, help="Scales what one address may ask; 0 lifts the limits.")
    ] = 1,
    keep_days: Annotated[
        float | None, typer.Option(metavar="DAYS", min=1, help="Delete tables that stand still this long.")
    ] = None,
    time_zone: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Where midnight brings new deals, as in Europe/Istanbul. By default, here."),
    ] = None,
    open_page: Annotated[bool, typer.Option("--open", help="Open the page in your browser.")] = False,
) -> None:
    """Serve the web table."""
    import uvicorn

    from cardhall.server.api.limits import Limits
    from cardhall.server.api.middleware import LARGEST_REQUEST
    from cardhall.server.app import create_app
    from cardhall.server.capacity import raise_capacity
    from cardhall.server.socket_protocol import SocketProtocol
    from cardhall.server.storage.database import usual_path
    from cardhall.server.storage.store import Store
    from cardhall.server.workers.host_bots import HostBots

    for proxy in proxies or []:
        try:
            ipaddress.ip_network(proxy)
        except ValueError:
            raise Mistake(f"--trusted-proxy cannot be {quoted(proxy)}: give an address, such as 127.0.0.1.") from None
    zone = None if time_zone is None else _zone_named(time_zone)
    host_bots = HostBots(own_bots or [], bot_games or [], bot_seats)
    listening = listen(host, port)
    try:
        store = Store(db or usual_path())
    except Error as error:
        raise Mistake(str(error), BAD_INPUT) from error
    address = own_address(host, listening[0])
    write(f"cardhall is at {address} (Ctrl-C stops it)")
    if on_every_address(listening[0]):
        invite_phones(listening[0].getsockname()[1])
    warn_if_interpreted()
    if open_page:
        _open_browser(address)
    # Access logs are off: a table's address is all that a stranger needs to watch it.
    config = uvicorn.Config(
        create_app(store, away_after, host_bots, Limits(limits), keep_days, zone),
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies or [],
        server_header=False,
        http="h11",  # The other parser would leave a reference cycle behind each socket.
        ws=SocketProtocol,
        ws_per_message_deflate=False,  # Compression would take more memory than all else, and a state is only a few kB.
        log_level="warning",
        access_log=False,
        ws_max_size=LARGEST_REQUEST,
        timeout_graceful_shutdown=3,
    )
    raise_capacity()
    uvicorn.Server(config).run(listening)


def _zone_named(name: str) -> tzinfo:
    import difflib
    import zoneinfo

    known = sorted(zoneinfo.available_timezones())
    if not known:
        raise Mistake("This computer has no list of time zones: run pip install tzdata, or leave out --time-zone.")
    if found := find_name(name, known):
        return zoneinfo.ZoneInfo(found)
    by_city = {zone.rpartition("/")[2].lower(): zone for zone in known}
    near = difflib.get_close_matches(name[-100:].rpartition("/")[2].lower(), by_city, n=1, cutoff=0.8)
    example = by_city[near[0]] if near else "Europe/Istanbul or UTC"
    raise Mistake(f"--time-zone cannot be {quoted(name)}: give a zone's name, such as {example}.")


def _open_browser(address: str) -> None:
    import os
    import threading
    import webbrowser

    # Without a display, `webbrowser` would start a text browser in this very terminal.
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
