"""Files that cardhall writes for people to keep."""

import os
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path


def write_whole(path: Path, text: str, mode: int = 0o666) -> None:
    """Whatever stops the program, the file is the old one or the new one."""
    path = path.resolve()  # a link stays a link
    draft = path.with_name(f".cardhall-{os.urandom(6).hex()}.partial")
    try:
        draft.touch(mode, exist_ok=False)
        with draft.open("wb") as file:
            file.write(text.encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def html_page(package: str, title: str, parts: Iterable[str], language: str) -> str:
    """A page that needs no other file, in the style of the package's `report.css`. Its texts are already escaped."""
    style = (files(package) / "report.css").read_text(encoding="utf-8")
    return (
        f"<!doctype html>\n<html lang={language}><meta charset=utf-8>"
        '<meta name=viewport content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{style}</style>\n<main>{''.join(parts)}</main></html>\n"
    )
