"""The WebSocket through which the page follows a table. docs/server.md describes its messages."""

import asyncio
from contextlib import suppress
from http import HTTPStatus
from time import monotonic
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from fastapi.responses import JSONResponse
from pydantic import ValidationError

from cardhall import games
from cardhall.server.api import models
from cardhall.server.api.limits import Bucket, too_fast
from cardhall.server.api.origins import foreign_page
from cardhall.server.refusals import Refusal, explained, invalid, malformed
from cardhall.server.tables import seating
from cardhall.server.tables.outbox import Outbox
from cardhall.server.tables.registry import TableRegistry
from cardhall.server.tables.room import Room
from cardhall.server.tables.subscriber import Subscriber
from cardhall.text.catalogues import ENGLISH, pick_language
from cardhall.text.errors import Error
from cardhall.text.phrases import Phrase
from cardhall.text.plain import plain

_HELLO_WAIT = 10.0  # seconds
_REMARK_PAUSE = 1.5

router = APIRouter()


@router.websocket("/api/tables/{id}/socket")
async def table_socket(socket: WebSocket, id: str) -> None:
    """Accept a socket, check its `hello`, and serve it until it closes."""
    if refusal := foreign_page(socket.headers):
        await socket.send_denial_response(JSONResponse(explained(refusal, ENGLISH), refusal.status))
        return
    await socket.accept()
    language, at_table = ENGLISH, False
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            hello = await asyncio.wait_for(_receive(socket), _HELLO_WAIT)
            if not isinstance(hello, models.HelloMessage):
                raise malformed("type", "the first message must be hello")
            language, at_table = pick_language(hello.language), hello.wording == "table"
            registry: TableRegistry = socket.app.state.registry
            room = registry.room_for(id, hello.token)
            caller = registry.identify(room, hello.token)
            room.check_capacity(caller)
        except Error as error:
            await socket.send_json({"type": "error", **explained(error, language, at_table=at_table)})
            await socket.close(status.WS_1008_POLICY_VIOLATION)
            return
        skipped = 0 if hello.rounds is None else max(len(room.table.finished) - hello.rounds, 0)
        subscriber = Subscriber(Outbox(socket), caller, language, skipped)
        room.seen(caller)  # This keeps the room in memory meanwhile.
        await subscriber.encoder.catch_up(room.table, room.presence())
        await Connection(socket, room, subscriber, socket.app.state.limits.for_a_socket(), at_table).run()


async def _receive(socket: WebSocket, bucket: Bucket | None = None) -> models.Incoming:
    """Read and check the next message. `bucket` limits the rate of messages."""
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    if bucket and not bucket.take():
        raise too_fast()
    try:
        return models.INCOMING.validate_json(frame.get("text") or frame.get("bytes") or "")
    except ValidationError as error:
        raise invalid(error.errors()[0]) from None


class Connection:
    """Reads one socket's messages and applies them to its room."""

    def __init__(self, socket: WebSocket, room: Room, subscriber: Subscriber, bucket: Bucket, at_table: bool) -> None:
        self._at_table = at_table
        self._bucket = bucket
        self._socket = socket
        self._room = room
        self._subscriber = subscriber
        self._quiet_until = 0.0

    async def run(self) -> None:
        """Serve the socket until it closes or falls too far behind."""
        self._room.subscribe(self._subscriber)
        tasks = [asyncio.create_task(self._read()), self._subscriber.outbox.dropped]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
        finally:
            for task in tasks:
                task.cancel()
            self._subscriber.outbox.close()
            self._room.unsubscribe(self._subscriber)

    async def _read(self) -> None:
        while True:
            try:
                await self._answer(await _receive(self._socket, self._bucket))
            except WebSocketDisconnect:  # A task that ended with an error would keep this connection in a cycle.
                return
            except Error as error:
                problem = explained(error, self._subscriber.language, at_table=self._at_table)
                self._subscriber.send({"type": "error", **problem})

    async def _answer(self, message: models.Incoming) -> None:
        room, seat = self._room, self._subscriber.seat
        if message.type == "ping":
            self._subscriber.send({"type": "pong"})
            return
        if seat is None:
            raise Refusal(HTTPStatus.FORBIDDEN, "spectator", Phrase("You are watching: take a seat to play."))
        match message:
            case models.MovesMessage():
                await room.play(seat, message.number, message.moves, message.stand_in)
            case models.SaltMessage():
                room.add_salt(seat, message.round, bytes.fromhex(message.salt))
            case models.UndoMessage():
                room.undo(seat, message.number)
            case models.SitMessage():
                room.table.check_waiting()
                room.swap(seat, seating.vacancy(room.table.setup, message.seat))
            case models.SayMessage():
                self._send_remark(seat, message.remark)
            case models.ArrangeMessage():
                self._subscriber.send(self._arranged(seat, message.groups))
            case models.SignalMessage(type="play_out"):
                room.play_out(seat)
            case models.SignalMessage():
                room.start()
            case models.HelloMessage():
                raise malformed("type", "hello comes only once")

    def _send_remark(self, seat: int, remark: str) -> None:
        if monotonic() >= self._quiet_until:
            self._quiet_until = monotonic() + _REMARK_PAUSE
            for subscriber in self._room.subscribers:
                subscriber.send({"type": "said", "seat": seat, "remark": remark})

    def _arranged(self, seat: int, groups: list[list[str]]) -> dict[str, Any]:
        game = self._room.table.started_game()
        appraisal = games.find(game.name).views.appraise(game.view(seat), groups)
        if appraisal is None:
            raise malformed("type", "this game has no rack to arrange")
        return {"type": "arranged", **plain(appraisal)}
