"""The list of the shipped questions."""

from collections.abc import Mapping, Sequence

from game.app.presets import first_setup
from game.app.questions.shipped import (
    GRADES,
    Progress,
    Shipped,
    next_after,
    progress_in,
    shipped_for,
)
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.address import fragment_of
from game.app.shell.screen import Screen
from game.core.protocol import Game, State
from game.registry import has_composer
from game.ui.markup import Html, h
from game.ui.widgets import button, heading, tool

INTRO = "Find the best move. Every answer was checked by playing the position out many times."
UNSAVED = "The browser is not storing your progress, so it lasts only for this visit."
_MEANINGS = (
    "an easy bot mostly finds these",
    "a normal bot finds these",
    "a normal bot misses these",
)
_MARKS: Mapping[Progress | None, tuple[str, str]] = {
    None: ("", ""),
    "solved": ("✓", ", solved at the first try"),
    "mended": ("✓", ", solved at a later try"),
    "missed": ("✗", ", missed"),
}


class Quiz(Screen):
    title = "Questions"

    def markup(self) -> Html:
        shell = self.shell
        return h(
            "div.library",
            h("header", tool(do.Close(), "previous", "Back"), heading(self.title)),
            h("p", INTRO),
            None if shell.journal.is_saved else h("p.fault", UNSAVED),
            (_of_game(game, progress_in(shell.store, game.id)) for game in shell.games.values()),
        )


def _of_game(game: Game[State], progress: Mapping[str, Progress]) -> Html:
    questions = shipped_for(game)
    solved = sum(progress.get(one.id) in ("solved", "mended") for one in questions)
    count, onward, by_hand = f"{solved} of {len(questions)} solved", None, None
    if waiting := next_after(questions, progress):
        action, name = (
            do.Go(at.SOLVING(f"{game.id}:{waiting.id}")),
            "Go on" if progress else "Begin",
        )
        label = name, h("span.sr-only", f" with {game.title}")
        onward = button(action, label, kind="primary", id=f"next-{game.id}")
    if has_composer(game):
        composing = at.COMPOSING(fragment_of(first_setup(game)))
        by_hand = button(do.Go(composing), "Set one up by hand", id=f"by-hand-{game.id}")
    return h(
        "section.saved.quiz",
        h("div.row", h("h2", game.title), h("p", count), onward),
        h("progress", value=solved, max=len(questions), aria_hidden="true"),
        (_of_grade(game, questions, grade, progress) for grade in GRADES),
        by_hand,
        aria_label=game.title,
    )


def _of_grade(
    game: Game[State], questions: Sequence[Shipped], grade: str, progress: Mapping[str, Progress]
) -> Html:
    def tile(number: int, id_: str) -> Html:
        mark, words = _MARKS[progress.get(id_)]
        action, name = do.Go(at.SOLVING(f"{game.id}:{id_}")), f"Question {number}{words}"
        sign = h("span", mark, aria_hidden="true") if mark else None
        return button(action, number, sign, aria_label=name, data_progress=progress.get(id_))

    numbered = enumerate(questions, 1)
    tiles = (h("li", tile(number, one.id)) for number, one in numbered if one.grade == grade)
    title = h("h3", grade, " ", h("small", _MEANINGS[GRADES.index(grade)]))
    return h("div.stacked", title, h("ol", tiles))
