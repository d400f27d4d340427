"""Figures for Prometheus. No label holds anything that a user chose."""

from collections.abc import Sized

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.exposition import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self, tables: Sized) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        in_memory = Gauge("emerald_skulls_tables", "Tables in memory.", registry=registry)
        in_memory.set_function(tables.__len__)
        self.sockets = Gauge("emerald_skulls_sockets", "Sockets at a table.", registry=registry)
        self.opened = Counter("emerald_skulls_tables_opened", "New tables.", registry=registry)
        self.refusals = Counter(
            "emerald_skulls_refusals", "Refusals, by code.", ["error"], registry=registry
        )
        self.commands = Histogram(
            "emerald_skulls_command_seconds",
            "From a command's arrival until it is stored.",
            buckets=_SECONDS,
            registry=registry,
        )

    async def page(self, request: Request) -> Response:
        # Older Starlettes also route "/metrics\n" here, which a proxy's rule may let through.
        if request.scope["path"] != "/metrics":
            raise HTTPException(404)
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_LATEST)
