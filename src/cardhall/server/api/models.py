"""The Pydantic models that check requests and socket messages, and describe answers for OpenAPI."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from cardhall.server.storage.shuffles import SALT_SIZE

Text = Annotated[str, Field(max_length=200)]
Count = Annotated[int, Field(ge=0, le=2**31, strict=True)]
Groups = Annotated[list[Annotated[list[Text], Field(max_length=32)]], Field(max_length=32)]
Remark = Literal["hello", "good-luck", "well-played", "thanks", "oops", "one-moment", "good-game"]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewTable(Request):
    game: Text
    options: dict[Text, Any] = {}
    preset: Text | None = None
    seats: list[Text] | None = Field(
        None, max_length=16, description="`human` or a built-in bot for each seat. By default, you and then `others`."
    )
    others: Text = Field("club", description="Who sits in the other seats, if `seats` is left out.")
    partner: Text | None = Field(None, description="Who sits opposite you instead, in a game of partners.")
    stand_in: Text = Field("club", description="The bot for empty seats, and for a person who is away.")
    pace: float = Field(1, ge=0, le=10, description="Scales the pause before a bot's move.")
    name: Text = ""
    coaching: bool = Field(False, description="Allow hints and undo although several people play.")
    wait: bool = Field(False, description="Deal only on `start`, or once every seat is taken and has sent a salt.")
    clock: float | None = Field(None, ge=5, le=86_400, description="Seconds for a move. Then the stand-in makes it.")
    listed: bool = Field(False, description="Show the table in the lobby. It then has a clock, by default of 30 s.")


class Join(Request):
    name: Text = ""
    seat: Count | None = None
    bot: bool = Field(default=False, description="Show everybody that a program plays this seat.")


class Admit(Request):
    request: Text = Field(description="The `id` of one of `table.requests`.")
    allow: bool = True


class OneSeat(Request):
    seat: Count


class Swap(Request):
    seats: list[Count] = Field(min_length=2, max_length=2)


class Name(Request):
    name: Text = ""


class Tokens(Request):
    tokens: dict[Text, Text] = Field(max_length=200, description="A seat's token for each table's id.")


class Link(Request):
    link: str = Field(pattern="^[!-~]{1,300}$")


class MoveRequest(Request):
    move: Text
    number: Count = Field(description="How many moves have been made at the table.")
    stand_in: bool = Field(False, description="For a bot's seat: mark the move as not the bot's own.")


class UndoRequest(Request):
    number: Count


class RecordRequest(Request):
    record: str | None = Field(None, description="A record's text. Only its finished rounds are used.")
    table: Text | None = Field(None, description="A table's id, in place of `record`.")
    rounds: int | None = Field(None, ge=1, strict=True, description="Only the table's first so many finished rounds.")
    seat: Count | None = Field(None, description="By default, the first person that the record's notes name.")


class ReviewRequest(RecordRequest):
    round: Count | None = Field(None, description="Only this round.")


class RoundRequest(RecordRequest):
    round: Count


class MomentRequest(RoundRequest):
    place: Count = Field(description="How many moves of the round have been made.")


class JudgeRequest(MomentRequest):
    move: Text


class ArrangeRequest(MomentRequest):
    groups: Groups


class RetryRequest(MomentRequest):
    name: Text = ""
    others: Text = "expert"
    pace: float = Field(1, ge=0, le=10)


class PositionRequest(Request):
    game: Text
    options: dict[Text, Any] = {}
    seat: Count = 0
    dealer: Count | None = None
    start: dict[Text, Any] = {}
    hand: Text = ""
    turned: Text = ""
    moves: list[Text] = Field([], max_length=300)
    line: str = Field("", max_length=2000)
    opened: list[Literal["melds", "pairs"] | None] = Field([], max_length=4)
    trump: Text = ""
    arrived: Text = ""
    first: Count | None = None
    trick: Text | None = None
    gone: Text = ""
    bids: list[Count | None] = Field([], max_length=8)
    counts: list[Count | None] = Field([], max_length=8)
    maker: Count | None = None
    alone: bool = False
    dealt: Count | None = None
    offered: Text = ""
    piles: list[Text] = Field([], max_length=4)
    stock: Count | None = None
    melds: list[Text] = Field([], max_length=53)


class SaltRequest(Request):
    round: Count
    salt: str = Field(pattern=f"^[0-9a-f]{{{2 * SALT_SIZE}}}$")


class TableIds(Request):
    ids: list[Text] = Field(max_length=200)


class Seated(BaseModel):
    seat: int
    token: str = Field(description="Shown once. Send it as `Authorization: Bearer`.")


class Key(BaseModel):
    key: str = Field(description="Shown once. Send it as `Authorization: Bearer`.")


class Created(Seated):
    id: str


class DailyTable(BaseModel):
    id: str
    seat: int


class Snapshot(BaseModel):
    number: int = Field(description="How many moves have been made.")
    turn: int | None
    over: bool
    legal: list[str]
    view: dict[str, Any] | None = Field(description="Null until a waiting table starts.")
    seat: int | None
    table: dict[str, Any]
    next_deal: dict[str, Any] | None
    waited: float | None = Field(description="With a clock, the seconds for which the seat to move has had the turn.")


class Problem(BaseModel):
    code: str
    message: str


# These tell OpenAPI that a refusal is JSON, whatever the route's usual answer is.
_PROBLEM = {"description": "A refusal", "content": {"application/json": {"schema": Problem.model_json_schema()}}}
PROBLEMS: dict[int | str, dict[str, Any]] = {"4XX": _PROBLEM, "5XX": _PROBLEM}


class HelloMessage(Request):
    type: Literal["hello"]
    wording: Literal["table"] | None = None
    token: Text | None = None
    language: Text = "en"
    rounds: Count | None = None


class MovesMessage(Request):
    type: Literal["moves"]
    moves: list[Text] = Field(min_length=1, max_length=30)
    number: Count
    stand_in: bool = False


class SaltMessage(SaltRequest):
    type: Literal["salt"]


class UndoMessage(UndoRequest):
    type: Literal["undo"]


class SitMessage(Request):
    type: Literal["sit"]
    seat: Count


class SayMessage(Request):
    type: Literal["say"]
    remark: Remark


class ArrangeMessage(Request):
    type: Literal["arrange"]
    groups: Groups


class SignalMessage(Request):
    type: Literal["start", "play_out", "ping"]


Incoming = (
    HelloMessage | MovesMessage | SaltMessage | UndoMessage | SitMessage | SayMessage | ArrangeMessage | SignalMessage
)
INCOMING = TypeAdapter[Incoming](Annotated[Incoming, Field(discriminator="type")])
