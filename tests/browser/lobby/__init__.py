"""The lobby, before a game starts."""
