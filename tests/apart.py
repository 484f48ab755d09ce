"""A seeded simulation of a table whose messages are lost, doubled, late and out of order.

Its devices reload, take one seat at once, share a seat, undo, change their orders and give seats to
bots. It judges them only by what they store, and checks the luck by docs/record.md.
"""

import json
import random
from collections import Counter
from hashlib import sha256
from unittest.mock import patch

from game.app.friends.kept import KeptTable, id_of
from game.app.friends.notes import News
from game.app.keeping.saves import Saves
from game.app.keeping.store import Store
from game.bots.mind import choose
from game.core.deal import dealt
from game.core.events import TurnBegan
from game.core.friends.line import Line
from game.core.friends.shared import Chair, Shared, read_shared
from game.core.link import unpack
from game.core.match import Match
from game.core.protocol import CHANCE
from game.core.reading import read_fields
from game.core.seats import Seat, stock_seat
from game.core.thought import finish
from game.registry import GAMES, mind_of
from tests.stand_in import Storage, Tab
from tests.support import FIRST_FALL, QUICK, scripted

SITE = "https://somebody.github.io/greed-and-glory/#"
NAMES = ("Alexandra", "Bartholomew", "Chiamaka", "Dmitri", "Esperanza", "Fumiko")
MOST_STEPS = 200_000
ORDERS = {
    "castles": [("pick", "ask"), ("pick", "list"), ("cards", "3 plus copy back")],
    "greed": [("defend", "ask"), ("defend", "weakest"), ("step-in", "ask"), ("step-in", "70")],
}


class Device:
    """The table's keeping, with no page."""

    def __init__(self, fragment):
        self.storage, self.id = Storage(), id_of(_fields(fragment)["table"])
        self.table = KeptTable(self._store(), GAMES, self.id, read_shared(_fields(fragment), GAMES))
        self.rest()

    def reload(self):
        self.table = KeptTable(self._store(), GAMES, self.id)

    def receive(self, fragment):
        self.table.receive(_fields(fragment))

    def play(self, move):
        self.table.play(self.table.line, move)

    def undo(self):
        steps = self.table.line.match.steps
        if steps[1:] and steps[-2].state.to_act in self.table.here:
            self.table.undo(len(steps) - 2)

    def rest(self):
        finish(self.table.play_on())

    def _store(self):
        Saves(store := Store(self.storage), GAMES)
        return store


class DeviceWithPage:
    """The whole app. It stops in the middle of acting moves out, as often as not."""

    def __init__(self, fragment):
        self.storage = Storage()
        self.tab = Tab(f"#{fragment}", self.storage).tap("just-watch")
        self.id = self.tab.shell.where.save_id

    @property
    def table(self):
        return self.tab.screen.sitting.table

    def reload(self):
        self.tab = self.tab.reloaded()

    def receive(self, fragment):
        self.tab.app.import_file(f"#{fragment}".encode())
        self.tab.deliver_steps()

    def play(self, move):
        tab = self.tab.act("skip").settle()
        if move in tab.screen.flow.offered:  # unless it was the only one, and has played itself
            tab.act(f"move:{move}")

    def undo(self):
        self.tab.act("undo")

    def rest(self):
        self.tab.app.refresh()
        while not self.table.is_at_rest:
            self.tab.tick()
        for _ in range(min(len(self.tab.timers), 1) * len(self.table.line) % 3):
            if self.tab.timers:
                self.tab.tick()


def simulate(seed, kind=Device):
    """Counts what befell one game. It fails unless all devices agree, and no move is lost."""
    rng = random.Random(seed)
    # No two clocks agree, nor any one with itself.
    with patch("os.urandom", rng.randbytes), patch("time.time", lambda: rng.uniform(1e9, 2e9)):
        return _Evening(rng, kind, is_live=seed % 2 == 1).run()


