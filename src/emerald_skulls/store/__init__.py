"""The log of every table: numbered lines of text. It knows nothing of the game."""
