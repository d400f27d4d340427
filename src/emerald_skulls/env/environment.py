"""The PettingZoo environment.

Agents take goes in the order of the relaxed pace. Rolls, draws and bots' moves happen in between.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ..bots import make_bot
from ..bots.runner import Runner
from ..rules.errors import MalformedMove
from ..rules.game import Game
from ..rules.moves import Move
from ..rules.ruleset.loading import load_rules
from ..rules.ruleset.model import MAX_PLAYERS
from ..rules.standings import result
from .actions import PASS, actions
from .observation import observation

Observation = dict[str, NDArray[Any]]


class Environment(AECEnv[str, Observation, int | None]):  # type: ignore[misc]  # It has no types.
    metadata = {  # noqa: RUF012 (PettingZoo declares it so)
        "name": "emerald_skulls_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int,
        opponents: Sequence[str],
        rules: Mapping[str, Any] | str,
        reward: str,
        max_turns: int,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        if not len(opponents) < players <= MAX_PLAYERS:
            raise ValueError(f"`players` must be 1 to {MAX_PLAYERS}, and more than the `opponents`")
        if reward not in ("win", "gears"):
            raise ValueError(f'`reward` must be "win" or "gears", not {reward!r}')
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players - len(opponents))]
        self.game = Game([*self.possible_agents, *opponents], load_rules(rules))
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._opponents, self._reward, self._max_turns = opponents, reward, max_turns
        self._chance = Random()
        self._actions = [actions(self.game.rules, seat) for seat in self._seats.values()]
        self._numbers = {move: n for listed in self._actions for n, move in enumerate(listed)}
        self.action_spaces = {
            agent: spaces.Discrete(len(self._actions[0])) for agent in self._seats
        }
        self.observation_spaces = {agent: self._observation_space() for agent in self._seats}
        self.reset()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_of(self, move: Move | None) -> int:
        """The action that makes this `Move`, or passes for None."""
        return self._numbers[move]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance = Random(int(seed))
        chance, names = self._chance, self.game.players
        self.game = Game(names, self.game.rules, first_tumbler=chance.randrange(len(names)))
        self._runner = Runner(self.game, chance.getrandbits(64), self._max_turns)
        self._bots = {
            seat: make_bot(level, chance.getrandbits(64))
            for seat, level in enumerate(self._opponents, len(self._seats))
        }
        self.agents = list(self.possible_agents)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._rewarded = dict.fromkeys(self.agents, 0.0)
        self._go_on()

    def step(self, action: int | None) -> None:
        """An action that the mask forbids raises `IllegalMove`, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        listed = self._actions[self._seats[agent]]
        if action is None or not 0 <= action < len(listed):
            message = f"an action is 0 to {len(listed) - 1}, not {action}"
            raise MalformedMove("malformed_move", message, field="action")
        self._runner.answer(listed[action])
        self._cumulative_rewards[agent] = 0.0
        self._go_on()

    def observe(self, agent: str) -> Observation:
        seat = self._seats[agent]
        mask = np.zeros(len(self._actions[seat]), np.int8)
        if seat == self._runner.seat:
            mask[[self._numbers[move] for move in self.game.legal_moves(seat)]] = 1
            mask[PASS] = seat != self.game.tumbler
        return {
            "observation": np.array(observation(self.game, seat), np.float32),
            "action_mask": mask,
        }

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        game = self.game
        return f"turn {game.turn}, {game.phase}: {game.position}, {game.faces}, {game.summary()}"

    def close(self) -> None:
        """There is nothing to release."""

    def _go_on(self) -> None:
        """Let the bots play until an agent must answer, and hand out what was earned."""
        runner = self._runner
        while runner.seat in self._bots:
            runner.answer(self._bots[runner.seat].choose(self.game, runner.seat))
        self.agent_selection = self.possible_agents[runner.seat or 0]
        self.terminations = dict.fromkeys(self.agents, self.game.over)
        self.truncations = dict.fromkeys(self.agents, runner.cut_off)
        earned = {agent: self._earned(seat) for agent, seat in self._seats.items()}
        self.rewards = {agent: earned[agent] - self._rewarded[agent] for agent in earned}
        self._rewarded = earned
        self._accumulate_rewards()

    def _earned(self, seat: int) -> float:
        if self._reward == "gears":
            return float(self.game.gears(seat))
        winners = result(self.game).winners if self.game.over else ()
        return 1 / len(winners) if seat in winners else 0.0

    def _observation_space(self) -> spaces.Dict:
        size = len(observation(self.game, 0))
        # A count is bounded by the gears in the game, or by what a ruleset may write on a card.
        counts = spaces.Box(0, max(self.game.pot, 2000), (size,), np.float32)
        mask = spaces.Box(0, 1, (len(self._actions[0]),), np.int8)
        return spaces.Dict({"observation": counts, "action_mask": mask})
