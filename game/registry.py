"""The games on offer. Each is a package beside this file, named by its id.

Only here is a game's own type of state forgotten. Beyond it, a state is just a `State`.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from game.bots.mind import Mind
from game.core.protocol import Game, Games, S, State
from game.ui.view import Composer, View

if TYPE_CHECKING:  # a first turn has no need of it
    from game.coach.hint import Coach
    from game.core.usage import Usage
    from game.ui.book import Book
    from game.ui.friends.orders import Deputy
    from game.ui.guide.script import Script
    from game.ui.questions.theme import Theme
    from game.ui.workshop.editor import Editor
    from game.ui.workshop.lists import Lists
    from game.ui.workshop.printing import Kit, Wishes

FOLDER = Path(__file__).parent
IDS = ("castles", "greed")


class _Games(Mapping[str, Game[State]]):
    """Like all else here, a game's rules are imported only when they are first needed."""

    def __getitem__(self, id_: str) -> Game[State]:
        if id_ not in IDS:
            raise KeyError(id_)
        return cast("Game[State]", _part(id_, "game", id_.upper()))

    def __iter__(self) -> Iterator[str]:
        return iter(IDS)

    def __len__(self) -> int:
        return len(IDS)


GAMES: Games = _Games()


@cache
def _part(game_id: str, module: str, name: str) -> Any:
    return getattr(import_module(f"game.{game_id}.{module}"), name)


def view_of(game: Game[S]) -> View[S]:
    return cast("View[S]", _part(game.id, "view", "VIEW"))


def book_of(game: Game[S], state: S) -> "Book":
    """For the state's edition."""
    return cast("Book", _part(game.id, "rulebook.book", "book")(state))


def shipped_with(game: Game[S]) -> dict[str, str]:
    """The record of each further edition, by its file's name."""
    paths = sorted((FOLDER / game.id / "editions").glob("*.json"))
    return {path.stem: path.read_text("utf-8") for path in paths}


def editor_of(game: Game[S]) -> "Editor":
    """A new one, with nothing loaded."""
    return cast("Editor", _part(game.id, "workshop.editor", "EDITOR")())


def lists_of(game: Game[S]) -> "Lists":
    return cast("Lists", _part(game.id, "workshop.lists", "LISTS"))


def kit_of(game: Game[S], state: S, wishes: "Wishes") -> "Kit":
    """What there is to print of the state's edition and options."""
    return cast("Kit", _part(game.id, "workshop.printing", "kit")(state, wishes))


def questions_of(game: Game[S]) -> str:
    return (FOLDER / game.id / "questions" / "questions.txt").read_text("utf-8")


def themes_of(game: Game[S]) -> "tuple[Theme, ...]":
    return cast("tuple[Theme, ...]", _part(game.id, "questions.themes", "THEMES"))


def has_composer(game: Game[S]) -> bool:
    """Whether a position of it can be set up by hand."""
    return game.id == "castles"


def composer_of(game: Game[S], start: S, choices: Mapping[str, str]) -> Composer:
    """For the edition, seats and options of this first position."""
    return cast("Composer", _part(game.id, "questions.form", "Form")(start, choices))


def has_guide(game_id: str) -> bool:
    """Whether it has a guided first game."""
    return game_id == "greed"


def script_of(game: Game[S]) -> "Script[S]":
    return cast("Script[S]", _part(game.id, "guide.story", "SCRIPT"))


def deputy_of(game: Game[S]) -> "Deputy[S]":
    return cast("Deputy[S]", _part(game.id, "friends.orders", "DEPUTY"))


def usage_of(game: Game[S]) -> "Usage[S]":
    return cast("Usage[S]", _part(game.id, "workshop.usage", "USAGE"))


def mind_of(game: Game[S]) -> Mind[S]:
    return cast("Mind[S]", _part(game.id, "bots", "MIND"))


def coach_of(game: Game[S]) -> "Coach[S]":
    return cast("Coach[S]", _part(game.id, "coach.reasons", "COACH"))
