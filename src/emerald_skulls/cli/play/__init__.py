"""`emerald-skulls play`: the game in a terminal of 80 by 24."""
