"""The app's one loop: an action or a report from the browser, then all is saved, then painted."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from game.app.host import Host
from game.app.keeping.backup import MARK, restore, write_backup
from game.app.presets import first_setup
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell import sound
from game.app.shell.navigator import Navigator
from game.app.shell.opening import show, show_arrived
from game.app.shell.page import page_of
from game.app.shell.screen import Shell
from game.app.task import Task, Work
from game.core.chance import Random
from game.core.errors import Refusal, Unknown
from game.core.language import tr
from game.core.protocol import Games
from game.core.words import sentences
from game.ui.actions import Action
from game.ui.tokens import parse

CONFINED = tr("This post does not let the game open a tab: copy the link, and open it yourself.")


class App:
    def __init__(self, host: Host, games: Games, random: Random) -> None:
        self._host = host
        self.shell = Shell(host, games, random, self._act_anywhere, self._changed)
        self._navigator = Navigator(self.shell)
        self._is_updating = self._is_update_declined = False
        self._lacked_language = host.lacked_language  # until that has been said
        if host.embedded:
            self.shell.settings.overrides["sound"] = "off"
        elif host.relays:
            Task(host).start(self._catch_up())

    def act(self, action: Action) -> None:
        with self._update():
            self._dispatch(action)

    def arrive(self, early: str = "") -> None:
        """`early` was asked for on the start screen before the app could answer."""
        with self._update():
            self._navigator.arrive()
            if self._lacked_language and not self.shell.notice:
                self.shell.miss_language(self._lacked_language)
            self._lacked_language = ""
            if early:
                self._dispatch(parse(early, Action))

    def refresh(self) -> None:
        """Time has passed, or another tab may have stored something."""
        with self._update():
            self.shell.store.changed()

    def offline_changed(self) -> None:
        with self._update():
            self._is_update_declined = False

    def import_file(self, data: bytes | None) -> None:
        with self._update():
            if data is None:
                raise Refusal(tr("That file could not be read."))
            self._dispatch(do.Receive(data))

    @contextmanager
    def _update(self) -> Iterator[None]:
        """However much changes within, it is saved and painted once, at the end."""
        self._is_updating = True
        try:
            yield
        except Refusal as refusal:
            self.shell.notice = str(refusal)
            if isinstance(refusal, Unknown):
                self._host.look_for_update()
        self.shell.store.retry()  # there may be room by now
        self._is_updating = False
        self._changed()

    def _changed(self) -> None:
        """Nothing is shown before it is saved, so a reload can never roll again."""
        if self._is_updating:
            return
        self._is_updating = True
        show_arrived(self.shell)
        for follow in self.shell.followers:
            follow()
        self.shell.screen.sync()
        self._is_updating = False
        self._navigator.update_history()
        offers_update = self._host.offline == "update" and not self._is_update_declined
        self._host.paint(page_of(self.shell, offers_update=offers_update))

    def _catch_up(self) -> Work:
        """Live tables go on whatever is on show. Without one, their code is not even fetched."""
        yield 0
        if self.shell.saves.live() and (yield from self.shell.downloads.awaited("friends")):
            import_module("game.app.friends.tables").wake(self.shell)

    def _dispatch(self, action: Action) -> None:
        if sheet := self.shell.sheet:
            sheet.act(do.Close() if action == do.Escape() else action)
        else:
            self.shell.screen.act(action)

    def _act_anywhere(self, action: Action) -> None:
        shell, host = self.shell, self._host
        match action:
            case do.Go(screen):
                show(shell, at.Where(screen))
            case do.Open(sheet):
                show(shell, at.Where(shell.where.screen, sheet))
            case do.Close() | do.Escape():
                self._navigator.close()
            case do.Set(switch, value):
                shell.settings.choose(switch, value)
                if switch == "volume":
                    sound.play(shell, "dice")  # to judge it by
            case do.PlayDay(game_id, day):
                self._play_day(game_id, day)
            case do.Noted():
                shell.notice = ""
            case do.PickFile():
                host.pick_file()
            case do.Receive(data):
                self._receive(data)
            case do.Rescue(name):
                text = shell.store.open(name).text
                host.download(f"set-aside-{name.rpartition(':')[2]}.json", text or "")
            case do.BackUp():
                host.download(f"{MARK}.json", write_backup(shell.store))
            case do.Confined():
                shell.go(at.SHARE)
                shell.notice = CONFINED
            case do.UpdateLater():
                self._is_update_declined = True
            case do.Leave(exit_):
                shell.screen.leave()
                host.leave(exit_)

    def _play_day(self, game_id: str, day: str) -> None:
        shell, tries = self.shell, self.shell.tries
        if tries.standing(game_id, day) == "begun":
            shell.go(at.PLAYING(tries.saved_as(game_id, day)))
        else:
            tries.practising = "" if day == self._host.moment().day else day
            setup = first_setup(shell.games[game_id], shell.settings.own_name)
            shell.begin(setup._replace(deal=day))

    def _receive(self, data: bytes) -> None:
        from game.app.shell.incoming import NO_LINK, read_incoming  # slow to import

        shell = self.shell
        kind, address, doubt = read_incoming(data, shell.games)
        if kind == "backup":
            told = restore(data, shell.store)
            show(shell, at.Where(shell.where.screen))
            shell.notice = told
        elif kind == "record":
            self._navigator.open_record(data)
        elif address:
            self._navigator.follow_link(address)
            shell.notice = sentences(doubt, shell.notice)
        else:
            raise Refusal(NO_LINK)
