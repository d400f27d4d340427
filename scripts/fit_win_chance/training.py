"""Fits the network's weights to examples, by Adam on the cross-entropy."""

from collections.abc import Sequence

import numpy as np

from emerald_skulls.evaluation.win_estimate import Network, Singles
from emerald_skulls.solver.arrays import Floats

from .examples import Examples

HIDDEN = 32
BATCH = 768
DECAY = 3e-6


class Trainer:
    """Holds a network, whose weights it changes in place."""

    def __init__(self, inputs: int, random: np.random.Generator) -> None:
        parts = np.zeros(inputs), random.normal(0, 0.3, (HIDDEN, inputs)), np.zeros(HIDDEN)
        self.network = Network(*(part.astype(np.float32) for part in parts))
        self._random = random
        self._speeds = [np.zeros_like(part) for part in self.network]
        self._sizes = [np.full_like(part, 1e-4) for part in self.network]

    def train(self, examples: Sequence[tuple[Examples, float]], steps: int, rate: float) -> None:
        """Each set of examples comes with its share of a batch."""
        for _ in range(steps):
            slope = [DECAY * part for part in self.network]
            for (seen, taught), share in examples:
                batch = self._random.integers(taught.shape[1], size=1 + int(BATCH * share))
                found = _slopes(self.network, seen[..., batch], taught[:, batch])
                slope = [so_far + share * more for so_far, more in zip(slope, found, strict=True)]
            self._step(slope, rate)

    def mean_error(self, examples: Examples) -> float:
        return float(np.abs(self.network.chances(examples.features) - examples.chances).mean())

    def _step(self, slope: list[Singles], rate: float) -> None:
        parts = zip(self.network, self._speeds, self._sizes, slope, strict=True)
        for part, speed, size, now in parts:
            speed += 0.1 * (now - speed)
            size += 0.01 * (now**2 - size)
            part -= rate * speed / (np.sqrt(size) + 1e-8)


def _slopes(network: Network, seen: Singles, taught: Floats) -> list[Singles]:
    """The gradient of the mean cross-entropy."""
    error = ((network.chances(seen) - taught) / taught.shape[1]).astype(np.float32)[:, :, None]
    hidden = np.tanh(network.inner @ seen)
    back = network.outer[:, None] * (1 - hidden**2)
    return [
        (seen @ error).sum(axis=0)[:, 0],
        (back @ (seen.transpose(0, 2, 1) * error)).sum(axis=0),
        (hidden @ error).sum(axis=0)[:, 0],
    ]
