"""What the routes have in common: the registry, the language, the room, and who is calling."""

from http import HTTPStatus
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Header, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from cardhall.server.api.limits import Rate
from cardhall.server.refusals import Refusal, conflict
from cardhall.server.storage.seats import Caller
from cardhall.server.tables import names
from cardhall.server.tables.registry import TableRegistry, wrong_token
from cardhall.server.tables.room import Room
from cardhall.text.catalogues import pick_language
from cardhall.text.phrases import Phrase, reworded


async def _registry(request: Request) -> TableRegistry:
    registry: TableRegistry = request.app.state.registry
    return registry


async def _language(accept_language: Annotated[str | None, Header()] = None) -> str:
    return pick_language(accept_language)


Registry = Annotated[TableRegistry, Depends(_registry)]
Language = Annotated[str, Depends(_language)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def limited(rate: Rate) -> Any:
    """Return a dependency that counts each call of a route against the caller's address."""

    async def spend(request: Request) -> None:
        request.app.state.limits.spend(request.scope, rate)

    return Depends(spend)


async def _secret(bearer: Bearer) -> str | None:
    return bearer.credentials if bearer else None


Secret = Annotated[str | None, Depends(_secret)]


async def _room(id: str, registry: Registry, secret: Secret) -> Room:
    return registry.room_for(id, secret)


CurrentRoom = Annotated[Room, Depends(_room)]


async def _newcomer(registry: Registry, bearer: Bearer) -> Caller:
    """Return the player whose key the request carries, or a stranger.

    A program may send a seat's token with every request, so anything that is not a key is ignored.
    """
    return (bearer and registry.players.find(bearer.credentials)) or Caller()


Newcomer = Annotated[Caller, Depends(_newcomer)]


def named(person: Caller, name: str) -> Caller:
    """Return a person with the name that they asked for, or else with their player's."""
    return person._replace(name=names.cleaned(name) or person.name)


async def _player(bearer: Bearer, person: Newcomer) -> Caller:
    if bearer is None:
        raise Refusal(
            HTTPStatus.UNAUTHORIZED,
            "no-token",
            reworded(
                Phrase("Send your player's key as Authorization: Bearer."),
                Phrase("The server does not know who you are: reload the page."),
            ),
        )
    if not person.is_player:
        message = reworded(
            Phrase("This server does not know that key: check the link, or start as a new player."),
            Phrase("This server does not know that player: check the link, or start as a new player."),
        )
        raise Refusal(HTTPStatus.FORBIDDEN, "wrong-key", message)
    return person


Player = Annotated[Caller, Depends(_player)]


class Visit(NamedTuple):
    """One request about one table. Seats can change while a route waits, so the caller's is looked up at each use."""

    room: Room
    caller: Caller
    language: str
    most_rounds: int | None

    @property
    def held(self) -> int:
        """The seat that the caller holds."""
        if not self.caller.proof:
            raise _no_token()
        seat = self.room.table.setup.seat_of(self.caller)
        if seat is None:
            raise wrong_token()
        return seat

    @property
    def seat(self) -> int:
        """The seat that the caller holds and may play now."""
        seat = self.room.table.dealt_in(self.held)
        if seat is None:
            raise conflict("not-dealt-in", Phrase("You are dealt in at the next round: wait for it."))
        return seat

    def snapshot(self) -> Response:
        body = self.room.snapshots.snapshot(self.caller, self.language, self.room.presence(), self.most_rounds)
        return Response(body, media_type="application/json")


async def _visit(
    request: Request,
    room: CurrentRoom,
    registry: Registry,
    bearer: Bearer,
    language: Language,
    rounds: Annotated[int | None, Query(ge=0, description="At most so many of the latest finished rounds.")] = None,
) -> Visit:
    if bearer is None and "authorization" in request.headers:
        raise _no_token()
    caller = registry.identify(room, bearer.credentials if bearer else None)
    room.seen(caller)
    await room.snapshots.catch_up(rounds)
    return Visit(room, caller, language, rounds)


CurrentVisit = Annotated[Visit, Depends(_visit)]


async def _seated_visit(visit: CurrentVisit) -> Visit:
    _ = visit.held  # A caller without a seat is refused before the request's body is looked at.
    return visit


SeatedVisit = Annotated[Visit, Depends(_seated_visit)]


def _no_token() -> Refusal:
    return Refusal(
        HTTPStatus.UNAUTHORIZED,
        "no-token",
        reworded(
            Phrase("Send your seat's token as Authorization: Bearer."),
            Phrase("You have no seat at this table: take one, or watch."),
        ),
    )
