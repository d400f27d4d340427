from datetime import date, datetime

import pytest

from emerald_skulls.community.daily import day_at, end_of, place, read_zone, streak


@pytest.mark.parametrize(
    ("zone", "day", "end"),
    [
        ("Asia/Shanghai", "2027-01-31", "2027-01-31 16:00Z"),
        ("Europe/Berlin", "2024-03-31", "2024-03-31 22:00Z"),
        ("America/Santiago", "2024-09-07", "2024-09-08 04:00Z"),  # That midnight was skipped.
    ],
)
def test_a_day_ends_when_the_date_changes_in_its_zone(zone, day, end):
    zone, day = read_zone(zone), date.fromisoformat(day)
    moment = end_of(day, zone)
    assert moment == datetime.fromisoformat(end).timestamp()
    assert day_at(moment - 1, zone) == day < day_at(moment, zone)


@pytest.mark.parametrize("name", ["Mars/Olympus", "Asia", "../UTC"])
def test_an_unknown_zone_is_refused_with_an_example(name):
    with pytest.raises(ValueError, match="such as Asia/Shanghai"):
        read_zone(name)


@pytest.mark.parametrize(
    ("day", "length"), [("2027-02-01", 3), ("2027-02-02", 3), ("2027-02-03", 0), ("2027-01-28", 1)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(day, length):
    assert streak(["2027-01-28", "2027-01-30", "2027-01-31", "2027-02-01"], day) == length


def test_equal_scores_share_a_place():
    assert [place(gears, {50: 2, 40: 3, 7: 1}) for gears in (50, 40, 7)] == [1, 3, 6]
