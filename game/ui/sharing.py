"""Sending a game elsewhere: as a link, a QR code, a file or an embed."""

from collections.abc import Callable, Sequence

from game.core.record import Record, write_record
from game.ui.address import embed_snippet, share_link
from game.ui.host import Host

QR_MOST = 2400  # characters; a denser code cannot be read off a screen


def export(host: Host, record: Record) -> None:
    host.download(f"{record.game.id}-move-{len(record.moves)}.json", write_record(record))


class Sharing:
    """Its `on_` methods are the actions of the share and embed sheets."""

    def __init__(self, record: Record, host: Host, repaint: Callable[[], None]) -> None:
        self._record, self._host, self._repaint = record, host, repaint
        self._base = host.address().base
        self.link = share_link(self._base, record)
        self.embeds = "new"
        self.poster = "off"
        self.status = ""
        self.qr: Sequence[Sequence[int]] = ()
        self.qr_status = ""

    @property
    def snippet(self) -> str:
        position, poster = self.embeds == "position", self.poster == "on"
        return embed_snippet(self._base, self._record, position=position, poster=poster)

    def draw_qr(self) -> None:
        if len(self.link) > QR_MOST:
            self.qr_status = "This game is too long for a QR code: send the link or the file."
        else:
            self.qr_status = "Drawing the QR code…"
            self._host.load_qr(self._encode_qr)

    def on_embeds(self, value: str) -> None:
        self.embeds, self.status = value, ""

    def on_poster(self, value: str) -> None:
        self.poster, self.status = value, ""

    def on_copy(self, what: str) -> None:
        self._host.copy(self.link if what == "link" else self.snippet, self._copied)

    def _copied(self, done: bool) -> None:
        self.status = "Copied." if done else "The browser refused: select the text and copy it."
        self._host.announce(self.status)
        self._repaint()

    def _encode_qr(self, loaded: bool) -> None:
        if loaded:
            from segno import encoder

            # On their own the fragment's capitals and digits fit QR's denser alphanumeric mode.
            parts = self.link.rpartition("#")
            self.qr = encoder.encode(  # type: ignore[no-untyped-call]
                [parts[0] + parts[1], parts[2]], error="L", micro=False, mask=2
            ).matrix
        self.qr_status = "" if loaded else "The QR code could not be loaded, but the link works."
        self._repaint()
