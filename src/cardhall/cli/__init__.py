"""The `cardhall` command. The subcommand NAME is the function `NAME` in the module `NAME.py`."""

import signal
import sys

COMMANDS = (
    "serve",
    "play",
    "arena",
    "train",
    "debug",
    "connect",
    "review",
    "advise",
    "rules",
    "verify",
    "rack",
    "backup",
    "remove_name",
)


def main() -> None:
    try:
        from cardhall.cli.app import run  # here, so that Ctrl-C is quiet while Typer loads

        status = run(COMMANDS, sys.argv[1:])
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    sys.exit(status)
