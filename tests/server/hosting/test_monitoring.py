"""The health check and the metrics, as monitors and proxies meet them."""

import re
import ssl
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import httpx
import pytest

from emerald_skulls.server.app import make_app
from emerald_skulls.server.settings import Settings
from emerald_skulls.store.sqlite import SqliteStore
from tests.caddy import running_caddy
from tests.nginx import running_nginx

SPELLINGS = ["metrics", "metrics%0a", "metrics%0d%0a", "%6detrics%0A", "metrics/", "metrics?a"]


class AnswersAnything(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(204)
        self.end_headers()


@pytest.fixture
def upstream():
    """Stands in for the game, so that the proxies are tested whatever FastAPI would route."""
    with HTTPServer(("127.0.0.1", 0), AnswersAnything) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
async def app(tmp_path):
    app = make_app(SqliteStore(tmp_path / "tables.db"), Settings(metrics=True))
    yield app
    await app.state.registry.close()


def client(app):
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")


def passed_on(url, trust):
    with httpx.Client(base_url=url, verify=trust, trust_env=False, timeout=60) as http:
        return [path for path in ["healthz", *SPELLINGS] if http.get(path).status_code != 404]


def test_nginx_passes_on_no_spelling_of_the_metrics(tmp_path, upstream):
    with running_nginx(tmp_path, upstream) as url:
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        assert passed_on(url, trust) == ["healthz"]


def test_caddy_passes_on_no_spelling_of_the_metrics(tmp_path, upstream):
    with running_caddy(tmp_path, upstream) as caddy:
        assert passed_on(caddy.url, caddy.trust) == ["healthz"]


async def test_the_metrics_have_one_address_even_where_a_route_allows_a_newline(app):
    (route,) = [route for route in app.routes if getattr(route, "path", "") == "/metrics"]
    route.path_regex = re.compile("^/metrics$")  # As older Starlettes compile it.
    async with client(app) as http:
        assert (await http.get("/metrics")).status_code == 200
        assert (await http.get("/metrics%0a")).status_code == 404


async def test_the_health_check_answers_head(app):
    async with client(app) as http:
        assert (await http.head("/healthz")).status_code == 200


def test_openapi_calls_the_token_optional_for_a_look(app):
    security = app.openapi()["paths"]["/api/tables/{code}"]["get"]["security"]
    assert security == [{"HTTPBearer": []}, {}]
