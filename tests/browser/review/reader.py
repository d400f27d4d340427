"""Games to review, and a person who opens them."""

import json

from playwright.sync_api import expect

from emerald_skulls import Game
from emerald_skulls.bots import make_bot, play_out


def casual_game(players, seed=1):
    """A whole game with a pot of 40, which at two players is solved."""
    game = Game([f"Player {seat}" for seat in range(players)], {"pot": 40})
    return play_out(game, [make_bot("casual", seed + seat) for seat in range(players)], seed)


def open_file(visitor, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    visitor.page.set_input_files('input[type="file"]', file)
    return visitor.page


def open_game(server, visit, game, **options):
    reader = visit(f"{server.url}/#/review", **options)
    page = open_file(reader, json.dumps(game.to_record()).encode())
    expect(page.locator(".review-story")).to_be_visible()
    return page


def step(page):
    return page.locator('.review-chart input[type="range"]')
