"""A game that starts in a position from a real table."""

from ..rules import legal, purse
from ..rules.game import Game
from ..rules.payouts import Payout
from ..rules.ruleset.model import Ruleset
from .position_input import PositionInput
from .scores_input import ScoresInput


class EnteredGame(Game):
    """Has the tumbler in seat 0. No moves lead here, so it has no record that could be replayed.

    The position and the scores must have no violations.
    """

    def __init__(self, rules: Ruleset, given: PositionInput, scores: ScoresInput) -> None:
        pot = scores.pot_under(rules)
        # A solved table is for one total of gears, which it reads from the rules.
        super().__init__(scores.names, _with_pot(rules, pot + sum(scores.gears)))
        self.pot = pot
        self.purses = [purse.fewest_tokens(gears, rules.tokens) for gears in scores.gears]
        self.cubes = [given.cubes, *scores.gambler_cubes]
        self.position = given.position
        if not given.before_the_buy:
            moment = given.moment
            self.phase, self.outcome = moment.phase, moment.outcome
            self.faces = moment.faces or None
        for seat, side in scores.markers:
            self._put_marker(seat, side)
        self._tumbler_moves = legal.tumbler_moves(self)
        self._open_bets = legal.open_bets(self.rules, len(self.players), self.tumbler, self.bets)

    def paid_out(self, payout: Payout | None) -> Game:
        """The game after this finished turn is paid. A bust has no payout, and so no move."""
        after = self.copy()
        after._settle(payout)
        after._tumbler_moves = legal.tumbler_moves(after)
        return after


def _with_pot(rules: Ruleset, pot: int) -> Ruleset:
    # Not `model_copy`, which would keep the cached fingerprint of the old rules.
    return Ruleset.model_validate(rules.model_dump(exclude_none=True) | {"pot": pot})
