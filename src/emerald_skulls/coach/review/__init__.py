"""The review of a game: every decision graded, and luck told from skill."""

from collections.abc import Callable, Sequence

from ...evaluation.win_objective import win_objective
from ...rules.game import Game
from ..hint import gears_yardstick, win_yardstick
from ..types import AskedMeasure, Decision, PlayerTotals, Review, TurnReview
from .accuracy import accuracy
from .awards import awards
from .lessons import lessons
from .replay import ReviewedTurn, measure_of, review_turn, turns_of
from .turning_points import turning_points

COSTLIEST = 3
NO_MISTAKES = ("best", "to_win")


def review(
    game: Game,
    progress: Callable[[float], None] = lambda done: None,
    measure: AskedMeasure | None = None,
) -> Review:
    """Review the game so far, in gears unless `measure` is "win_chance".

    After each turn, `progress` is given the share that is done.
    """
    played, counted = turns_of(game), measure_of(game, measure)
    reviewed = []
    for turn in played:
        reviewed.append(review_turn(turn, counted))
        progress(len(reviewed) / len(played))
    return summed_up(game, reviewed, measure)


def summed_up(game: Game, reviewed: Sequence[ReviewedTurn], measure: AskedMeasure | None) -> Review:
    """The review of a game, from what `review_turn` gave for each of `turns_of(game)`."""
    counted = measure_of(game, measure)
    objective = win_objective(game) if counted == "win_chance" else None
    turns = [turn.totals for turn in reviewed]
    decisions = [decision for turn in reviewed for decision in turn.decisions]
    summed: Review = {
        "measure": counted,
        "yardstick": win_yardstick(objective) if objective else gears_yardstick(game),
        "summary": game.summary(),
        "costliest": _mistakes(decisions)[:COSTLIEST],
        "players": [_totals(game, seat, turns, decisions) for seat in game.seats],
        "turns": turns,
        "decisions": decisions,
        "luck": [stroke for turn in reviewed for stroke in turn.luck],
    }
    if measure == "win_chance":
        stakes = [stake for turn in reviewed for stake in turn.stakes]
        staked = list(zip(decisions, stakes, strict=True))
        for seat, player in enumerate(summed["players"]):
            player["accuracy"] = accuracy(each for each in staked if each[0]["seat"] == seat)
            player["lessons"] = lessons(game, decisions, _mistakes(decisions, seat), measure)
    if objective:
        first = objective.chances(Game(game.players, game.rules, game.first_tumbler))
        chances = [first, *(after for turn in reviewed for after in turn.chances)]
        summed["solved"], summed["chances"] = objective.solved, chances
        summed["turning_points"] = turning_points(game, chances, turns, decisions)
    if measure == "win_chance":
        summed["awards"] = awards(game, summed)
    return summed


def _mistakes(decisions: Sequence[Decision], seat: int | None = None) -> list[int]:
    """The indexes in `decisions` of the mistakes of one seat or of all, costliest first."""
    mistakes = [
        place
        for place, decision in enumerate(decisions)
        if decision["grade"] not in NO_MISTAKES and seat in (None, decision["seat"])
    ]
    return sorted(mistakes, key=lambda place: -decisions[place]["cost"])


def _totals(
    game: Game, seat: int, turns: Sequence[TurnReview], decisions: Sequence[Decision]
) -> PlayerTotals:
    own = [decision for decision in decisions if decision["seat"] == seat]
    seat_turns = [turn["seats"][seat] for turn in turns]
    return {
        "name": game.players[seat],
        "difference": sum(turn["gained"] - turn["worth"] for turn in seat_turns),
        "dice": sum(turn["dice"] for turn in seat_turns),
        "own": sum(turn["own"] for turn in seat_turns),
        "others": sum(turn["others"] for turn in seat_turns),
        "mistakes": sum(each["cost"] for each in own if each["grade"] not in NO_MISTAKES),
        "for_the_win": sum(each["cost"] for each in own if each["grade"] == "to_win"),
        "decisions": len(own),
        "sound": sum(each["grade"] in (*NO_MISTAKES, "close") for each in own),
        "costliest": _mistakes(decisions, seat)[:COSTLIEST],
    }
