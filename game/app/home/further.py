"""The two sheets beneath the boxes: one seats a family, and one leads to all the rest."""

from collections.abc import Iterator

from game.app.home.start import cover
from game.app.presets import box_of, first_setup, preset_of, with_preset
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Screen
from game.core.language import tr, trn
from game.core.protocol import Game, State
from game.core.record import Record
from game.core.seats import EMBLEMS, Seat, stock_seat
from game.core.words import amount, number, signed
from game.ui.actions import Action
from game.ui.markup import Html, h
from game.ui.widgets import beast, button, icon, two_lines


class PlayTogether(Action):
    """Starts a game's suggested rules with so many people, just this once."""

    game: str
    people: int


class PlayPreset(Action):
    """Starts a game with its usual players but other rules, just this once."""

    game: str
    index: int


class Family(Screen):
    def act(self, action: Action) -> None:
        if isinstance(action, PlayTogether):
            game = self.shell.games[action.game]
            self.shell.begin(first_setup(game)._replace(seats=_seats(game, action.people)))
        else:
            super().act(action)

    def markup(self) -> Html:
        return self.dialog(tr("How many are you?"), map(_party_sizes, self.shell.games.values()))


def _seats(game: Game[State], people: int) -> tuple[Seat, ...]:
    """Each person is called after their emblem, so that nobody need type or read a name."""
    bots = (stock_seat(index, "easy") for index in range(people, game.seat_counts[0]))
    return *(Seat(emblem.title()) for emblem in EMBLEMS[:people]), *bots


def _party_sizes(game: Game[State]) -> Html:
    def size(people: int) -> Html:
        bots = len(_seats(game, people)) - people
        plus = trn("{count} bot", "{count} bots", bots, count=signed(bots))
        return button(
            PlayTogether(game.id, people),
            h("span.crowd", map(beast, EMBLEMS[:people])),
            h("strong", number(people), aria_hidden="true"),
            h("span.sr-only", trn("{count} person", "{count} people", people)),
            h("small", " ", plus) if bots else None,
        )

    sizes = h("div.row", map(size, range(2, game.seat_counts[-1] + 1)))
    return h("section.party", cover(game), h("h3", game.title), sizes, aria_label=game.title)


class More(Screen):
    def act(self, action: Action) -> None:
        if isinstance(action, PlayPreset):
            self.shell.begin(with_preset(self.shell.settings.setup(action.game), action.index))
        else:
            super().act(action)

    def markup(self) -> Html:
        shell, saved = self.shell, len(self.shell.saves.ids())
        credits = h("a.button.quiet", tr("Credits"), href="credits.html")
        if shell.at_risk:
            credits = button(do.Open(at.CONFIRM_LEAVE("credits")), tr("Credits"), kind="quiet")
        count = h("small.count", amount(saved)) if saved else None
        tiles = h(
            "div.tiles",
            (_of_game(shell.settings.setup(game_id)) for game_id in shell.games),
            button(do.Open(at.LADDER(next(iter(shell.games)))), icon("laurels"), tr("Rivals")),
            button(do.Go(at.QUESTIONS), icon("hint"), tr("Questions")),
            button(do.Open(at.YOUR_RECORD), icon("chart"), tr("Your record")),
            button(do.Go(at.WORKSHOP), icon("edit"), tr("Workshop")),
            button(do.Go(at.SAVED_GAMES(0)), icon("log"), tr("Saved games"), " ", count),
            button(do.Open(at.IMPORT), icon("file"), tr("Import a game")),
            button(do.Open(at.SETTINGS), icon("options"), tr("Settings")),
        )
        return self.dialog(tr("More"), (tiles, credits))


def _of_game(setup: Record[State]) -> Iterator[Html]:
    """Its rules, and the rule sheet's own game or, if Play starts that, the suggested one."""
    game, presets, usual = setup.game, box_of(setup.game).presets, preset_of(setup)
    yield button(
        do.Open(at.RULES(game.id)), icon("rules"), two_lines(tr("How to play"), game.title)
    )
    own = next(preset for preset in presets if not preset.options)
    other = presets[0] if usual == own else own
    if len(presets) > 1:
        play = PlayPreset(game.id, presets.index(other))
        # Translators: the name of a set of rules.
        label = tr("Play {rules}", rules=other.name)
        yield button(play, icon("dice"), two_lines(label, game.title))
