"""The error for a file that can't be read as far as its JSON or TOML."""

from ..rules.errors import BadRecord


class BadFile(BadRecord):
    """These bytes are not the kind of file that was asked for."""
