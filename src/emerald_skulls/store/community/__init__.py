"""The tables and queries that outlive a game's log: one module for each topic.

Each is written once, in SQL that both databases take. The column types are TEXT, INTEGER,
BOOLEAN and DOUBLE PRECISION, which also holds times, as seconds since 1970.
"""
