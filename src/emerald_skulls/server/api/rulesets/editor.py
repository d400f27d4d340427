"""The routes behind the ruleset editor: judging a draft, a bet's chances, and writing a file."""

import json
from typing import Literal

from fastapi import APIRouter, Request
from typing_extensions import TypedDict

from .... import files
from ....rules.errors import BadRecord
from ....rules.ruleset.merging import Document
from ....rules.ruleset.model import Ruleset
from ....rules.ruleset.writing import rules_as_toml
from ....table.commands import Strict, Word
from ....table.handlers.setup import checked_rules
from ....table.refusal import NotFound, bad_rules
from ....table.views.rules import rules_view
from ....table.views.rules_types import RulesView
from ...jobs.advice import chances_of
from ..dependencies import Costly, TheCaller, TheRegistry
from ..error_handlers import REFUSALS
from ..waiting import while_wanted

router = APIRouter(responses=REFUSALS, dependencies=[Costly])


class Draft(Strict):
    rules: Document


class ChancesQuestion(Draft):
    table: Literal["bets", "jackpots"]
    name: Word


class RulesetChecked(TypedDict):
    """`rules` has only what differs, as a table takes it. `document` has every key."""

    rules: Document
    document: Document
    view: RulesView


class RulesetWritten(TypedDict):
    toml: str


class HandChance(TypedDict):
    dice: int
    chance: float


class ConditionChances(TypedDict):
    hands: list[HandChance]


@router.post("/api/rulesets/check")
def check_ruleset(draft: Draft) -> RulesetChecked:
    """Judge rules as a table would, and hold them to the size that an uploaded file may have."""
    rules = checked_rules(draft.rules)
    _readable_file(rules)
    view = rules_view(rules)
    return {"rules": view["given"], "document": json.loads(rules.snapshot), "view": view}


@router.post("/api/rulesets/toml")
def write_ruleset(draft: Draft) -> RulesetWritten:
    """Rules as the text of a file. They are refused if it would be too large to read again."""
    return {"toml": _readable_file(checked_rules(draft.rules))}


def _readable_file(rules: Ruleset) -> str:
    text = rules_as_toml(rules)
    try:
        files.parse_rules(text)
    except BadRecord as fault:
        raise bad_rules(fault) from None
    return text


@router.post("/api/rulesets/chances")
async def chances_of_entry(
    request: Request, question: ChancesQuestion, registry: TheRegistry, caller: TheCaller
) -> ConditionChances:
    """The chance of a bet or a jackpot with each hand, under play for gears without cubes."""
    rules, name = checked_rules(question.rules), question.name
    if name not in getattr(rules, question.table):
        raise NotFound("not_found", f"these rules have no such entry among their {question.table}")
    condition = rules.condition(name) if question.table == "bets" else rules.jackpots[name].when
    work = registry.pools.advise(caller.address, rules, chances_of, rules, condition)
    chances = await while_wanted(request, work)
    return {"hands": [{"dice": dice, "chance": chance} for dice, chance in chances.items()]}
