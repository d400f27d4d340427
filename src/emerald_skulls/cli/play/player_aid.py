"""The rules on one screen, as they are in this game."""

from rich.text import Text

from ...rules.board import SKULL, SKULL_LEVELS
from ...rules.game import Game
from ...rules.lost_bets import can_ever_hold
from ...rules.ruleset.model import FREE_DICE, Ruleset
from ...rules.ruleset.shown_text import shown_text
from ...table.views.rules import rerolls
from .translator import Translator
from .widgets import BRASS, EMERALD, cell, plain


def player_aid(game: Game, words: Translator) -> list[Text]:
    rules = game.rules
    rooms = words("comma").join(
        f"{words.term(f'level.{level}')} x{room}"
        for level, room in enumerate(rules.room, start=1)
        if room < rules.dice
    )
    lines = [
        plain(words(f"help.{topic}", rooms=rooms, dice=rules.dice, markers=rules.markers))
        for topic in _topics(game)
    ]
    for jackpot in rules.jackpots.values():
        pay = words(f"per.{jackpot.per}", gears=jackpot.gears)
        name = cell(plain(words.of(jackpot.name), EMERALD), 16)
        needs = shown_text(jackpot.text, jackpot.when)[words.language]
        if not can_ever_hold(rules, jackpot.when):
            needs = words("impossible")
        lines.append(name + cell(plain(needs), 42) + plain(f" {pay}", BRASS))
    return [*lines, Text()]


def level_pay(rules: Ruleset, level: int) -> tuple[int, int, int]:
    """A die's gears at the low and the high rate, and its cubes: no more than the game has."""
    pay, index = rules.pay, level - 1
    return pay.low[index], pay.high[index], min(pay.cubes[index], rules.cube_supply)


def _topics(game: Game) -> list[str]:
    """The keys of the lines that are true in this game."""
    rules = game.rules
    pays = [level_pay(rules, level) for level in SKULL_LEVELS]
    applies = {
        "place": True,
        "skulls": SKULL in rules.faces,
        "skipping" if rules.skip_levels else "no_skipping": True,
        "room": True,
        "go_on": True,
        "pay": True,
        "gears_and_cubes": any(cubes and low + high for low, high, cubes in pays),
        "cube" if rules.dice > FREE_DICE else "cube.one_hand": "cube" in rerolls(rules),
        "pick": "pick" in rerolls(rules),
        "bets": rules.markers > 0 and not game.solo,
        "solo" if game.solo else f"tie.{rules.tie_break}": True,
        "jackpots": bool(rules.jackpots),
    }
    return [topic for topic in applies if applies[topic]]
