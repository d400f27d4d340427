"""What holds in every scene of a table: the connection, the menu and the seats."""
