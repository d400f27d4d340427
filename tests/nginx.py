"""Runs the hosting page's nginx configuration, on loopback and with its own certificate."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.checkout import ROOT
from tests.ports import free_port
from tests.servers import wait_until

PAGE = (ROOT / "docs" / "hosting.md").read_text("utf-8")
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost"
    " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


def from_the_page(language, changes):
    (text,) = re.findall(rf"```{language}\n(.*?)```", PAGE, flags=re.DOTALL)
    for theirs, ours in changes.items():
        assert theirs in text
        text = text.replace(theirs, str(ours))
    return text


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def start_nginx(folder, site):
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "This test needs nginx. `make test` installs it."
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in TEMPORARY)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log {folder}/access.log; {paths}\n{site} }}"
    )
    return subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])


@contextmanager
def running_nginx(folder, game, port=None):
    """Serves the game at `game` (its URL) under a sub-path, and yields the address."""
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    port = port or free_port()
    changes = {
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/club.example": folder,
        "http://127.0.0.1:8000": game,
    }
    with start_nginx(folder, from_the_page("nginx", changes)) as nginx:
        try:
            wait_until(lambda: nginx.poll() is not None or is_listening(port))
            assert nginx.poll() is None
            yield f"https://127.0.0.1:{port}/skulls/"
        finally:
            nginx.terminate()
