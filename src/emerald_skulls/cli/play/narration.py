"""Tells what has happened: the latest moves, who was paid what, and who won."""

from rich.text import Text

from ...rules.board import SKULL, Face
from ...rules.game import Game
from ...rules.moves import Move
from ...rules.ruleset.model import STANDARD_PAYOUT
from ...rules.settlement import Payment, Settlement
from ...rules.standings import result
from ...table.views.events import bust_by_skip_ban
from .panels import name_of
from .translator import Translator
from .widgets import ALARM, BRASS, EMERALD, FAINT, cell, dice, marker, plain


def move_line(game: Game, words: Translator, move: Move) -> Text:
    side = words.of(game.rules.bets[move.on].name) if move.on else None
    blanks = move._asdict() | {"name": game.players[move.seat], "side": side}
    return plain(words(f"did.{move.do}", **blanks) + " ", FAINT) + dice(faces_of(move))


def faces_of(move: Move) -> list[Face]:
    """List the dice that this move rolls or places."""
    if move.level is None:
        return sorted(move.faces or (), key=str)
    numbered: list[Face] = [move.level] * (move.numbered or 0)
    return numbered + [SKULL] * (move.skulls or 0)


def ending(game: Game, words: Translator, ended: Settlement) -> Text:
    how = ended.outcome.ending
    own = [payment for payment in ended.payments if payment.seat == ended.tumbler]
    gears, cubes = sum(p.gears for p in own), sum(p.cubes for p in own)
    line = words(
        "ended" if gears or cubes else "ended.unpaid",
        name=game.players[ended.tumbler],
        pay=words.pay(gears, cubes),
        ending=words.term(f"ending.{how}"),
    )
    bust_by = dice(sorted(ended.faces or (), key=str), " ")
    told = plain(line + " ", ALARM if how == "bust" else EMERALD) + bust_by
    return told + plain(f" {words('skip_ban')}") if bust_by_skip_ban(game.rules, ended) else told


def payments(game: Game, words: Translator, ended: Settlement) -> list[Text]:
    """Write one line for each seat that was paid."""
    rows = []
    for seat in dict.fromkeys(payment.seat for payment in ended.payments):
        own = [payment for payment in ended.payments if payment.seat == seat]
        total = words.pay(sum(p.gears for p in own), sum(p.cubes for p in own))
        reasons = words("comma").join(f"{_reason(game, words, p)} {p.gears}" for p in own)
        name = cell(plain(name_of(game, words, seat)), 14)
        pay = plain(f"{total} ", BRASS)
        pay.pad_right(max(13 - pay.cell_len, 0))
        rows.append(Text.assemble(marker(seat), " ", name, " ", pay, plain(reasons)))
    return rows or [plain(words("nothing_paid"))]


def verdict(game: Game, words: Translator) -> list[Text]:
    winners, tie_break = result(game)
    names = (
        words("comma").join(game.players[seat] for seat in winners)
        or words.term("opposition").capitalize()
    )
    lines = [plain(words("won", names=names), BRASS)]
    return [*lines, plain(words(f"won.{tie_break}"))] if tie_break else lines


def payout_name(game: Game, words: Translator, payout: str) -> str:
    if payout == STANDARD_PAYOUT:
        return words.term("usual_pay")
    return words.of(game.rules.jackpots[payout].name)


def _reason(game: Game, words: Translator, payment: Payment) -> str:
    if payment.name is None:
        return words.term("take")
    if payment.why == "bet":
        return words.of(game.rules.bets[payment.name].name)
    return payout_name(game, words, payment.name)
