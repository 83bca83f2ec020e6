"""The HTTP routes for players. A player is a name and a secret key."""

from typing import Any

import segno
from fastapi import APIRouter, Request, Response

from cardhall.server.api import models
from cardhall.server.api.dependencies import Bearer, Language, Player, Registry, limited
from cardhall.server.api.limits import PLAYERS, QR_CODES
from cardhall.server.api.profile_routes import shown_rating
from cardhall.server.tables import messages, seating

MOST_TABLES = 500
_COOKIE_PATH = "/api/me/cookie"
_COOKIE_AGE = 400 * 86_400  # Browsers keep no cookie for longer.

router = APIRouter(responses=models.PROBLEMS)


@router.post("/api/players", dependencies=[limited(PLAYERS)])
async def create_player(registry: Registry, wanted: models.Name | None = None) -> models.Key:
    """Make a player. The key is shown once, and only its hash is stored."""
    return models.Key(key=registry.players.create(registry.accounts.checked_name(wanted.name) if wanted else ""))


@router.get("/api/me")
async def get_player(player: Player, registry: Registry, language: Language) -> dict[str, Any]:
    """Get your name, your tables with your seat at each, and your games played, wins and rating in each game."""
    seats = registry.players.seats(player, MOST_TABLES)
    listings = registry.store.listings(list(seats))
    return {
        "name": player.name,
        "tables": [
            messages.listing(id, found, language) | {"seat": seats[id], "rated": seats[id] in found.setup.at_stake}
            for id, found in listings.items()
        ],
        "stats": {game: results._asdict() for game, results in registry.players.results(player).items()},
        "ratings": {game: shown_rating(rating) for game, rating in registry.profiles.ratings(player).items()},
    }


@router.post("/api/me")
async def rename_player(wanted: models.Name, player: Player, registry: Registry, language: Language) -> dict[str, Any]:
    """Change your name, also at your tables."""
    player = player._replace(name=registry.accounts.checked_name(wanted.name))
    await registry.accounts.rename(player)
    return await get_player(player, registry, language)


@router.post("/api/me/seats")
async def claim_seats(wanted: models.Tokens, player: Player, registry: Registry, language: Language) -> dict[str, Any]:
    """Tie the seats of these tokens to your player. A token that holds no seat is ignored."""
    registry.edit_setups(wanted.tokens, lambda id, setup: seating.claimed(setup, player, wanted.tokens[id]))
    return await get_player(player, registry, language)


@router.post("/api/me/delete")
async def delete_player(request: Request, response: Response, player: Player, registry: Registry) -> dict[str, bool]:
    """Delete your player for good. You leave your unfinished games, and the finished ones stay without your name."""
    await registry.accounts.delete(player)
    response.delete_cookie(_cookie_name(request), _COOKIE_PATH)
    return {"deleted": True}


def _cookie_name(request: Request) -> str:
    return f"cardhall-{request.url.port or request.url.scheme}"  # Servers on different ports share their cookies.


@router.post(_COOKIE_PATH)
async def keep_key(request: Request, response: Response, bearer: Bearer, registry: Registry) -> dict[str, str | None]:
    """Keep your key in a cookie, or without a key, get the one that the cookie holds.

    Safari clears a site's storage after seven idle days, but it keeps a cookie that the server set. The cookie is sent
    to this route alone, and it authorises nothing.
    """
    name = _cookie_name(request)
    key = bearer.credentials if bearer else request.cookies.get(name)
    if key is None or registry.players.find(key) is None:
        return {"key": None}
    secure = request.url.scheme == "https"
    response.set_cookie(name, key, _COOKIE_AGE, path=_COOKIE_PATH, secure=secure, httponly=True, samesite="strict")
    return {"key": key}


@router.post("/api/qr", dependencies=[limited(QR_CODES)])
async def make_qr_code(wanted: models.Link) -> dict[str, list[str]]:
    """Get the QR code of a link, as rows of 0 and 1. The link is in the body, since it may hold a key."""
    return {"rows": ["".join(map(str, row)) for row in segno.make_qr(wanted.link, mask=0).matrix]}
