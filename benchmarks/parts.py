"""Runs the parts of a benchmark that its command line names, or all of them."""

import sys
from collections.abc import Callable

import cardhall


def run_parts(usage: str | None, *parts: Callable[[], bool]) -> int:
    """Each part prints its table and says whether its targets are met. Returns the exit status."""
    by_name = {part.__name__: part for part in parts}
    if not cardhall.COMPILED or not set(sys.argv[1:]) <= set(by_name):
        sys.exit(usage if cardhall.COMPILED else "The engine is not compiled: run `make bench`.")
    missed = []
    for name in sys.argv[1:] or by_name:
        if not by_name[name]():
            missed.append(name)
        print()
    print(f"Targets missed: {', '.join(missed)}." if missed else "Every target is met.")
    return bool(missed)
