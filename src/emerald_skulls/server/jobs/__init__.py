"""The worker pools, and the work that they are given."""
