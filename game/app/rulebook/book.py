"""A game's rule book for players: its text from docs/rules, with the game's names and figures."""

from collections.abc import Iterator, Mapping

from game.app.presets import edition_art, house_rules, opening
from game.app.rulebook.markdown import for_players
from game.app.shell import places as at
from game.app.shell.actions import Go
from game.app.shell.screen import Screen
from game.app.table.screen import AtTable
from game.core.language import spoken, tr
from game.core.protocol import Game, Options, State
from game.core.words import listed
from game.registry import FOLDER, book_of, has_guide, view_of
from game.ui.book import Book
from game.ui.markup import Html, h
from game.ui.view import Box, OptionField
from game.ui.widgets import button, icon


class Rules(Screen):
    """Of the game on show, or else of the one that Play would start."""

    def open(self) -> None:
        if isinstance(self.behind, AtTable):
            self._game, self._state = self.behind.sitting.match.game, self.behind.frame().state
        else:
            setup = self.shell.settings.setup(self.place.subject)
            self._game, self._state = setup.game, opening(setup.game, setup.options)

    def art(self) -> Mapping[str, Html]:
        return edition_art(self._game)

    def markup(self) -> Html:
        shown, words = self._game, tr("Open as a page, to print or share")
        # The page has the standard edition. It opens in a tab of its own,
        # so that the game stays as it is, saved or not.
        link = h("p.book-link", h("a.button", words, href=page_path(shown), target="_blank"))
        summary, book = view_of(shown).summary(self._state), rulebook(shown, self._state)
        body = self._guide(), summary, None if shown.edition.fields() else link, book
        return self.dialog(shown.title, body, game=shown.id)

    def _guide(self) -> Html | None:
        guide = at.GUIDE(self._game.id)
        if not has_guide(self._game.id) or self.shell.screen.place == guide:
            return None
        return button(Go(guide), icon("play"), tr("Learn by playing"), kind="gold", id="learn")


def page_path(shown: Game[State]) -> str:
    """Where the build puts the book as a plain page."""
    code = spoken().code
    return f"rules/{shown.id}.html" if code == "en" else f"rules/{shown.id}.{code}.html"


def rulebook(shown: Game[State], state: State) -> Html:
    """Needs no script: only the art's symbols, and the styles within the game's `data-game`."""
    own, box = book_of(shown, state), view_of(shown).box(state)
    book = Book(
        names={**own.names, **dict(_option_names(box))},
        blanks=own.blanks,
        remarks=own.remarks,
        figures={**own.figures, "presets": _presets(shown, box), "options": _options(shown, box)},
    )
    name, marks = f"{shown.id}.md", {}
    if not (source := spoken().books.get(name)):  # one that is out of date is not shipped
        source = (FOLDER.parent / "docs" / "rules" / name).read_text("utf-8")
        marks = {} if spoken().code == "en" else {"lang": "en", "dir": "ltr"}
    text = for_players(source, book)
    return h("div.rulebook", h("h3", tr("The full rules")), text, **marks)


def _option_names(box: Box) -> Iterator[tuple[str, str]]:
    """Each option and each of its values: as the text writes it, and as the set-up sheet does."""
    for name, asked in box.options.items():
        yield name, tr("“{words}”", words=asked.text)
        for value in asked.answers:
            written = value if value.isdigit() else f'"{value}"'
            yield f"{name}: {written}", tr("“{words}”", words=asked.setting(value))


def _presets(shown: Game[State], box: Box) -> Html:
    def changes(options: Options) -> list[str]:
        changed = house_rules(shown, options).items()
        return [box.options[name].setting(value) for name, value in changed]

    entries = (
        h(
            "div",
            h("dt", preset.name),
            h("dd", h("i", preset.note if shown.edition.fields() else preset.line)),
            (h("dd", line) for line in changes(preset.options) or [tr("No option is changed.")]),
        )
        for preset in box.presets
    )
    return h("dl.book-presets", entries)


def _options(shown: Game[State], box: Box) -> Html:
    def answers(name: str, asked: OptionField) -> str:
        if asked.answers:
            return listed(asked.answers.values(), "or")
        return tr("None, or a number up to {most}", most=shown.options[name][-1])

    entries = (
        h("div", h("dt", asked.text), h("dd", answers(name, asked)))
        for name, asked in box.options.items()
    )
    return h("dl.book-options", entries)
