"""From an empty table to a started game, and on to the rematch."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from ...rules.errors import BadRuleset
from ...rules.ruleset.loading import dump_rules, load_rules
from ..commands import Length, NewTable
from ..refusal import BadInput, NotFound, Refused
from ..state import Fact, Player, TableState
from . import seating

SHARE_OF_POT: dict[Length, float] = {"short": 0.5, "full": 1, "long": 1.5}


def furnish(table: TableState, wish: NewTable, token: str, levels: Sequence[str]) -> Iterator[Fact]:
    yield from configure(table, {"rules": wish.rules, "pace": wish.pace})
    if wish.name is not None or wish.guests:
        yield from seating.join(table, wish.name or "", token)
    for name in wish.guests:
        yield from seating.add_guest(table, name, table.host)
    for level in wish.bots:
        yield from seating.add_bot(table, level, levels)


def configure(table: TableState, changes: dict[str, Any]) -> Iterator[Fact]:
    if changes.keys() - {"countdowns", "hints"}:
        seating.check_lobby(table)
    if changes.get("first") and table.player(changes["first"]) is None:
        raise NotFound("no_such_player", "that player is not at this table")
    has_guests = any(player.keeper for player in table.players)
    if has_guests and changes.get("pace", "together") != "together":
        raise Refused("guests_need_together", "guests share one device, at `together` pace")
    if "countdowns" in changes:
        changes["countdowns"] = table.settings["countdowns"] | changes["countdowns"]
    if "rules" in changes:
        changes["rules"] = _checked_rules(changes["rules"])
    yield {"fact": "configured", **changes}


def add_entropy(table: TableState, player: Player, value: str) -> Iterator[Fact]:
    seating.check_lobby(table)
    if player.id in table.entropy:
        raise Refused("entropy_given", "you have added your randomness already")
    yield {"fact": "entropy_added", "player": player.id, "value": value}


def pots(table: TableState) -> dict[Length, int]:
    """The starting pot at each length. Rules that name a pot of their own mean just that pot."""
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
    yield {"fact": "started", "rules": rules.snapshot, "first_tumbler": first}


def rematch_facts(table: TableState) -> list[Fact]:
    """What makes a new table into this one's lobby again, with the next seat to start."""
    if table.game is None or not table.game.over:
        raise Refused("not_over", "a rematch comes after the game is over")
    ids = {player.id: f"p{seat + 1}" for seat, player in enumerate(table.players)}
    joined = [
        {"fact": "joined", **asdict(player)}
        | {"id": ids[player.id], "keeper": ids.get(player.keeper or ""), "stand_in": None}
        for player in table.players
    ]
    first = table.players[(table.game.first_tumbler + 1) % len(table.players)]
    return [
        *joined,
        {"fact": "host_changed", "player": ids[table.host]},
        {
            "fact": "configured",
            **table.settings,
            "first": ids[first.id],
            "rules": table.given_rules,
        },
    ]


def _checked_rules(given: object) -> dict[str, Any]:
    try:
        return dump_rules(load_rules(given))
    except BadRuleset as error:
        raise BadInput("bad_rules", f"rules: {error}", faults=error.faults) from None
