"""Limits on rates, sockets, sizes and stored bytes."""
