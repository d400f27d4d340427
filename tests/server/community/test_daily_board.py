from emerald_skulls.community.profiles import Profile
from emerald_skulls.server.community.daily import look_at_day
from emerald_skulls.server.settings import Settings
from emerald_skulls.server.tables.registry import Registry
from emerald_skulls.store.community import daily, profiles
from emerald_skulls.store.log import Write
from emerald_skulls.store.opening import open_store

DAY = "2020-01-31"


async def test_a_player_below_the_best_twenty_gets_a_line_with_their_place(tmp_path):
    store = open_store(str(tmp_path / "tables.db"))
    registry = Registry(store, Settings())
    await store.transact([daily.add_day(daily.Day(DAY, "0" * 64, 100))])
    for number in range(24):
        name, code, gears = f"p{number}", f"T{number}", 60 - number // 2
        await profiles.add(store, name, name, 0, f"key {number}", 0)
        played = [daily.enter(DAY, name, code), *daily.finish(DAY, code, gears, number, True)]
        await store.append(Write(code, 0, ["{}"], True, played))
    seen = await look_at_day(Profile("p23", "p23", 0), None, registry, DAY)
    await registry.close()

    lines = [(line["place"], line["name"], line["yours"]) for line in seen["board"]]
    assert lines[:3] == [(1, "p0", False), (1, "p1", False), (3, "p2", False)]
    assert lines[19:] == [(19, "p19", False), (23, "p23", True)]
    assert (seen["players"], seen["mine"]["result"]) == (24, {"gears": 49, "place": 23})
