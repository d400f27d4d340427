"""Fits the network's weights to lessons, by Adam on the cross-entropy."""

from collections.abc import Sequence

import numpy as np

from emerald_skulls.evaluation.win_estimate import Network, Singles
from emerald_skulls.solver.arrays import Floats

from .lessons import Lessons

HIDDEN = 24
BATCH = 768
RATE = 0.01
DECAY = 3e-6


def new_network(inputs: int, random: np.random.Generator) -> Network:
    parts = np.zeros(inputs), random.normal(0, 0.3, (HIDDEN, inputs)), np.zeros(HIDDEN)
    return Network(*(part.astype(np.float32) for part in parts))


def train(
    network: Network,
    lessons: Sequence[tuple[Lessons, float]],
    steps: int,
    random: np.random.Generator,
) -> None:
    """Change the weights in place. Each set of lessons comes with its share of a batch."""
    speeds, sizes = ([np.zeros_like(part) for part in network] for _ in range(2))
    for step in range(steps):
        slope = [DECAY * part for part in network]
        for (seen, taught), share in lessons:
            batch = random.integers(taught.shape[1], size=1 + int(BATCH * share))
            found = _slopes(network, seen[..., batch], taught[:, batch])
            slope = [so_far + share * more for so_far, more in zip(slope, found, strict=True)]
        rate = RATE * min(step / 200, (1 - step / steps) ** 2)
        for part, speed, size, now in zip(network, speeds, sizes, slope, strict=True):
            speed += 0.1 * (now - speed)
            size += 0.01 * (now**2 - size)
            part -= rate * speed / (np.sqrt(size) + 1e-8)


def mean_error(network: Network, lessons: Lessons) -> float:
    return float(np.abs(network.chances(lessons.features) - lessons.chances).mean())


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
