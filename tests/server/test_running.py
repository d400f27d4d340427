"""What whoever hosts the server relies on: settings, logs, metrics and stopping."""

import inspect
import json
import logging
import re
import resource
import signal
import sys

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from emerald_skulls.cli.serve import serve
from emerald_skulls.server.logs import JsonLines, TextLines
from tests.checkout import ROOT
from tests.server.client import Seat
from tests.server.test_serve import refusal_to_serve
from tests.servers import PROGRAM, running_server

FORGERY = "Ada\n2030-01-01 error forged\x1b[2J\u2028"


def test_the_docs_list_each_setting_once():
    page = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    listed = re.findall(r"^\| `--([\w-]+)", page, flags=re.MULTILINE)
    options = [name.replace("_", "-") for name in inspect.signature(serve).parameters]
    assert sorted(listed) == sorted(options)


def test_the_environment_sets_what_the_command_line_does_not(tmp_path, monkeypatch):
    monkeypatch.setenv("EMERALD_SKULLS_ADDRESS", "https://club.example/skulls")
    monkeypatch.setenv("EMERALD_SKULLS_METRICS", "1")
    monkeypatch.setenv("EMERALD_SKULLS_DB", str(tmp_path / "overruled.db"))
    with (
        running_server(tmp_path) as server,
        server.client() as http,
    ):
        assert http.get("/api/server").json()["address"] == "https://club.example/skulls/"
        assert http.get("/metrics").status_code == 200
        with Seat.host(http).socket(origin="https://club.example") as page:
            assert page.next("state", "refused")["you"] == "p1"
    assert not (tmp_path / "overruled.db").exists()


@pytest.mark.parametrize(
    ("option", "value"),
    [("--address", "club.example"), ("--address", "https://a/#/t"), ("--trusted-proxy", "*")],
)
def test_a_wrong_setting_is_named(tmp_path, option, value):
    assert option in refusal_to_serve("--port", 0, "--db", tmp_path / "db", option, value)


def test_metrics_are_off_by_default(http):
    assert http.get("/metrics").status_code == 404


def test_metrics_count_tables_sockets_commands_and_refusals(tmp_path):
    with (
        running_server(tmp_path, "--metrics") as server,
        server.client() as http,
    ):
        ada = Seat.host(http)
        ada.do("start")
        ada.send("start")
        with ada.socket() as page:
            page.command("start")
            page.command("buy", dice=3)
            families = text_string_to_metric_families(http.get("/metrics").text)
    figures = {
        (sample.name.removeprefix("emerald_skulls_"), *sample.labels.values()): sample.value
        for family in families
        for sample in family.samples
    }
    assert figures["tables",] == figures["sockets",] == figures["tables_opened_total",] == 1
    assert figures["command_seconds_count",] == figures["refusals_total", "already_started"] == 2


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_the_server_cleanly_and_every_line_it_logged_is_json(tmp_path, stop):
    with (
        running_server(tmp_path, "--log-format", "json") as server,
        server.client() as http,
    ):
        ada = Seat.host(http)
        with ada.socket() as garbled:
            garbled.next("state")
            garbled.line.send(b"\xff", text=True)
        with ada.socket() as page:
            seq = page.command("start")["seq"]
            server.process.send_signal(stop)
            assert page.close_code() == 1012
        assert server.process.wait(30) == 0
        lines = [json.loads(line) for line in server.output.splitlines()]
        assert [line["message"] for line in lines if line["level"] != "warning"] == [
            "listening",
            "opened a table",
            "stopped",
        ]
        server.start()
        assert ada.look()["seq"] == seq


def forged_record():
    try:
        raise ValueError(FORGERY)
    except ValueError:
        fields = {"msg": "about %s", "args": (FORGERY,), "levelname": "ERROR", "who": FORGERY}
        return logging.makeLogRecord(fields | {"exc_info": sys.exc_info()})


def test_users_text_cannot_start_a_line_or_steer_a_terminal():
    first, *rest = TextLines().format(forged_record()).splitlines()
    assert first.isprintable()
    assert rest
    assert all(line.startswith("    ") and line.isprintable() for line in rest)


def test_a_json_line_keeps_users_text_whole():
    line = JsonLines().format(forged_record())
    assert line.isprintable()
    assert json.loads(line)["who"] == FORGERY
    assert FORGERY in json.loads(line)["traceback"]


def test_the_server_raises_a_low_limit_on_open_files(tmp_path):
    program = ["sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh", *PROGRAM]
    with running_server(tmp_path, program=program) as server:
        soft, hard = psutil.Process(server.process.pid).rlimit(resource.RLIMIT_NOFILE)
    assert soft == min(hard, 65536)
