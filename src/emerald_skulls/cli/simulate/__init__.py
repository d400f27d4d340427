"""`emerald-skulls simulate`: plays bots against each other, and prints the figures."""