class _Evening:
    def __init__(self, rng, kind, is_live):
        self.rng, self.counts, self.mail = rng, Counter(), []
        game, setup = rng.choice(
            [("castles", {"seats": rng.randint(3, 6)})] * 2
            + [("greed", FIRST_FALL), ("greed", QUICK | {"rounds": 12})]
        )
        record = scripted(game, **setup).record
        count = len(record.seats)
        people = rng.sample(range(count), rng.randint(2, count))
        seats = [stock_seat(n, None if n in people else "easy") for n in range(count)]
        key = rng.randbytes(16).hex()
        invitation = Shared(key, is_live, tuple(map(Chair, seats)), Line(key, record)).fragment()
        self.devices = [kind(invitation) for _ in range(rng.randint(len(people), 6))]
        self.sent = {device: {} for device in self.devices}  # each link, with its moves
        self.loss = rng.choice([0.05, 0.2, 0.5])
        for device, seat in zip(self.devices, people, strict=False):
            self._do(device, device.table.take, seat)
        for device in self.devices[len(people) :]:
            if rng.random() < 0.5:  # the same player's other device; else perhaps a rival
                device.receive(rng.choice(self.mail)[1])
            if rng.random() < 0.8:
                self._do(device, device.table.take, rng.choice(people))

    def run(self):
        for _ in range(MOST_STEPS):
            self._step(self.rng.choice(self.devices))
            if all(device.table.line.state.winners for device in self.devices):
                break
        else:
            raise AssertionError("The game has come to a halt.")
        for sender in self.devices * 2:  # at last every message gets through
            for device in self.devices:
                self._do(device, device.receive, sender.table.sent.fragment())
        self._judge()
        return self.counts

    def _step(self, device):
        rng, table, luck = self.rng, device.table, self.rng.random()
        state, game = table.line.state, table.line.match.game
        if luck < 0.005:
            self.counts["reloads"] += 1
            self._do(device, device.reload)
        elif luck < 0.01 and table.here:
            self._do(device, table.order, rng.choice(table.here), *rng.choice(ORDERS[game.id]))
        elif luck < 0.0105 and table.here and table.is_waiting:
            self.counts["seats given to bots"] += 1
            self._do(device, table.give_to_bot, state.to_act)
        elif luck < 0.02 and table.is_due:
            self._do(device, rng.choice([device.undo, table.settle]))
        elif table.is_due:
            is_wise = rng.random() < 0.7
            move = mind_of(game).normal(state) if is_wise and game.choices(state)[1:] else None
            self._do(device, device.play, move or rng.choice(game.choices(state)))
        elif self.mail:
            self._deliver(
                self.mail.pop(-1 if rng.random() < 0.6 else rng.randrange(len(self.mail)))
            )
        elif table.is_waiting and not any(state.to_act in one.table.here for one in self.devices):
            self._do(device, table.take, state.to_act)  # its player's device has lost it
        elif luck < 0.3:  # nothing has come for a while, so somebody sends their link again
            self._post(device, table.sent.fragment())

    def _deliver(self, letter):
        device, fragment = letter
        fate = self.rng.random()
        if fate < self.loss:
            self.counts["lost"] += 1
            return
        if fate > 0.9:
            self.counts["doubled"] += 1
            self.mail.insert(0, letter)
        self.counts["delivered"] += 1
        self._do(device, device.receive, fragment)

    def _do(self, device, deed, *arguments):
        before = device.table.sent
        device.table.note(news=())  # as if it had been read
        deed(*arguments)
        device.rest()
        table = device.table
        if before.line.moves != table.line.moves[: len(before.line)]:
            self.counts["times that sent moves gave way"] += 1
            told = [item.partition(":")[0] for item in table.notes.news]
            assert News.OURS_GAVE_WAY in told, "A move has vanished unannounced."
        if (before.chairs, before.line.seal) != (table.sent.chairs, table.sent.line.seal):
            fragment = table.sent.fragment()
            self.sent[device][fragment] = table.line.moves[: table.notes.settled]
            if table.notes.owes:
                self._post(device, fragment)

    def _post(self, sender, fragment):
        self.mail += [(device, fragment) for device in self.devices if device is not sender]

    def _judge(self):
        records = [json.loads(d.storage[f"greed-and-glory:game:{d.id}"]) for d in self.devices]
        final = records[0]
        for device, record in zip(self.devices, records, strict=True):
            assert (record["moves"], record["seats"]) == (final["moves"], final["seats"])
            kept = device.storage.games()
            for moves in self.sent[device].values():
                if moves != final["moves"][: len(moves)]:
                    assert any(moves == copy[: len(moves)] for copy in kept), "No copy has it."
            self.counts["copies"] += len(kept) - 1
        self.counts["games with crossed moves"] += bool(self.counts["copies"])
        self.counts["moves"] += len(final["moves"])
        check_luck(final, self.devices[0].table.shared.record)


def among_people(game, seed, names=NAMES, **setup):
    """Each seat has a device, plays as the normal bot does, and keeps the default orders.

    Gives every link that is sent, and the number of turns.
    """
    rng, record = random.Random(seed), scripted(game, **setup).record
    with patch("os.urandom", rng.randbytes):
        key, chairs = rng.randbytes(16).hex(), tuple(Chair(Seat("")) for _ in record.seats)
        links = [Shared(key, False, chairs, Line(key, record)).fragment()]
        devices = [Device(links[0]) for _ in chairs]
        device = devices[0]
        while (actor := device.table.line.state.to_act) is not None:
            if device is not devices[actor]:
                links.append(device.table.sent.fragment())
                (device := devices[actor]).receive(links[-1])
            if not device.table.here:
                device.table.take(actor, names[actor])
            state = device.table.line.state
            move = finish(choose(record.game, mind_of(record.game), state, "normal", None))
            device.play(move)
            device.rest()
            if move == "stop" and not device.table.is_due:  # the longest order that there is
                cards = " ".join(device.table.line.state.table)
                device.table.order(actor, "cards", f"{state.round} {cards}")
    events = (event for step in device.table.line.match.steps for event in step.events)
    turns = sum(isinstance(event, TurnBegan) for event in events)
    return [SITE + link for link in (*links[1:], device.table.sent.fragment())], turns


def check_luck(fields, setup):
    """The seals as docs/record.md has them, with the luck of a deal, which has tests of its own."""
    match, seal = Match(setup._replace(moves=())), fields["table"]
    for move in fields["moves"]:
        assert match.state.to_act != CHANCE or move == dealt(match, seal)
        match.play(move)
        seal = sha256(f"{seal} {move}".encode()).hexdigest()


def _fields(fragment):
    return read_fields(unpack(fragment))
