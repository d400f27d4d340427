"""Several processes on one database. Each table has one owner, and any process can serve it.

The process that a client has reached sends an `RpcClient` to the owner's `RpcServer`.
"""
