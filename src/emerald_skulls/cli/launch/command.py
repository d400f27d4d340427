"""`emerald-skulls launch`: `serve` for someone who double-clicked a launcher.

It asks instead of taking flags, finds a free port, and opens the browser.
"""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Option

from ..failure import Failure
from .window import Players, ask_for_tunnel, ask_who_plays, say, show_qr_code, texts

ANSWER_WITHIN = 10


def launch(
    port: Annotated[int, Option(min=1, max=65535, help="The first port to try.")] = 8000,
    db: Annotated[str | None, Option(help="An SQLite file.")] = None,
) -> None:
    """Ask who is playing, start the server, and open the game in a browser."""
    from ...server import network
    from ...server.logs import start_logging
    from ...server.run import run
    from ...server.settings import Settings
    from ...store.log import CannotOpen, InUse
    from ...store.opening import sqlite_path
    from ...store.sqlite import SqliteStore

    start_logging("warning", as_json=False)
    try:
        path = sqlite_path(db)
        port_file = Path(f"{path}.port")
        store = SqliteStore(path)
    except InUse:
        _open_running_game(_noted_port(port_file) or port)
        return
    except CannotOpen as fault:
        raise Failure(*texts("cannot_store"), str(fault)) from None

    port_file.unlink(missing_ok=True)
    players = ask_who_plays()
    try:
        listener = network.listen_from("0.0.0.0" if players is Players.wifi else "127.0.0.1", port)
    except network.CannotListen as fault:
        raise Failure(*texts("cannot_listen"), str(fault)) from None
    bound, taken = listener.getsockname()
    if taken != port:
        say("other_port", wanted=port, port=taken)

    tunnel = ask_for_tunnel(f"http://127.0.0.1:{taken}") if players is Players.far else None
    nearby = network.urls_for_others(bound, taken)
    address = tunnel or next(iter(nearby), None)
    here = network.url("localhost", taken)
    _announce(here, address, players)
    port_file.write_text(str(taken))
    # The port is open already, so the browser's request waits for the server. Some browsers
    # don't return until they are closed, hence the thread.
    threading.Thread(target=_open_browser, args=[here], daemon=True).start()
    run(listener, store, Settings(address=address, public=bool(tunnel), other_addresses=nearby[1:]))
    port_file.unlink(missing_ok=True)


def _announce(here: str, for_friends: str | None, players: Players) -> None:
    say("play", url=here)
    if players is Players.wifi:
        say("firewall" if for_friends else "no_network")
    if for_friends:
        show_qr_code(for_friends)
        say("friends", url=for_friends)
    say("keep_open")


def _noted_port(port_file: Path) -> int | None:
    with suppress(OSError, ValueError):
        return int(port_file.read_text())
    return None


def _open_running_game(port: int) -> None:
    if not _is_the_game(port):
        raise Failure(*texts("running.unreachable"))
    url = f"http://localhost:{port}/"
    say("running", url=url)
    _open_browser(url)


def _is_the_game(port: int) -> bool:
    from http.client import HTTPConnection, HTTPException

    connection = HTTPConnection("127.0.0.1", port, timeout=ANSWER_WITHIN)
    try:
        connection.request("GET", "/api/server")
        return b'"rulesets"' in connection.getresponse().read()
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


def _open_browser(url: str) -> None:
    import webbrowser

    webbrowser.open(url)
