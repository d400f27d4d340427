"""The review of a game: every decision graded, and luck told from skill."""

from collections.abc import Callable, Sequence

from ..rules.game import Game
from .attribution import RecordedTurn, review_turn
from .hint import measure
from .phrases import say
from .types import Decision, Luck, PlayerTotals, Review, TurnReview

COSTLIEST = 3
NO_MISTAKES = ("best", "to_win")

ReviewedTurn = tuple[TurnReview, list[Decision], list[Luck]]


def review(game: Game, progress: Callable[[float], None] = lambda done: None) -> Review:
    """Review the game so far. After each turn, `progress` is given the share that is done."""
    played = turns_of(game)
    reviewed = []
    for turn in played:
        reviewed.append(review_turn(turn))
        progress(len(reviewed) / len(played))
    return summed_up(game, reviewed)


def summed_up(game: Game, reviewed: Sequence[ReviewedTurn]) -> Review:
    """The review of a game, from what `review_turn` gave for each of `turns_of(game)`."""
    turns = [totals for totals, _, _ in reviewed]
    decisions = [decision for _, its_decisions, _ in reviewed for decision in its_decisions]
    luck = [stroke for _, _, its_luck in reviewed for stroke in its_luck]
    return {
        "measure": measure(game),
        "yardstick": say(measure(game)),
        "summary": game.summary(),
        "costliest": _costliest(decisions),
        "players": [_totals(game, seat, turns, decisions) for seat in game.seats],
        "turns": turns,
        "decisions": decisions,
        "luck": luck,
    }


def turns_of(game: Game) -> list[RecordedTurn]:
    replay = Game(game.players, game.rules, game.first_tumbler)
    turns: list[RecordedTurn] = []
    for before, move in enumerate(game.moves):
        if move.do == "buy":
            # Without its history a turn is cheap to copy.
            replay.moves, replay.settlements = [], []
            turns.append(RecordedTurn(replay.copy(), before, []))
        turns[-1].moves.append(move)
        replay.play(move)
    return turns


def _costliest(decisions: Sequence[Decision], seat: int | None = None) -> list[int]:
    """The indexes in `decisions` of the costliest mistakes, of one seat or of all."""
    mistakes = [
        place
        for place, decision in enumerate(decisions)
        if decision["grade"] not in NO_MISTAKES and seat in (None, decision["seat"])
    ]
    return sorted(mistakes, key=lambda place: -decisions[place]["cost"])[:COSTLIEST]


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
        "costliest": _costliest(decisions, seat),
    }
