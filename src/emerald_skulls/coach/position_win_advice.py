"""The odds page's answer when it knows the scores: every choice by its chance to win."""

from ..evaluation.bet_values import BetValue
from ..evaluation.choices import Choice, rank_choices
from ..evaluation.move_values import MoveValue
from ..evaluation.turn_context import TurnContext
from ..evaluation.win_objective import WinObjective, win_objective
from ..rules.game import Game
from ..rules.ruleset.cards import TextDict
from ..rules.ruleset.model import Ruleset
from .entered_game import EnteredGame
from .position_advice import bet_odds, describe_move, payout_after, price_of
from .position_input import PositionInput
from .scores_input import ScoresInput
from .types import Advice, AdviceBet, AdviceOption, AdvicePosition, GamblerAdvice
from .win_reasons import why_better_for_the_win


def advise_for_the_win(rules: Ruleset, given: PositionInput, scores: ScoresInput) -> Advice:
    """The answer of `POST /api/odds` with `scores`. Neither input may have violations."""
    game = EnteredGame(rules, given, scores)
    objective = win_objective(game)
    chances = objective.chances(game)
    has_choice = game.phase != "hold" and game.legal_moves(game.tumbler)
    ranked = rank_choices(game, game.tumbler, objective) if has_choice else []
    moves = [choice for choice in ranked if isinstance(choice, MoveValue)]
    if moves:
        odds = moves[0].play.odds(moves[0].then)
    else:
        odds = objective.against_placed_bets(TurnContext.of(game)).odds(given.moment)
    options = [_option(game, move, given, scores) for move in moves]
    next_turn = None
    if game.outcome:
        next_turn = options[0]["then"] if options else _next_turn(game.paid_out(None), scores)
    gamblers = [seat for seat in game.seats if seat != game.tumbler and game.legal_moves(seat)]
    return {
        "phase": "buy" if given.before_the_buy else given.moment.phase,
        "floor": given.position.floor,
        "ending": game.outcome.ending if game.outcome else None,
        "worth": chances[game.tumbler],
        "moves": options,
        "why": _why(game, ranked),
        "endings": odds.endings(),
        "bets": bet_odds(rules, odds),
        "win": {
            "solved": objective.solved,
            "players": [
                {"name": name, "gears": game.gears(seat), "chance": chances[seat]}
                for seat, name in enumerate(game.players)
            ],
            "pot": game.pot,
            "gamblers": [_gambler(game, seat, objective) for seat in gamblers],
            "next_turn": next_turn,
        },
    }


def _why(game: Game, ranked: list[Choice]) -> TextDict | None:
    return why_better_for_the_win(game, ranked[0], ranked[1]) if len(ranked) > 1 else None


def _option(
    game: EnteredGame, choice: MoveValue, given: PositionInput, scores: ScoresInput
) -> AdviceOption:
    option, price = describe_move(choice, given), price_of(game.rules, choice.move)
    option["gears"] = choice.forecast.gears - price
    if choice.move.do == "cash":
        option["then"] = _next_turn(game.paid_out(payout_after(choice)), scores)
    else:
        option["then"]["scores"] = scores.after_paying(price).to_dict()
    return option


def _next_turn(paid: Game, before: ScoresInput) -> AdvicePosition:
    """The question about the next tumbler's buy. If the game is over, its pot is empty."""
    order = [*paid.seats[1:], 0]
    scores = ScoresInput(
        gears=tuple(map(paid.gears, order)),
        gambler_cubes=tuple(paid.cubes[seat] for seat in order[1:]),
        pot=None if before.pot is None else paid.pot,
        tumbler=(before.tumbler + 1) % len(order),
    )
    position = PositionInput(cubes=paid.cubes[order[0]]).to_dict()
    position["scores"] = scores.to_dict()
    return position


def _gambler(game: Game, seat: int, objective: WinObjective) -> GamblerAdvice:
    ranked = rank_choices(game, seat, objective)
    options = [_bet(choice) for choice in ranked if isinstance(choice, BetValue)]
    return {"seat": seat, "options": options, "why": _why(game, ranked)}


def _bet(choice: BetValue) -> AdviceBet:
    return {"on": choice.move.on, "worth": choice.worth, "pays": choice.pays}
