"""The community's tables, which version 2 of the schema adds on both databases."""

from . import daily, profiles, results

SCHEMA = "".join(
    [
        profiles.SCHEMA,
        results.SCHEMA,
        daily.SCHEMA,
    ]
)
