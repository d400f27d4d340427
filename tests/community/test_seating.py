"""Properties of a club night's seating, for 6 to 40 people."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emerald_skulls.community.seating import deal

EVERYONE = [f"person {number}" for number in range(40)]

attendances = st.lists(
    st.lists(st.sampled_from(EVERYONE), min_size=6, max_size=40, unique=True),
    min_size=1,
    max_size=5,
)


def deal_night(attendance, seed):
    random, rounds = Random(seed), []
    for present in attendance:
        rounds.append(deal(present, rounds, random))
    return rounds


def pairs(rounds):
    return [pair for seating in rounds for at in seating for pair in combinations(sorted(at), 2)]


def repeats(rounds):
    return len(pairs(rounds)) - len(set(pairs(rounds)))


def starts(rounds):
    return Counter(table[0] for seating in rounds for table in seating)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(attendances, st.integers())
def test_whoever_comes_and_goes_each_round_is_even_and_shares_out_the_starts(attendance, seed):
    rounds = deal_night(attendance, seed)

    for number, (present, seating) in enumerate(zip(attendance, rounds, strict=True)):
        assert sorted(person for table in seating for person in table) == sorted(present)
        assert {len(table) for table in seating} <= {3, 4}
        started = starts(rounds[:number])
        assert max(started[table[0]] for table in seating) <= min(
            started[person] for table in seating for person in table[1:]
        )


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.integers(20, 34), st.lists(st.integers(0, 3), min_size=4, max_size=4), st.integers())
def test_latecomers_and_leavers_bring_no_repeats_to_a_large_night(people, changes, seed):
    left, came, left_later, came_later = changes
    attendance = [
        EVERYONE[:people],
        EVERYONE[left : people + came],
        EVERYONE[left + left_later : people + came + came_later],
    ]

    assert repeats(deal_night(attendance, seed)) == 0


@pytest.mark.parametrize("people", range(6, 41))
def test_a_second_round_repeats_only_the_opponents_that_it_must(people):
    # A table with more seats than there were tables must seat two from one of them.
    unavoidable = {6: 2, 7: 3, 8: 4, 10: 1, 11: 2, 12: 3}

    for seed in range(3):
        assert repeats(deal_night([EVERYONE[:people]] * 2, seed)) == unavoidable.get(people, 0)


@pytest.mark.parametrize("people", range(6, 41))
def test_over_four_rounds_everyone_starts_and_a_large_night_has_no_repeats(people):
    rounds = deal_night([EVERYONE[:people]] * 4, seed=people)

    started = [starts(rounds)[person] for person in EVERYONE[:people]]
    assert 1 <= min(started) <= max(started) <= min(started) + 1
    if people >= 21:
        assert repeats(rounds) == 0


@pytest.mark.parametrize("people", range(2, 6))
def test_the_last_few_share_one_table(people):
    rounds = deal_night([EVERYONE[:people]] * 2, seed=0)

    assert [[len(table) for table in seating] for seating in rounds] == [[people], [people]]
