"""Limits on rates, sockets and sizes."""
