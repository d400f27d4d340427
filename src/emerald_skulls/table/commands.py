"""The commands that pages and scripts send to a table, as Pydantic models."""

from typing import Annotated, Any, Literal, TypedDict, cast

from pydantic import BaseModel, ConfigDict, Field

from ..rules.moves import Move

Pace = Literal["live", "relaxed", "together"]
Length = Literal["short", "full", "long"]
Language = Literal["en", "zh"]

Word = Annotated[str, Field(min_length=1, max_length=64)]
TypedName = Annotated[str, Field(max_length=1000)]
Small = Annotated[int, Field(ge=0, lt=1000)]
Whole = Annotated[int, Field(ge=0, lt=2**53)]
Seconds = Annotated[float, Field(ge=1, le=30)]
RetryKey = Annotated[
    str,
    Field(
        min_length=16,
        max_length=200,
        description="A random secret. Sent again, it gets the same seat and token.",
    ),
]
GivenRules = Word | dict[str, Any]


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")


class BaseCommand(Strict):
    id: Word | Whole = Field(description="Unique. Sent again, it gets the same answer.")
    seq: Whole | None = Field(None, description="The table's `seq` as the sender saw it.")
    seat: Small | None = Field(None, description="Only for a token that keeps several seats.")


class Play(BaseCommand):
    """A move, a pass or a `sit_out`."""

    do: str

    def to_move(self, seat: int) -> Move:
        fields = {name: value for name, value in vars(self).items() if name in Move._fields[2:]}
        return Move(seat, self.do)._replace(**fields)


class Buy(Play):
    do: Literal["buy"]
    dice: Small


class Bet(Play):
    do: Literal["bet"]
    on: Word


class Place(Play):
    do: Literal["place"]
    level: Small
    numbered: Small
    skulls: Small


class Cash(Play):
    do: Literal["cash"]
    payout: Word


class Say(Play):
    """A move, a pass or a `sit_out` that has no fields of its own."""

    do: Literal["roll", "continue", "stop", "cube", "pick", "bust", "pass", "sit_out"]


class Countdowns(Strict):
    first: Seconds = 5
    later: Seconds = 2


LobbyKey = Literal["extends", "cards", "skip_levels", "same_bet_twice", "tie_break", "pot", "faces"]
LobbyValue = bool | Word | Whole | Annotated[list[Word | Whole], Field(max_length=8)] | None


class GivenSources(Strict):
    lobby: dict[LobbyKey, LobbyValue]
    house: dict[LobbyKey, LobbyValue]


class GivenSettings(TypedDict, total=False):
    """Settings as they were sent: the rules are unchecked, and a countdown may be missing."""

    pace: Pace
    length: Length
    first: str | None
    countdowns: dict[str, float]
    hints: bool
    rules: GivenRules
    rule_sources: dict[str, Any] | None


class Configure(BaseCommand):
    do: Literal["configure"]
    pace: Pace = "live"
    length: Length = "full"
    first: Word | None = None
    countdowns: Countdowns = Countdowns()
    hints: bool = False
    rules: GivenRules = "standard"
    rule_sources: GivenSources | None = None

    def changes(self) -> GivenSettings:
        """The settings that were given. The others stay as they are."""
        given = self.model_dump(exclude_unset=True, exclude={"do", *BaseCommand.model_fields})
        return cast("GivenSettings", given)


class AddBot(BaseCommand):
    do: Literal["add_bot"]
    level: Word


class AddGuest(BaseCommand):
    do: Literal["add_guest"]
    name: TypedName


class AboutPlayer(BaseCommand):
    do: Literal["remove", "make_host", "take_back"]
    player: Word


class Rename(BaseCommand):
    do: Literal["rename"]
    player: Word
    name: TypedName


class StandIn(BaseCommand):
    do: Literal["stand_in"]
    player: Word
    level: Word | None = None


class Run(BaseCommand):
    do: Literal["start", "pause", "resume"]


class Entropy(BaseCommand):
    do: Literal["entropy"]
    value: Annotated[str, Field(pattern=r"^[0-9a-fA-F]{16,64}$")]


Hosting = Configure | AddBot | AddGuest | AboutPlayer | Rename | StandIn | Run | Entropy
Command = Annotated[Buy | Bet | Place | Cash | Say | Hosting, Field(discriminator="do")]


class NewTable(Strict):
    name: TypedName | None = Field(description="Null opens the table without sitting down.")
    rules: GivenRules = "standard"
    bots: Annotated[list[Word], Field(max_length=7)] = []
    pace: Pace = "live"
    guests: Annotated[list[TypedName], Field(max_length=7)] = []
    language: Language = "en"
    retry_key: RetryKey | None = None
