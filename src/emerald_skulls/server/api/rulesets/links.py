"""Routes for the rulesets that browsers keep: showing one, and sharing it as a link.

The server stores none of them. It packs the links because not every supported browser can.
"""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field, ValidationError
from typing_extensions import TypedDict

from ....rules.ruleset import links
from ....rules.ruleset.loading import dump_rules
from ....rules.ruleset.merging import Document
from ....table.commands import Strict
from ....table.handlers.setup import checked_rules
from ....table.refusal import BadInput
from ....table.views.rules import rules_view
from ....table.views.rules_types import RulesView
from ...limits.sizes import check_json
from ..dependencies import Costly
from ..error_handlers import REFUSALS
from ..qr_codes import qr_rows

router = APIRouter(responses=REFUSALS, dependencies=[Costly])

LONGEST_QR_LINK = 1273
"""What a QR code of 117 by 117 holds. A denser one is too fine for a phone's screen."""


class RulesToShow(Strict):
    rules: Document


class NamedRules(RulesToShow):
    name: Annotated[str, Field(max_length=200)]


class LinkWanted(NamedRules):
    base: Annotated[str, Field(max_length=200, pattern=r"^https?://[!-~]+$")]


class LinkData(Strict):
    data: str


class RulesetLink(TypedDict):
    """`qr` has a QR code's rows, with 1 for a dark module. It is null if the link is too long."""

    link: str
    qr: list[str] | None


class SharedRuleset(TypedDict):
    name: str
    view: RulesView


@router.post("/api/rulesets/view")
def show_ruleset(body: RulesToShow) -> RulesView:
    """Rules as a table's view would have them."""
    return rules_view(checked_rules(body.rules))


@router.post("/api/rulesets/link")
def make_link(body: LinkWanted) -> RulesetLink:
    """A link that carries the rules, `base#/rulesets/shared/DATA`, and its QR code."""
    data = links.pack(body.name, dump_rules(checked_rules(body.rules)))
    link = f"{body.base}#/rulesets/shared/{data}"
    if len(link) > LONGEST_QR_LINK:
        return {"link": link, "qr": None}
    return {"link": link, "qr": qr_rows(link)}


@router.post("/api/rulesets/shared")
def open_link(body: LinkData) -> SharedRuleset:
    """The name and the rules in a link's `DATA`."""
    try:
        text = links.unpack(body.data)
        check_json(text)
        shared = NamedRules.model_validate_json(text)
    except links.CutOffLink as fault:
        raise BadInput("link_cut_off", str(fault)) from None
    except links.DamagedLink as fault:
        raise BadInput("bad_link", str(fault)) from None
    except (BadInput, ValidationError):
        raise BadInput("bad_link", "the link does not hold a ruleset") from None
    return {"name": shared.name, "view": rules_view(checked_rules(shared.rules))}
