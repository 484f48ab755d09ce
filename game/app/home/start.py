"""The start screen.

The build draws it too, for a first visit. So that nothing jumps when Python takes over, whatever
depends on what is stored has a place of fixed size, or comes last.
"""

from collections.abc import Mapping, Sequence

from game.app.home.rows import age, row
from game.app.keeping.saves import Summary
from game.app.keeping.tries import Standing
from game.app.presets import box_of, first_setup, preset_of, with_preset
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Screen
from game.core.protocol import Game, State
from game.core.record import Record, edition_title
from game.core.words import counted, listed
from game.registry import GAMES, view_of
from game.ui.actions import Action
from game.ui.markup import Child, Html, h
from game.ui.view import Preset
from game.ui.widgets import button, heading, icon, two_lines

RECENT = 3  # games in progress
TODAY: Mapping[Standing, str] = {
    "unplayed": "Today’s deal",
    "begun": "Today’s deal: begun",
    "dropped": "Today’s deal: given up",
    "won": "Today’s deal: won",
    "lost": "Today’s deal: played",
}
INSTALL_HINT = (
    "To keep it on an iPad or iPhone: tap Share in Safari, then Add to Home Screen. "
    "Open it from there once while online, and it will play offline too."
)


class Play(Action):
    """Starts a game with its usual set-up."""

    game: str


class PlayPreset(Action):
    """Starts a game with its usual players but other rules, just this once."""

    game: str
    index: int


class PlayToday(Action):
    """Begins today's deal, or returns to the first try at it."""

    game: str


class Continue(Action):
    """Resumes the latest game in progress."""


class StartScreen(Screen):
    def act(self, action: Action) -> None:
        shell = self.shell
        match action:
            case Play(game_id):
                shell.begin(shell.settings.setup(game_id))
            case PlayPreset(game_id, index):
                shell.begin(with_preset(shell.settings.setup(game_id), index))
            case PlayToday(game_id):
                today = self.host.moment().day
                if id_ := shell.tries.saved_as(game_id, today):
                    shell.go(at.PLAYING(id_))
                else:
                    setup = first_setup(shell.games[game_id], shell.settings.own_name)
                    shell.begin(setup._replace(deal=today))
            case Continue():
                for save in shell.saves.in_progress(1):
                    shell.go(at.PLAYING(save.id))
            case _:
                super().act(action)

    def markup(self) -> Html:
        shell, host, day = self.shell, self.host, self.host.moment().day
        small_print = (
            h("p", "Ready to play offline.", id="offline", role="status") if host.offline else None,
            h("p", INSTALL_HINT) if host.installs_by_hand else None,
        )
        return start_screen(
            [shell.settings.setup(game_id) for game_id in shell.games],
            {game_id: shell.tries.standing(game_id, day) for game_id in shell.games},
            shell.saves.in_progress(RECENT),
            tools(len(shell.saves.ids()), risks_work=bool(shell.at_risk)),
            small_print,
        )


def start_screen(
    setups: Sequence[Record[State]],
    today: Mapping[str, Standing],
    recent: Sequence[Summary],
    tools: Html,
    small_print: Child,
) -> Html:
    greeting = h("div.greeting", _latest(recent[0]) if recent else _welcome())
    return h(
        "div.menu",
        h("header", heading("Greed ", h("span", "&"), " Glory"), greeting),
        h("div.boxes", map(_box, setups)),
        _more([setup.game for setup in setups], today),
        tools,
        h("section.saved", h("h2", "In progress"), h("ul", map(row, recent))) if recent else None,
        h("footer", small_print),
        id="menu",
    )


def _welcome() -> Child:
    """The loader shows the button in place of the words, if it finds an unfinished game."""
    return (
        h("p", "Two tabletop games. Learn as you play, against bots or friends."),
        button(Continue(), "Continue your game", id="continue-early", kind="gold latest"),
    )


def _latest(save: Summary) -> Html:
    game = save.setup.game
    words = two_lines(
        f"Continue {game.title}", f"{view_of(game).progress(save.state)} · {age(save)}"
    )
    return button(do.Go(at.PLAYING(save.id)), words, id="continue-latest", kind="gold latest")


def _box(setup: Record[State]) -> Html:
    game, preset = setup.game, preset_of(setup)
    box = box_of(game)
    label = two_lines(("Play", h("span.sr-only", " ", game.title)), _company(setup))
    play = button(Play(game.id), label, kind="primary")
    return h(
        "section.box",
        h("div.cover", box_of(GAMES[game.id]).cover(), aria_hidden="true", data_game=game.id),
        h("h2", game.title),
        h("p", box.blurb),
        h("div.row.plays", play, _other_way(game.id, box.presets, preset)),
        h("p.length", _length(setup, preset)),
        h(
            "div.row",
            button(do.Open(at.SETUP(game.id)), "Players & options"),
            button(do.Open(at.RULES(game.id)), "How to play"),
        ),
        id=f"box-{game.id}",
        aria_label=game.title,
    )


def _length(setup: Record[State], preset: Preset | None) -> str:
    if edition := edition_title(setup.game):
        return f"{edition} · {preset.name if preset else 'rules as you last set them'}"
    return f"{preset.name}: {preset.line}" if preset else "With your own options"


def _other_way(game_id: str, presets: Sequence[Preset], usual: Preset | None) -> Html | None:
    """The rule sheet's own game or, where that is the usual one, the suggested first game."""
    own = next(preset for preset in presets if not preset.options)
    other = presets[0] if usual == own else own
    if other == usual or len(presets) == 1:
        return None
    return button(PlayPreset(game_id, presets.index(other)), two_lines(other.name, other.length))


def _company(setup: Record[State]) -> str:
    bots = sum(seat.bot is not None for seat in setup.seats)
    people = len(setup.seats) - bots
    parts = []
    if people:
        parts.append("you" if people == 1 else f"{people} people")
    if bots:
        parts.append(counted(bots, "bot"))
    return listed(parts)


def _more(games: Sequence[Game[State]], today: Mapping[str, Standing]) -> Html:
    deals = (
        button(
            PlayToday(game.id),
            icon("laurels" if today.get(game.id) == "won" else "sun"),
            two_lines(game.title, TODAY[today.get(game.id, "unplayed")]),
            data_for=game.id,
        )
        for game in games
    )
    record = button(
        do.Open(at.YOUR_RECORD), icon("chart"), two_lines("Your record", "wins and grades")
    )
    questions = button(
        do.Go(at.QUESTIONS), icon("hint"), two_lines("Questions", "find the best move")
    )
    return h("div.more", deals, questions, record)


def tools(saved: int, *, risks_work: bool) -> Html:
    credits = h("a.button", "Credits", href="credits.html")
    if risks_work:
        credits = button(do.Open(at.CONFIRM_LEAVE("credits")), "Credits")
    count = h("small.count", f"{saved:,}") if saved else None
    return h(
        "div.row.tools",
        button(do.Go(at.SAVED_GAMES(0)), icon("log"), "Saved games ", count),
        button(do.Open(at.IMPORT), icon("file"), "Import a game"),
        button(do.Go(at.WORKSHOP), icon("edit"), "Workshop"),
        button(do.Open(at.SETTINGS), icon("menu"), "Settings"),
        credits,
    )
