"""The app: which screen is up, and where each action goes."""

import zlib

from game.core.errors import Refusal
from game.core.match import Match
from game.core.record import Record
from game.registry import GAMES
from game.ui import address as addresses
from game.ui.art import shared_art
from game.ui.host import Address, Host
from game.ui.saves import Saves, Slot
from game.ui.screens.page import page
from game.ui.settings import Settings
from game.ui.setup import Setup, own_name, usual_setup
from game.ui.sharing import Sharing, export
from game.ui.spare import SpareStorage
from game.ui.study import Study
from game.ui.table import OTHER_TAB_WAIT, Table
from game.ui.view import view_of


class App:
    """An action is "verb:argument". It goes to the frontmost part that has `on_verb`."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self._storage = SpareStorage(host.storage)
        self.settings = Settings(self._storage)
        self.saves = Saves(self._storage)
        self.table: Table | None = None
        self.study: Study | None = None
        self.sheet = ""  # the dialog in front, as "name:argument"
        self.setup: Setup | None = None
        self.sharing: Sharing | None = None
        self.notice = ""
        self.update_declined = False
        self._address = host.address()
        self._painted = self._has_way_back = False
        self._drawn: set[str] = set()
        if host.embedded:
            self.settings.overrides["sound"] = "off"
        host.add_art(shared_art())

    def act(self, action: str) -> None:
        verb, _, argument = action.partition(":")
        parts = (self.setup, self.sharing, self.study or self.table, self)
        handlers = (getattr(part, "on_" + verb.replace("-", "_"), None) for part in parts)
        if handler := next(filter(None, handlers), None):
            self._painted = False
            try:
                handler(argument)
            except Refusal as refusal:
                self.notice, self._painted = str(refusal), False
            if not self._painted:
                self.paint()

    def paint(self) -> None:
        table = self.table
        for game in [table.match.game] if table else GAMES.values():
            if game.id not in self._drawn:
                self._drawn.add(game.id)
                self.host.add_art(view_of(game).art())
        if table:
            table.save()  # nothing is shown before it is saved, so a reload can never roll again
            self.notice, table.notice = table.notice or self.notice, ""
            if table.slot.saving:  # or else a reload could only find an older position, or none
                self._go_to(self._address._replace(fragment=addresses.SAVED + table.slot.id))
        self.host.paint(page(self))
        self._painted = True

    def import_file(self, data: bytes | None) -> None:
        try:
            if data is None:
                raise Refusal("That file could not be read.")
            self._sit_down(*self.saves.adopt(data))
        except Refusal as refusal:
            self.notice = str(refusal)
            self.paint()

    # What the browser reports

    def on_address(self, _: str) -> None:
        """The page has opened, gone back, or had a link pasted into it."""
        self._leave()
        self._address, self._has_way_back = self.host.address(), False
        try:
            found = self._follow(self._address)
        except Refusal as refusal:
            self.notice, found = str(refusal), None
        if found:
            self._sit_down(*found, keep_address=True)
        else:
            self.saves.refresh()

    def on_storage(self, _: str) -> None:
        """Another tab may have written."""
        self.settings.reload()
        if not self.table:
            self.saves.refresh()
        elif not self.study and self.table.catch_up() and not self.sheet:
            self.table.resume(OTHER_TAB_WAIT)

    def on_offline(self, _: str) -> None:
        self.update_declined = False

    # Starting and leaving games

    def on_play(self, game_id: str) -> None:
        self._begin(usual_setup(GAMES[game_id], self.settings))

    def on_start(self, _: str) -> None:
        if self.setup:
            record = self.setup.record()
            self.settings.remember(record)
            self._begin(record)

    def on_rematch(self, _: str) -> None:
        if self.table:
            self._begin(self.table.match.record._replace(moves=()))

    def on_branch(self, _: str) -> None:
        if self.study:
            match = self.study.match
            self._begin(match.record._replace(moves=match.moves[: self.study.index]))

    def on_continue(self, id_: str) -> None:
        try:
            self._sit_down(*self.saves.open(id_))
        except Refusal:
            self.saves.refresh()
            raise

    def on_home(self, _: str) -> None:
        self._leave()
        self._forget_address()
        self.saves.refresh()

    def on_study(self, _: str) -> None:
        if self.table:
            self._drop_sheet()
            self.table.leave()
            self.study = self.study or Study(self.table.match, self.host, self.paint)

    def on_table(self, _: str) -> None:
        if self.study:
            self.study.leave()
        self.study = None
        self.on_close("")

    # Sheets

    def on_sheet(self, sheet: str) -> None:
        self._drop_sheet()
        self.sheet, self.notice = sheet, ""
        name, _, argument = sheet.partition(":")
        if self.table:
            self.table.pause()
        if name == "setup":
            self.setup = Setup(usual_setup(GAMES[argument], self.settings))
        elif name in ("share", "embed") and self.table:
            match = self.table.match
            moves = match.moves[: self.study.index] if self.study else match.moves
            self.sharing = Sharing(match.record._replace(moves=moves), self.host, self.paint)
            if name == "share":
                self.sharing.draw_qr()

    def on_close(self, _: str) -> None:
        setup = self.setup
        self._drop_sheet()
        if setup:
            self.settings.remember(setup.record())
        if self.table and not self.study:
            self.table.catch_up()
            self.table.resume()

    def on_escape(self, _: str) -> None:
        self.act("close" if self.sheet else "dismiss")

    def on_set(self, argument: str) -> None:
        name, _, value = argument.partition(":")
        self.settings.choose(name, value)

    def on_noted(self, _: str) -> None:
        self.notice = ""

    def on_update(self, answer: str) -> None:
        self.update_declined = True
        if answer == "now":
            if self.table:
                self.table.pause()
            self.host.update()

    # Files

    def on_import(self, _: str) -> None:
        self.host.pick_file()

    def on_export(self, _: str) -> None:
        if self.table:
            export(self.host, self.table.match.record)

    def on_rescue(self, id_: str) -> None:
        self.host.download(f"damaged-{id_}.json", self.saves.text(id_))

    def on_delete(self, id_: str) -> None:
        self.saves.delete(id_)
        self._drop_sheet()

    def _follow(self, address: Address) -> tuple[Match, Slot] | None:
        """The game that an address leads to."""
        given = addresses.parameters(address)
        if addresses.is_instant(given):
            self.settings.overrides["pace"] = "instant"
        setup = addresses.asked_setup(given, own_name(self.settings))
        fragment = address.fragment
        if fragment.startswith(addresses.SAVED):
            id_ = fragment.removeprefix(addresses.SAVED)
            if self.saves.text(id_) or not setup:
                return self.saves.open(id_)
            fragment = ""
        # A reloaded post gives its frame the first address again, which must not lose the game.
        source = f"{zlib.crc32(ascii(address).encode()):08x}" if self.host.embedded else ""
        if source:
            self.saves.refresh()
            for entry in self.saves.entries:
                if entry.source == source and not entry.over:
                    return self.saves.open(entry.id)
        if fragment[:1].isalnum():
            from game.core.link import unpack

            return self.saves.adopt(unpack(fragment), source)
        return (Match(setup), Slot(self._storage, source=source)) if setup else None

    def _begin(self, record: Record) -> None:
        source = self.table.slot.source if self.table else ""
        self._sit_down(Match(record), Slot(self._storage, source=source))

    def _sit_down(self, match: Match, slot: Slot, *, keep_address: bool = False) -> None:
        from_menu = not self.table
        self._leave()
        if not keep_address:
            self._forget_address()
            if from_menu and not self._has_way_back and not self.host.embedded:
                self.host.add_history()  # so that the browser's Back leads to the start screen
                self._has_way_back = True
        self.table = Table(match, slot, self.host, self.settings, self.paint)
        self.table.resume()
        self.paint()

    def _leave(self) -> None:
        for part in (self.table, self.study):
            if part:
                part.leave()
        self.table = self.study = None
        self.notice = ""
        self._drop_sheet()

    def _drop_sheet(self) -> None:
        self.sheet, self.setup, self.sharing = "", None, None

    def _forget_address(self) -> None:
        instant = self.settings["pace"] == "instant"
        self._go_to(Address(self._address.base, (("pace", "instant"),) * instant, ""))

    def _go_to(self, address: Address) -> None:
        if address != self._address:
            self._address = address
            self.host.replace_address(address)
