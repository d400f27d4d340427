"""The JSON shapes of a hint, a review and the advice on a position. docs/coach.md explains them.

This module needs no NumPy, so the server can describe its answers without loading the solver.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ..rules.board import Ending
from ..rules.moves import CommandDict, JsonFace
from ..rules.record import Summary
from ..rules.ruleset.cards import TextDict

Measure = Literal["turn", "win_chance", "final_score"]
"""What a worth counts: this turn's gears, the chance to win, or in solo the final score."""

AskedMeasure = Literal["win_chance", "gears"]
"""What a caller can ask for. Solo always counts the final score."""

Grade = Literal["best", "close", "slip", "mistake", "blunder", "to_win"]


class Option(TypedDict):
    """One choice. A gambler's choice not to bet has the command `pass`."""

    command: CommandDict
    label: TextDict
    worth: float


class HintOption(Option):
    """A tumbler's option also has `cubes` and `bust`. A bet also has `chance` and `pays`."""

    gears: float
    cubes: NotRequired[float]
    bust: NotRequired[float]
    chance: NotRequired[float]
    pays: NotRequired[int]


class ToWin(TypedDict):
    """The index of an option that brings fewer gears than the first, but wins more often."""

    option: int
    why: TextDict


class Hint(TypedDict):
    """A seat's options, best first. `yardstick` says the `measure` in words."""

    seat: int
    measure: Measure
    yardstick: TextDict
    cube_worth: float | None
    options: list[HintOption]
    why: TextDict
    to_win: ToWin | None
    solved: NotRequired[bool]


class Decision(TypedDict):
    """A graded choice, made `after` so many of the game's moves."""

    after: int
    turn: int
    seat: int
    played: Option
    alternative: Option
    cost: float
    grade: Grade
    why: TextDict
    missed_win: TextDict | None


class Luck(TypedDict):
    """What the roll or draw that ends `after` so many moves added to each seat's worth."""

    after: int
    dice: list[float]


class Split(TypedDict):
    """A change in worth, by its cause: the dice, the seat's own choices, and the others'."""

    dice: float
    own: float
    others: float


class SeatTurn(Split):
    """What a turn was `worth` to a seat at its start, and what the seat `gained` in the end."""

    worth: float
    gained: float


class TurnReview(TypedDict):
    """One turn. `moves` counts the game's moves at its start and at its end."""

    turn: int
    tumbler: int
    moves: list[int]
    ending: Ending | None
    cube_worth: float | None
    gears: list[int]
    seats: list[SeatTurn]


LessonKind = Literal[
    "buying",
    "stopped_early",
    "pushed_on",
    "placing",
    "rerolls",
    "payout",
    "bet_early",
    "bet_late",
    "wrong_side",
]


class Lesson(TypedDict):
    """A mistake to play again: an index into `decisions`, and that moment's choices, best first."""

    decision: int
    kind: LessonKind
    title: TextDict
    options: list[HintOption]


class TurningPoint(TypedDict):
    """A large `change` in the chance of `seat`, made by the move that ends `after` so many."""

    after: int
    turn: int
    seat: int
    change: float
    cause: Literal["dice", "choice"]
    why: TextDict


AwardKind = Literal["best_bet", "boldest_roll", "worst_luck"]


class Award(TypedDict):
    """A feat of `seat`, in the move that ends `after` so many.

    `figure` is the gears that a bet won, the risk that a roll ran, or the worth that a roll cost.
    """

    kind: AwardKind
    seat: int
    turn: int
    after: int
    figure: float


class PlayerTotals(Split):
    """One player's whole game. `costliest` holds indexes into the review's `decisions`.

    `accuracy` and `lessons` come with the measure `win_chance`, in solo too.
    """

    name: str
    difference: float
    mistakes: float
    for_the_win: float
    decisions: int
    sound: int
    costliest: list[int]
    accuracy: NotRequired[float | None]
    lessons: NotRequired[list[Lesson]]


class Review(TypedDict):
    """A game's review. `costliest` holds indexes into `decisions`.

    `awards` come if `win_chance` was asked for, in solo too. The last three keys come if `measure`
    is `win_chance`. `chances` has every seat's, before the first move and after each.
    """

    measure: Measure
    yardstick: TextDict
    summary: Summary
    costliest: list[int]
    players: list[PlayerTotals]
    turns: list[TurnReview]
    decisions: list[Decision]
    luck: list[Luck]
    awards: NotRequired[list[Award]]
    solved: NotRequired[bool]
    chances: NotRequired[list[list[float]]]
    turning_points: NotRequired[list[TurningPoint]]


class GamblerScore(TypedDict):
    gears: int
    cubes: int


class PlacedMarker(TypedDict):
    seat: int
    on: str


class AdviceScores(TypedDict):
    """The scores as `POST /api/odds` takes them. Seats count from the tumbler, who has `gears`."""

    gears: int
    gamblers: list[GamblerScore]
    pot: int | None
    markers: list[PlacedMarker]
    tumbler: int


class AdvicePosition(TypedDict):
    """A position as `POST /api/odds` takes it. `board` has each level's (numbered, skulls)."""

    hand: int
    cubes: int
    board: list[tuple[int, int]]
    picks: int
    roll: tuple[JsonFace, ...] | None
    ending: Literal["chicken", "bust"] | None
    scores: NotRequired[AdviceScores]


class AdvicePay(TypedDict):
    """What a finished turn pays, before the limits of the pot and the supply."""

    name: str
    gears: int
    cubes: int


class AdviceOption(TypedDict):
    """One of the tumbler's moves. `then` is the position that it leads to.

    With scores, `gears` is what the turn will bring on average, less the price of this move.
    """

    move: CommandDict
    worth: float
    bust: float
    ending: Ending | None
    pay: AdvicePay | None
    then: AdvicePosition
    gears: NotRequired[float]


class BetOdds(TypedDict):
    """The chance that a side wins, and the gears that each of its slots can expect."""

    chance: float
    worth: list[float]


class AdviceBet(TypedDict):
    """A marker `on` a side, or on none for a pass. `worth` is the gambler's chance to win."""

    on: str | None
    worth: float
    pays: int


class GamblerAdvice(TypedDict):
    """A gambler's choices in a hold, best first."""

    seat: int
    options: list[AdviceBet]
    why: TextDict | None


class PlayerChance(TypedDict):
    name: str
    gears: int
    chance: float


class WinAdvice(TypedDict):
    """What the scores add to the advice. `next_turn` follows a finished turn, once it is paid."""

    solved: bool
    players: list[PlayerChance]
    pot: int
    gamblers: list[GamblerAdvice]
    next_turn: AdvicePosition | None


class Advice(TypedDict):
    """The tumbler's moves, best first, and the odds of the turn if the best is played.

    `win` comes if scores were given. Then the turn's and the moves' `worth` is a chance to win.
    """

    phase: Literal["buy", "hold", "rolled", "placed", "cash"]
    floor: int
    ending: Ending | None
    worth: float
    moves: list[AdviceOption]
    why: TextDict | None
    endings: dict[Ending, float]
    bets: dict[str, BetOdds]
    win: NotRequired[WinAdvice]
