"""The games on offer. Each is a package beside this file, named by its id.

Only here is a game's own type of state forgotten. Beyond it, a state is just a `State`.
"""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, cast

from game.bots.mind import Mind
from game.castles.game import CASTLES
from game.core.protocol import Game, Games, S, State
from game.greed.game import GREED
from game.ui.view import View

if TYPE_CHECKING:  # a first turn has no need of it
    from game.coach.hint import Coach
    from game.core.usage import Usage
    from game.ui.book import Book
    from game.ui.questions.composer import Composer
    from game.ui.workshop.editor import Editor
    from game.ui.workshop.lists import Lists
    from game.ui.workshop.printing import Kit, Wishes

FOLDER = Path(__file__).parent
GAMES: Games = {game.id: game for game in cast("list[Game[State]]", [CASTLES, GREED])}


def view_of(game: Game[S]) -> View[S]:
    """Imported when first needed, like the mind."""
    return cast("View[S]", import_module(f"game.{game.id}.view").VIEW)


def book_of(game: Game[S], state: S) -> "Book":
    """For the state's edition."""
    return cast("Book", import_module(f"game.{game.id}.rulebook.book").book(state))


def shipped_with(game: Game[S]) -> dict[str, str]:
    """The record of each further edition, by its file's name."""
    paths = sorted((FOLDER / game.id / "editions").glob("*.json"))
    return {path.stem: path.read_text("utf-8") for path in paths}


def editor_of(game: Game[S]) -> "Editor":
    """A new one, with nothing loaded."""
    return cast("Editor", import_module(f"game.{game.id}.workshop.editor").EDITOR())


def lists_of(game: Game[S]) -> "Lists":
    return cast("Lists", import_module(f"game.{game.id}.workshop.lists").LISTS)


def kit_of(game: Game[S], state: S, wishes: "Wishes") -> "Kit":
    """What there is to print of the state's edition and options."""
    return cast("Kit", import_module(f"game.{game.id}.workshop.printing").kit(state, wishes))


def questions_of(game: Game[S]) -> str:
    return (FOLDER / game.id / "questions" / "questions.txt").read_text("utf-8")


def has_composer(game: Game[S]) -> bool:
    """Whether a position of it can be set up by hand."""
    return game.id == "castles"


def composer_of(game: Game[S], start: S, choices: Mapping[str, str]) -> "Composer[S]":
    """For the edition, seats and options of this first position."""
    return cast("Composer[S]", import_module(f"game.{game.id}.questions.form").Form(start, choices))


def usage_of(game: Game[S]) -> "Usage[S]":
    return cast("Usage[S]", import_module(f"game.{game.id}.workshop.usage").USAGE)


def mind_of(game: Game[S]) -> Mind[S]:
    return cast("Mind[S]", import_module(f"game.{game.id}.bots").MIND)


def coach_of(game: Game[S]) -> "Coach[S]":
    return cast("Coach[S]", import_module(f"game.{game.id}.coach.reasons").COACH)
