"""The `casual` bot's rules of thumb. They look one roll ahead, and work under any ruleset."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from ..rules import turn
from ..rules.board import SKULL_LEVELS, Face, Outcome, Placement, Position
from ..rules.payouts import Payout, payouts
from ..rules.ruleset.caching import cached_by
from ..rules.ruleset.model import Ruleset

CUBE_WORTH = 2.5
"""A rough worth for a reroll cube, in gears."""
ENOUGH_CUBES = 4

Answer = Placement | Literal["cube", "pick", "bust"]


def best_payout(rules: Ruleset, outcome: Outcome, cubes: int) -> Payout:
    return max(payouts(rules, outcome), key=lambda payout: _payout_worth(payout, cubes))


def answer_roll(rules: Ruleset, position: Position, faces: Sequence[Face]) -> Answer:
    """Place what looks best. Only a dead roll is worth a pick, or failing that a cube."""
    if options := turn.placements(rules, position, faces):
        return max(options, key=lambda option: _worth(rules, turn.place(position, option)))
    if turn.can_pick_nose(rules, position):
        return "pick"
    return "cube" if turn.can_spend_cube(position) else "bust"


def dares_to_continue(rules: Ruleset, position: Position) -> bool:
    return _roll_worth(rules, position) > _banked(rules, position)


def imagine_turn(rules: Ruleset, position: Position, dice: Random) -> Outcome:
    """Simulate the rest of the turn from this hold, by these rules of thumb."""
    while True:
        match answer_roll(rules, position, dice.choices(rules.faces, k=position.hand)):
            case "bust":
                return turn.outcome(position, "bust")
            case "pick":
                position = turn.pick_nose(position)
            case "cube":
                position = turn.spend_cube(rules, position)
            case placement:
                position = turn.place(position, placement)
                ending = turn.forced_ending(position)
                if ending or not dares_to_continue(rules, position):
                    return turn.outcome(position, ending or "chicken")


def die_worth(rules: Ruleset) -> float:
    """A rough worth for a die in the hand: half of what it pays on an average level."""
    every_level = sum(rules.pay.high) + CUBE_WORTH * sum(rules.pay.cubes)
    return every_level / len(SKULL_LEVELS) / 2


def _payout_worth(payout: Payout, cubes: int) -> float:
    """A payout in gears. Cubes count only up to `ENOUGH_CUBES`, since they win no game."""
    return payout.gears + CUBE_WORTH * min(payout.cubes, max(0, ENOUGH_CUBES - cubes))


def _worth(rules: Ruleset, position: Position) -> float:
    banked = _banked(rules, position)
    return banked if turn.forced_ending(position) else max(banked, _roll_worth(rules, position))


@cached_by("pay_key", entries=1 << 15)
def _banked(rules: Ruleset, position: Position) -> float:
    """What the board pays if the turn ends with the placement that led here."""
    outcome = turn.outcome(position, turn.forced_ending(position) or "chicken")
    return _payout_worth(best_payout(rules, outcome, position.cubes), position.cubes)


@cached_by("pay_key", entries=1 << 15)
def _roll_worth(rules: Ruleset, position: Position) -> float:
    """The worth of one more roll, from which the best single die gets placed."""
    worths = sorted((_face_worth(rules, position, face) for face in rules.faces), reverse=True)
    sides = len(worths)
    hope = dead = 0.0
    for rank, worth in enumerate(worths):
        no_better, none_as_good = (sides - rank) / sides, (sides - rank - 1) / sides
        best_in_roll = no_better**position.hand - none_as_good**position.hand
        if worth < 0:
            dead += best_in_roll
        else:
            hope += best_in_roll * worth
    if turn.can_pick_nose(rules, position):
        return hope + dead * _roll_worth(rules, turn.pick_nose(position))
    if turn.can_spend_cube(position):
        # A second try is taken to be worth as much as the first.
        return hope + dead * max(0, hope - CUBE_WORTH * (1 - dead))
    return hope


def _face_worth(rules: Ruleset, position: Position, face: Face) -> float:
    """The board's worth with one die of this face added, or -1 if it fits nowhere."""
    boards = (turn.place(position, option) for option in turn.placements(rules, position, [face]))
    return max((_banked(rules, after) + _promise(rules, after) for after in boards), default=-1)


def _promise(rules: Ruleset, position: Position) -> float:
    """What the dice still in the hand may add: the higher the floor, the less."""
    levels_above = len(SKULL_LEVELS) - position.floor
    return position.hand * die_worth(rules) * levels_above / len(SKULL_LEVELS)
