"""The jobs for hints and odds. They stand apart from the routes, so no worker imports FastAPI."""

from ...coach.position_input import PositionInput
from ...coach.scores_input import ScoresInput
from ...coach.types import Advice, AskedMeasure, Hint
from ...rules.game import Game
from ...rules.record import RecordDict
from ...rules.ruleset.cards import Condition
from ...rules.ruleset.model import Ruleset


def hint_for(record: RecordDict, seat: int, measure: AskedMeasure | None = None) -> Hint:
    # Only workers import the solver, so the server itself starts without NumPy.
    from ...coach.hint import hint

    return hint(Game.from_record(record), seat, measure)


def advice_on(rules: Ruleset, seen: PositionInput, last_turn: bool) -> Advice:
    from ...coach.position_advice import advise

    return advise(rules, seen, last_turn)


def win_advice_on(rules: Ruleset, seen: PositionInput, scores: ScoresInput) -> Advice:
    from ...coach.position_win_advice import advise_for_the_win

    return advise_for_the_win(rules, seen, scores)


def chances_of(rules: Ruleset, condition: Condition) -> dict[int, float]:
    from ...coach.condition_chances import chances_by_hand

    return chances_by_hand(rules, condition)
