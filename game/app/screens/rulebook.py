"""A game's rule book for players: its text from docs/rules, with the game's names and figures."""

import os
from collections.abc import Iterator

import game
from game.app.screens.dialog import Contents
from game.app.screens.markdown import for_players
from game.core.protocol import Game, Options, State
from game.core.reading import read_options
from game.core.words import listed
from game.registry import book_of, view_of
from game.ui.book import Book
from game.ui.markup import Html, h
from game.ui.view import Box, OptionField

FOLDER = os.path.join(os.path.dirname(os.path.dirname(game.__file__)), "docs", "rules")


def rules_sheet(shown: Game[State], state: State) -> Contents:
    # The page has the standard edition. It opens in a tab of its own,
    # so that the game stays as it is, saved or not.
    link = h(
        "a.button", "Open as a page, to print or share", href=page_path(shown), target="_blank"
    )
    body = (
        view_of(shown).summary(state),
        None if shown.edition.fields() else h("p.book-link", link),
        rulebook(shown, state),
    )
    return Contents(shown.title, body, game=shown.id)


def page_path(shown: Game[State]) -> str:
    """Where the build puts the book as a plain page."""
    return f"rules/{shown.id}.html"


def rulebook(shown: Game[State], state: State) -> Html:
    """Needs no script: only the art's symbols, and the styles within the game's `data-game`."""
    own, box = book_of(shown, state), view_of(shown).box(state)
    book = Book(
        names={**own.names, **dict(_option_names(box))},
        blanks=own.blanks,
        figures={**own.figures, "presets": _presets(shown, box), "options": _options(shown, box)},
    )
    with open(os.path.join(FOLDER, f"{shown.id}.md"), encoding="utf-8") as file:
        return h("div.rulebook", h("h3", "The full rules"), for_players(file.read(), book))


def _option_names(box: Box) -> Iterator[tuple[str, str]]:
    """Each option and each of its values: as the text writes it, and as the set-up sheet does."""
    for name, question in box.options.items():
        yield name, f"“{question.text}”"
        for value in question.answers:
            written = value if value.isdigit() else f'"{value}"'
            yield f"{name}: {written}", f"“{_setting(question, value)}”"


def _setting(question: OptionField, value: int | str) -> str:
    return f"{question.text}: {question.answers.get(str(value), value)}"


def _presets(shown: Game[State], box: Box) -> Html:
    defaults = read_options(shown, ())

    def changes(options: Options) -> list[str]:
        changed = (name for name, value in options.items() if value != defaults[name])
        return [_setting(box.options[name], options[name]) for name in changed]

    entries = (
        h(
            "div",
            h("dt", preset.name),
            h("dd", h("i", preset.line)),
            (h("dd", line) for line in changes(preset.options) or ["No option is changed."]),
        )
        for preset in box.presets
    )
    return h("dl.book-presets", entries)


def _options(shown: Game[State], box: Box) -> Html:
    def answers(name: str, question: OptionField) -> str:
        if question.answers:
            return listed(question.answers.values(), "or")
        return f"None, or a number up to {shown.options[name][-1]}"

    entries = (
        h("div", h("dt", question.text), h("dd", answers(name, question)))
        for name, question in box.options.items()
    )
    return h("dl.book-options", entries)
