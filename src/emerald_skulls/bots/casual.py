"""The bot that plays by rules of thumb, like someone who knows the game but doesn't count."""

from collections import Counter
from random import Random

from ..rules.board import Placement, Position
from ..rules.game import Game
from ..rules.moves import Move
from ..rules.payouts import winning_sides
from ..rules.ruleset.caching import cached_by
from ..rules.ruleset.model import FREE_DICE, Ruleset
from . import heuristics

IMAGINED_TURNS = 24
TEMPTING_BET = (0.8, 2.0)
"""The gears that a bet must promise on average. Each decision draws its bar from this range."""


class CasualBot:
    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, game: Game, seat: int) -> Move | None:
        if seat != game.tumbler:
            return self._bet(game, seat)
        rules, position = game.rules, game.position
        if game.phase == "buy":
            return Move(seat, "buy", dice=_dice_to_buy(game))
        if game.phase == "placed":
            return Move(
                seat, "continue" if heuristics.dares_to_continue(rules, position) else "stop"
            )
        if game.outcome:
            best = heuristics.best_payout(rules, game.outcome, position.cubes)
            return Move(seat, "cash", payout=best.name)
        answer = heuristics.answer_roll(rules, position, game.faces or ())
        if isinstance(answer, Placement):
            return Move(seat, "place", **answer._asdict())
        return Move(seat, answer)

    def _bet(self, game: Game, seat: int) -> Move | None:
        wins = _imagined_wins(game.rules, game.position)

        def promise(bet: Move) -> float:
            side = str(bet.on)
            return wins[side] / IMAGINED_TURNS * (game.next_pay(side) or 0)

        bar = self._random.uniform(*TEMPTING_BET)
        tempting = [bet for bet in game.legal_moves(seat) if promise(bet) >= bar]
        if not tempting:
            return None
        return self._random.choices(tempting, [promise(bet) ** 2 for bet in tempting])[0]


def _dice_to_buy(game: Game) -> int:
    """Add dice while the next one costs less than it feels worth, and the pot can pay it back."""
    rules, dice = game.rules, FREE_DICE
    worth = heuristics.die_worth(rules)
    while dice < rules.dice:
        price = rules.price(dice + 1)
        too_dear = price - rules.price(dice) > worth or price > game.gears(game.tumbler)
        if too_dear or game.pot < dice * worth:
            break
        dice += 1
    return dice


@cached_by("play_key", entries=1 << 12)
def _imagined_wins(rules: Ruleset, position: Position) -> Counter[str]:
    """How often each side wins in a few turns simulated from this position."""
    # Seeded by the position alone, so that the cache can't change what a seeded bot does.
    dice = Random(repr(position))
    outcomes = (heuristics.imagine_turn(rules, position, dice) for _ in range(IMAGINED_TURNS))
    return Counter(side for outcome in outcomes for side in winning_sides(rules, outcome))
