"""The database: each table's log, as numbered lines of text, and the community's rows."""
