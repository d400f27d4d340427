"""Understanding the game: simulation, hints and reviews."""
