"""Builds the event for a turn's end, and the view of a board."""

from collections.abc import Sequence
from typing import cast

from ...rules.board import NOSE, SKULL_LEVELS, Board, Face
from ...rules.payouts import skulls_score, winning_sides
from ...rules.ruleset.model import Ruleset
from ...rules.settlement import Settlement
from .game_types import BoardView, PaymentView, Settled


def settled(rules: Ruleset, settlement: Settlement) -> Settled:
    outcome = settlement.outcome
    return {
        "do": "settled",
        "turn": settlement.turn,
        "tumbler": settlement.tumbler,
        "ending": outcome.ending,
        "board": board_view(outcome.board),
        "picks": outcome.picks,
        "faces": settlement.faces,
        "skulls_score": skulls_score(outcome.ending),
        "skip_ban": bust_by_skip_ban(rules, settlement),
        "bets": settlement.bets,
        "won": winning_sides(rules, outcome),
        "payments": [cast("PaymentView", payment._asdict()) for payment in settlement.payments],
    }


def needs_a_skip(rules: Ruleset, floor: int, faces: Sequence[Face]) -> bool:
    """Whether the ban on skipping levels is all that keeps one of these dice off the skull."""
    return not rules.skip_levels and any(level in faces for level in SKULL_LEVELS[floor + 1 :])


def bust_by_skip_ban(rules: Ruleset, settlement: Settlement) -> bool:
    """Whether the turn bust on a roll that would have fitted, had skipping been allowed."""
    ending, board, picks = settlement.outcome
    # A pick may empty the nose, but leaves the floor there.
    reached = [level for level in SKULL_LEVELS if board.on(level) or (level == NOSE and picks)]
    return ending == "bust" and needs_a_skip(rules, max(reached, default=0), settlement.faces or ())


def board_view(board: Board) -> BoardView:
    return list(zip(board.numbered, board.skulls, strict=True))
