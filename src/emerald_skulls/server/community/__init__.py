"""The routes of what outlasts a game: one module for each topic."""
