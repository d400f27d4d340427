"""Picks a player's lessons: costly mistakes, each of another kind."""

from collections.abc import Sequence

from ...rules.game import Game
from ..hint import hint
from ..types import AskedMeasure, Decision, Lesson, LessonKind
from .wording import say_in_review

LESSONS = 3

_KINDS: dict[str, LessonKind] = {
    "buy": "buying",
    "stop": "stopped_early",
    "continue": "pushed_on",
    "cash": "payout",
    "pass": "bet_late",
}


def kind_of(mistake: Decision) -> LessonKind:
    played, better = (mistake[key]["command"]["do"] for key in ("played", "alternative"))
    if played == "bet":
        return "wrong_side" if better == "bet" else "bet_early"
    return _KINDS.get(played, "placing" if played == better == "place" else "rerolls")


def lessons(
    game: Game, decisions: Sequence[Decision], mistakes: Sequence[int], measure: AskedMeasure
) -> list[Lesson]:
    """The first of the `mistakes`, indexes into `decisions`, that share no kind and no hold."""
    chosen: dict[LessonKind, int] = {}
    holds = set()
    for place in mistakes:
        mistake = decisions[place]
        kind = kind_of(mistake)
        hold = mistake["turn"], sum(move.do == "roll" for move in game.moves[: mistake["after"]])
        if kind not in chosen and hold not in holds:
            chosen[kind] = place
            holds.add(hold)
        if len(chosen) == LESSONS:
            break
    return [
        {
            "decision": place,
            "kind": kind,
            "title": say_in_review(f"lesson.{kind}"),
            "options": hint(_as_seen(game, decisions[place]), decisions[place]["seat"], measure)[
                "options"
            ],
        }
        for kind, place in chosen.items()
    ]


def _as_seen(game: Game, decision: Decision) -> Game:
    seen = Game(game.players, game.rules, game.first_tumbler)
    for move in game.moves[: decision["after"]]:
        seen.play(move)
    return seen
