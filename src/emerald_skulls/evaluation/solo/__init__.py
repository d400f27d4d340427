"""The solo game, played for the best final score."""
