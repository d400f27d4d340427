"""The big screen in the second round of a club night, whose players are made-up goblins."""

from tests.nights import arrive, finish_games, start_night

CLUBS = {"en": "The Example Goblins", "zh": "哥布林示例俱乐部"}
GOBLINS = {
    "en": "Snaggle Grubb Nettle Bogwort Tusk Mildew Pickle Gristle Toadflax Burr Smudge Wart",
    "zh": "歪牙 泥巴 荨麻 沼泽草 獠牙 霉斑 酸黄瓜 脆骨 癞蛤蟆 苍耳 煤球 疙瘩",
}


def photograph_a_night(camera, client):
    first, *others = GOBLINS[camera.language].split()
    [founder] = start_night(client, 1, founder_name=first, club_name=CLUBS[camera.language])
    goblins = [founder, *arrive(client, founder.link, others)]
    founder.do("rounds", after=0)
    finish_games([goblin.seat() for goblin in goblins])
    founder.do("rounds", after=1)
    seats = [goblin.seat() for goblin in goblins]
    finish_games([seat for seat in seats if seat.code == seats[0].code])
    with camera.visit(f"night/{founder.link}/screen", "television") as page:
        camera.save(page, "club-night", showing=".night-qr svg")
