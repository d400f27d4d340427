"""Sets a table up: its first seats, its settings, the start of its game, and a rematch."""

from collections.abc import Iterator, Sequence
from typing import cast

from ...rules.errors import BadRuleset
from ...rules.ruleset.loading import dump_rules, load_rules
from ...rules.ruleset.model import Ruleset
from ..commands import GivenSettings, Length, NewTable
from ..facts import (
    Configured,
    Control,
    EntropyAdded,
    Fact,
    HostChanged,
    Joined,
    OpenedFor,
    Owner,
    RematchOf,
    SettingChanges,
    Started,
)
from ..refusal import NotFound, Refused, bad_rules
from ..state import Player, TableState
from ..tally import carried_over
from . import seating

SHARE_OF_POT: dict[Length, float] = {"short": 0.5, "full": 1, "long": 1.5}
EARLIER_TABLES_NAMED = 100


def initial_facts(
    table: TableState,
    request: NewTable,
    token: str,
    bot_levels: Sequence[str],
    owner: Owner | None = None,
) -> Iterator[Fact]:
    """The settings and seats that a new table was asked to have."""
    yield from configure(table, {"rules": request.rules, "pace": request.pace})
    if request.name is not None or request.guests:
        yield from seating.join(table, request.name or "", token, owner)
    for name in request.guests:
        yield from seating.add_guest(table, name, table.host)
    for level in request.bots:
        yield from seating.add_bot(table, level, bot_levels)


def configure(table: TableState, changes: GivenSettings) -> Iterator[Fact]:
    """Change the given settings. During a game, only the countdowns and hints can change."""
    if changes.keys() - {"countdowns", "hints"}:
        seating.check_lobby(table)
    if changes.get("first") and table.player(changes["first"]) is None:
        raise NotFound("no_such_player", "that player is not at this table")
    has_guests = any(player.keeper for player in table.players)
    if has_guests and changes.get("pace", "together") != "together":
        raise Refused("guests_need_together", "guests share one device, at `together` pace")
    if "countdowns" in changes:
        changes["countdowns"] = (
            cast("dict[str, float]", table.settings["countdowns"]) | changes["countdowns"]
        )
    if "rules" in changes:
        changes["rules"] = dump_rules(checked_rules(changes["rules"]))
        if table.settings.get("rule_sources"):
            changes.setdefault("rule_sources", None)  # They were those of the replaced rules.
    yield Configured(cast("SettingChanges", changes))


def add_entropy(table: TableState, player: Player, value: str) -> Iterator[Fact]:
    seating.check_lobby(table)
    if player.id in table.entropy:
        raise Refused("entropy_given", "you have added your randomness already")
    yield EntropyAdded(player.id, value)


def pots(table: TableState) -> dict[Length, int]:
    """The starting pot at each length. If the rules name a pot, every length has that one."""
    pot = table.rules.starting_pot(max(len(table.players), 1))
    if table.game or "pot" in table.given_rules:
        return dict.fromkeys(SHARE_OF_POT, pot)
    return {length: round(pot * share) for length, share in SHARE_OF_POT.items()}


def start(table: TableState) -> Iterator[Fact]:
    seating.check_lobby(table)
    rules, pot = table.rules, pots(table)[table.settings["length"]]
    if pot != rules.starting_pot(len(table.players)):
        rules = load_rules(table.given_rules | {"pot": pot})
    chosen = table.player(table.settings["first"])
    first = table.seat_of(chosen) if chosen else table.dice.first_tumbler(len(table.players))
    yield Started(rules.snapshot, first)


def rematch_facts(table: TableState) -> list[Fact]:
    """The facts that give a new table these seats and settings. The next seat tumbles first.

    The seats of those who left are free again.
    """
    if table.night:
        raise Refused("dealt_table", "at a club night, the founder deals the next game")
    if table.game is None or not table.game.over:
        raise Refused("not_over", "a rematch comes after the game is over")
    staying = [player for player in table.players if not player.vacated]
    ids = {player.id: f"p{seat + 1}" for seat, player in enumerate(staying)}
    joined = [
        Joined(
            {
                "id": ids[player.id],
                "name": player.name,
                "token": player.token,
                "bot": player.bot,
                "stand_in": None,
                "keeper": ids.get(player.keeper or ""),
                **_tie_of(player),
            }
        )
        for player in staying
    ]
    after = table.game.first_tumbler + 1
    in_turn = table.players[after:] + table.players[:after]
    first = next(player for player in in_turn if not player.vacated)
    return [
        RematchOf([table.code, *table.rematch_of][:EARLIER_TABLES_NAMED]),
        *_same_club(table),
        *joined,
        carried_over(table, ids),
        HostChanged(ids[table.host]),
        Configured({**table.settings, "first": ids[first.id], "rules": table.given_rules}),
    ]


def _same_club(table: TableState) -> list[Fact]:
    """A rematch of a club's table is the club's too, but no part of a club night."""
    occasion = table.occasion
    if occasion is None or occasion["kind"] != "club":
        return []
    return [OpenedFor({"kind": "club", "club": occasion["club"], "season": occasion["season"]})]


def _tie_of(player: Player) -> Control:
    """What keeps a seat tied to its profile, and playable on the profile's devices."""
    if player.owner is None:
        return {}
    return {"profile": player.owner, "goblin": player.goblin, "other_tokens": player.other_tokens}


def checked_rules(given: object) -> Ruleset:
    """Load rules that someone sent, or refuse them with their faults."""
    try:
        return load_rules(given)
    except BadRuleset as error:
        raise bad_rules(error, "rules: ") from None
