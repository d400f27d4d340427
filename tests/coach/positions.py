"""Positions small enough to work out by hand. There are no cubes, so every worth is in gears."""

from tests.rules.shorthand import new_game, play, whole_turn

BOTH_EYES = "buy 3; roll 4 4 1; place 4 2 0"


def both_eyes(players=2, **rules):
    """Stopping pays 4. The last die needs a 5 or a skull, and then the double pays 15."""
    return play(new_game(players, cube_supply=0, **rules), BOTH_EYES)


def a_stop_from_winning():
    """Seat 0 leads by 11. Stopping pays it 4 and its rivals the last 10; going on averages 14/3."""
    game = whole_turn(new_game(3, cube_supply=0, pot=25), "1 4 4", "run")
    for _ in range(2):
        whole_turn(game, "4", "bust")
    bets = "1 bet busted_fowl; 1 bet busted_fowl; 2 bet busted_fowl"
    return play(game, f"buy 3; {bets}; roll 4 4 1; place 4 2 0")


def at_scores(gears, script):
    """A standard game that has reached these scores, and then goes on by the script."""
    game = new_game(len(gears))
    game.purses, game.pot = [(each,) for each in gears], game.pot - sum(gears)
    return play(game, script)
