"""Routes for files of house rules."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from typing_extensions import TypedDict

from .... import files
from ....i18n import Language
from ....rules.errors import BadRecord
from ....rules.ruleset.loading import SHIPPED, dump_rules
from ....rules.ruleset.merging import Document
from ....rules.ruleset.template import complete_file
from ....table.refusal import NotFound, bad_rules
from ..dependencies import Costly, TheCaller, TheRegistry
from ..error_handlers import REFUSALS
from ..responses import attachment
from ..waiting import while_wanted

router = APIRouter(responses=REFUSALS)

_A_FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}}


class RulesetRead(TypedDict):
    rules: Document
    guess: str | None


@router.get("/api/rulesets/{name}.toml", response_class=PlainTextResponse)
async def file_to_start_from(
    name: str, response: Response, download: bool = False, language: Language = "en"
) -> str:
    """A shipped ruleset as a complete, commented file. With `download`, a browser saves it."""
    if name not in SHIPPED:
        raise NotFound("not_found", f"the shipped rulesets are {' and '.join(SHIPPED)}")
    if download:
        response.headers.update(attachment("house-rules.toml"))
    return complete_file(name, language)


@router.post("/api/rulesets", dependencies=[Costly], openapi_extra=_A_FILE)
async def read_ruleset(request: Request, registry: TheRegistry, caller: TheCaller) -> RulesetRead:
    """Read a TOML file's bytes into `rules` for a table. `guess` names an encoding if one was."""
    try:
        text, guess = files.decode(await request.body(), "ruleset")
        work = registry.pools.solving.run_upload(caller.address, len(text), files.parse_rules, text)
        rules = await while_wanted(request, work)
    except BadRecord as fault:
        raise bad_rules(fault) from None
    return {"rules": dump_rules(rules), "guess": guess}
