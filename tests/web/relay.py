"""One person's network: a TCP relay on loopback, between a browser and a test's server, that can be made to fail."""

import asyncio
from contextlib import suppress
from threading import Thread
from urllib.parse import urlsplit

NETWORK_ERRORS = ("WebSocket connection", "net::ERR_")  # what a browser logs about a broken network


class _Connection:
    def __init__(self, browser):
        self.ends = [browser]
        self.deaf = set()  # the directions in which all is lost

    def reset(self):
        for end in self.ends:
            end.transport.abort()


class Relay:
    """Stands in for a `Server`, at an address of its own."""

    def __init__(self, server):
        self.http = server.http
        self.delay = 0.0
        """Seconds that data takes in each direction."""
        self.resets_dead = True
        """Whether a request on a dead kept-alive connection is reset, as a server would. If not, it is swallowed."""
        self._target = urlsplit(server.url)
        self._connections = set()
        self._refusing = False
        self._deaf = set()
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"

    def cut(self):
        """Break every connection, and each new one, so that both ends know at once."""
        self._run(self._set(refusing=True, deaf=set()))

    def stall(self, *, replies_only=False):
        """Lose all data without a word. A connection that meets this stays dead, as after a change of address."""
        self._run(self._set(refusing=False, deaf={"down"} if replies_only else {"up", "down"}))

    def restore(self):
        """Let new connections work."""
        self._run(self._set(refusing=False, deaf=set()))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        self._run(self._finish())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)

    async def _set(self, refusing, deaf):
        self._refusing, self._deaf = refusing, deaf
        for connection in self._connections:
            connection.deaf |= deaf
            if refusing:
                connection.reset()

    async def _finish(self):
        self._listener.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _serve(self, from_browser, to_browser):
        connection = _Connection(to_browser)
        connection.deaf |= self._deaf
        self._connections.add(connection)
        try:
            with suppress(OSError, asyncio.CancelledError):
                if self._refusing:
                    return
                from_server, to_server = await asyncio.open_connection(self._target.hostname, self._target.port)
                connection.ends.append(to_server)
                await asyncio.gather(
                    self._carry(connection, "up", from_browser, to_server),
                    self._carry(connection, "down", from_server, to_browser),
                )
        finally:
            connection.reset()
            self._connections.discard(connection)

    async def _carry(self, connection, direction, reader, writer):
        """Pass data on in order, each piece after the delay. An empty piece is the end."""
        on_the_way = asyncio.Queue()

        async def deliver():
            while True:
                due, data = await on_the_way.get()
                await asyncio.sleep(due - self._loop.time())
                if direction not in connection.deaf and not writer.is_closing():
                    writer.write(data) if data else writer.close()
                if not data:
                    return

        delivering = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                if self.resets_dead and connection.deaf and not self._deaf and data.startswith((b"GET /", b"POST /")):
                    connection.reset()
                on_the_way.put_nowait((self._loop.time() + self.delay, data))
        on_the_way.put_nowait((self._loop.time() + self.delay, b""))
        await delivering
