"""The community's tables, which version 2 of the schema adds on both databases."""

from . import results

SCHEMA = "".join(
    [
        results.SCHEMA,
    ]
)
