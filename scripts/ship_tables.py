"""Solves `standard` for two at short and full length, and writes the tables that are shipped.

Run `python -m scripts.ship_tables`. It takes about 20 minutes on two cores.
"""

import numpy as np

from emerald_skulls.evaluation.two_player.table import Chances, shipped_path
from emerald_skulls.evaluation.two_player.value_iteration import solve
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.workers import cores

POTS = 40, 80
STEPS = 1 << 20
"""Chances are rounded to so many steps, which makes the files smaller."""


def save(pot: int, bought: Chances) -> None:
    np.savez_compressed(shipped_path(pot), bought=(bought * STEPS).round() / STEPS)


def main() -> None:
    for pot in POTS:
        save(pot, solve(load_rules({"pot": pot}), cores(), print).bought)


if __name__ == "__main__":
    main()
