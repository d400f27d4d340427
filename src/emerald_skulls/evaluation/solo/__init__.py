"""What a choice is worth in the solo game, which is played for the highest final score."""
