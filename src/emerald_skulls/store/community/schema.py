"""The community's tables, which version 2 of the schema adds on both databases."""

from . import carried, club_games, clubs, daily, nights, profiles, results, totals

SCHEMA = "".join(
    [
        profiles.SCHEMA,
        results.SCHEMA,
        totals.SCHEMA,
        clubs.SCHEMA,
        club_games.SCHEMA,
        daily.SCHEMA,
        carried.SCHEMA,
        nights.SCHEMA,
    ]
)
