"""The odds page's answer: the best move and every bet's chance in a position from a real table."""

from ..evaluation.move_values import MoveValue
from ..evaluation.position_values import PositionEvaluator
from ..rules.board import Position
from ..rules.moves import Move, as_command
from ..rules.payouts import Payout, payouts
from ..rules.ruleset.model import FREE_DICE, Ruleset
from ..solver.moment import Moment, choices
from ..solver.odds import Odds
from .position_input import PositionInput
from .reasons import why
from .types import Advice, AdviceOption, AdvicePay, BetOdds


def advise(rules: Ruleset, given: PositionInput, last_turn: bool = False) -> Advice:
    """The answer of `POST /api/odds`. The position must have no `violations`."""
    evaluator = PositionEvaluator(rules, last_turn)
    now = None if given.before_the_buy else given.moment
    options = choices(rules, now) if now else _hands(rules, given.cubes)
    play = evaluator.play
    ranked = [
        MoveValue(move, evaluator.worth(then, given.cubes) - price_of(rules, move), play, then)
        for move, then in options.items()
    ]
    # Rounded, so that moves which are equal but for the last bits keep the game's order.
    ranked.sort(key=lambda option: -round(option.worth, 9))
    ahead = ranked[0].then if ranked else given.moment
    odds = evaluator.solution.odds(ahead)
    return {
        "phase": now.phase if now else "buy",
        "floor": given.position.floor,
        "ending": now.ending if now else None,
        "worth": ranked[0].worth if ranked else evaluator.worth(ahead, given.cubes),
        "moves": [describe_move(option, given) for option in ranked],
        "why": why(rules, ranked) if len(ranked) > 1 else None,
        "endings": odds.endings(),
        "bets": bet_odds(rules, odds),
    }


def price_of(rules: Ruleset, move: Move) -> int:
    return rules.price(move.dice) if move.dice else 0


def _hands(rules: Ruleset, cubes: int) -> dict[Move, Moment]:
    hands = range(FREE_DICE, rules.dice + 1)
    return {Move(0, "buy", dice=dice): Moment(Position(dice, cubes)) for dice in hands}


def describe_move(option: MoveValue, given: PositionInput) -> AdviceOption:
    move, then = option.move, option.then
    payout = payout_after(option)
    after = _position_after(option.play.context.rules, move, then, given, payout)
    return {
        "move": as_command(move),
        "worth": option.worth,
        "bust": option.forecast.bust,
        "ending": then.ending,
        "pay": _pay(payout) if payout else None,
        "then": after.to_dict(),
    }


def _pay(payout: Payout) -> AdvicePay:
    return {"name": payout.name, "gears": payout.gears, "cubes": payout.cubes}


def payout_after(option: MoveValue) -> Payout | None:
    """What the turn pays if this move ends it: the payout that was chosen, or else the best."""
    moment, (solution, context) = option.then, option.play
    if moment.outcome is None or moment.ending == "bust":
        return None
    name = moment.payout or solution.best_move(moment).payout
    return next(each for each in payouts(context.rules, moment.outcome) if each.name == name)


def _position_after(
    rules: Ruleset, move: Move, then: Moment, given: PositionInput, payout: Payout | None
) -> PositionInput:
    """The position after the move, in the form in which it can be asked about next."""
    if move.do == "cash" and payout:
        return PositionInput(cubes=min(given.cubes + payout.cubes, rules.cube_supply))
    if move.do == "stop":
        return given._replace(ending="chicken")
    if move.do == "bust":
        return given._replace(ending="bust")
    hand, cubes, board, _, picks = then.position
    return PositionInput(hand, cubes, board, picks, roll=() if then.phase == "hold" else None)


def bet_odds(rules: Ruleset, odds: Odds) -> dict[str, BetOdds]:
    return {
        side: {"chance": chance, "worth": [chance * pay for pay in rules.bets[side].pays]}
        for side, chance in odds.bets().items()
    }
