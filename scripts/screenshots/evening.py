"""The standings and My games, after an evening of rematches in which a bot plays the profile."""

from emerald_skulls import Game
from emerald_skulls.bots import make_bot
from tests.nights import Person
from tests.server.client import Seat
from tests.servers import wait_until

from .camera import NAMES

GAMES = 4


def play_as(bot, seat):
    """Sends the bot's moves for the first seat, and says whether the game is over."""
    while legal := (seen := seat.look())["legal"]:
        game = Game.from_record(seat.record())
        has_a_choice = any(move.seat == 0 and move.do != "roll" for move in game.legal_moves())
        move = bot.choose(game, 0) if has_a_choice else None
        wishes = [move.to_dict()] if move else [{"do": "roll"}, {"do": "pass"}]
        wanted = (one for wish in wishes for one in legal if one.items() <= wish.items())
        command = next(wanted, legal[-1])
        seat.send(**command, seq=seen["seq"])
    return seen["summary"]["over"]


def play_an_evening(client, language):
    """Returns the seat at the last game. Each is reviewed, which gives it its accuracy."""
    seat = Seat.host(
        client, NAMES[language], bots=["casual"] * 2, pace="relaxed", language=language
    )
    seat.do("configure", length="short")
    bot = make_bot("master", seed=1)
    for game in range(GAMES):
        if game > 0:
            seat = Seat(client, seat.post("rematch").json()["code"], seat.token)
        if seat.look()["view"]["room"]["stage"] == "lobby":
            seat.do("start")
        wait_until(lambda seat=seat: play_as(bot, seat), 300)
        client.get(f"{seat.path}/review?measure=win_chance").raise_for_status()
    return seat


def photograph_an_evening(camera, client):
    profile = Person.named(client, NAMES[camera.language]).headers
    client.headers.update(profile)
    seat = play_an_evening(client, camera.language)
    with camera.visit(f"t/{seat.code}/seat/{seat.token}", "phone") as page:
        camera.save(page, "standings", showing=".awards")
    with camera.visit("history", "phone", profile) as page:
        camera.save(page, "my-games", showing='.history:not([aria-busy="true"]) [data-game]')
