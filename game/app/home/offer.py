"""The sheet that offers a game's guide on the first Play. It comes with the page, so that a game
can be begun whatever becomes of the guide's download."""

from game.app.home.start import cover
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Screen
from game.core.language import tr, trn
from game.ui.actions import Action
from game.ui.markup import Html
from game.ui.widgets import button, two_lines


class SkipGuide(Action):
    pass


class Offer(Screen):
    def enter(self) -> None:
        self.shell.downloads.fetch("guide")

    def act(self, action: Action) -> None:
        shell, game_id = self.shell, self.place.subject
        if action == SkipGuide():
            shell.settings.see(at.GUIDE(game_id))
            shell.begin(shell.settings.setup(game_id))
        else:
            super().act(action)

    def markup(self) -> Html:
        game = self.shell.games[self.place.subject]
        learn = two_lines(
            tr("Learn by playing"), trn("about {count} minute", "about {count} minutes", 3)
        )
        buttons = (
            button(SkipGuide(), tr("Skip")),
            button(do.Go(at.GUIDE(game.id)), learn, kind="primary"),
        )
        return self.dialog(tr("Your first game?"), cover(game), buttons)
