"""A position as a picture to save."""

from game.app.shell.page import page_style
from game.app.shell.sheets import Sending
from game.app.table.asked import offering, question_link, tidy, wording
from game.app.table.layout import dock, stage_and_talk
from game.app.table.log import recap
from game.app.table.screen import OverTable
from game.core.language import tr
from game.core.protocol import State
from game.core.seats import emblems_of
from game.registry import view_of
from game.ui.actions import Action
from game.ui.markup import Html, h
from game.ui.view import Frame
from game.ui.widgets import button


class SavePicture(Action):
    pass


SAVE_PICTURE = button(SavePicture(), tr("Save a picture"))


class Picturing(OverTable, Sending):
    """A sheet that can save the position which it shares."""

    _picture_status = ""

    @property
    def asks(self) -> bool:
        """Whether it is shared as a question."""
        return self.table.asks

    @property
    def caption(self) -> str:
        """The table's, so that it outlasts the sheet."""
        return tidy(self.table.choices.get("caption", ""))

    def frame(self) -> Frame[State]:
        return self.table.frame()

    def question_link(self, *, poster: bool = False) -> str:
        return question_link(self.shell.base, self.frame().record, self.caption, poster=poster)

    def status(self, *texts: str) -> str:
        return self._picture_status or super().status(*texts)

    def act(self, action: Action) -> None:
        self._picture_status = ""
        if action == SavePicture():
            frame = self.frame()
            markup = _picture(offering(frame, is_question=self.asks), self.caption, asks=self.asks)
            name = f"{frame.match.game.id}-move-{frame.index}.png"
            self.host.save_picture(name, markup, self._saved)
        else:
            super().act(action)

    def _saved(self, done: bool) -> None:
        self._picture_status = (
            tr("Picture saved.") if done else tr("This browser could not draw the picture.")
        )
        if done and self.host.embedded:
            self._picture_status = tr("If no picture appears, this post forbids downloads.")
        self.host.announce(self._picture_status)
        self.shell.changed()


def _picture(frame: Frame[State], caption: str, *, asks: bool) -> Html:
    game, view = frame.match.game, view_of(frame.match.game)
    title = h("h1", h("span.name", game.title), h("span.progress", view.progress(frame.state)))
    question = h("div.note", h("p", wording(frame, caption))) if asks else None
    table = h(
        "div.table.still",
        h("header.bar", title),
        stage_and_talk(frame, (recap(frame), question, dock(frame))),
        data_game=game.id,
        data_mode="playing",
        style=f"--seats:{len(frame.names)}",
    )
    style = page_style("instant", emblems_of(frame.match.seats))
    return h("main", h("div.notices"), table, data_pace="instant", style=style)
