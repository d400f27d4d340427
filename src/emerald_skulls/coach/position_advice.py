"""The best move and every bet's chance, for a turn whose pot and purses are unknown."""

from functools import lru_cache

from ..evaluation.cube_values import HORIZON, worth_under
from ..evaluation.move_values import Play, Yardstick
from ..rules import turn
from ..rules.board import Position
from ..rules.moves import Move, as_command
from ..rules.payouts import Payout, payouts
from ..rules.ruleset.model import FREE_DICE, Ruleset
from ..solver.arrays import Floats
from ..solver.moment import Moment, choices
from ..solver.odds import Odds
from ..solver.results import results_of
from ..solver.solution import Solution
from .position_input import PositionInput
from .reasons import why
from .types import Advice, AdviceOption, BetOdds


class Adviser:
    """Plays for gears, and for what the cubes held afterwards add to `turns_left` more turns."""

    def __init__(self, rules: Ruleset, turns_left: int) -> None:
        self.rules, self._results = rules, results_of(rules)
        self._cube_worth: Floats = worth_under(rules).cubes[turns_left]
        self.solution = Solution(self._results, self.goal)

    def goal(self, cubes: int) -> Floats:
        held = cubes + self._results.cubes
        return self._results.gears + self._cube_worth.take(held, mode="clip")

    def worth(self, moment: Moment, cubes: int) -> float:
        """What the turn will add to the fortune of a tumbler who now holds `cubes`."""
        return self.solution.value(moment) - float(self._cube_worth.take(cubes, mode="clip"))


@lru_cache(maxsize=16)
def adviser(rules: Ruleset, last_turn: bool = False) -> Adviser:
    return Adviser(rules, 0 if last_turn else HORIZON)


def advise(rules: Ruleset, seen: PositionInput, last_turn: bool = False) -> Advice:
    """The answer of `POST /api/odds`. The sighting must be free of `flaws`."""
    judge = adviser(rules, last_turn)
    now = None if seen.before_the_buy else _moment(seen)
    options = choices(rules, now) if now else _hands(rules, seen.cubes)
    yardstick = Yardstick(judge.solution)
    plays = [
        Play(move, judge.worth(then, seen.cubes) - _price(rules, move), [yardstick], then)
        for move, then in options.items()
    ]
    # Rounded, so that moves which are equal but for the last bits keep the game's order.
    plays.sort(key=lambda play: -round(play.worth, 9))
    ahead = plays[0].then if plays else _moment(seen)
    odds = judge.solution.odds(ahead)
    return {
        "phase": now.phase if now else "buy",
        "floor": seen.position.floor,
        "ending": now.ending if now else None,
        "worth": plays[0].worth if plays else judge.worth(ahead, seen.cubes),
        "moves": [_describe(judge, play, seen) for play in plays],
        "why": why(rules, plays) if len(plays) > 1 else None,
        "endings": odds.endings(),
        "bets": _bets(rules, odds),
    }


def _price(rules: Ruleset, move: Move) -> int:
    return rules.price(move.dice) if move.dice else 0


def _moment(seen: PositionInput) -> Moment:
    position = seen.position
    if ending := seen.ending or turn.forced_ending(position):
        return Moment(position, "cash", ending=ending)
    if seen.has_rolled:
        return Moment(position, "rolled", seen.roll or ())
    return Moment(position, "placed" if seen.just_placed else "hold")


def _hands(rules: Ruleset, cubes: int) -> dict[Move, Moment]:
    hands = range(FREE_DICE, rules.dice + 1)
    return {Move(0, "buy", dice=dice): Moment(Position(dice, cubes)) for dice in hands}


def _describe(judge: Adviser, play: Play, seen: PositionInput) -> AdviceOption:
    move, then = play.move, play.then
    payout = _payout(judge, then)
    after = _sighting(judge.rules, move, then, seen, payout)
    return {
        "move": as_command(move),
        "worth": play.worth,
        "bust": play.forecast.bust,
        "ending": then.ending,
        "pay": {"name": payout.name, "gears": payout.gears, "cubes": payout.cubes} if payout else None,
        "then": after.to_dict(),
    }


def _payout(judge: Adviser, moment: Moment) -> Payout | None:
    """What a finished turn pays: the payout that was chosen, or else the best."""
    if moment.outcome is None or moment.ending == "bust":
        return None
    name = moment.payout or judge.solution.best_move(moment).payout
    return next(each for each in payouts(judge.rules, moment.outcome) if each.name == name)


def _sighting(
    rules: Ruleset, move: Move, then: Moment, seen: PositionInput, payout: Payout | None
) -> PositionInput:
    """What lies on the table after the move."""
    if move.do == "cash" and payout:
        return PositionInput(cubes=min(seen.cubes + payout.cubes, rules.cube_supply))
    if move.do == "stop":
        return seen._replace(ending="chicken")
    if move.do == "bust":
        return seen._replace(ending="bust")
    hand, cubes, board, _, picks = then.position
    return PositionInput(hand, cubes, board, picks, roll=() if then.phase == "hold" else None)


def _bets(rules: Ruleset, odds: Odds) -> dict[str, BetOdds]:
    return {
        side: {"chance": chance, "worth": [chance * pay for pay in rules.bets[side].pays]}
        for side, chance in odds.bets().items()
    }
