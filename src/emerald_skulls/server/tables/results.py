"""What a table stores beside its log, in the same commit: who sits where, and the result."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from typing_extensions import TypedDict

from ...community.results import countings, places, win_shares
from ...rules.ruleset.loading import dump_rules
from ...store.community import club_games, daily, results
from ...store.community.results import Result
from ...store.statements import Statement
from ...table import hold
from ...table.dice.rolls import commitment
from ...table.facts import Occasion
from ...table.journal import Journal
from ...table.state import TableState
from ...table.views.types import Stage


def _daily_score(state: TableState, rows: list[Result]) -> Iterable[Statement]:
    """A game that ends after its day may have been played with the seed, so it does not count."""
    assert state.daily
    (own,) = rows
    in_time = own.ended_at < state.daily["ends_at"]
    return daily.finish(state.daily["day"], own.code, own.gears, own.ended_at, in_time)


AT_THE_END: dict[str, Callable[[TableState, list[Result]], Iterable[Statement]]] = {
    "daily": _daily_score,
}
"""By kind of occasion: more statements for the commit of the last move, after the results'."""


class ListedPlayer(TypedDict):
    name: str
    bot: str | None
    gears: int | None


class Listed(TypedDict):
    """A table as a list of games shows it, so that the list need not load the table.

    `shut_out` has the seats that no profile may play.
    """

    players: list[ListedPlayer]
    opposition: int | None
    to_move: list[int]
    paused: bool
    closed: bool
    shut_out: list[int]
    occasion: Occasion | None


class Listing(NamedTuple):
    """What is stored beside a log. `seats` is by profile, and `listed` None if nobody needs it."""

    stage: Stage
    seats: dict[str, int]
    listed: Listed | None


NOTHING_LISTED = Listing("lobby", {}, None)


def listing_of(state: TableState) -> Listing:
    seats = {player.profile: seat for seat, player in enumerate(state.players) if player.profile}
    return Listing(state.stage, seats, _listed(state) if seats or state.occasion else None)


def game_id(state: TableState) -> str:
    """Names a game for good. Its code does not, as that is free again once the log is deleted."""
    return f"{state.code}-{commitment(state.seed)[:12]}"


def is_tied_late(before: Listing, after: Listing) -> bool:
    return before.stage == "over" and before.seats != after.seats


def statements(
    before: Listing, after: Listing, journal: Journal, moment: float
) -> Iterator[Statement]:
    """What changes beside the log as the table goes from one listing to the next.

    `moment` is now, or the time of the last write if the game was over already.
    """
    if before == after:
        return
    state = journal.state
    code, game = state.code, game_id(state)
    if after.listed:
        stage = "closed" if state.closed else after.stage
        yield results.list_table(code, game, stage, json.dumps(after.listed))
    club = state.club
    if club and before == NOTHING_LISTED:
        yield club_games.table_opened(club, code)
    if before.seats != after.seats:
        yield from results.seat_profiles(code, game, after.seats, moment)
    if club and before.stage == "lobby" and after.stage != "lobby":
        yield club_games.game_started(code)
    if state.daily and before == NOTHING_LISTED:
        (profile,) = after.seats
        yield daily.enter(state.daily["day"], profile, code)
    ended = after.stage == "over" and before.stage != "over"
    if not (ended or is_tied_late(before, after)):
        return
    rows = _results(journal, moment)
    yield from results.store_results(rows)
    if ended and club:
        yield from club_games.game_ended(club, code, game)
    if ended and state.occasion and (more := AT_THE_END.get(state.occasion["kind"])):
        yield from more(state, rows)


def _listed(state: TableState) -> Listed:
    game = state.game
    return {
        "players": [
            {"name": player.name, "bot": player.bot, "gears": game.gears(seat) if game else None}
            for seat, player in enumerate(state.players)
        ],
        "opposition": game.opposition_gears if game and game.solo else None,
        "to_move": _to_move(state),
        "paused": state.paused,
        "closed": state.closed,
        "shut_out": [seat for seat, player in enumerate(state.players) if not player.owner],
        "occasion": state.occasion,
    }


def _to_move(state: TableState) -> list[int]:
    """Whose go it is. Gamblers have one only at relaxed pace, which spares a write for each bet."""
    if state.game is None or state.game.over or state.closed:
        return []
    gamblers = hold.waiting_for(state) if state.pace == "relaxed" else []
    return gamblers or [state.game.tumbler]


def _results(journal: Journal, ended_at: float) -> list[Result]:
    state, conduct = journal.state, journal.conduct
    game = state.game
    assert game
    summary = game.summary()
    final = places(summary["gears"], summary["winners"], game.solo)
    counted = countings(final, conduct.seats)
    wins = win_shares(counted)
    house_rules = bool(dump_rules(game.rules).keys() - {"extends", "pot"})
    return [
        Result(
            game=game_id(state),
            seat=seat,
            code=state.code,
            profile=player.profile,
            bot=None if seat in conduct.seats else player.bot,
            name=player.name,
            players=len(state.players),
            gears=summary["gears"][seat],
            opposition=summary.get("opposition"),
            place=final[seat],
            counted=counted[seat].how,
            counted_place=counted[seat].place,
            rated_place=counted[seat].place if seat in conduct.tied_at_start else None,
            win=wins[seat],
            reissued=player.reissued,
            stood_in=seat in state.stood_in,
            vacated=seat in conduct.seats and player.vacated,
            house_rules=house_rules,
            ended_at=ended_at,
            occasion=json.dumps(state.occasion) if state.occasion else None,
        )
        for seat, player in enumerate(state.players)
    ]
