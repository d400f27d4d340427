"""What a club's table refuses, so that neither its host nor a loser can bend a rating."""

from collections.abc import Callable

from ..refusal import NotAllowed, Refused
from ..state import Player, TableState


def check_no_game_running(table: TableState) -> None:
    """Refuse a host's say over the seats, the settings or the clock while a club's game runs."""
    if table.club and table.stage == "playing":
        message = "in a club's game nobody can pause, change a setting or touch another's seat"
        raise NotAllowed("club_game_running", message)


def check_everyone_here(table: TableState, is_here: Callable[[Player], bool]) -> None:
    """Refuse to start a game that someone would lose without knowing of it.

    Whoever sat down by themselves to a game that is not live has days to come back to it.
    """
    if not table.club or table.game or (table.pace != "live" and not table.rematch_of):
        return
    if away := [player.name for player in table.players if player.token and not is_here(player)]:
        raise Refused("players_away", "this club game starts once everyone is here", names=away)


def check_take_back(table: TableState, player: Player) -> None:
    """Refuse a seat back from a stand-in that has yet to make the move that is due.

    That would start the clock again, and so let a loser hold the game up for ever.
    """
    seat = table.seat_of(player)
    if not (table.club and table.game and seat in table.new_stand_ins):
        return
    if seat == table.game.tumbler or (table.pace != "live" and seat in table.open_gamblers):
        raise Refused("move_first", "make the move that is due, and the seat is yours again")
