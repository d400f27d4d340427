"""Ratings, and the season table that is made of them."""

import csv
import random

import pytest
from openskill.models import PlackettLuce

from emerald_skulls.community.clubs import Member
from emerald_skulls.community.member_names import distinct_names
from emerald_skulls.community.ratings import Standing, after_games
from emerald_skulls.community.season_table import as_csv, as_text, season_rows
from emerald_skulls.table.names import LONGEST_NAME


def members(*names):
    return [Member(number, f"id{number}", name, 0) for number, name in enumerate(names, 1)]


def test_a_game_is_rated_as_openskill_rates_it():
    model = PlackettLuce()
    expected = model.rate([[model.rating()] for _ in range(3)], ranks=[2, 3, 1])
    standings = after_games({}, [{7: 2, 8: 3, 9: 1}])
    assert [standings[member][:2] for member in (7, 8, 9)] == [
        pytest.approx((rating.mu, rating.sigma)) for (rating,) in expected
    ]
    assert [standing.wins for standing in standings.values()] == [0, 0, 1]
    assert Standing().rating == 1000


def test_only_the_order_among_members_matters():
    assert after_games({}, [{1: 3, 2: 7}]) == after_games({}, [{2: 2, 1: 1}])
    assert after_games({}, [{1: 1}, {}]) == {}


def test_a_tie_shares_the_win_and_the_rank():
    rows = season_rows(members("Ada", "Bo", "Cy", "Di"), after_games({}, [{1: 3, 2: 1, 3: 1}]))
    assert [(row["rank"], row["name"], row["wins"]) for row in rows] == [
        (1, "Bo", 0.5),
        (1, "Cy", 0.5),
        (3, "Ada", 0),
    ]


def test_a_season_finds_the_stronger_players_at_tables_of_any_size():
    chance, games = random.Random(1), []
    for _ in range(300):
        table = chance.sample(range(1, 7), chance.randint(2, 5))
        table.sort(key=lambda member: chance.gauss(member, 1))
        games.append({member: place for place, member in enumerate(table, 1)})
    rows = season_rows(members(*"ABCDEF"), after_games({}, games))
    assert [row["member"] for row in rows] == [1, 2, 3, 4, 5, 6]


def test_members_whose_names_look_alike_all_get_their_numbers():
    long = "x" * LONGEST_NAME
    names = distinct_names(members("Ada", "\u0410da", "Bo", "ada #2", long, long))
    assert list(names.values()) == [
        "Ada #1",
        "\u0410da #2",
        "Bo",
        "ada #2 #4",
        f"{long[:-3]} #5",
        f"{long[:-3]} #6",
    ]


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+Ada", "-2", "@SUM(A1)", "＝A1", "007", "1e5", "#N/A", "True", "Mar 3", "三月5日"],
)
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


def test_other_names_come_back_from_the_file_as_they_are():
    names = ['Ada, "the Bold"', "小月", "Mark", "Bo;=1", "R2"]
    standings = dict.fromkeys(range(1, 6), Standing(games=1))
    contents = as_csv(season_rows(members(*names), standings), "en")
    heading, *lines = csv.reader(contents.decode("utf-8-sig").splitlines())
    assert heading == ["Member", "Rank", "Rating", "Games", "Wins"]
    assert lines == [[name, "1", "1000", "1", "0"] for name in names]
