"""Explains why one choice is better than another, by the one reason that counts most."""

from collections.abc import Sequence

from ..evaluation.bet_values import BetValue
from ..evaluation.choices import Choice
from ..evaluation.move_values import MoveValue
from ..rules.ruleset.cards import TextDict
from ..rules.ruleset.model import Ruleset
from .phrases import figure, gears, mention, percent, say
from .to_win import LEAST_LIFT, ForTheWin

NO_GEARS = 0.005
"""Gears too few to speak of."""
TIE_GEARS = 0.05
"""Gears too few to explain with figures of one decimal."""
NOTABLE_CHANCE = 0.08
NOTABLE_CUBES = 0.3
NOTABLE_GEARS = 0.1


def why(rules: Ruleset, options: Sequence[Choice]) -> TextDict:
    """Explain why the first of these options is the best."""
    if len(options) == 1:
        return say("only")
    return why_better(rules, options[0], to_compare_with(options, TIE_GEARS))


def to_compare_with(options: Sequence[Choice], tie: float) -> Choice:
    """The option that best explains the first one's lead. A gap below `tie` is no lead."""
    best, *others = options
    worse = [other for other in others if best.worth - other.worth >= tie]
    # For a gambler the question is seldom which side, but whether to bet yet.
    passing = [other for other in worse if other.move.do == "pass"]
    return (passing or worse or others)[0]


def why_better(rules: Ruleset, best: Choice, other: Choice) -> TextDict:
    names = {"best": mention(rules, best.move), "other": mention(rules, other.move)}
    if best.worth - other.worth < TIE_GEARS:
        return say("tie", **names)
    if isinstance(best, BetValue) and isinstance(other, BetValue):
        return _about_bets(best, other, names)
    assert isinstance(best, MoveValue)
    assert isinstance(other, MoveValue)
    if best.move.dice and other.move.dice:
        few, many = sorted([best.move.dice, other.move.dice])
        return say(
            "more_dice" if best.move.dice == many else "fewer_dice",
            few=few,
            many=many,
            price=rules.price(many) - rules.price(few),
            gap=figure(best.worth - other.worth),
        )
    return _about_dice(rules, best, other, names)


def why_it_wins(rules: Ruleset, way: ForTheWin, gap: float) -> TextDict:
    move = mention(rules, way.move)
    if way.chance - way.otherwise < LEAST_LIFT:
        return say("for_the_win", move=move, gap=figure(gap))
    if way.chance == 1:
        return say("wins", move=move, gap=figure(gap))
    chance, otherwise = percent(way.chance), percent(way.otherwise)
    return say("likelier", move=move, gap=figure(gap), chance=chance, otherwise=otherwise)


def why_it_would_win(rules: Ruleset, way: ForTheWin) -> TextDict:
    chance, otherwise = percent(way.chance), percent(way.otherwise)
    return say("missed_win", move=mention(rules, way.move), chance=chance, otherwise=otherwise)


def kept_marker(bet: BetValue, passing: BetValue) -> float:
    """What this bet would have to bring, to be as good as keeping the marker."""
    return max(bet.gears + passing.worth - bet.worth, 0)


def _about_bets(best: BetValue, other: BetValue, names: dict[str, TextDict]) -> TextDict:
    if best.move.do == "pass":
        kept, reason = kept_marker(other, best), "wait"
    elif other.move.do == "pass":
        kept = kept_marker(best, other)
        reason = "bet_now" if kept >= NO_GEARS else "last_call"
        if kept < NO_GEARS <= best.worth - best.gears:
            reason = "both_now"
    else:
        kept, reason = 0, "better_bet" if best.gears > other.gears else "pair"
    return say(
        reason,
        **names,
        kept=figure(kept),
        worth=figure(best.worth),
        other_worth=figure(other.worth),
        chance=percent(best.chance),
        gears=figure(best.gears),
        other_chance=percent(other.chance),
        other_gears=figure(other.gears),
    )


def _about_dice(
    rules: Ruleset, best: MoveValue, other: MoveValue, names: dict[str, TextDict]
) -> TextDict:
    ours, theirs = best.forecast, other.forecast
    nearer = {name: ours.jackpots[name] - theirs.jackpots[name] for name in rules.jackpots}
    jackpot = max(nearer, key=nearer.__getitem__, default=None)
    return say(
        _leading_reason(best, other, max(nearer.values(), default=0)),
        **names,
        sure=gears(round(ours.gears)),
        gears=figure(ours.gears),
        other_gears=figure(theirs.gears),
        bust=percent(ours.bust),
        other_bust=percent(theirs.bust),
        cubes=figure(ours.cubes),
        other_cubes=figure(theirs.cubes),
        opposition=figure(ours.opposition),
        other_opposition=figure(theirs.opposition),
        name=rules.jackpots[jackpot].name.to_dict() if jackpot else "",
        chance=percent(ours.jackpots[jackpot]) if jackpot else "",
    )


def _leading_reason(best: MoveValue, other: MoveValue, nearer_a_jackpot: float) -> str:
    ours, theirs = best.forecast, other.forecast
    more_gears, starved = ours.gears - theirs.gears, theirs.opposition - ours.opposition
    if more_gears < (best.worth - other.worth) / 2:
        if ours.cubes - theirs.cubes >= NOTABLE_CUBES:
            return "guards" if best.move.do == "stop" and theirs.bust > 0 else "cubes"
        if starved >= NOTABLE_GEARS:
            return "starves"
    if more_gears <= 0 or figure(ours.gears) == figure(theirs.gears):
        return "cubes" if ours.cubes - theirs.cubes >= 0.1 else "later"
    if best.move.do == "stop" and theirs.bust > 0:
        return "banks"
    if best.then.ending and other.then.ending:
        return "pays"
    if theirs.bust - ours.bust >= NOTABLE_CHANCE:
        return "safer"
    if nearer_a_jackpot >= NOTABLE_CHANCE and not best.then.ending:
        return "jackpot"
    return "daring" if ours.bust - theirs.bust >= NOTABLE_CHANCE else "richer"
