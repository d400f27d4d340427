"""Finds the moves at which the chances to win swung most, and says what happened."""

from collections.abc import Iterator, Sequence

from ...rules.game import Game
from ...rules.ruleset.cards import TextDict
from ..phrases import percent
from ..types import Decision, TurningPoint, TurnReview
from .wording import say_in_review

TURNING_POINTS = 4
LEAST_SWING = 0.08


def turning_points(
    game: Game,
    chances: Sequence[Sequence[float]],
    turns: Sequence[TurnReview],
    decisions: Sequence[Decision],
) -> list[TurningPoint]:
    """The largest swings, at most one a turn, in the order of the game."""
    # Passes share their `after` with the next move, and the costliest decision is kept.
    by_move = {each["after"]: each for each in sorted(decisions, key=lambda each: each["cost"])}
    largest = [
        max(swings, key=_size)
        for turn in turns
        if (swings := list(_swings(game, chances, turn, by_move)))
    ]
    chosen = sorted(largest, key=_size, reverse=True)[:TURNING_POINTS]
    return sorted(chosen, key=lambda point: point["after"])


def _size(point: TurningPoint) -> float:
    return abs(point["change"])


def _swings(
    game: Game, chances: Sequence[Sequence[float]], turn: TurnReview, by_move: dict[int, Decision]
) -> Iterator[TurningPoint]:
    for number in range(*turn["moves"]):
        move, decision = game.moves[number], by_move.get(number)
        before, after = chances[number], chances[number + 1]
        # At two players both chances move alike, and the mover's is named.
        mover = decision["seat"] if decision and not move.faces else move.seat
        seat = max(
            game.seats, key=lambda each: (round(abs(after[each] - before[each]), 6), each == mover)
        )
        change = after[seat] - before[seat]
        if abs(change) < LEAST_SWING:
            continue
        # A choice can hand a rival far more than it costs its maker. A roll's swing is put down
        # to the pass before it only if that cost most of it.
        least_cost = (abs(change) if move.faces else LEAST_SWING) / 2
        blamed = decision and _lost(decision, before, after) >= least_cost
        by_choice = decision if blamed else None
        what = _choice(game, by_choice) if by_choice else _luck(game, number)
        if what:
            yield {
                "after": number + 1,
                "turn": turn["turn"],
                "seat": seat,
                "change": change,
                "cause": "choice" if by_choice else "dice",
                "why": say_in_review(
                    "swing.up" if change > 0 else "swing.down",
                    what=what,
                    name=game.players[seat],
                    before=percent(before[seat]),
                    after=percent(after[seat]),
                ),
            }


def _lost(decision: Decision, before: Sequence[float], after: Sequence[float]) -> float:
    """As much of the decision's cost as the chances show. An estimate can shift the other way."""
    return min(decision["cost"], before[decision["seat"]] - after[decision["seat"]])


def _choice(game: Game, decision: Decision) -> TextDict:
    played, better = decision["played"]["label"], decision["alternative"]["label"]
    name = game.players[decision["seat"]]
    return say_in_review("swing.choice", name=name, played=played, better=better)


def _luck(game: Game, number: int) -> TextDict | None:
    """What chance did at this move, or None if only an estimate shifted."""
    move, coming = game.moves[number], game.moves[number + 1 : number + 2]
    if not move.faces:
        gears = sorted(map(game.gears, game.seats))
        tied = game.over and not coming and gears[-1] == gears[-2]
        return say_in_review("swing.tie_break") if tied else None
    faces = " ".join(str(face) if isinstance(face, int) else "☠" for face in move.faces)
    bust = any(each.do == "bust" for each in coming)
    name = game.players[move.seat]
    return say_in_review("swing.bust" if bust else "swing.roll", name=name, faces=faces)
