"""The tables in this process: the registry, each table's queue, its broadcast and its bots."""
