"""Command handlers: each checks a command and yields the facts that follow from it."""
