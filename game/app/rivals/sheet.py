"""The ladder of one game: each rival with its habit, and a way to play it. Nothing is locked."""

from game.app.ladder import LADDER, facing
from game.app.shell import places as at
from game.app.shell.actions import Open
from game.app.shell.screen import Screen
from game.app.table.actions import Face
from game.core.language import tr, trc
from game.registry import view_of
from game.ui.actions import Action
from game.ui.cast import portrayal
from game.ui.markup import Child, Html, h
from game.ui.widgets import button, icon, segments

AT_THE_TOP = tr("You have climbed the whole ladder. They will all gladly play again.")
HOW = tr("Win a game to pass its strongest rival. You may challenge any of them.")


class Ladder(Screen):
    def act(self, action: Action) -> None:
        shell, game_id = self.shell, self.place.subject
        if isinstance(action, Face):
            shell.settings.climb(game_id)
            shell.begin(facing(shell.settings.setup(game_id), action.rival))
        else:
            super().act(action)

    def markup(self) -> Html:
        shell, game_id = self.shell, self.place.subject
        games = {Open(at.LADDER(id_)): game.title for id_, game in shell.games.items()}
        climbed = shell.journal.climbed(game_id)
        body = (
            segments(tr("Game"), games, Open(at.LADDER(game_id))),
            h("p", AT_THE_TOP if climbed == len(LADDER) else HOW),
            h("ol.ladder", (h("li", self._rung(rung, climbed)) for rung in range(len(LADDER)))),
        )
        return self.dialog(tr("Rivals"), body)

    def _rung(self, rung: int, climbed: int) -> Html:
        game, rival = self.shell.games[self.place.subject], LADDER[rung]
        games = [one for one in self.shell.journal.played() if one.game == game.id]
        wins = [one.climbs for one in games if one.level == rival]
        mark: Child = None
        if rung < climbed:
            mark = (
                icon("laurels"),
                trc("a rival", "Beaten") if any(wins) else trc("a rival", "Passed"),
            )
        elif rung == climbed:
            mark = icon("play"), trc("a rival", "Next")
        return button(
            Face(rival),
            portrayal(rival, view_of(game).voices.habits[rival], is_glum=any(wins)),
            " ",
            h("small", mark),
            kind="gold" if rung == climbed else None,
        )
