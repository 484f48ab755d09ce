"""One table's channel through the relays: what it offers them, hears from them, and says of it."""

from urllib.parse import urlsplit

from game.app.friends.kept import KeptTable
from game.app.host import Channel, Delivery
from game.app.shell import sound
from game.app.shell.screen import Shell
from game.core.errors import Refusal, Unknown
from game.core.language import tr
from game.core.link import unpack
from game.core.reading import read_fields
from game.core.words import listed

TRY_AGAIN = 10.0  # seconds, after the relays' code could not be downloaded
NEWER = tr("A friend at this table has a newer version: update, or reload the page, to go on.")


def contacts(shell: Shell) -> str:
    """Who is contacted."""
    hosts = listed(urlsplit(url).netloc for url in shell.host.relays)
    return tr("Live play sends the game, encrypted, through {hosts}.", hosts=hosts)


class Live:
    def __init__(self, shell: Shell, table: KeptTable) -> None:
        self._shell, self._table = shell, table
        self._channel: Channel | None = None
        self._is_lost = self._is_closed = False
        self._gist: object = None  # of what was last offered: the moves, and who sits where
        self._chairs: object = None
        self._tune()

    @property
    def delivery(self) -> Delivery:
        """Of the table as it stands."""
        if self._channel:
            return self._channel.status()
        return "unreached" if self._is_lost else "sending"

    @property
    def is_connected(self) -> bool:
        return self._channel.isConnected() if self._channel else not self._is_lost

    def offer(self) -> None:
        """A name or an order can wait until its player has finished with it, and so can an echo."""
        sent = self._table.sent
        gist = sent.line.seal, [(chair.holder, chair.seat.bot) for chair in sent.chairs]
        if self._channel and (gist, sent.chairs) != (self._gist, self._chairs):
            self._channel.offer(sent.fragment(), self._table.notes.owes and gist != self._gist)
            self._gist, self._chairs = gist, sent.chairs
        if self.delivery == "sent":
            self._table.note(owes=False)

    def close(self) -> None:
        self._is_closed = True
        if self._channel:
            self._channel.close()

    def _tune(self) -> None:
        table, shell = self._table, self._shell
        shell.host.tune(
            table.shared.key, table.notes.signer, self._hear, shell.changed, self._tuned
        )

    def _tuned(self, channel: Channel | None) -> None:
        self._channel, self._is_lost = channel, not channel
        if self._is_closed:
            self.close()
        elif not channel:
            self._shell.host.look_for_update()  # the host may no longer have this release's code
            self._shell.host.later(TRY_AGAIN, self._tune)
        self._shell.changed()

    def _hear(self, text: str) -> None:
        """Only a device with the table's key can have written it."""
        shell, table = self._shell, self._table
        if self._is_closed:
            return
        was_due = table.is_due
        try:
            table.receive(read_fields(unpack(text)))
        except Unknown:
            shell.notice = NEWER
            shell.host.look_for_update()
        except Refusal as refusal:
            if table.id == shell.where.save_id:
                shell.notice = str(refusal)
        if table.is_due and not was_due:
            sound.play(shell, "magic")
        shell.changed()
