"""An install outside the checkout, with only the declared dependencies, is the whole game."""

import json
import shutil
import subprocess
import sys
import venv
from itertools import count

import pytest

from emerald_skulls.server.pages.snapshot import Snapshots
from tests.checkout import ROOT, copy_project
from tests.servers import running_server

PAGES = ROOT / "src/emerald_skulls/web"


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def built_wheel(source):
    run(sys.executable, "-m", "build", "--no-isolation", source)
    (wheel,) = source.glob("dist/*.whl")
    return wheel


def git_url(source):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost"]
    run(*git, "init", cwd=source)
    run(*git, "add", ".", cwd=source)
    run(*git, "commit", "--no-gpg-sign", "--message=Snapshot", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """Shared, so that the dependencies are installed once."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=True)
    return folder


@pytest.fixture(params=[built_wheel, git_url])
def installed_program(request, environment, tmp_path):
    source = copy_project(tmp_path / "source")
    pip = [sys.executable, "-m", "pip", "--python", environment / "bin/python"]
    pins = ROOT / "requirements-dev.txt"
    run(*pip, "install", "--no-compile", "--constraint", pins, request.param(source))
    shutil.rmtree(source)
    yield str(environment / "bin/emerald-skulls")
    run(*pip, "uninstall", "--yes", "emerald-skulls")


def play_solo(client):
    """Takes the first legal command until there is none, and returns the record."""
    host = client.post("/api/tables", json={"name": "Ada"}).raise_for_status().json()
    table = f"/api/tables/{host['code']}"
    client.headers["Authorization"] = f"Bearer {host['token']}"
    for number in count():
        legal = client.get(table).json()["legal"]
        if not legal:
            break
        client.post(f"{table}/commands", json=legal[0] | {"id": str(number)}).raise_for_status()
    assert client.get(table).json()["view"]["room"]["stage"] == "over"
    return client.get(table).json()["summary"], client.get(f"{table}/record").content


def test_an_install_serves_every_page_and_a_whole_game(installed_program, tmp_path):
    with (
        running_server(tmp_path, program=[installed_program]) as server,
        server.client() as client,
    ):
        # The page names its files by a hash of them all, so this compares the versioned ones too.
        index = Snapshots(PAGES).refresh().files["index.html"].decode()
        served = client.get("/")
        assert served.text == index.replace("{site}", str(served.url))
        for page in set(PAGES.rglob("*.*")) - {PAGES / "index.html"}:
            address = f"/{page.relative_to(PAGES).as_posix()}"
            assert client.get(address).content == page.read_bytes(), address
        summary, record = play_solo(client)

    (tmp_path / "game.json").write_bytes(record)
    replayed = run(installed_program, "replay", "game.json", "--json", cwd=tmp_path)
    assert json.loads(replayed) == summary
