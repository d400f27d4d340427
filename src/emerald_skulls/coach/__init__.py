"""Hints, reviews, and advice on a position. docs/coach.md says how they measure a choice."""
