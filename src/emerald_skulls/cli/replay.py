"""`emerald-skulls replay`."""

import json
from typing import Annotated

import typer

from ..rules.game import Game
from ..rules.standings import result
from .input_files import RecordFile, open_game
from .terminal import print_columns, printable

_TIE_BREAKS = {
    None: "",
    "token": ", by the highest single token",
    "cubes": ", by the most cubes",
    "recent": ", as the latest to begin a turn",
    "shared": ", shared",
}


def replay(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print the summary as JSON.")] = False,
) -> None:
    """Check every move of a game record, and print the summary."""
    game = open_game(file)
    if as_json:
        print(json.dumps(game.summary()))
        return
    print(f"Moves: {len(game.moves)}, all legal. Turn: {game.turn}. Pot: {game.pot}.")
    rows = [("Seat", "Player", "Gears", "Cubes")]
    for seat, name in enumerate(game.players):
        rows.append((str(seat), name, str(game.gears(seat)), str(game.cubes[seat])))
    if game.solo:
        rows.append(("", "(opposition)", str(game.opposition_gears), ""))
    print_columns(rows, align="><>>")
    print(_verdict(game))


def _verdict(game: Game) -> str:
    if not game.over:
        return "The game is not over."
    winners, tie_break = result(game)
    if not winners:
        return "The opposition wins."
    names = " and ".join(printable(game.players[seat]) for seat in winners)
    return f"Won by {names}{_TIE_BREAKS[tie_break]}."
