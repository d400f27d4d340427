"""The game as a PettingZoo environment. It needs the `rl` extra. Only `env` is public."""

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import Any, Literal

if find_spec("pettingzoo") is None:
    raise ImportError("emerald_skulls.env needs PettingZoo: install emerald-skulls[rl]")

from ..bots.runner import MAX_TURNS
from .environment import Environment

__all__ = ["env"]


def env(
    players: int = 2,
    *,
    opponents: Sequence[str] = (),
    rules: Mapping[str, Any] | str = "standard",
    reward: Literal["win", "gears"] = "win",
    max_turns: int = MAX_TURNS,
    render_mode: Literal["ansi"] | None = None,
) -> Environment:
    """An AEC environment. `opponents` are bot levels, which take the last of the seats."""
    return Environment(players, opponents, rules, reward, max_turns, render_mode)
