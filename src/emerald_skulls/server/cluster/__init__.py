"""Several processes on one database. Each table has one owner, and any process can serve it.

The process that a client has reached sends an `Envoy` to the owner's `Reception`.
"""
