"""The sheet that switches the language, which takes a new page."""

from functools import partial

from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Screen
from game.core.language import spoken, tr
from game.ui.actions import Action
from game.ui.markup import Html, h
from game.ui.widgets import sentence, toggle

BY_MODEL = tr(
    "The translations were made by an AI model. "
    "To correct one, see `docs/translating.md` in the games’ source code."
)


class Speak(Action):
    code: str


class Languages(Screen):
    _awaited = ""  # the language that is being fetched

    def act(self, action: Action) -> None:
        if not isinstance(action, Speak):
            super().act(action)
        elif action.code == spoken().code:
            self.shell.settings.remember_language(action.code)
            self.shell.act(do.Close())
        else:
            self._awaited, self.shell.notice = action.code, ""
            self.host.fetch_language(action.code, partial(self._arrived, action.code))

    def leave(self) -> None:
        self._awaited = ""

    def _arrived(self, code: str, is_here: bool) -> None:
        if code != self._awaited:
            return
        shell, self._awaited = self.shell, ""
        if is_here:
            shell.settings.remember_language(code)
            shell.act(
                do.Open(at.CONFIRM_LEAVE("language")) if shell.at_risk else do.Leave("language")
            )
        else:
            shell.miss_language(code)
        shell.changed()

    def markup(self) -> Html:
        chosen = self._awaited or spoken().code
        names = (
            toggle(Speak(code), code == chosen, name, lang=code, dir="auto")
            for code, name in self.host.languages.items()
        )
        progress = h("progress", aria_label=tr("Loading")) if self._awaited else None
        body = h("div.tongues", names, progress), h("p", sentence(BY_MODEL))
        return self.dialog(tr("Language"), body)
