"""Makes the rules page's examples with the engine, so that they are legal under any ruleset."""

from ...rules import turn
from ...rules.board import EYES, SKULL, Face, Position
from ...rules.purse import fewest_tokens
from ...rules.ruleset.model import Ruleset
from .events import board_view
from .rules_types import ClimbExample, ExamplesView, PaymentExample, RaceExample, RollExample

_LONG_CLIMB: list[tuple[int, Face]] = [(1, 1), (1, 1), (2, 2), (2, SKULL), (3, 3)]
_SHORT_CLIMB: list[tuple[int, Face]] = [(1, 1), (2, 2), (3, 3)]
"""The dice that the picture of a climb would like to show, each as its level and its face."""

_DICE_IN_ROLL = 4


def examples(rules: Ruleset) -> ExamplesView:
    return {
        "climb": _climb(rules),
        "roll": _first_roll(rules),
        "race": _race(rules) if rules.markers else None,
        "payment": _payment(rules),
    }


def _climb(rules: Ruleset) -> ClimbExample:
    """A turn that is under way. Its board is empty only if every placement would end the turn."""
    position = Position(hand=rules.dice)
    for level, face in _LONG_CLIMB if rules.dice > len(_LONG_CLIMB) else _SHORT_CLIMB:
        position = _with_die(rules, position, level, face)
    if not position.floor:
        position = _with_die(rules, position, EYES, EYES)
    return {"board": board_view(position.board), "floor": position.floor}


def _with_die(rules: Ruleset, position: Position, level: int, wanted: Face) -> Position:
    """Place one die on this level, if any face can go there without ending the turn."""
    for face in sorted(rules.faces, key=lambda face: (face != wanted, face == SKULL)):
        for placement in turn.placements(rules, position, [face]):
            after = turn.place(position, placement)
            if placement.level == level and not turn.forced_ending(after):
                return after
    return position


def _first_roll(rules: Ruleset) -> RollExample:
    """A turn's first roll, with a pair, a higher number and a skull if the dice have them."""
    start = Position(hand=min(_DICE_IN_ROLL, rules.dice))
    sides = sorted(set(rules.faces), key=str)
    lowest, highest = sides[0], sides[-1]
    middle = max((face for face in sides if isinstance(face, int) and face <= EYES), default=lowest)
    faces = (lowest, lowest, middle, highest)[-start.hand :]
    # Placements come sorted by level, then by numbered dice, then by skulls.
    fullest = {each.level: each for each in turn.placements(rules, start, faces)}
    return {"faces": faces, "placements": [(*each,) for each in fullest.values()]}


def _race(rules: Ruleset) -> RaceExample:
    """Two gamblers on the table's first bet, or one if it has a single slot."""
    side = rules.sides[0]
    return {"card": rules.cards[0], "side": side, "pays": rules.bets[side].pays[:2]}


def _payment(rules: Ruleset) -> PaymentExample:
    gears = sum(rules.tokens) + 1
    handed = fewest_tokens(gears, rules.tokens)
    return {"gears": gears, "tokens": [handed.count(token) for token in rules.tokens]}
