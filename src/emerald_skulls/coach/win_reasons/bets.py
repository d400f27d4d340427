"""Finds the cause for which one of a gambler's choices wins more often than another."""

from ...evaluation.bet_values import BetValue
from ...evaluation.win_objective import WinObjective
from ...rules.game import Game
from ..phrases import figure, gears, percent
from .prospect import MAIN_SHARE, NOTABLE_CHANCE, NOTABLE_GEARS, Cause, Prospect, pot_cause


def bet_cause(game: Game, objective: WinObjective, best: BetValue, other: BetValue) -> Cause:
    ours, theirs = _prospect(objective, best), _prospect(objective, other)
    gap = best.worth - other.worth
    tumblers = [each.mean(each.paid[game.tumbler]) for each in (ours, theirs)]
    unwatched = ours.odds.bets()[other.move.on] if other.move.on else 0

    if not best.move.on and unwatched - other.chance >= NOTABLE_CHANCE:
        name = "steers_clear"
    elif ours.chance - theirs.chance >= gap * MAIN_SHARE and (pot := pot_cause(ours, theirs, gap)):
        return pot
    elif not best.move.on:
        name = "wait"
    elif _hinders(best, other, tumblers[1] - tumblers[0]):
        name = "hinders"
    elif not other.move.on:
        name = "bet_now" if _another_hold(other) else "last_call"
    else:
        name = _between_two_bets(best, other, ours, theirs)
    return Cause(
        name,
        {
            "chance": percent(best.chance),
            "other_chance": percent(other.chance),
            "unwatched": percent(unwatched),
            "gears": figure(best.gears),
            "other_gears": figure(other.gears),
            "pays": best.pays,
            "other_pays": other.pays,
            "lead": gears(abs(round(theirs.lead))),
            "tumblers": figure(tumblers[0]),
            "other_tumblers": figure(tumblers[1]),
        },
    )


def _prospect(objective: WinObjective, choice: BetValue) -> Prospect:
    context, seat, side = choice.play.context, choice.move.seat, choice.move.on
    context = context.with_marker(seat, side) if side else context
    return Prospect(objective, context, choice.odds, seat)


def _hinders(best: BetValue, other: BetValue, tumblers_loss: float) -> bool:
    """Whether the bet costs the tumbler more gears than it gains the gambler."""
    return tumblers_loss >= max(best.gears - other.gears, NOTABLE_GEARS)


def _another_hold(choice: BetValue) -> bool:
    return choice.play.forward_pass(choice.hold).another_hold > 0


def _between_two_bets(best: BetValue, other: BetValue, ours: Prospect, theirs: Prospect) -> str:
    if best.gears - other.gears >= NOTABLE_GEARS:
        return "better_bet"
    on_its_own = ours.chance - theirs.chance >= (best.worth - other.worth) * MAIN_SHARE
    if not on_its_own and ours.context.markers(ours.seat):
        return "pair"
    if best.pays > other.pays and round(theirs.lead) < 0:
        return "long_shot"
    return "timely_bet"
