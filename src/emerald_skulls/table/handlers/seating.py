"""Who sits where, who hosts, and who has a bot playing for them."""

from collections.abc import Iterator, Sequence
from typing import Unpack, cast

from ...rules.ruleset.model import MAX_PLAYERS
from ..facts import (
    Control,
    Fact,
    HostChanged,
    Joined,
    Left,
    Owner,
    PlayerChanged,
    PlayerChanges,
)
from ..lookalikes import look_alike
from ..names import free_name, goblin_name, tidy_name
from ..refusal import BadInput, NotAllowed, NotFound, Refused
from ..state import Player, TableState
from . import club

STAND_IN_BOT_LEVEL = "casual"
MOST_OTHER_TOKENS = 10


def join(table: TableState, name: str, token: str, owner: Owner | None = None) -> Iterator[Fact]:
    """Seat a person.

    A token or a profile that has a seat keeps it, whatever the name, so retries are safe.
    """
    if table.player_with_token(token):
        return
    if owner and (own := table.player_of_profile(owner["profile"])):
        yield from add_device(own, token)
        return
    check_lobby(table)
    name = tidy_name(name, (player.name for player in table.players if not player.vacated))
    for namesake in [player for player in table.players if look_alike(player.name, name)]:
        yield Left(namesake.id)  # A bot gives a vacated name back.
    _check_free_seat(table)
    yield _joined(table, name, **cast("Control", {"token": token, **(owner or {})}))
    if table.player(table.host) is None:
        yield HostChanged(table.players[-1].id)


def reserve(table: TableState, name: str, owner: Owner) -> Iterator[Fact]:
    """Seat a profile that has not asked for a token yet. A name that is taken gets a number."""
    # This is no hash, so no token matches it.
    placeholder = f"reserved for {owner['profile']}"
    yield from join(table, free_name(name, _names(table)), placeholder, owner)


def add_device(player: Player, token: str) -> Iterator[Fact]:
    """Let one more token play a profile's seat. Past the limit, the oldest added stops working."""
    if token not in player.tokens:
        yield _changed(player, other_tokens=[*player.other_tokens, token][-MOST_OTHER_TOKENS:])


def tie(table: TableState, player: Player, owner: Owner) -> Iterator[Fact]:
    """Tie a seat that was taken without a profile to its player's, unless it may be another's."""
    has_seat = any(other.profile == owner["profile"] for other in table.players)
    if player.profile is None and not player.reissued and not has_seat:
        yield _changed(player, **owner)


def goblins(table: TableState) -> list[int]:
    """Each seat's goblin: the one that its profile would like, if no earlier seat has chosen it.

    The other seats have the goblin with their seat's number, or else the first that is left.
    """
    seats = range(len(table.players))
    wishes = [(seat, table.players[seat].goblin) for seat in seats]
    wishes += [(seat, seat) for seat in seats]
    wishes += [(seat, goblin) for seat in seats for goblin in range(MAX_PLAYERS)]
    given: dict[int, int] = {}
    for seat, goblin in wishes:
        if goblin is not None and seat not in given and goblin not in given.values():
            given[seat] = goblin
    return [given[seat] for seat in seats]


def add_bot(table: TableState, level: str, bot_levels: Sequence[str]) -> Iterator[Fact]:
    _check_level(level, bot_levels)
    _check_free_seat(table)
    yield _joined(table, goblin_name(table.language, _names(table)), bot=level)


def add_guest(table: TableState, name: str, keeper: str) -> Iterator[Fact]:
    if table.pace != "together":
        raise Refused("guests_need_together", "guests share one device, at `together` pace")
    _check_free_seat(table)
    yield _joined(table, tidy_name(name, _names(table)), keeper=keeper)


def rename(table: TableState, sender: Player, player: Player, name: str) -> Iterator[Fact]:
    if sender.id not in (player.id, player.keeper):
        raise NotAllowed("not_your_seat", "you can rename only yourself and your guests")
    check_lobby(table)
    others = (other.name for other in table.players if other is not player)
    yield PlayerChanged({"player": player.id, "name": tidy_name(name, others)})


def remove(table: TableState, player: Player, heirs: Sequence[Player]) -> Iterator[Fact]:
    """Remove a player and their guests. In a game the seats must stay, so bots take them.

    If the host goes, the first of `heirs` who has a device follows.
    """
    was_host = table.host == player.id
    if table.game and player.bot:
        raise Refused("seat_is_bot", "a bot plays that seat already")
    for leaver in [player, *(guest for guest in table.players if guest.keeper == player.id)]:
        if table.game:
            bot = leaver.stand_in or STAND_IN_BOT_LEVEL
            yield _changed(leaver, token=None, keeper=None, stand_in=None, bot=bot)
        else:
            yield Left(leaver.id)
    people = [heir for heir in heirs if heir.token and heir is not player]
    if was_host and people:
        yield HostChanged(people[0].id)


def make_host(player: Player) -> Iterator[Fact]:
    _check_has_device(player)
    yield HostChanged(player.id)


def stand_in(player: Player, level: str | None, bot_levels: Sequence[str]) -> Iterator[Fact]:
    _check_level(level or STAND_IN_BOT_LEVEL, bot_levels)
    if player.bot:
        raise Refused("seat_is_bot", "a bot plays that seat already")
    yield _changed(player, stand_in=level or STAND_IN_BOT_LEVEL)


def take_back(player: Player) -> Iterator[Fact]:
    if not player.stand_in:
        raise Refused("no_stand_in", "no bot is standing in for that player")
    yield _changed(player, stand_in=None)


def replace_token(table: TableState, sender: Player, seat: int, token: str) -> Iterator[Fact]:
    check_host(table, sender)
    check_not_daily(table)
    club.check_no_game_running(table)
    if seat not in range(len(table.players)):
        raise NotFound("no_such_seat", f"there is no seat {seat}", seat=seat)
    _check_has_device(table.players[seat])
    yield _changed(table.players[seat], token=token)


def check_host(table: TableState, sender: Player) -> None:
    if sender.id != table.host:
        raise NotAllowed("not_host", "only the host may do that")


def check_not_daily(table: TableState) -> None:
    if table.daily:
        message = "the daily game is the same for everyone: one try, played by yourself"
        raise NotAllowed("daily_fixed", message)


def check_lobby(table: TableState) -> None:
    if table.game:
        raise Refused("already_started", "the game has started")


def _check_free_seat(table: TableState) -> None:
    check_lobby(table)
    if len(table.players) == MAX_PLAYERS:
        raise Refused("table_full", f"a table has {MAX_PLAYERS} seats", most=MAX_PLAYERS)


def _check_level(level: str, bot_levels: Sequence[str]) -> None:
    if level not in bot_levels:
        raise BadInput("no_such_bot", f"the bots are {', '.join(bot_levels)}")


def _check_has_device(player: Player) -> None:
    if not player.token:
        raise Refused("not_a_person", "that needs a person with a device of their own")


def _names(table: TableState) -> list[str]:
    return [player.name for player in table.players]


def _joined(table: TableState, name: str, **control: Unpack[Control]) -> Fact:
    return Joined({"id": f"p{table.ever_joined + 1}", "name": name, **control})


def _changed(player: Player, **changes: Unpack[Control]) -> Fact:
    return PlayerChanged(cast("PlayerChanges", {"player": player.id, **changes}))
