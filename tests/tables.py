"""Tables set up over HTTP, for tests that begin further on than the lobby."""

from tests.server.client import Seat


def gather(http, *names, **wish):
    """A seat for each name, in a lobby that the first one hosts."""
    host = Seat.host(http, names[0], **wish)
    return [host, *map(host.invite, names[1:])]


def personal_link(seat):
    return f"{str(seat.http.base_url).rstrip('/')}/#/t/{seat.code}/seat/{seat.token}"


def all_faces(face, **rules):
    """Rules under which every roll is known beforehand."""
    return {"extends": "standard", "faces": [face] * 6, **rules}
