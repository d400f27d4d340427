"""What pages and scripts are shown of a table, a game and a ruleset."""
