"""Draws the skull, the players and the cards, each in eight lines."""

from collections.abc import Container
from itertools import zip_longest

from rich.text import Text

from ...evaluation.solo.par import par
from ...rules.board import EYES, GEM, NOSE, SKULL, Board, Face
from ...rules.game import Game
from ...rules.payouts import skulls_score
from ...rules.ruleset.shown_text import shown_text
from ...rules.settlement import OPPOSITION, Settlement
from .player_aid import level_pay
from .translator import Translator
from .widgets import BONE, BRASS, EMERALD, FAINT, cell, die, marker, plain

PANEL_LINES = 8
_SKULL_WIDTH = 38


def table(game: Game, words: Translator, ended: Settlement | None = None) -> list[Text]:
    """Draw the skull beside the players, for the current turn or the one that has `ended`."""
    turn = ended.turn if ended else game.turn
    status = plain(words("status", turn=turn, pot=game.pot, supply=game.supply), BRASS)
    left = [status, *_skull(game, words, ended)]
    right = _players(game, words, ended.tumbler if ended else game.tumbler)
    rows = zip_longest(left, right, fillvalue=Text())
    width = max(_SKULL_WIDTH, *(line.cell_len + 1 for line in left))
    return [cell(skull, width) + player for skull, player in rows]


def cards(game: Game, words: Translator, lost: Container[str]) -> list[Text]:
    rows = []
    for number, side in enumerate(game.rules.sides, start=1):
        bet, taken = game.rules.bets[side], game.bets.get(side, ())
        slots = [
            plain(f"{pay:>2}", BRASS if seat is None else FAINT)
            + (" " if seat is None else marker(seat))
            for pay, seat in zip_longest(bet.pays, taken)
        ]
        wins_on = shown_text(bet.text, game.rules.condition(side))[words.language]
        wording = f"({words('lost')})" if side in lost else wins_on
        row = Text.assemble(
            (f"{number} ", BRASS),
            cell(plain(words.of(bet.name), FAINT if side in lost else EMERALD), 16),
            " ",
            cell(plain(wording, FAINT if side in lost else ""), 44),
            " ",
            Text(" ").join(slots),
        )
        rows.append(row)
    return rows


def name_of(game: Game, words: Translator, seat: int) -> str:
    return words.term("opposition").capitalize() if seat == OPPOSITION else game.players[seat]


def _skull(game: Game, words: Translator, ended: Settlement | None) -> list[Text]:
    board = ended.outcome.board if ended else game.position.board
    scoring = ended is not None and skulls_score(ended.outcome.ending)

    def level(number: int, left: str, empty: list[str], right: str, gap: str = "") -> Text:
        placed = [die(face, scoring) for face in _faces_on(board, number)]
        spaces = [Text(space, EMERALD if number == GEM else BONE) for space in empty[len(placed) :]]
        before = len(spaces) // 2
        inside = Text(gap, BONE).join(spaces[:before] + placed + spaces[before:])
        is_floor = not ended and number == game.position.floor
        label = (f"{'>' if is_floor else ' '}{number} ", EMERALD if is_floor else FAINT)
        rate = (f" {_rate(game, words, number)}", BRASS)
        return Text.assemble(label, (left, BONE), inside, (right, BONE), rate)

    nose = ["   "] * 7 if board.on(NOSE) else [*["   "] * 3, "/_\\", *["   "] * 3]
    return [
        Text("         _.-----------._", BONE),
        level(GEM, "  .-'       ", ["< >"], "       '-.  "),
        level(EYES, " /    (", ["   "] * 2, ")    \\ ", gap=")     ("),
        level(NOSE, "|  ", nose, "  |"),
        level(2, " \\ ", ["|_|"] * 7, " / "),
        level(1, " | ", ["|'|"] * 7, " | "),
        Text("     '-._________________.-'", BONE),
    ]


def _faces_on(board: Board, level: int) -> list[Face]:
    numbered: list[Face] = [level] * board.numbered[level - 1]
    return numbered + [SKULL] * board.skulls[level - 1]


def _rate(game: Game, words: Translator, level: int) -> str:
    low, high, cubes = level_pay(game.rules, level)
    if not cubes:
        return f"{low}/{high}"
    return f"{low}/{high}+{cubes}" if low or high else words.cubes(cubes)


def _players(game: Game, words: Translator, tumbler: int) -> list[Text]:
    def row(seat: int, gears: int, rest: str) -> Text:
        name = plain(name_of(game, words, seat), "bold" if seat == tumbler else "")
        return Text.assemble(
            (">" if seat == tumbler else " ", EMERALD),
            marker(seat),
            " ",
            cell(name, 14),
            plain(f" {words.term('gears')} {gears:<3}", BRASS),
            plain(rest),
        )

    rows = [
        row(
            seat,
            game.gears(seat),
            f" {words.term('cubes')} {game.cubes[seat]:<2} {'o' * game.markers(seat)}",
        )
        for seat in game.seats
    ]
    if game.solo:
        rows.append(row(OPPOSITION, game.opposition_gears, ""))
        if game.card:
            rows.append(
                plain("   " + words("take", gears=game.rules.opposition[game.card].take), FAINT)
            )
        if target := par(game.rules):
            rows.append(plain("   " + words("par", par=target), FAINT))
    return rows
