"""Hints and reviews, all by one yardstick. docs/coach.md says what it is."""
