"""A live table: seats, holds, clocks and fair dice. It has no I/O and callers pass in the time."""
