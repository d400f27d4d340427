"""Which profile sits where, and how each finished game ended."""

SCHEMA = ""
