"""Exact best play of a turn, for any ruleset and any goal. docs/solver.md shows how to use it."""
