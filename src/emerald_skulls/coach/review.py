"""The review of a game: every decision graded, and luck told from skill."""

from collections.abc import Callable, Sequence
from typing import Any

from ..rules.game import Game
from .attribution import Turn, review_turn
from .hint import measure
from .phrases import say

COSTLIEST = 3
NO_MISTAKES = ("best", "to_win")

Review = dict[str, Any]


def review(game: Game, progress: Callable[[float], None] = lambda done: None) -> Review:
    turns, reviewed = _turns_of(game), []
    for turn in turns:
        reviewed.append(review_turn(turn))
        progress(len(reviewed) / len(turns))
    return _put_together(game, reviewed)


def _turns_of(game: Game) -> list[Turn]:
    replay = Game(game.players, game.rules, game.first_tumbler)
    turns: list[Turn] = []
    for before, move in enumerate(game.moves):
        if move.do == "buy":
            # Without its history a turn is cheap to copy.
            replay.moves, replay.settlements = [], []
            turns.append(Turn(replay.copy(), before, []))
        turns[-1].moves.append(move)
        replay.play(move)
    return turns


def _put_together(game: Game, turns: Sequence[dict[str, Any]]) -> Review:
    decisions = [decision for turn in turns for decision in turn["decisions"]]
    return {
        "measure": measure(game),
        "yardstick": say(measure(game)),
        "summary": game.summary(),
        "costliest": _costliest(decisions),
        "players": [_totals(game, seat, turns, decisions) for seat in game.seats],
        "turns": [
            {key: value for key, value in turn.items() if key not in ("decisions", "luck")}
            for turn in turns
        ],
        "decisions": decisions,
        "luck": [roll for turn in turns for roll in turn["luck"]],
    }


def _costliest(decisions: Sequence[dict[str, Any]], seat: int | None = None) -> list[int]:
    """Places in `decisions`."""
    mistakes = [
        place
        for place, decision in enumerate(decisions)
        if decision["grade"] not in NO_MISTAKES and seat in (None, decision["seat"])
    ]
    return sorted(mistakes, key=lambda place: -decisions[place]["cost"])[:COSTLIEST]


def _totals(
    game: Game, seat: int, turns: Sequence[dict[str, Any]], decisions: Sequence[dict[str, Any]]
) -> dict[str, Any]:
    own = [decision for decision in decisions if decision["seat"] == seat]
    books = [turn["seats"][seat] for turn in turns]
    return {
        "name": game.players[seat],
        "difference": sum(turn["gained"] - turn["worth"] for turn in books),
        **{part: sum(turn[part] for turn in books) for part in ("dice", "own", "others")},
        "mistakes": sum(each["cost"] for each in own if each["grade"] not in NO_MISTAKES),
        "for_the_win": sum(each["cost"] for each in own if each["grade"] == "to_win"),
        "decisions": len(own),
        "sound": sum(each["grade"] in (*NO_MISTAKES, "close") for each in own),
        "costliest": _costliest(decisions, seat),
    }
