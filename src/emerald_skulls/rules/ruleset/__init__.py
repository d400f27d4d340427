"""The ruleset: its model, how it is loaded and checked, and the ones that ship."""
