"""Moves listed and played per second by the rules engine, and the cost of finding lost bets.

Run `python -m benchmarks.rules_speed`. Times are CPU times of this process, on one core.
"""

import time
from collections.abc import Callable
from random import Random
from statistics import median, quantiles

from emerald_skulls import Game
from emerald_skulls.rules.board import Position
from emerald_skulls.rules.lost_bets import lost_bets
from emerald_skulls.rules.ruleset.loading import SHIPPED, load_rules

SECONDS = 2.0
HOLDS = 400


def play_at_random(game: Game, chance: Random, prepare: Callable[[Game], Game]) -> Game:
    """List every seat's moves and play one of them, until the game is over."""
    while moves := game.legal_moves():
        move = chance.choice(moves)
        if move.do == "roll":
            faces = chance.choices(game.rules.faces, k=game.position.hand)
            move = move._replace(faces=tuple(faces))
        game = prepare(game)
        game.play(move)
    return game


def moves_per_second(players: int, prepare: Callable[[Game], Game]) -> float:
    chance, moves, start = Random(players), 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        moves += len(play_at_random(Game(["someone"] * players), chance, prepare).moves)
    return moves / spent


def some_holds(ruleset: str) -> list[Position]:
    """Holds from random games, each with 0 to 6 cubes."""
    chance = Random(0)
    holds: set[Position] = set()

    def note(game: Game) -> Game:
        if game.phase == "hold":
            holds.add(game.position._replace(cubes=chance.randrange(7)))
        return game

    while len(holds) < HOLDS:
        play_at_random(Game(["someone"], ruleset), chance, note)
    return sorted(holds)


def lost_bets_milliseconds() -> list[float]:
    times = []
    for ruleset in SHIPPED:
        holds = some_holds(ruleset)
        for letter in "SJDO":
            cards = [f"{letter}{number}" for number in range(1, 5)]
            rules = load_rules({"extends": ruleset, "cards": cards})
            for hold in holds:
                lost_bets.cache_clear()
                start = time.process_time()
                lost_bets(rules, hold)
                times.append((time.process_time() - start) * 1000)
    return times


def main() -> None:
    print("players  moves/s  baseline: a copy of the game for each move")
    for players in (1, 2, 4, 8):
        in_place = moves_per_second(players, lambda game: game)
        copying = moves_per_second(players, Game.copy)
        print(f"{players:7}  {in_place:7,.0f}  {copying:8,.0f}")
    times = lost_bets_milliseconds()
    print(
        f"lost bets, uncached, at {len(times):,} holds: median {median(times):.2f} ms, "
        f"99th percentile {quantiles(times, n=100)[-1]:.2f} ms, worst {max(times):.2f} ms"
    )


if __name__ == "__main__":
    main()
