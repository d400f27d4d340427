"""The log in PostgreSQL, which several server processes share. Needs the `postgres` extra."""
