"""The error that a command raises for bad input."""


class Failure(Exception):
    """The input is wrong. `main` prints each argument as one line, and exits with status 1."""
