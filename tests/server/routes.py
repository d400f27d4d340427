"""The server's HTTP routes. A test of the answers' types checks that none is missing here."""

from fastapi.routing import APIRoute

from emerald_skulls.server.api import overviews, records, seats, status, tables
from emerald_skulls.server.api.coach import hints, odds, reviews
from emerald_skulls.server.api.rulesets import editor, files, links
from emerald_skulls.server.community import carried, daily, games, profiles
from emerald_skulls.server.community.clubs import founder, membership, seasons
from emerald_skulls.server.community.clubs import tables as club_tables
from emerald_skulls.server.community.nights import attending, running


def _routes_of(*topics):
    routes = (route for topic in topics for route in topic.router.routes)
    return {route.name: route for route in routes if isinstance(route, APIRoute)}


OF_PLAY = _routes_of(
    overviews, records, seats, status, tables, hints, odds, reviews, editor, files, links
)
OF_COMMUNITY = _routes_of(
    carried, daily, games, profiles, founder, membership, seasons, club_tables, attending, running
)
ROUTES = OF_PLAY | OF_COMMUNITY


def route_for(method, path):
    """The route that serves a request, or None for one of the pages' files."""
    for route in ROUTES.values():
        if method in route.methods and route.path_regex.match(path):
            return route
    return None


def needs_a_link(operation):
    """Whether an operation in OpenAPI takes a club's link or a night's."""
    return any(way.keys() & {"ClubLink", "NightLink"} for way in operation.get("security", []))
