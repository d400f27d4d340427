"""The screens outside a table, one file for each."""
