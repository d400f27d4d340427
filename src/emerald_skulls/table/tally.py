"""The tally of an evening: who has won how many games at a table and those that led to it."""

from .facts import EarlierWins, Tallied
from .state import TableState
from .views.types import TallyView

ABSENT_WINNERS_KEPT = 16


def tally(table: TableState) -> TallyView:
    """The tally so far, with this table's game once it is over. A shared win counts for each."""
    earlier, (wins, _) = table.earlier_games, _earlier_wins(table)
    if table.game is None or not table.game.over:
        return {"games": earlier.games, "wins": wins, "opposition": earlier.opposition}
    winners = table.game.summary()["winners"]
    return {
        "games": earlier.games + 1,
        "wins": [count + (seat in winners) for seat, count in enumerate(wins)],
        "opposition": earlier.opposition + (not winners),
    }


def carried_over(table: TableState, ids: dict[str, str]) -> Tallied:
    """The tally for a rematch. `ids` maps the id of each player who stays to their id there."""
    so_far, (_, absent) = tally(table), _earlier_wins(table)
    seated: list[EarlierWins] = [
        {"player": ids.get(player.id), "name": player.name, "wins": wins}
        for player, wins in zip(table.players, so_far["wins"], strict=True)
    ]
    return Tallied(so_far["games"], seated + absent[:ABSENT_WINNERS_KEPT], so_far["opposition"])


def _earlier_wins(table: TableState) -> tuple[list[int], list[EarlierWins]]:
    """Each seat's wins before this table, and the winners who have no seat at it.

    Wins follow a player's id, whatever their seat or name. Someone who left and came back has a
    new id, and is known by their name.
    """
    by_id: dict[str | None, int] = {}
    absent: dict[str, int] = {}
    for entry in table.earlier_games.players:
        if table.player(entry["player"]):
            by_id[entry["player"]] = entry["wins"]
        elif entry["wins"]:
            absent.setdefault(entry["name"], entry["wins"])
    wins = [
        by_id[player.id] if player.id in by_id else absent.pop(player.name, 0)
        for player in table.players
    ]
    return wins, [{"player": None, "name": name, "wins": count} for name, count in absent.items()]
