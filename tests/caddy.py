"""Runs the project's Caddyfile in a real Caddy, on loopback and with Caddy's own authority."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

from tests.checkout import ROOT
from tests.ports import free_port
from tests.servers import wait_until

# These keep Caddy from asking any outside host for a certificate, and from changing the system.
OPTIONS = """{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


def _trust_once_serving(authority, port):
    try:
        trust = ssl.create_default_context(cafile=authority)
        with (
            socket.create_connection(("127.0.0.1", port), timeout=10) as plain,
            trust.wrap_socket(plain, server_hostname="localhost"),
        ):
            return trust
    except OSError:
        return None


@contextmanager
def running_caddy(folder, game, port=None, site=None):
    """Serves the game at `game` (its URL) as `https://localhost:port/`.

    Yields `url`, and `trust`, an SSL context for clients. `site` replaces the Caddyfile's text.
    """
    program = shutil.which("caddy")
    assert program, "This test needs Caddy. `make test` installs it."
    port = port or free_port()
    (folder / "Caddyfile").write_text(OPTIONS + (site or (ROOT / "Caddyfile").read_text("utf-8")))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    settings = os.environ | homes | {"DOMAIN": f"localhost:{port}", "GAME": game}
    authority = folder / "caddy/pki/authorities/local/root.crt"
    log = folder / "caddy.log"
    with (
        log.open("wb") as output,
        subprocess.Popen([program, "run"], cwd=folder, env=settings, stderr=output) as caddy,
    ):

        def serving():
            assert caddy.poll() is None, log.read_text()
            return _trust_once_serving(authority, port)

        try:
            yield SimpleNamespace(url=f"https://localhost:{port}/", trust=wait_until(serving))
        finally:
            caddy.kill()
