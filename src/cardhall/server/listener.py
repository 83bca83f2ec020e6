"""One socket's end of a table."""

import asyncio
from collections import deque
from typing import Any

from pydantic_core import to_json

from cardhall.server.messages import Teller

LONGEST_BACKLOG = 4_000_000  # bytes; bots that never pause can send a whole game of Okey at once


class Listener:
    def __init__(self, seat: int | None, language: str) -> None:
        self.seat = seat
        self.language = language
        self.teller = Teller(language)
        self.dropped = asyncio.get_running_loop().create_future()
        """Done once it has fallen too far behind."""
        self._waiting: deque[bytes] = deque()
        self._backlog = 0
        self._news = asyncio.Event()

    def send(self, message: dict[str, Any]) -> None:
        if self.dropped.done():
            return
        self._waiting.append(text := to_json(message))
        self._backlog += len(text)
        self._news.set()
        if self._backlog > LONGEST_BACKLOG:
            self._waiting.clear()
            self.dropped.set_result(None)

    async def next_text(self) -> str:
        while not self._waiting:
            self._news.clear()
            await self._news.wait()
        self._backlog -= len(self._waiting[0])
        return self._waiting.popleft().decode()
