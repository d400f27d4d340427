"""A game as the pages show it. They hold no rule, so every figure on them is worked out here."""

from ...rules import turn
from ...rules.board import Ending, Outcome, Placement
from ...rules.game import Game
from ...rules.lost_bets import lost_bets
from ...rules.moves import Move, as_command
from ...rules.payouts import Payout, payouts, skulls_score
from ...rules.standings import result
from .events import board_view, needs_a_skip, settled
from .game_types import Choice, Effects, GameView, LostBet, ResultView, SeatView


def game_view(game: Game) -> GameView:
    position = game.position
    return {
        "turn": game.turn,
        "tumbler": game.tumbler,
        "pot": game.pot,
        "supply": game.supply,
        "phase": game.phase,
        "seats": [_seat(game, seat) for seat in game.seats],
        "board": board_view(position.board),
        "floor": position.floor,
        "hand": position.hand,
        "picks": position.picks,
        "faces": game.faces if game.phase == "rolled" else None,
        "ending": game.outcome.ending if game.outcome and game.phase == "cash" else None,
        "bets": game.bets,
        "opposition": {"gears": game.opposition_gears, "card": game.card} if game.solo else None,
        "choices": [_choice(game, move) for move in game.legal_moves(game.tumbler)],
        "lost_bets": _lost_bets(game),
        "last_turn": settled(game.rules, game.settlements[-1]) if game.settlements else None,
        "result": _result(game) if game.over else None,
    }


def _result(game: Game) -> ResultView:
    winners, tie_break = result(game)
    return {"winners": winners, "tie_break": tie_break}


def _seat(game: Game, seat: int) -> SeatView:
    return {
        "gears": game.gears(seat),
        "tokens": [game.purses[seat].count(token) for token in game.rules.tokens],
        "cubes": game.cubes[seat],
        "markers": game.markers(seat),
    }


def _choice(game: Game, move: Move) -> Choice:
    return {"command": as_command(move), **_effects(game, move)}


def _effects(game: Game, move: Move) -> Effects:
    rules, position = game.rules, game.position
    match move:
        case Move(do="buy", dice=int(dice)):
            return {"price": rules.price(dice)}
        case Move(do="place", level=int(level), numbered=int(numbered), skulls=int(skulls)):
            after = turn.place(position, Placement(level, numbered, skulls))
            ending = turn.forced_ending(after)
            return _best_pay(game, turn.outcome(after, ending or "chicken"), ending)
        case Move(do="stop"):
            return _best_pay(game, turn.outcome(position, "chicken"), "chicken")
        case Move(do="cash") if game.outcome:
            chosen = next(p for p in payouts(rules, game.outcome) if p.name == move.payout)
            return _pay(game, game.outcome, game.outcome.ending, chosen)
        case Move(do="cube"):
            return {"hand": turn.spend_cube(rules, position).hand}
        case Move(do="pick"):
            return {"hand": turn.pick_nose(position).hand}
        case Move(do="bust") if needs_a_skip(rules, position.floor, game.faces or ()):
            return {"skip_ban": True}
        case _:
            return {}


def _best_pay(game: Game, outcome: Outcome, ending: Ending | None) -> Effects:
    best = max(payouts(game.rules, outcome), key=lambda payout: (payout.gears, payout.cubes))
    return _pay(game, outcome, ending, best)


def _pay(game: Game, outcome: Outcome, ending: Ending | None, payout: Payout) -> Effects:
    return {
        "ending": ending,
        "gears": min(payout.gears, game.pot),
        "cubes": min(payout.cubes, game.supply),
        "payout": payout.name,
        "skulls_score": skulls_score(outcome.ending),
    }


def _lost_bets(game: Game) -> dict[str, LostBet]:
    if game.phase not in ("hold", "rolled", "placed"):
        return {}
    lost = lost_bets(game.rules, game.position)
    if game.phase == "placed":
        # The tumbler may still stop here, which no hold allows.
        stopped = turn.outcome(game.position, "chicken")
        lost = {
            side: why for side, why in lost.items() if not game.rules.condition(side).holds(stopped)
        }
    return {side: {"why": reason.why, "count": reason.of} for side, reason in lost.items()}
