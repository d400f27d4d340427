"""The client behind a request or a socket, with its limits and metrics."""

import json
import logging
import time

from pydantic_core import to_json
from starlette.requests import HTTPConnection

from ...table.commands import Command, Configure, GivenRules
from ...table.refusal import NotFound, Refused
from ...table.table import Answer
from ..metrics import Metrics
from ..tables.handle import TableHandle
from ..tables.registry import Registry
from .rates import Limits, address_of
from .storage import setup_size

log = logging.getLogger(__name__)


class Caller:
    def __init__(self, connection: HTTPConnection) -> None:
        app_state = connection.app.state
        self.address = address_of(connection.scope)
        self.limits: Limits = app_state.limits
        self.metrics: Metrics | None = app_state.metrics
        self._registry: Registry = app_state.registry

    async def find_table(self, typed_code: str) -> TableHandle:
        """Look a table up, counting wrong codes against the caller."""
        self.limits.try_code(self.address, typed_code)
        try:
            table = await self._registry.find(typed_code)
        except NotFound:
            self.limits.code_was_wrong(self.address)
            raise
        self.limits.code_was_right(self.address, table.code)
        table.charge_to(self.address, self.limits.storage)
        return table

    async def admit(self, command: Command) -> None:
        """Count what a command will store, and the work of checking any house rules in it."""
        if size := setup_size(command):
            self.limits.store(self.address, size)
        if isinstance(command, Configure):
            await self._throttle_rules(command.rules)

    async def charge_for_rules(self, rules: GivenRules) -> None:
        """The same for a new table's rules."""
        self.limits.store(self.address, len(json.dumps(rules)))
        await self._throttle_rules(rules)

    async def _throttle_rules(self, rules: GivenRules) -> None:
        """Throttle house rules as costly work: checking them takes the event loop milliseconds."""
        if isinstance(rules, dict):
            await self.limits.costly_work(self.address, len(to_json(rules)))

    def opened(self, code: str) -> None:
        """Log and count a table that the caller has opened."""
        log.info("opened a table", extra={"table": code})
        self.limits.code_was_right(self.address, code)
        if self.metrics:
            self.metrics.opened.inc()

    def answered(self, token: str | None, answer: Answer, arrived: float) -> None:
        """Record a command's outcome: charge for a refusal, or time a success."""
        if isinstance(answer, Refused):
            self.limits.command_was_refused(self.address, token)
        elif self.metrics:
            self.metrics.commands.observe(time.monotonic() - arrived)
