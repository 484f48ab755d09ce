"""The playing screen of a table with friends: it waits for them, and hands them the link."""

from game.app.friends import waiting
from game.app.friends.invite import export
from game.app.friends.news import told
from game.app.friends.sitting import FriendsSitting
from game.app.friends.tables import tables_of
from game.app.host import PageState
from game.app.shell import actions as do
from game.app.shell import notices
from game.app.shell import places as at
from game.app.shell.sheets import Sending
from game.app.table.actions import Rematch, Replay
from game.app.table.ending import result
from game.app.table.layout import dock
from game.app.table.playing import Table
from game.core.language import tr, trc
from game.core.protocol import State
from game.core.seats import emblems_of
from game.core.words import sentences
from game.ui.actions import Action, Move, MoveFrom
from game.ui.friends.orders import Order
from game.ui.markup import Child, Html, h
from game.ui.view import Frame
from game.ui.widgets import button, icon, scrolling, tool


class NewsRead(Action):
    pass


class FriendsTable(Table, Sending):
    sitting: FriendsSitting
    follow_wait = 0.001  # only so that no move is made in the middle of a painting

    def take_seat(self) -> FriendsSitting:
        return FriendsSitting(self.shell, self.place.subject)

    def followed(self) -> None:
        self.emblems = emblems_of(self.sitting.match.seats)
        super().followed()

    def sync(self) -> None:
        super().sync()
        if self.sitting.has_news and self.flow.is_halted and not self.shell.sheet:
            self.selected = None
            self.flow.resume(self.follow_wait)

    def state(self) -> PageState:
        table, is_shown = self.sitting.table, self.flow.is_halted and not self.sitting.has_news
        if is_shown and table.is_waiting:
            return "waiting"
        return super().state() if table.is_at_rest else "busy"

    def text(self, what: str) -> str:
        link = waiting.link(self.shell, self.sitting.table)
        # In any language a space comes before the link, or a chat would not find it.
        return f"{waiting.greeting(self.sitting.table)} {link}" if self.host.can_send else link

    def has_left(self, text: str) -> None:
        waiting.link_has_left(self.shell, self.sitting.table, text)

    def act(self, action: Action) -> None:
        table = self.sitting.table
        match action:
            case NewsRead():
                table.note(news=())
            case Move() | MoveFrom() if self.flow.offered:
                table.note(news=())
                self.shell.notice = ""
                super().act(action)
            case Order(seat, name, value) if seat in table.here:
                table.order(seat, name, value)
            case do.Export():
                export(self.host, table)
            case Rematch():
                self.shell.go(at.PLAYING(tables_of(self.shell).rematch(table).id))
            case _:
                super().act(action)

    def bar(self) -> Html | None:
        table = self.sitting.table
        news = sentences(*(told(self.shell, table, item) for item in table.notes.news))
        return (
            notices.status("news", news, tool(NewsRead(), "close", tr("Dismiss"))) if news else None
        )

    def helper(self, frame: Frame[State]) -> Html:
        """The coach is silent, and the invitation has its place."""
        return tool(do.Open(at.INVITE), "share", tr("Invite"))

    def dock(self, frame: Frame[State], meanwhile: Child) -> Html:
        if self.state() != "waiting":
            return dock(frame, meanwhile)
        table = self.sitting.table
        controls = waiting.orders(table), waiting.controls(self, table)
        return dock(frame, controls, waiting.prompt(table))

    def ending(self, frame: Frame[State], turning: Html) -> Html:
        table, flow = self.sitting.table, self.flow
        has_played = table.notes.held(table.shared)
        rematch = button(Rematch(), waiting.rematch(table), kind="gold")
        buttons = (
            button(Replay(), icon("chart"), trc("to go over a game", "Review")),
            rematch if has_played else None,
        )
        send = h("div.parting", waiting.controls(self, table))
        story = scrolling("div.scroll", tr("The turning point"), send, turning)
        return result(frame, flow.counted, flow.has_just_ended, story, buttons)
