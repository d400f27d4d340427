"""Puts the coach's sentences, moves and figures into words, in both languages at once."""

from collections.abc import Sequence

from ..i18n import capitalised, translate
from ..rules.moves import Move
from ..rules.ruleset.cards import TextDict
from ..rules.ruleset.model import Ruleset

NOISE = 1e-6
"""Chances that differ by less than this are equal but for rounding."""


def say(sentence: str, **parts: TextDict | str | int) -> TextDict:
    """Return one of the coach's sentences, with its placeholders filled."""
    return _capitalised(_words(f"coach.{sentence}", **parts))


def joined(first: TextDict, second: TextDict) -> TextDict:
    """Put one sentence after another."""
    return _words("coach.sentences", first=first, second=second)


def listed(names: Sequence[str]) -> TextDict:
    """Join players' names, as in "Ann, Bo and Cy"."""
    *others, last = names
    if not others:
        return {"en": last, "zh": last}
    return _words("coach.and", others={"en": ", ".join(others), "zh": "、".join(others)}, last=last)


def label(rules: Ruleset, move: Move) -> TextDict:
    """Name a move for a list of choices."""
    kind, parts = _parts(rules, move)
    return _capitalised(_words(f"move.label.{kind}", **parts))


def mention(rules: Ruleset, move: Move) -> TextDict:
    """Name a move for use inside a sentence."""
    kind, parts = _parts(rules, move)
    return _words(f"move.mention.{kind}", **parts)


def doing(rules: Ruleset, move: Move) -> TextDict:
    """Like `mention`, but a bet is named as an act, so that its win is not taken for the game's."""
    words = mention(rules, move)
    return _words("coach.betting", bet=words) if move.on else words


def gears(count: int) -> TextDict:
    return _words("coach.gears.one" if count == 1 else "coach.gears.many", count=count)


def figure(amount: float) -> str:
    """Round an amount of gears. One is written 1.0, so that "gears" can follow any figure."""
    digits = f"{amount:.2f}" if 0.005 <= amount < 0.1 else f"{amount:.1f}"
    return digits if digits == "1.0" else digits.removesuffix(".0")


def percent(chance: float) -> str:
    """Write a chance as a percentage, never rounding it to none or to certainty."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{abs(chance):.0%}"


def win_percent(chance: float, decimals: int = 0) -> str:
    """Write a chance to win. Tables are in single precision, so certainty is within `NOISE`."""
    if not NOISE < chance < 1 - NOISE:
        return percent(round(chance))
    if not decimals:
        return percent(chance)
    if chance < 0.001:
        return "<0.1%"
    return ">99.9%" if chance > 0.999 else f"{chance:.1%}"


def win_percents(higher: float, lower: float) -> tuple[str, str]:
    """Write two chances to win, with a decimal if they would look alike without."""
    decimals = int(f"{higher:.0%}" == f"{lower:.0%}")
    return win_percent(higher, decimals), win_percent(lower, decimals)


def _parts(rules: Ruleset, move: Move) -> tuple[str, dict[str, TextDict | str | int]]:
    if move.on:
        return "bet", {"name": rules.bets[move.on].name.to_dict()}
    if move.payout in rules.jackpots:
        return "jackpot", {"name": rules.jackpots[str(move.payout)].name.to_dict()}
    if move.level:
        return "place", {"level": _words(f"move.on.{move.level}"), "dice": _dice(move)}
    return move.do, {"dice": move.dice or 0}


def _dice(move: Move) -> TextDict:
    """Name the dice that a move places, as in "two 3s and a skull"."""
    counts = {"numbered": move.numbered, "skulls": move.skulls}
    named = {kind: _counted(kind, count, move.level) for kind, count in counts.items() if count}
    return _words("move.both", **named) if len(named) > 1 else next(iter(named.values()))


def _counted(kind: str, count: int, face: int | None) -> TextDict:
    if count == 1:
        return _words(f"move.{kind}.one", face=face)
    return _words(f"move.{kind}.many", face=face, count=_words(f"move.count.{count}"))


def _words(key: str, /, **parts: object) -> TextDict:
    return {"en": translate("en", key, **parts), "zh": translate("zh", key, **parts)}


def _capitalised(words: TextDict) -> TextDict:
    return words | {"en": capitalised(words["en"])}
