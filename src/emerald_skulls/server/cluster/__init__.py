"""Several processes on one database. Each table has one owner, and any process can serve it.

The process that a client has reached uses its `RpcClient` to call the owner's `RpcServer`.
"""
