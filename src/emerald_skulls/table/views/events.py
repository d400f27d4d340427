"""Builds the event for a turn's end, and the view of a board."""

from typing import cast

from ...rules.board import Board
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
        "bets": settlement.bets,
        "won": winning_sides(rules, outcome),
        "payments": [cast("PaymentView", payment._asdict()) for payment in settlement.payments],
    }


def board_view(board: Board) -> BoardView:
    return list(zip(board.numbered, board.skulls, strict=True))
