"""Follows one turn, and books every change in what it is worth to a player to its cause."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from ..evaluation.marker_values import Markers, Stance
from ..evaluation.move_values import Play, final_score, in_store, plays, yardstick_of
from ..rules.game import Game
from ..rules.moves import Move
from ..solver.moment import Moment
from .grading import cost_of, graded
from .hint import next_cube
from .reasons import Choice
from .types import Decision, Luck, SeatTurn, Split, TurnReview


class Turn(NamedTuple):
    """The game as the turn began, how many moves came `before`, and the turn's own."""

    game: Game
    before: int
    moves: list[Move]


def review_turn(turn: Turn) -> tuple[TurnReview, list[Decision], list[Luck]]:
    replay = _Books(turn)
    return replay.totals(), replay.decisions, replay.luck


class _Books:
    def __init__(self, turn: Turn) -> None:
        self._turn, self._start, self._game = turn, turn.game, turn.game.copy()
        game = self._game
        self._played = 0
        self._gamblers = [seat for seat in game.seats if seat != game.tumbler]
        self._parts = [Split(dice=0.0, own=0.0, others=0.0) for _ in game.seats]
        self.decisions: list[Decision] = []
        self.luck: list[Luck] = []
        self._cubes_at_first = in_store(game, game.position.cubes, game.pot)

        self._stances: dict[int, Stance] = dict.fromkeys(self._gamblers, "coming")
        self._buy(plays(game)[0])
        self._at_first = self._values = self._measure()
        self._follow()

    def totals(self) -> TurnReview:
        start, game = self._start, self._game
        over = game.over or game.turn > start.turn
        gained = [self._gained(seat) for seat in game.seats] if over else self._values
        seats: list[SeatTurn] = [
            {"worth": worth, "gained": got, **parts}
            for worth, got, parts in zip(self._at_first, gained, self._parts, strict=True)
        ]
        return {
            "turn": start.turn,
            "tumbler": start.tumbler,
            "moves": [self._turn.before, self._turn.before + self._played],
            "ending": game.settlements[-1].outcome.ending if over else None,
            "cube_worth": None if game.solo else next_cube(start),
            "gears": [game.gears(seat) for seat in game.seats],
            "seats": seats,
        }

    def _follow(self) -> None:
        moves = self._turn.moves
        while self._played < len(moves):
            move = moves[self._played]
            if move.do == "draw":
                self._draw(move)
            elif self._game.phase == "hold":
                self._hold()
            else:
                self._choose(move)

    def _choose(self, move: Move) -> None:
        options = plays(self._game)
        play = next(option for option in options if option.move == move)
        self._charge(move, options)
        if move.do == "buy":
            self._buy(play)
        self._moment = play.then
        self._book(by=move.seat)
        self._play(move)

    def _buy(self, play: Play) -> None:
        yardstick = play.yardsticks[0]  # In solo, the draw puts the right one in its place.
        self._moment, self._solution = play.then, yardstick.solution
        self._markers = Markers(self._solution)
        self._price = yardstick.pot - self._start.pot
        self._undrawn = play.worth if self._game.solo else None
        """What the turn is worth while the opposition's card is still face down."""
        self._table = self._game.copy()
        """Has the pot and the markers of this turn, even after the game has paid them out."""
        self._table.play(play.move)

    def _draw(self, move: Move) -> None:
        self._play(move)
        self._solution, self._undrawn = yardstick_of(self._game).solution, None
        self._book(by=None)

    def _hold(self) -> None:
        """The hold opens, gamblers bet or let it go, and the dice roll if the record goes on."""
        coming = self._turn.moves[self._played :]
        bets = list(takewhile(lambda move: move.do == "bet", coming))
        roll = coming[len(bets) : len(bets) + 1]
        # Until now a marker was priced as if rivals might get in first. None has, so far.
        self._stances = dict.fromkeys(self._gamblers, "open")
        self._book(by=self._game.tumbler)
        passes = self._passes(bets) if roll else {}
        for number, bet in enumerate(bets):
            self._pass([seat for seat in passes if passes[seat] == number])
            self._charge(bet, self._markers.wagers(self._game, bet.seat))
            self._play(bet)
            self._table = self._game.copy()
            self._book(by=bet.seat)
        self._pass([seat for seat in passes if passes[seat] == len(bets)])
        for move in roll:
            self._moment = Moment(self._game.position, "rolled", move.faces or ())
            self._stances = dict.fromkeys(self._gamblers, "coming")
            self._play(move)
            self._book(by=None)

    def _passes(self, bets: Sequence[Move]) -> dict[int, int]:
        """After how many of these bets each gambler let the hold go.

        A record doesn't say, so each is given the moment at which that cost them the least.
        """
        tables = [self._game.copy()]
        for bet in bets:
            tables.append(tables[-1].copy())
            tables[-1].play(bet)

        def cost(seat: int, number: int) -> float:
            return cost_of(Move(seat, "pass"), self._markers.wagers(tables[number], seat))

        passes = {}
        for seat in self._gamblers:
            own = [number for number, bet in enumerate(bets, 1) if bet.seat == seat]
            moments = range(max(own, default=0), len(tables))
            if tables[moments[0]].legal_moves(seat):
                passes[seat] = min(moments, key=lambda number: cost(seat, number))
        return passes

    def _pass(self, seats: Collection[int]) -> None:
        for seat in seats:
            self._charge(Move(seat, "pass"), self._markers.wagers(self._game, seat))
            self._stances[seat] = "passed"
            self._book(by=seat)

    def _charge(self, move: Move, options: Sequence[Choice]) -> None:
        if len(options) > 1:
            decision = graded(self._game, move, options, after=self._turn.before + self._played)
            self.decisions.append(decision)
            self._parts[move.seat]["own"] -= decision["cost"]

    def _book(self, by: int | None) -> None:
        """Book the latest step to the dice or to others. Whoever chose it has been charged."""
        values = self._measure()
        changes = [after - before for after, before in zip(values, self._values, strict=True)]
        for seat, change in enumerate(changes):
            if seat != by:
                self._parts[seat]["dice" if by is None else "others"] += change
        if by is None:
            self.luck.append({"after": self._turn.before + self._played, "dice": changes})
        self._values = values

    def _play(self, move: Move) -> None:
        self._game.play(move)
        self._played += 1

    def _measure(self) -> list[float]:
        """What the whole turn is worth to each seat, as things stand."""
        if self._game.solo:
            return [self._solution.value(self._moment) if self._undrawn is None else self._undrawn]
        return [
            self._markers.worth(self._table, seat, self._moment, self._stances[seat])
            if seat in self._stances
            else self._solution.value(self._moment) - self._price - self._cubes_at_first
            for seat in self._game.seats
        ]

    def _gained(self, seat: int) -> float:
        """Read from what the game paid, not from the solver."""
        start, game = self._start, self._game
        if game.solo:
            return final_score(game)
        gears = game.gears(seat) - start.gears(seat)
        if seat != start.tumbler:
            return gears
        return gears + in_store(game, game.cubes[seat], start.pot - gears) - self._cubes_at_first
