"""Values a seat's choices for an objective. Bots take the best, and hints and reviews list them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..rules.board import Position
from ..rules.game import Game
from ..rules.moves import Move
from ..solver.moment import Moment, choices
from .bet_values import BetValue
from .gears_objective import GEARS
from .move_values import MoveValue, Play
from .objective import Objective
from .turn_context import TurnContext

Choice = MoveValue | BetValue


def rank_choices(game: Game, seat: int, objective: Objective) -> list[Choice]:
    """The seat's choices, best first. It must have one: a bet, or a move but a roll or a draw.

    Choices that count as equal to the best get exactly its worth.
    """
    ranked = _ranked(game, seat, objective)
    worths = objective.as_shown(game, seat, np.array([choice.worth for choice in ranked]))
    return [replace(each, worth=worth) for each, worth in zip(ranked, worths.tolist(), strict=True)]


def best_move(game: Game, seat: int, objective: Objective) -> Move | None:
    """The first of `rank_choices`, or None for a pass."""
    move = _ranked(game, seat, objective)[0].move
    return None if move.do == "pass" else move


def _ranked(game: Game, seat: int, objective: Objective) -> list[Choice]:
    found = _valued(game, seat, objective)
    most = max(choice.worth for choice in found)
    best = [choice for choice in found if choice.worth >= most - objective.equal]
    rest = [choice for choice in found if choice.worth < most - objective.equal]
    if len(best) > 1 and not game.solo:
        best = _quickest_first(game, seat, best, decided=not rest and objective is not GEARS)
    rest.sort(key=lambda choice: -choice.worth)
    return [replace(choice, worth=most) for choice in best] + rest


def _valued(game: Game, seat: int, objective: Objective) -> Sequence[Choice]:
    """The choices in the game's order."""
    context = TurnContext.of(game)
    if seat != game.tumbler:
        return objective.betting(context, game.position, seat)
    if game.phase == "buy":
        return [_buying(game, move, objective) for move in game.legal_moves(seat)]
    play = Play(objective.solution(context), context)
    return [
        MoveValue(move, play.solution.value(then), play, then)
        for move, then in choices(game.rules, Moment.of(game), seat).items()
    ]


def _buying(game: Game, move: Move, objective: Objective) -> MoveValue:
    assert move.dice
    worth, play = objective.buying(game, move.dice)
    return MoveValue(move, worth, play, Moment(Position(move.dice, game.position.cubes)))


def _quickest_first(game: Game, seat: int, equal: list[Choice], decided: bool) -> list[Choice]:
    """Order equally good choices: the cheapest hand first, and else what brings the most gears.

    That empties the pot, so a decided game, in which all choices are equal, is not dragged out.
    Its choices are forecast as played for gears too.
    """
    if decided:
        for_gears = _valued if game.phase == "buy" else _ranked
        return list(for_gears(game, seat, GEARS))
    if game.phase == "buy":
        return equal
    solution = GEARS.solution(TurnContext.of(game))

    def gears(choice: Choice) -> float:
        # Of two bets that belong to one plan, the better should be made before a rival makes it.
        return choice.gears if isinstance(choice, BetValue) else solution.value(choice.then)

    return sorted(equal, key=gears, reverse=True)
