"""Dice that can be checked: how rolls follow from a seed, and the audit of a finished game."""
