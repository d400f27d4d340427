"""The route behind the odds page: advice on a position from a real table."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request
from pydantic import Field

from ...coach.position_input import PositionInput, violations
from ...coach.types import Advice
from ...rules.board import SKULL_LEVELS, Board
from ...rules.errors import BadRuleset
from ...rules.ruleset.fields import DieFace
from ...rules.ruleset.loading import load_rules
from ...rules.ruleset.model import Ruleset
from ...table.commands import Small, Strict, Word
from ...table.refusal import BadInput
from ..jobs.advice import advice_on
from .dependencies import Costly, TheCaller, TheRegistry
from .error_handlers import REFUSALS
from .responses import Json
from .waiting import while_wanted

router = APIRouter(responses=REFUSALS)

Level = Annotated[list[Small], Field(min_length=2, max_length=2)]
Levels = Annotated[list[Level], Field(min_length=len(SKULL_LEVELS), max_length=len(SKULL_LEVELS))]


class OddsQuestion(Strict):
    ruleset: Word = "standard"
    cards: Annotated[list[Word], Field(max_length=32)] | None = None
    last_turn: bool = Field(False, description="If so, cubes that are left count for nothing.")
    board: Levels = Field(
        [[0, 0]] * len(SKULL_LEVELS), description="From level 1: [numbered, skulls]."
    )
    hand: Small = 0
    cubes: Small = 0
    picks: Small = 0
    roll: Annotated[list[DieFace], Field(max_length=32)] | None = None
    ending: Literal["chicken", "bust"] | None = None

    def rules(self) -> Ruleset:
        cards = {} if self.cards is None else {"cards": self.cards}
        try:
            return load_rules({"extends": self.ruleset, **cards})
        except BadRuleset as error:
            raise BadInput("bad_rules", f"rules: {error}", faults=error.faults) from None

    def position(self) -> PositionInput:
        board = Board(*zip(*self.board, strict=True))
        roll = None if self.roll is None else tuple(self.roll)
        return PositionInput(self.hand, self.cubes, board, self.picks, roll, self.ending)


@router.post("/api/odds", dependencies=[Costly], response_model=Advice)
async def odds_of_position(
    request: Request, question: OddsQuestion, registry: TheRegistry, caller: TheCaller
) -> Json[Advice]:
    """Each move's worth and risk, best first, and the chance of every ending and bet."""
    rules, seen = question.rules(), question.position()
    if found := violations(rules, seen):
        listed = [{"why": flaw.why, **flaw.figures} for flaw in found]
        raise BadInput("impossible_position", "; ".join(map(str, found)), flaws=listed)
    work = registry.pools.advise(caller.address, rules, advice_on, rules, seen, question.last_turn)
    return Json(await while_wanted(request, work))
