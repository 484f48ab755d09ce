"""The tables that this tab has open. They play on, and stay in touch, behind any screen."""

import os
from collections.abc import Mapping
from contextlib import suppress

from game.app.friends.arrival import REMATCH
from game.app.friends.kept import KeptTable, id_of
from game.app.friends.live import Live
from game.app.keeping.saves import GAME, TABLE
from game.app.shell import places as at
from game.app.shell.screen import Shell
from game.app.task import Task, Work
from game.core.errors import Refusal
from game.core.friends.line import Line, digest
from game.core.friends.shared import Chair, Shared, read_key, read_shared
from game.core.language import tr
from game.core.protocol import State
from game.core.record import Record
from game.core.seats import FRIEND

KEY_BYTES = 16
IS_REMATCH = tr("This is the rematch of your last game with these players.")
END_MISSED = tr("This is a rematch. To see how the last game ended, ask for its final link.")
SHOW_EVERY = 0.3  # seconds, while bots play on


def tables_of(shell: Shell) -> "Tables":
    return shell.recall("tables", lambda: Tables(shell))


def wake(shell: Shell) -> None:
    """Opens the live tables, so that they catch up."""
    for id_ in shell.saves.live():
        with suppress(Refusal):
            tables_of(shell).open(id_)
    shell.changed()


class Tables:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._open: dict[str, KeptTable] = {}  # all by id
        self._playing: dict[str, Task] = {}  # while moves are due that need no person
        self.live: dict[str, Live] = {}
        shell.followers.append(self._follow)

    def open(self, id_: str) -> KeptTable:
        if id_ not in self._open:
            self._open[id_] = KeptTable(self._shell.store, self._shell.games, id_)
        self._open[id_].follow()
        return self._open[id_]

    def receive(self, fields: Mapping[str, object]) -> tuple[KeptTable, str] | None:
        """With a verdict, if this device knows the record's table or the one before it."""
        shell, key = self._shell, read_key(fields)
        if shell.saves.text(id_of(key)):
            table = self.open(id_of(key))
            return table, table.receive(fields)
        for id_, (last,) in shell.store.skim(GAME + TABLE, "table").items():
            if _next_key(str(last)) == key:
                read_shared(fields, shell.games)  # if it is refused, nothing is made
                before = self.open(TABLE + id_)
                table = self.rematch(before)
                table.receive(fields)
                return table, IS_REMATCH if before.line.state.winners else END_MISSED
        return None

    def add(self, shared: Shared) -> KeptTable:
        """Unless another tab has added it meanwhile, in which case the two are merged."""
        shell, id_ = self._shell, id_of(shared.key)
        if shell.saves.text(id_):
            self.open(id_).receive(shared.fields())
        else:
            self._close(id_)
            self._open[id_] = KeptTable(shell.store, shell.games, id_, shared)
        return self._open[id_]

    def make(self, setup: Record[State], *, is_live: bool) -> KeptTable:
        """From a set-up in which `FRIEND` stands for a bot's level. Its other people are here."""
        key = os.urandom(KEY_BYTES).hex()
        seats = (seat._replace(bot=None) if seat.bot == FRIEND else seat for seat in setup.seats)
        table = self.add(Shared(key, is_live, tuple(map(Chair, seats)), Line(key, setup)))
        for index, seat in enumerate(setup.seats):
            if not seat.bot:
                table.take(index)
        table.note(owes=True)
        return table

    def rematch(self, last: KeptTable) -> KeptTable:
        """With the same players, at the same devices."""
        old, key = last.shared, _next_key(last.shared.key)
        last.note(news=())
        if self._shell.saves.text(id_of(key)):
            return self.open(id_of(key))
        held = last.notes.held(old)
        chairs = tuple(_afresh(chair, has_come=n in held) for n, chair in enumerate(old.chairs))
        table = self.add(Shared(key, old.is_live, chairs, Line(key, old.record)))
        table.note(holders=last.notes.holders, owes=True)
        for seat in held if old.is_live else ():  # by links, the new table's link tells them
            last.order(seat, REMATCH, "yes")
        return table

    def _follow(self) -> None:
        """Before each painting."""
        shell = self._shell
        for id_, table in list(self._open.items()):
            try:
                is_wanted = table.follow() or id_ == shell.where.save_id
            except Refusal as refusal:  # its save is damaged, or a newer release has written it
                is_wanted = False
                if id_ == shell.where.save_id:
                    shell.go(at.START)
                    shell.notice = str(refusal)
            if not is_wanted:
                self._close(id_)
                continue
            if not (table.is_at_rest or id_ in self._playing):
                self._playing[id_] = task = Task(shell.host)
                task.start(self._play_on(table))
            if table.shared.is_live and shell.host.relays:
                self.live[id_] = self.live.get(id_) or Live(shell, table)
                self.live[id_].offer()

    def _play_on(self, table: KeptTable) -> Work:
        host = self._shell.host
        shown = host.now()
        with suppress(Refusal):  # as above
            for _ in table.play_on():
                if host.now() > shown + SHOW_EVERY:
                    self._shell.changed()
                    shown = host.now()
                yield None
        self._playing.pop(table.id, None)
        self._shell.changed()

    def _close(self, id_: str) -> None:
        self._open.pop(id_, None)
        if task := self._playing.pop(id_, None):
            task.stop()
        if live := self.live.pop(id_, None):
            live.close()


def _afresh(chair: Chair, *, has_come: bool) -> Chair:
    """A person has their seat back from any bot, and it has no stamp until they have come."""
    seat = chair.seat._replace(bot=None) if chair.holder else chair.seat
    orders = {name: value for name, value in chair.orders.items() if name != REMATCH}
    return Chair(seat, chair.holder, int(has_come), orders)


def _next_key(key: str) -> str:
    """All who ask for a rematch come to one table."""
    return digest(f"rematch {key}")[: 2 * KEY_BYTES]
