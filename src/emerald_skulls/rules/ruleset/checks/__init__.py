"""Finds and explains what is wrong with a ruleset."""
