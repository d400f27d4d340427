"""`emerald-skulls serve`. Each option is also an environment variable: see docs/hosting.md."""

import logging
from enum import StrEnum
from typing import Annotated

from typer import Option

from .failure import Failure

log = logging.getLogger(__name__)

LogFormat = StrEnum("LogFormat", ["text", "json"])
LogLevel = StrEnum("LogLevel", ["info", "warning", "error"])


def serve(
    host: Annotated[
        str | None, Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    lan: Annotated[bool, Option("--lan", help="Let in the other devices on this network.")] = False,
    db: Annotated[
        str | None,
        Option(help="An SQLite file, or a postgresql:// URL.", show_default="in your data folder"),
    ] = None,
    keep_games: Annotated[
        float, Option(min=0, help="Days that a game is kept after its last change. 0 is for ever.")
    ] = 365,
    keep_lobbies: Annotated[
        float, Option(min=0, help="The same for a table that never started.")
    ] = 7,
    idle_tables: Annotated[
        int, Option(min=10, help="The most tables with no page open that stay in memory.")
    ] = 1000,
    address: Annotated[
        str | None, Option(metavar="URL", help="The public address, which invites then use.")
    ] = None,
    trusted_proxy: Annotated[
        str, Option(help="Addresses or networks whose X-Forwarded-For is believed, with commas.")
    ] = "",
    limits: Annotated[float, Option(min=0, max=1000, help="Scales the limits. 0 lifts them.")] = 1,
    log_format: Annotated[LogFormat, Option(help="How the log is written.")] = LogFormat.text,
    log_level: Annotated[LogLevel, Option(help="The least that is logged.")] = LogLevel.info,
    metrics: Annotated[bool, Option("--metrics", help="Serve Prometheus at /metrics.")] = False,
    bot_delay: Annotated[
        float, Option(min=0, max=10, help="Scales the pauses that bots make.")
    ] = 1,
    lag_credit: Annotated[
        int,
        Option(min=0, max=300, help="The most milliseconds of a slow line that a bet is credited."),
    ] = 300,
    stand_in_after: Annotated[
        float,
        Option(min=1, help="Seconds until a bot plays for a tumbler who keeps others waiting."),
    ] = 60,
    host_after: Annotated[
        float, Option(min=1, help="Seconds until an absent host is replaced.")
    ] = 30,
    time_zone: Annotated[
        str | None,
        Option(
            metavar="ZONE",
            help="Where the daily game changes at midnight, such as Asia/Shanghai.",
            show_default="this computer's",
        ),
    ] = None,
    dice_seed: Annotated[int | None, Option(help="For tests: makes the dice predictable.")] = None,
) -> None:
    """Run the game server."""
    from ..community.daily import read_zone
    from ..server import network
    from ..server.logs import start_logging
    from ..server.run import run
    from ..server.settings import Settings
    from ..server.tables.retention import Retention
    from ..store.log import CannotOpen
    from ..store.opening import open_store
    from ..table.timing.clocks import Timeouts

    start_logging(log_level, as_json=log_format is LogFormat.json)
    try:
        public = network.public_address(address) if address else None
        proxies = network.networks(trusted_proxy)
        zone = read_zone(time_zone) if time_zone else None
    except ValueError as fault:
        raise Failure(str(fault)) from None

    try:
        listener = network.listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port)
        store = open_store(db)
    except (network.CannotListen, CannotOpen) as fault:
        raise Failure(str(fault)) from None

    bound, port = listener.getsockname()[:2]
    nearby = () if public else network.urls_for_others(bound, port)
    settings = Settings(
        address=public or next(iter(nearby), None),
        public=public is not None,
        other_addresses=nearby[1:],
        timeouts=Timeouts(bot_delay, stand_in_after, host_after, lag_credit / 1000),
        retention=Retention(keep_games, keep_lobbies, idle_tables),
        dice_seed=dice_seed,
        limits=limits,
        trusted_proxies=proxies,
        metrics=metrics,
        time_zone=zone,
    )
    here = network.url("localhost" if bound in ("0.0.0.0", "::") else bound, port)
    if log_format is LogFormat.json:
        log.info("listening", extra={"url": here, "address": settings.address})
    else:
        _announce(here, settings.address, settings.public, lan and not host)
    if dice_seed is not None:
        log.warning("with --dice-seed, anyone who guesses it can foresee the dice")
    run(listener, store, settings)


def _announce(here: str, for_others: str | None, public: bool, lan: bool) -> None:
    lines = [f"Play at {here}"]
    if for_others:
        lines.append(f"Friends {'' if public else 'on this network '}join at {for_others}")
    elif lan:
        lines.append("This computer seems to be on no network, so nobody else can join.")
    else:
        lines.append("Only this computer can connect. To let friends in, start with --lan.")
    print(*lines, "Ctrl-C stops the server. Every game is kept.", sep="\n", flush=True)
