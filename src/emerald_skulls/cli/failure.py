"""How a command gives up."""


class Failure(Exception):
    """The input is wrong. `main` prints the message as one line and exits with status 1."""
