"""`emerald-skulls serve`."""

from .failure import Failure


def serve() -> None:
    """Run the game server."""
    raise Failure("this version has no server yet")
