"""What outlasts a game, as plain logic with no socket or SQL: one module for each topic."""
