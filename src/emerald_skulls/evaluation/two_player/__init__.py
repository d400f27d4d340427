"""The solved two-player game. docs/perfect-play.md has the method and what it simplifies.

`table` holds the chances between turns, and `value_iteration` computes a table. Only it, `kernel`
and `simd` need Numba.
"""
