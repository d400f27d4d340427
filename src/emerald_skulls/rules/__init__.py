"""The game itself: no I/O beyond its own shipped rulesets, no clock and no random generator."""
