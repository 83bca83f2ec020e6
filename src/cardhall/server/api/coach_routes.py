"""The coach's HTTP routes.

Those under /api/coach have no session: each request brings the record, table or position to work on.
"""

import json
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from cardhall.bots import HUMAN
from cardhall.bots.base import check_turn
from cardhall.bots.expert import with_recent_rounds
from cardhall.coach.history import Ply
from cardhall.coach.positions import EnteredPosition
from cardhall.server.api import coach_jobs, models
from cardhall.server.api.coach_jobs import RecordReader
from cardhall.server.api.coach_sources import GameSource
from cardhall.server.api.dependencies import Language, Newcomer, Registry, SeatedVisit, Secret, limited, named
from cardhall.server.api.limits import COACHING, TABLES
from cardhall.server.api.lineups import checked_seats
from cardhall.server.refusals import Refusal, explained
from cardhall.text.errors import Error, IllegalMove
from cardhall.text.phrases import Phrase

router = APIRouter(dependencies=[limited(COACHING)], responses=models.PROBLEMS)


@router.post("/api/tables/{id}/hint")
async def get_hint(visit: SeatedVisit, registry: Registry) -> dict[str, Any]:
    """Get the best few moves for your seat, with reasons. `number` is the table's move number when you asked."""
    table = visit.room.table
    table.check_coached()
    view, number = with_recent_rounds(table.started_game().view(visit.seat)), table.number
    if not view.over and not view.legal:
        raise IllegalMove("not-your-turn", Phrase("It is not your turn: wait for the others."))
    check_turn(view)
    hint = await registry.coach.quick.run(coach_jobs.hint_for, view, table.setup, visit.language)
    if table.note_hint():  # This is on disk before the hint is sent, and a hint that fails costs nothing.
        visit.room.broadcast()
    return hint | {"number": number}


@router.post("/api/tables/{id}/undo", response_model=models.Snapshot)
async def undo(wanted: models.UndoRequest, visit: SeatedVisit) -> Response:
    """Take back your last choice of this round, and every move after it."""
    visit.room.undo(visit.seat, wanted.number)
    return visit.snapshot()


@router.post("/api/coach/record")
async def open_record(wanted: models.RecordRequest, registry: Registry, language: Language, secret: Secret) -> Any:
    """Get the seats and the finished rounds of a record."""
    return await GameSource(registry, wanted, language, secret).answer(RecordReader.overview)


@router.post("/api/coach/round")
async def open_round(wanted: models.RoundRequest, registry: Registry, language: Language, secret: Secret) -> Any:
    """Get the seat's view and every hand, before each move of a finished round and after its last."""
    return await GameSource(registry, wanted, language, secret).answer(RecordReader.steps, wanted.round)


@router.post(
    "/api/coach/review", response_class=StreamingResponse, responses={200: {"content": {"text/event-stream": {}}}}
)
async def review(
    wanted: models.ReviewRequest, request: Request, registry: Registry, language: Language, secret: Secret
) -> StreamingResponse:
    """Review a seat's play.

    The answer is a stream of server-sent events: `start`, a `verdict` for each decision as it is ready, and `summary`.
    """
    request.app.state.limits.check_reviews(request.scope)
    source = GameSource(registry, wanted, language, secret)
    plies = await source.review(RecordReader.decisions, wanted.round)

    def event(kind: str, fields: dict[str, Any]) -> str:
        return f"data: {json.dumps({'type': kind, **fields})}\n\n"

    async def events() -> AsyncIterator[str]:
        yield event("start", {"decisions": len(plies)})
        verdicts = []
        try:
            with request.app.state.limits.reviewing(request.scope):
                for ply in plies:
                    verdict, answer = await source.review(RecordReader.judged, ply)
                    # Of an unmarked decision, the summary needs only its kind.
                    verdicts.append(verdict if verdict.mark else replace(verdict, why="", moves=()))
                    yield event("verdict", answer)
            summary = await source.review(RecordReader.summary, verdicts, wanted.round)
            if verdicts and source.whole_table and wanted.round is None:
                with suppress(Refusal):  # The review is still worth having.
                    accuracy = 1 - summary["marked"] / summary["decisions"]
                    registry.profiles.keep_accuracy(source.whole_table, verdicts[0].seat, accuracy)
            yield event("summary", summary)
        except Error as error:
            yield event("error", explained(error, language))

    return StreamingResponse(events(), media_type="text/event-stream")


@router.post("/api/coach/judge")
async def judge(wanted: models.JudgeRequest, registry: Registry, language: Language, secret: Secret) -> Any:
    """Get the verdict on another move in place of the one that was made."""
    source = GameSource(registry, wanted, language, secret)
    _, answer = await source.ask(RecordReader.judged, Ply(wanted.round, wanted.place), wanted.move)
    return answer


@router.post("/api/coach/arrange")
async def arrange(wanted: models.ArrangeRequest, registry: Registry, language: Language, secret: Secret) -> Any:
    """Appraise a rack at a moment of a finished round, as the socket's `arrange` does."""
    return await GameSource(registry, wanted, language, secret).answer(
        RecordReader.arranged, Ply(wanted.round, wanted.place), wanted.groups
    )


@router.post("/api/coach/retry", response_model=models.Created, dependencies=[limited(TABLES)])
async def retry(
    wanted: models.RetryRequest, registry: Registry, language: Language, secret: Secret, person: Newcomer
) -> dict[str, Any]:
    """Open a table that plays on from a moment of a finished round, with bots in the other seats."""
    source = GameSource(registry, wanted, language, secret)
    setup, seat, restart = await source.ask(RecordReader.restart, Ply(wanted.round, wanted.place))
    players = [HUMAN if number == seat else wanted.others for number in range(len(setup.seats))]
    seats, seat, token = checked_seats(
        players, setup.game, setup.options, named(person, wanted.name), registry.host_bots
    )
    opening = {"deal": restart.deal, "start": restart.start}
    setup = replace(setup, seats=seats, pace=wanted.pace, opening=opening, deals_of=source.deals_of)
    room = registry.create(setup, restart.moves)
    return {"id": room.table.id, "seat": seat, "token": token}


@router.post("/api/coach/position")
async def advise(wanted: models.PositionRequest, registry: Registry, language: Language) -> dict[str, Any]:
    """Read a position from a real table, and get advice if it is your turn.

    A 422 answer says why the position is impossible, or what it lacks.
    """
    return await registry.coach.quick.run(coach_jobs.advice_on, EnteredPosition(**wanted.model_dump()), language)
