"""Whatever people do, in any order: no ghost, no absent host, and nobody shut out of their seat."""

from collections import Counter
from random import Random

import pytest

from emerald_skulls.rules.moves import Move
from emerald_skulls.table.facts import Opened
from emerald_skulls.table.handlers import setup
from emerald_skulls.table.journal import Journal
from tests.table.scene import NAMES, Page, Scene

PEOPLE = (*NAMES, "Ivy", "Jo")
STEPS = 300


class Evening:
    """People at a table and its rematches, beside a model of who should have a seat.

    A person's token is their name, since a retry key gives the same token each time.
    """

    def __init__(self, seed):
        self.chance = Random(seed)
        self.scene = Scene(1, seed=str(seed), pace="relaxed", rules={"pot": 4})
        self.seated = {"Ada"}
        self.done = Counter()

    @property
    def state(self):
        return self.scene.state

    @property
    def present(self):
        return self.seated & {page.token for page in self.scene.pages}

    @property
    def host(self):
        host = self.state.player(self.state.host)
        return host and host.token

    def id_of(self, person):
        return self.state.player_with_token(person).id

    def step(self):
        person = self.chance.choice(PEOPLE)
        actions = [self.join, self.come_back, self.drop_out, self.wait, self.restart]
        if self.seated and self.chance.random() < 0.6:
            person = self.chance.choice(sorted(self.seated))
            actions = [self.retry, self.leave, self.be_removed, self.stand_in, self.move_on]
        action = self.chance.choices(actions, [4, 1, 1, 2, 2])[0]
        action(person)
        self.done[action.__name__] += 1
        self.scene.wait(0)
        if not self.seated and self.state.game:
            self.scene, self.seated = Scene(1, pace="relaxed", rules={"pot": 4}), {"Ada"}

    def join(self, person):
        if person in self.seated:
            self.retry(person)
            return
        lobby, full = self.state.game is None, len(self.seated) == 8
        answer = self.scene.join(person, person)
        if lobby and not full:
            assert answer.accepted, answer.answer
            self.seated.add(person)
        else:
            assert answer.answer == ("table_full" if lobby else "already_started")
        if self.chance.random() < 0.7:  # Otherwise the answer is lost, and no page connects.
            self.come_back(person)

    def retry(self, person):
        before = self.id_of(person), self.state.seq
        assert self.scene.join(self.chance.choice(PEOPLE), person).accepted
        assert (self.id_of(person), self.state.seq) == before

    def leave(self, person, sender=None):
        was_host = person == self.host
        self.scene.do(sender or person, "remove", player=self.id_of(person))
        self.seated.remove(person)
        if was_host and self.present:
            assert self.host in self.present

    def be_removed(self, person):
        self.leave(person, self.host)

    def stand_in(self, person):
        if self.state.stage == "playing":
            do = "take_back" if self.state.player_with_token(person).stand_in else "stand_in"
            self.scene.do(self.chance.choice([person, self.host]), do, player=self.id_of(person))

    def come_back(self, person):
        self.scene.pages.append(Page(person))

    def drop_out(self, person):
        self.scene.leave(person)

    def wait(self, _):
        self.scene.wait(self.scene.config.timeouts.host_after + 1)
        assert self.host in self.present or not self.present

    def restart(self, _):
        self.scene.save()
        before = self.scene.view
        assert self.scene.restart().view == before

    def move_on(self, _):
        """Start the game, play it to its end, or go to its rematch."""
        if self.state.stage == "lobby":
            self.scene.do(self.host, "start")
        elif self.state.stage == "playing":
            self.play_out()
        else:
            self.rematch()

    def play_out(self):
        scene = self.scene
        while not scene.game.over:
            seat, commands = next(pair for pair in enumerate(scene.view["legal"]) if pair[1])
            command = self.chance.choice(commands)
            if token := self.state.players[seat].token:
                scene.do(token, **command)
            else:
                move = Move(seat, **command)
                scene.table.submit_for_bot(move, self.state.seq, scene.now)

    def rematch(self):
        journal = Journal()
        with journal.entry():
            journal.write([Opened("DDDDD", str(self.chance.random()), "en")])
            journal.write(setup.rematch_facts(self.state))
        self.scene.stored, _ = journal.drain()
        self.scene.restart()
        self.done["rematch"] += 1

    def check(self):
        people = [player for player in self.state.players if not player.bot]
        assert sorted(player.token for player in people) == sorted(self.seated)
        assert all(player.name == player.token for player in people)
        if self.state.stage == "lobby":
            assert people == self.state.players
        assert self.host in self.seated or not self.seated


@pytest.mark.parametrize("seed", range(20))
def test_no_order_of_comings_and_goings_costs_a_seat_or_a_host(seed):
    evening = Evening(seed)
    for _ in range(STEPS):
        evening.step()
        evening.check()
    assert len(evening.done) == 11, "some kind of step never came up"
