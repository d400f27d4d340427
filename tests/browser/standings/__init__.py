"""The standings, after a game ends."""
