"""The HTTP routes, one module for each topic, with their dependencies and middleware."""
