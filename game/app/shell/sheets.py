"""What several features' sheets do alike: send text, take text in, and ask before a loss."""

from functools import partial

from game.app.shell import actions as do
from game.app.shell.screen import Screen
from game.core.errors import Refusal
from game.core.language import tr
from game.core.words import whole_letters
from game.ui.actions import Action
from game.ui.markup import Child, Html, h
from game.ui.widgets import button, icon

KEEP, DELETE = tr("Keep it"), tr("Delete")
COPIED = {True: tr("Copied."), False: tr("The browser refused: select the text and copy it.")}


class Copy(Action):
    what: str


class Send(Action):
    what: str


class Paste(Action):
    text: str


class OpenPasted(Action):
    pass


class Confirm(Action):
    pass


class Sending(Screen):
    """With text that leaves by the clipboard, or by the system's share sheet."""

    subject = ""  # sent with a link that has no words of its own
    _copied: tuple[str, bool] | None = None  # the last text, and whether that worked

    def text(self, what: str) -> str:
        """One that can be sent ends with a link."""
        raise NotImplementedError

    def status(self, *texts: str) -> str:
        """What became of copying one of these very texts."""
        return COPIED[self._copied[1]] if self._copied and self._copied[0] in texts else ""

    def buttons(self, what: str, label: str) -> Child:
        can_send = self.host.can_send
        return (
            button(Copy(what), label, kind=None if can_send else "primary"),
            button(Send(what), icon("share"), tr("Send…"), kind="primary") if can_send else None,
        )

    def act(self, action: Action) -> None:
        match action:
            case Copy(what):
                self._copy(self.text(what))
            case Send(what):
                text = self.text(what)
                # Not every language has a space before the link.
                words, base, rest = text.rpartition(self.shell.base)
                self.host.send(
                    base + rest, words.strip() or self.subject, partial(self._sent, text)
                )
            case _:
                super().act(action)

    def has_left(self, text: str) -> None:
        """It is on the clipboard, or with another app."""

    def _sent(self, text: str, done: bool) -> None:
        if done:
            self.has_left(text)
            self.shell.changed()
        else:
            self._copy(text)

    def _copy(self, text: str) -> None:
        def copied(done: bool) -> None:
            self._copied = text, done
            self.host.announce(COPIED[done])
            if done:
                self.has_left(text)
            self.shell.changed()

        self.host.copy(text, copied)


class Pasting(Screen):
    """With a box for text, which goes the same way in as a file."""

    if_empty = tr("Paste a link into the box first.")
    _pasted = ""

    def box(self, ask: Child, **attributes: object) -> Html:
        text = "\n" + self._pasted  # HTML drops a first line break
        box = h("textarea", text, id="pasted", data_field="paste", spellcheck="false", **attributes)
        return h("label.stacked", ask, box)

    def buttons(self, label: str) -> Child:
        pick = button(do.PickFile(), icon("file"), tr("Choose a file"))
        return pick, button(OpenPasted(), label, kind="primary")

    def act(self, action: Action) -> None:
        match action:
            case Paste(text):
                self._pasted, self.shell.notice = whole_letters(text), ""
            case OpenPasted():
                if not self._pasted.strip():
                    raise Refusal(self.if_empty)
                self.act(do.Receive(self._pasted.encode()))
            case _:
                super().act(action)


class Confirming(Screen):
    def confirmed(self) -> None:
        raise NotImplementedError

    def ask(self, title: str, body: Child, no: str = KEEP, yes: str = DELETE) -> Html:
        return self.dialog(title, body, (button(do.Close(), no, id="keep"), button(Confirm(), yes)))

    def act(self, action: Action) -> None:
        if action == Confirm():
            self.confirmed()
        else:
            super().act(action)
