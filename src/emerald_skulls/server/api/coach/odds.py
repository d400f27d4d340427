"""The route behind the odds page: advice on a position from a real table."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request
from pydantic import Field

from ....coach.position_input import PositionInput, violations
from ....coach.scores_input import ScoresInput, score_violations
from ....coach.types import Advice
from ....rules.board import SKULL_LEVELS, Board
from ....rules.errors import BadRuleset
from ....rules.ruleset.fields import DieFace
from ....rules.ruleset.loading import load_rules
from ....rules.ruleset.model import MAX_PLAYERS, Ruleset
from ....table.commands import GivenRules, Small, Strict, Word
from ....table.refusal import BadInput, bad_rules
from ...jobs.advice import advice_on, win_advice_on
from ..dependencies import Costly, TheCaller, TheRegistry
from ..error_handlers import REFUSALS
from ..responses import Json
from ..waiting import while_wanted

router = APIRouter(responses=REFUSALS)

Level = Annotated[list[Small], Field(min_length=2, max_length=2)]
Levels = Annotated[list[Level], Field(min_length=len(SKULL_LEVELS), max_length=len(SKULL_LEVELS))]


class EnteredGambler(Strict):
    gears: Small
    cubes: Small = 0


class EnteredMarker(Strict):
    seat: Small = Field(description="1 is the first of `gamblers`.")
    on: Word


class EnteredScores(Strict):
    gears: Small = Field(description="The tumbler's, after paying for any dice that they have.")
    gamblers: list[EnteredGambler] = Field(
        min_length=1, max_length=MAX_PLAYERS - 1, description="In turn order from the tumbler."
    )
    pot: Small | None = Field(None, description="By default, what the scores leave.")
    markers: list[EnteredMarker] = Field([], max_length=32, description="In the order of placing.")
    tumbler: int = Field(0, ge=0, lt=MAX_PLAYERS, description="The tumbler's name: 0 is A.")

    def as_input(self) -> ScoresInput:
        return ScoresInput(
            gears=(self.gears, *(gambler.gears for gambler in self.gamblers)),
            gambler_cubes=tuple(gambler.cubes for gambler in self.gamblers),
            pot=self.pot,
            markers=tuple((marker.seat, marker.on) for marker in self.markers),
            tumbler=self.tumbler,
        )


class OddsQuestion(Strict):
    ruleset: GivenRules = Field("standard", description="A shipped one's name, or house rules.")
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
    scores: EnteredScores | None = Field(
        None, description="With them, a worth is a chance to win, and `last_turn` is ignored."
    )

    def rules(self) -> Ruleset:
        given = {"extends": self.ruleset} if isinstance(self.ruleset, str) else self.ruleset
        cards = {} if self.cards is None else {"cards": self.cards}
        try:
            return load_rules(given | cards)
        except BadRuleset as error:
            raise bad_rules(error, "rules: ") from None

    def position(self) -> PositionInput:
        board = Board(*zip(*self.board, strict=True))
        roll = None if self.roll is None else tuple(self.roll)
        return PositionInput(self.hand, self.cubes, board, self.picks, roll, self.ending)


@router.post("/api/odds", dependencies=[Costly], response_model=Advice)
async def odds_of_position(
    request: Request, question: OddsQuestion, registry: TheRegistry, caller: TheCaller
) -> Json[Advice]:
    """Each move's worth and risk, best first, and the chance of every ending and bet."""
    rules, position = question.rules(), question.position()
    scores = question.scores.as_input() if question.scores else None
    found = violations(rules, position)
    if scores:
        found += score_violations(rules, position, scores)
    if found:
        listed = [{"why": flaw.why, **flaw.figures} for flaw in found]
        raise BadInput("impossible_position", "; ".join(map(str, found)), flaws=listed)
    job, setting = (win_advice_on, scores) if scores else (advice_on, question.last_turn)
    work = registry.pools.advise(caller.address, rules, job, rules, position, setting)
    return Json(await while_wanted(request, work))
