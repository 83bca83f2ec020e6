"""Builds the service worker's script, with the offline page inside it.

The page needs no other file, so the browser caches nothing for it. When any part of it changes, so does the script,
and the browser then installs the new one by itself.
"""

import json
from pathlib import Path
from string import Template
from urllib.parse import quote

from cardhall.text.catalogues import LANGUAGES, translated
from cardhall.text.phrases import Phrase

# The text for each element of the offline page.
_WORDS = {
    "h1": Phrase("No connection"),
    "p": Phrase("cardhall cannot reach its server. Your games are safe, and this page will carry on once it can."),
    "button": Phrase("Try again"),
}


def worker_script(web: Path) -> bytes:
    def read(name: str) -> str:
        return (web / name).read_text(encoding="utf-8")

    words = {language: {part: translated(text, language) for part, text in _WORDS.items()} for language in LANGUAGES}
    page = Template(read("offline/page.html")).substitute(
        icon=f"data:image/svg+xml,{quote(read('icon.svg'))}",
        style=read("css/base.css") + read("offline/page.css"),
        words=json.dumps(words),
        script=read("offline/page.js"),
    )
    return f"self.OFFLINE_PAGE = {json.dumps(page)};\n{read('service-worker.js')}".encode()
