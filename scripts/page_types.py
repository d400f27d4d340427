"""Generates the pages' types from Python's, by way of JSON Schema.

The pages import the result as "#server", in JSDoc only. It lies outside `web/`, so it is never
served.
"""

import json
import re
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from emerald_skulls.coach.types import Advice, Hint
from emerald_skulls.rules.board import Ending
from emerald_skulls.rules.moves import CommandDict, JsonFace, MoveDict
from emerald_skulls.server.api.coach.odds import OddsQuestion
from emerald_skulls.server.api.coach.reviews import ReviewResult
from emerald_skulls.server.api.overviews import Overviews
from emerald_skulls.server.api.qr_codes import Invitation
from emerald_skulls.server.api.rulesets.editor import (
    ConditionChances,
    RulesetChecked,
    RulesetWritten,
)
from emerald_skulls.server.api.rulesets.files import RulesetRead
from emerald_skulls.server.api.rulesets.links import RulesetLink, SharedRuleset
from emerald_skulls.server.api.seats import MySeat, SeatTaken, TokenReplaced
from emerald_skulls.server.api.status import ServerInfo
from emerald_skulls.server.api.tables import TableOpened
from emerald_skulls.server.community.carried import SoloNotes, UnfinishedTables
from emerald_skulls.server.community.clubs.membership import ClubView, MyClubs
from emerald_skulls.server.community.clubs.seasons import ClubGames, SeasonTable
from emerald_skulls.server.community.clubs.tables import ClubTables
from emerald_skulls.server.community.daily import DailySeat, DailyView
from emerald_skulls.server.community.games import MyFigures, MyGames
from emerald_skulls.server.community.nights.running import LatestNight
from emerald_skulls.server.community.nights.view import NightView
from emerald_skulls.server.community.profiles import TransferOffered, WhoAmI
from emerald_skulls.server.socket.messages import ClientMessage, Reaction, ServerMessage
from emerald_skulls.server.tables.handle import TableSeen
from emerald_skulls.table.commands import Command, Hosting
from emerald_skulls.table.refusal import Refusal
from emerald_skulls.table.views.game_types import BoardView, Event, PaymentView
from emerald_skulls.table.views.types import TableRecord

ROOT = Path(__file__).parents[1]
FILE = ROOT / "types/server.d.ts"

BANNER = "// The types of what the server sends and takes. `make types` writes this from Python's."

CLASSES = [
    Advice,
    DailySeat,
    DailyView,
    ClubGames,
    ClubTables,
    ClubView,
    Hint,
    Invitation,
    MyClubs,
    SeasonTable,
    MyFigures,
    MyGames,
    MySeat,
    LatestNight,
    NightView,
    OddsQuestion,
    Refusal,
    ReviewResult,
    Overviews,
    ConditionChances,
    RulesetChecked,
    RulesetLink,
    RulesetRead,
    RulesetWritten,
    SeatTaken,
    ServerInfo,
    SharedRuleset,
    SoloNotes,
    TableOpened,
    TableRecord,
    TableSeen,
    TokenReplaced,
    TransferOffered,
    UnfinishedTables,
    WhoAmI,
]
"""The classes to declare. Those that they refer to are declared too."""

ALIASES = {
    "BoardView": BoardView,
    "ClientMessage": ClientMessage,
    "CommandDict": CommandDict,
    "Ending": Ending,
    "Face": JsonFace,
    "HostingCommand": Hosting,
    "MoveDict": MoveDict,
    "PaymentView": PaymentView,
    "Reaction": Reaction,
    "SentCommand": Command,
    "ServerMessage": ServerMessage,
    "TableEvent": Event,
}
"""The unions and other aliases to declare. Python doesn't know their names at run time."""

_DECLARATION = re.compile(
    r"""
    ^(/\*\*.*\n(\ \*.*\n)*)?         # its comment
    export\ \w+\ (?P<name>\w+).*\n   # its first line
    ([ }].*\n)*                      # the rest
    """,
    re.MULTILINE | re.VERBOSE,
)


class _Schemas(GenerateJsonSchema):
    """Writes the schemas in the older dialect that json-schema-to-typescript reads."""

    def field_title_should_be_set(self, schema: object) -> bool:
        """Leaves fields untitled, as each title would become a type of its own."""
        return False

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        """Lists a tuple's members under `items`."""
        written = super().tuple_schema(schema)
        if "prefixItems" in written:
            written["items"] = written.pop("prefixItems")
        return written


def declarations(classes: Sequence[type], aliases: Mapping[str, Any]) -> str:
    """Returns the TypeScript that declares these types, in the order of their names."""
    definitions = _definitions(classes, aliases)
    everything = {"title": "All", "anyOf": [_reference(name) for name in definitions]}
    compiled = _shorten_comments(_compile({**everything, "$defs": definitions}))
    found = {match["name"]: match[0] for match in _DECLARATION.finditer(compiled)}
    return "\n".join([f"{BANNER}\n", *(found[name] for name in sorted(definitions))])


def _definitions(classes: Sequence[type], aliases: Mapping[str, Any]) -> dict[str, JsonSchemaValue]:
    types = [*enumerate(classes), *aliases.items()]
    roots, shared = TypeAdapter.json_schemas(
        [(key, "validation", TypeAdapter(kind)) for key, kind in types],
        schema_generator=_Schemas,
    )
    named = {name: roots[name, "validation"] for name in aliases}
    # Pydantic tells classes of the same name apart by their modules, joined with "__".
    if clashes := [name for name in shared["$defs"] if "__" in name or name in named]:
        raise ValueError(f"Types need names of their own: {', '.join(clashes)}")

    def by_name(part: Any) -> Any:
        """Replaces each copy of an alias's schema with a reference to it."""
        if isinstance(part, list):
            return [by_name(item) for item in part]
        if not isinstance(part, dict):
            return part
        if isinstance(part.get("$ref"), str):
            # The compiler would declare a second type for a reference with a default beside it.
            return {"$ref": part["$ref"]}
        alias = next((name for name, schema in named.items() if schema == part), None)
        return _reference(alias) if alias else {key: by_name(part[key]) for key in part}

    return by_name(shared["$defs"]) | named


def _reference(name: str) -> JsonSchemaValue:
    return {"$ref": f"#/$defs/{name}"}


def _compile(schema: JsonSchemaValue) -> str:
    program = ROOT / "node_modules/json-schema-to-typescript/dist/src/cli.js"
    options = ["--no-additionalProperties", "--maxItems=0", "--style.printWidth=100"]
    return subprocess.check_output(
        ["node", program, *options], input=json.dumps(schema), encoding="utf-8"
    )


def _shorten_comments(source: str) -> str:
    """Drops the compiler's notes on the lengths of lists, and puts short comments on one line."""
    source = re.sub(r"( +\*\n)? +\* @m(in|ax)Items \d+\n", "", source)
    source = re.sub(r" */\*\*\n +\*/\n", "", source)
    return re.sub(r"/\*\*\n +\* (.*)\n +\*/", r"/** \1 */", source)


if __name__ == "__main__":
    FILE.write_text(declarations(CLASSES, ALIASES), encoding="utf-8", newline="\n")
