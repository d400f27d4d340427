"""The routes that ask the coach: hints, reviews and the odds page."""
