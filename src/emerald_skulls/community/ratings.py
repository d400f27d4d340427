"""Rates a season's players from their places in games of several, with OpenSkill."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

FIRST_SKILL = 25.0
FIRST_DOUBT = FIRST_SKILL / 3
FIRST_RATING = 1000
POINTS_PER_SKILL = 20

Places = Mapping[int, int]
"""Each member's place in one game, by member number. Lower is better, and gaps mean nothing."""


class Standing(NamedTuple):
    """One member's season. `skill` and `doubt` are OpenSkill's mu and sigma."""

    skill: float = FIRST_SKILL
    doubt: float = FIRST_DOUBT
    games: int = 0
    wins: float = 0

    @property
    def rating(self) -> int:
        """The skill less three times its doubt, so that one lucky game does not top the table."""
        return round(FIRST_RATING + POINTS_PER_SKILL * (self.skill - 3 * self.doubt))


def after_games(before: Mapping[int, Standing], games: Iterable[Places]) -> dict[int, Standing]:
    """The standings after these games, in order. A game needs two members to count."""
    standings = dict(before)
    for places in games:
        if len(places) > 1:
            standings |= _after_game(standings, places)
    return standings


def _after_game(standings: Mapping[int, Standing], places: Places) -> dict[int, Standing]:
    model = _model()
    players = {member: standings.get(member, Standing()) for member in sorted(places)}
    teams = [[model.rating(player.skill, player.doubt)] for player in players.values()]
    rated = model.rate(teams, ranks=[places[member] for member in players])
    best = min(places.values())
    winners = [member for member in players if places[member] == best]
    return {
        member: Standing(
            rating.mu,
            rating.sigma,
            player.games + 1,
            player.wins + (1 / len(winners) if member in winners else 0),
        )
        for (member, player), (rating,) in zip(players.items(), rated, strict=True)
    }


@cache
def _model() -> "PlackettLuce":
    # Imported on first use, so that a server without clubs does not pay for it.
    from openskill.models import PlackettLuce

    return PlackettLuce(mu=FIRST_SKILL, sigma=FIRST_DOUBT)
