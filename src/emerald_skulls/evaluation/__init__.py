"""What a choice is worth. The bots and the coach both value their choices here.

An objective puts a value on each way in which a turn can end, and the solver plays for it.
`gears_objective`, `move_values`, `bet_values` and `cube_values` count gears. `win_objective`,
`win_moves` and `win_chance` count the chance to win. `solo` counts the final score.
"""
