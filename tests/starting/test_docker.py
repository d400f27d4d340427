"""Runs the Dockerfile's own install and start commands outside Docker, as compose.yaml sets them
up, behind the Caddyfile in a real Caddy."""

import ipaddress
import json
import os
import re
import shutil
import subprocess
import venv
from types import SimpleNamespace

import httpx
import pytest
import yaml
from websockets.sync.client import connect

from tests.caddy import running_caddy
from tests.checkout import ROOT
from tests.ports import free_port
from tests.servers import wait_until

SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text("utf-8"))["services"]


def instructions(name):
    return re.findall(rf"^{name} (.+)", (ROOT / "Dockerfile").read_text("utf-8"), re.MULTILINE)


IMAGE_SETTINGS = dict(setting.split("=") for setting in instructions("ENV"))


def build_image(folder):
    """Does the COPY steps and the install. Returns the settings that put it on the PATH."""
    venv.create(folder / "python", symlinks=True, with_pip=True)
    (folder / "app").mkdir()
    for *sources, target in map(str.split, instructions("COPY")):
        for source in sources:
            copy = shutil.copytree if (ROOT / source).is_dir() else shutil.copy
            copy(ROOT / source, folder / "app" / target)
    settings = os.environ | {"PATH": f"{folder}/python/bin:{os.environ['PATH']}"}
    settings.pop("PYTHONPATH", None)
    (install,) = [command for command in instructions("RUN") if "pip" in command]
    subprocess.run(install, shell=True, cwd=folder / "app", env=settings, check=True)
    return settings


def container_settings(folder, domain, port):
    """The container's variables, with its volume in `folder` and its network on loopback."""
    given = IMAGE_SETTINGS | SERVICES["game"]["environment"]
    settings = {
        name: re.sub(r"\$\{DOMAIN.*?\}", domain, value).replace("/data/", f"{folder}/data/")
        for name, value in given.items()
    }
    settings["EMERALD_SKULLS_TRUSTED_PROXY"] += ",127.0.0.1"
    return settings | {"EMERALD_SKULLS_HOST": "127.0.0.1", "EMERALD_SKULLS_PORT": str(port)}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("image")
    settings = build_image(folder) | {"EMERALD_SKULLS_METRICS": "1"}
    port = free_port()
    with running_caddy(folder, f"127.0.0.1:{port}") as caddy:
        settings |= container_settings(folder, httpx.URL(caddy.url).netloc.decode(), port)
        (command,) = map(json.loads, instructions("CMD"))
        with (
            subprocess.Popen(command, cwd=folder / "app", env=settings) as game,
            httpx.Client(base_url=caddy.url, verify=caddy.trust, trust_env=False) as http,
        ):
            try:
                http.timeout = 60
                wait_until(lambda: http.get("healthz").is_success, 90)
                yield SimpleNamespace(caddy=caddy, http=http, port=port, folder=folder)
            finally:
                game.terminate()
    assert game.returncode == 0


def test_a_table_is_opened_and_joined_over_https_and_kept_in_the_volume(site):
    url = site.caddy.url
    assert site.http.get("api/server").json()["address"] == url
    assert "<html" in site.http.get("").text
    host = site.http.post("api/tables", json={"name": "Ada"}).json()
    address = f"{url.replace('https', 'wss')}api/tables/{host['code']}/socket"
    with connect(
        address, ssl=site.caddy.trust, origin=url[:-1], proxy=None, open_timeout=60
    ) as line:
        line.send(json.dumps({"type": "hello", "token": host["token"]}))
        assert "Ada" in next(message for message in line if '"ping"' not in message)
    assert (site.folder / "data/tables.db").exists()


@pytest.mark.parametrize("path", ["metrics", "%6detrics", "metrics/", "metrics?x=1", "%2Fmetrics"])
def test_metrics_stay_inside(site, path):
    assert site.http.get(f"http://127.0.0.1:{site.port}/metrics").status_code == 200
    assert site.http.get(path).status_code == 404


def test_limits_follow_the_real_address_whatever_it_claims(site):
    transport = httpx.HTTPTransport(verify=site.caddy.trust, local_address="127.0.0.2")
    with httpx.Client(base_url=site.caddy.url, transport=transport, timeout=60) as guesser:
        claims = ({"X-Forwarded-For": f"192.0.2.{number}"} for number in range(200))
        assert any(
            guesser.get("api/tables/AAAAA", headers=claim).status_code == 429 for claim in claims
        )
    assert site.http.get("api/tables/AAAAA").status_code == 404


def test_the_files_agree_on_what_the_other_tests_replace():
    game = SERVICES["game"]
    assert IMAGE_SETTINGS["EMERALD_SKULLS_HOST"] == "0.0.0.0"
    assert (
        f"GAME:game:{IMAGE_SETTINGS['EMERALD_SKULLS_PORT']}}}" in (ROOT / "Caddyfile").read_text()
    )
    assert [volume.split(":")[1] for volume in game["volumes"]] == instructions("VOLUME")

    trusted = game["environment"]["EMERALD_SKULLS_TRUSTED_PROXY"].split(",")
    dockers_first = ipaddress.ip_address("172.18.0.2")
    assert any(dockers_first in ipaddress.ip_network(network) for network in trusted)
    assert "ports" not in game

    sent = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert sent == [source for copy in instructions("COPY") for source in copy.split()[:-1]]
