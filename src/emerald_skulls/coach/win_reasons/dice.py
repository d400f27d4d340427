"""Finds the cause for which one of the tumbler's choices wins more often than another.

What-ifs take away the bets to come, then the markers on the cards, then the cubes. Each is charged
with the part of the difference that goes with it, and what is left comes from the gears.
"""

from dataclasses import replace

from ...evaluation.move_values import MoveValue
from ...evaluation.turn_context import TurnContext
from ...evaluation.win_objective import WinObjective
from ...rules.game import Game
from ..phrases import figure, gears, listed, percent
from .prospect import MAIN_SHARE, NOTABLE_CHANCE, NOTABLE_GEARS, Cause, Prospect, pot_cause

NOTABLE_CUBES = 0.1

Pair = tuple[Prospect, Prospect]
"""The prospects of the better choice and of the other."""


def dice_cause(game: Game, objective: WinObjective, best: MoveValue, other: MoveValue) -> Cause:
    placed = _prospect(game, objective, best), _prospect(game, objective, other)
    unbet = placed[0].without_markers(), placed[1].without_markers()
    cubes = game.position.cubes
    plain = replace(unbet[0], fixed_cubes=cubes), replace(unbet[1], fixed_cubes=cubes)
    gap = _unscaled(objective, best) - _unscaled(objective, other)

    parts = {
        "bets_to_come": gap - _gap(placed) if _holders(game) else 0,
        "marker": _gap(placed) - _gap(unbet),
        "cubes": _gap(unbet) - _gap(plain),
    }
    largest = max(parts, key=parts.__getitem__)
    if _gap(plain) >= gap * MAIN_SHARE or parts[largest] <= 0:
        if cause := pot_cause(*placed, gap):
            return cause
        if parts["marker"] >= max(gap * MAIN_SHARE, NOTABLE_CHANCE):
            return _marker_cause(game, placed)
        return _clinch_cause(placed, gap) or _gears_cause(game, best, other, placed)
    if largest == "bets_to_come":
        return Cause("bets_to_come", {"rivals": listed(_holders(game))})
    if largest == "marker":
        return _marker_cause(game, placed)
    ours, theirs = best.forecast.cubes, other.forecast.cubes
    name = "cubes" if ours - theirs >= NOTABLE_CUBES else "timely_cubes"
    return Cause(name, {"cubes": figure(ours), "other_cubes": figure(theirs)})


def _prospect(game: Game, objective: WinObjective, choice: MoveValue) -> Prospect:
    # A buy may be played against markers that are only expected.
    context = choice.play.context._replace(bets=TurnContext.of(game).bets)
    return Prospect(objective, context, choice.odds, game.tumbler)


def _unscaled(objective: WinObjective, choice: MoveValue) -> float:
    """The choice's worth on the scale of its prospect, which an estimate is not shown on."""
    return choice.worth if objective.solved else choice.play.solution.value(choice.then)


def _gap(pair: Pair) -> float:
    return pair[0].chance - pair[1].chance


def _holders(game: Game) -> list[str]:
    """The names of the rivals who can still bet."""
    context = TurnContext.of(game)
    return [game.players[seat] for seat in context.gamblers if context.markers(seat)]


def _marker_cause(game: Game, placed: Pair) -> Cause:
    """Name the side without whose markers the least of the difference is left."""
    best, other = placed
    side = min(
        game.bets, key=lambda on: _gap((best.without_markers(on), other.without_markers(on)))
    )
    rivals = list(dict.fromkeys(game.bets[side]))
    chance, other_chance = (each.odds.bets()[side] for each in placed)
    paid, other_paid = (each.mean(each.paid[rivals].sum(axis=0)) for each in placed)
    return Cause(
        "marker" if other_chance - chance >= NOTABLE_CHANCE else "marker_pay",
        {
            "rivals": listed([game.players[seat] for seat in rivals]),
            "name": game.rules.bets[side].name.to_dict(),
            "chance": percent(chance),
            "other_chance": percent(other_chance),
            "gears": figure(paid),
            "other_gears": figure(other_paid),
        },
    )


def _clinch_cause(placed: Pair, gap: float) -> Cause | None:
    """The better choice averages under a gear more, but more often gets a lead out of reach."""
    ours, theirs = (each.mean(each.gears) for each in placed)
    chance, other_chance = (each.out_of_reach for each in placed)
    if ours - theirs >= 1 or chance - other_chance < max(gap * MAIN_SHARE, NOTABLE_CHANCE):
        return None
    return Cause("clinch", {"chance": percent(chance), "other_chance": percent(other_chance)})


def _gears_cause(game: Game, best: MoveValue, other: MoveValue, placed: Pair) -> Cause:
    """More gears on average, or else gears that are spread as the scores call for."""
    ours, theirs = (each.forecast.gears - _price(game, each) for each in (best, other))
    safer = placed[0].spread < placed[1].spread
    lead = round(placed[0].lead if safer else placed[1].lead)
    if ours - theirs >= NOTABLE_GEARS:
        name = _how_it_earns_more(best, other)
    elif safer and lead > 0:
        name = "ahead"
    elif not safer and lead < 0:
        name = "behind"
    else:
        name = "steady" if safer else "bold"
    return Cause(
        name,
        {
            "gears": figure(ours),
            "other_gears": figure(theirs),
            "sure": gears(round(ours)),
            "lead": gears(abs(lead)),
            "bust": percent(best.forecast.bust),
            "other_bust": percent(other.forecast.bust),
        },
    )


def _price(game: Game, choice: MoveValue) -> int:
    return game.rules.price(choice.move.dice) if choice.move.dice else 0


def _how_it_earns_more(best: MoveValue, other: MoveValue) -> str:
    riskier = best.forecast.bust - other.forecast.bust
    if best.move.dice:
        return "buys"
    if best.move.do == "stop" and riskier < 0:
        return "banks"
    if best.then.ending and other.then.ending:
        return "pays"
    if abs(riskier) < NOTABLE_CHANCE:
        return "richer"
    return "daring" if riskier > 0 else "safer"
