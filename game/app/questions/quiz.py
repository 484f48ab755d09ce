"""The themes of the shipped questions: their list, and the ending of one."""

from collections.abc import Mapping, Sequence

from game.app.presets import first_setup
from game.app.questions.shipped import Progress, Shipped, progress_in, shipped_for, unsolved
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.address import fragment_of
from game.app.shell.screen import Screen
from game.core.language import tr, trc, trn
from game.core.protocol import Game, State
from game.registry import has_composer
from game.ui.markup import Html, h
from game.ui.questions.theme import Theme
from game.ui.widgets import button, heading, icon, picture, tool

UNSAVED = tr("The browser is not storing your progress, so it lasts only for this visit.")

Marks = Mapping[str, Progress]


class Quiz(Screen):
    title = tr("Questions")

    def markup(self) -> Html:
        shell = self.shell
        return h(
            "div.library",
            h(
                "header",
                tool(do.Close(), "previous", trc("to the screen before", "Back")),
                heading(self.title),
            ),
            None if shell.journal.is_saved else h("p.fault", UNSAVED),
            (_of_game(game, progress_in(shell.store, game.id)) for game in shell.games.values()),
        )


def ending(game: Game[State], theme: Theme, marks: Marks) -> Html:
    """It leads to what was missed in the theme, and to another."""
    themes = shipped_for(game)
    left, order = unsolved(themes[theme], marks), list(themes)
    others = order[order.index(theme) + 1 :] + order[: order.index(theme)]
    onward = next((one for one in others if unsolved(themes[one], marks)), None)
    crown = h(
        "div.crowning",
        h("div.figure", picture(theme.picture, "icon") if left else icon("laurels")),
        heading(theme.title if left else tr("{theme}: all solved!", theme=theme.title)),
        h("p", theme.idea),
    )
    again = left and button(_entry(game, left, marks), tr("Try the rest again"))
    return h(
        "div.library",
        h(
            "section.saved.quiz",
            h("div", crown),
            h("p.row", _beads(themes[theme], marks), _score(themes[theme], marks)),
            again or None,
            onward and _theme(game, onward, themes[onward], marks, is_next=True),
            button(do.Close(), tr("All questions")),
            aria_labelledby="title",
        ),
    )


def _of_game(game: Game[State], marks: Marks) -> Html:
    themes = shipped_for(game)
    waiting = next((theme for theme in themes if unsolved(themes[theme], marks)), None)
    solved, by_hand = sum(mark != "missed" for mark in marks.values()), None
    if has_composer(game):
        composing = do.Go(at.COMPOSING(fragment_of(first_setup(game))))
        by_hand = button(composing, tr("Set one up by hand"), kind="quiet", id=f"by-hand-{game.id}")
    # Translators: of questions.
    score = trn("{count} solved", "{count} solved", solved)
    return h(
        "section.saved.quiz",
        h("div.row", h("h2", game.title), h("p", score) if solved else None),
        (_theme(game, theme, themes[theme], marks, is_next=theme == waiting) for theme in themes),
        by_hand,
        aria_label=game.title,
    )


def _theme(
    game: Game[State], theme: Theme, questions: Sequence[Shipped], marks: Marks, *, is_next: bool
) -> Html:
    return button(
        _entry(game, questions, marks),
        picture(theme.picture, "icon"),
        h("span.lines", theme.title, " ", _beads(questions, marks)),
        _score(questions, marks),
        icon("next" if unsolved(questions, marks) else "laurels"),
        kind="theme gold" if is_next else "theme",
        id=f"next-{game.id}" if is_next else None,
    )


def _entry(game: Game[State], questions: Sequence[Shipped], marks: Marks) -> do.Go:
    """To the first that is new, or else that was missed, or else the first of all."""
    new = [one for one in questions if one.id not in marks]
    return do.Go(at.SOLVING(f"{game.id}:{(new or unsolved(questions, marks) or questions)[0].id}"))


def _beads(questions: Sequence[Shipped], marks: Marks) -> Html:
    beads = (h("i", data_question=one.id, data_progress=marks.get(one.id)) for one in questions)
    return h("span.beads", beads, aria_hidden="true")


def _score(questions: Sequence[Shipped], marks: Marks) -> Html:
    solved = len(questions) - len(unsolved(questions, marks))
    return h("small", tr("{number} of {all}", number=solved, all=len(questions)))
