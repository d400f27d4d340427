"""A club night's points and ties."""

from hypothesis import given, settings
from hypothesis import strategies as st

from emerald_skulls.community.nights import game_points, standings


def finish(order):
    """The places at a table where these letters finished in this order."""
    return {person: place for place, person in enumerate(order, start=1)}


def ranked(*rounds):
    return [(row.place, row.person, row.points) for row in standings(rounds)]


def test_points_go_by_the_share_of_opponents_beaten():
    assert game_points(finish("abc")) == {"a": 12, "b": 6, "c": 0}
    assert game_points(finish("abcd")) == {"a": 12, "b": 8, "c": 4, "d": 0}
    assert game_points({"a": 1, "b": 1, "c": 3}) == {"a": 9, "b": 9, "c": 0}


@settings(deadline=None, derandomize=True)
@given(st.dictionaries(st.sampled_from("abcde"), st.integers(1, 5), min_size=2))
def test_every_table_pays_six_a_head_whatever_its_size_and_ties(places):
    assert sum(game_points(places).values()) == 6 * len(places)


def test_a_missed_round_pays_four_so_a_latecomer_can_win():
    table = ranked([finish("abc")], [finish("lcba")])

    assert table == [(1, "l", 16), (2, "a", 12), (3, "b", 10), (4, "c", 8)]


def test_a_round_is_not_missed_while_a_table_still_plays():
    first = [finish("abcde")]

    assert (2, "a", 12) in ranked(first, [finish("bc"), None])
    assert (2, "a", 16) in ranked(first, [finish("bc"), finish("de")])


def test_equal_points_go_to_more_wins():
    assert ranked([finish("abc")], [finish("dba")])[1:3] == [(2, "a", 12), (3, "b", 12)]


def test_equal_points_and_wins_go_to_whoever_played_more():
    assert ranked([finish("abcd")], [finish("lbac")])[:2] == [(1, "a", 16), (2, "l", 16)]


def test_then_the_stronger_opposition_decides():
    first = [finish("abc"), finish("def"), finish("ghi")]
    second = [finish("aeh"), finish("dci"), finish("bgf")]

    assert ranked(first, second)[:2] == [(1, "a", 24), (2, "d", 24)]


def test_people_who_are_equal_in_everything_share_a_place():
    places = [place for place, _, _ in ranked([finish("abc"), finish("def")])]

    assert places == [1, 1, 3, 3, 5, 5]
