"""Sets up tables over HTTP, so that a test need not click through the lobby."""

from tests.server.client import Seat


def gather(http, *names, **wish):
    """Opens a lobby hosted by the first name, and returns a seat for each name."""
    host = Seat.host(http, names[0], **wish)
    return [host, *map(host.invite, names[1:])]


def personal_link(seat):
    return f"{str(seat.http.base_url).rstrip('/')}/#/t/{seat.code}/seat/{seat.token}"


def all_faces(face, **rules):
    """Rules under which every roll is known beforehand."""
    return {"extends": "standard", "faces": [face] * 6, **rules}
