"""A ruleset as the pages show it: on the cards, the player aid and the rules page."""

from functools import lru_cache
from typing import Any

from ...rules.board import ENDINGS, NOSE
from ...rules.lost_bets import can_ever_hold
from ...rules.ruleset.card_text import describe
from ...rules.ruleset.cards import Condition, Origin
from ...rules.ruleset.changes import changes
from ...rules.ruleset.loading import dump_rules, load_rules
from ...rules.ruleset.model import FREE_DICE, Ruleset
from ...rules.ruleset.shown_text import shown_text
from .rule_examples import examples
from .rules_types import ConditionView, Reroll, RulesView


@lru_cache(maxsize=64)
def rules_view(rules: Ruleset) -> RulesView:
    """The view of a ruleset. It is cached and shared between tables: don't change it."""
    levels = zip(rules.room, rules.pay.low, rules.pay.high, rules.pay.cubes, strict=True)
    return {
        "given": dump_rules(rules),
        "changes": [
            {"key": key, "was": _worded(key[-1], was), "now": _worded(key[-1], now)}
            for key, was, now in changes(rules)
        ],
        "title": rules.title.to_dict(),
        "about": rules.about.to_dict(),
        "skip_levels": rules.skip_levels,
        "tie_break": rules.tie_break,
        "same_bet_twice": rules.same_bet_twice,
        "cards": rules.cards,
        "faces": rules.faces,
        "dice": rules.dice,
        "cube_supply": rules.cube_supply,
        "rerolls": rerolls(rules),
        "markers": rules.markers,
        "tokens": rules.tokens,
        "pots": list(rules.pot),
        "prices": [
            {"dice": dice, "price": price} for dice, price in enumerate(rules.prices, FREE_DICE)
        ],
        "levels": [
            {"room": room, "low": low, "high": high, "cubes": cubes}
            for room, low, high, cubes in levels
        ],
        "jackpots": {
            name: {
                "name": jackpot.name.to_dict(),
                "text": shown_text(jackpot.text, jackpot.when),
                "gears": jackpot.gears,
                "per": None if jackpot.per == "board" else jackpot.per,
                "possible": can_ever_hold(rules, jackpot.when),
            }
            for name, jackpot in rules.jackpots.items()
        },
        "deck": {
            name: {
                "left": card.left,
                "right": card.right,
                "set": card.set,
                "origin": _origin(rules, name),
            }
            for name, card in rules.betting_cards.items()
        },
        "bets": {
            side: {
                "name": bet.name.to_dict(),
                "text": shown_text(bet.text, rules.condition(side)),
                "when": condition_view(rules.condition(side)),
                "pays": bet.pays,
            }
            for side, bet in rules.bets.items()
        },
        "opposition": [
            {"take": card.take, "markers": card.markers}
            for _, card in sorted(rules.opposition.items())
        ],
        "examples": examples(rules),
    }


def rerolls(rules: Ruleset) -> list[Reroll]:
    """The ways to roll again that these rules have the pieces for."""
    possible: dict[Reroll, bool] = {
        "cube": rules.has_cubes,
        "pick": rules.markers > 0 and NOSE in rules.faces,
    }
    return [way for way in possible if possible[way]]


def _origin(rules: Ruleset, name: str) -> Origin:
    """Where a card comes from. One that a host made or changed is theirs, whatever it claims."""
    shipped, card = load_rules(rules.extends), rules.betting_cards[name]
    as_shipped = card == shipped.betting_cards.get(name) and all(
        rules.bets[side] == shipped.bets[side]
        and rules.condition(side).key == shipped.condition(side).key
        for side in (card.left, card.right)
    )
    return card.origin if as_shipped else "house"


def condition_view(condition: Condition) -> ConditionView:
    return {
        "endings": [ending for ending in ENDINGS if ending in condition.endings],
        "counts": {name: {"min": least, "max": most} for name, least, most in condition.spans},
    }


def _worded(name: str, value: Any) -> Any:
    """Replace each condition in a value by its description: a card's text could hide a change."""
    if not isinstance(value, dict):
        return value
    if name == "when" and "name" not in value:
        return describe(Condition.model_validate(value)).model_dump()
    return {key: _worded(key, part) for key, part in value.items()}
