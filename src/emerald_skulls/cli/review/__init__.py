"""`emerald-skulls review`: grades the decisions in a game record."""
