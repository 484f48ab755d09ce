"""The start screen.

The build draws it too, for a first visit. So that nothing jumps when Python takes over, whatever
depends on what is stored has a place of fixed size, or comes last.
"""

from collections.abc import Mapping, Sequence

from game.app.home.rows import age, row, turn
from game.app.keeping.saves import Summary
from game.app.keeping.tries import Standing
from game.app.ladder import challenged
from game.app.presets import box_of, is_timed, preset_of
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Screen
from game.core.language import spoken, tr, trc, trn
from game.core.protocol import Game, State
from game.core.record import Record, edition_title
from game.core.seats import BEASTS, EMBLEMS
from game.core.words import listed
from game.registry import GAMES, has_guide, view_of
from game.ui.actions import Action
from game.ui.markup import Child, Html, h
from game.ui.widgets import beast, button, face, heading, icon, two_lines

RECENT = 3  # games in progress, beside the tables with friends
# Translators: these stand on a small button, in two lines at most.
TODAY: Mapping[Standing, str] = {
    "unplayed": tr("Today’s deal"),
    "begun": tr("Today: begun"),
    "dropped": tr("Today: given up"),
    "won": tr("Today: won"),
    "lost": tr("Today: played"),
}
READY = tr("Ready to play offline.")
INSTALL_HINT = tr(
    "To keep it on an iPad or iPhone: tap Share in Safari, then Add to Home Screen. "
    "Open it from there once while online, and it will play offline too."
)


class Play(Action):
    """Starts a game with its usual set-up."""

    game: str


class PlayToday(Action):
    """Begins today's deal, or returns to the first try at it."""

    game: str


class Continue(Action):
    """Resumes the latest game in progress."""


class StartScreen(Screen):
    def act(self, action: Action) -> None:
        shell = self.shell
        match action:
            case Play(game_id) if has_guide(game_id) and shell.is_new_to(game_id):
                shell.go(at.OFFER(game_id))
            case Play(game_id):
                shell.begin(shell.settings.setup(game_id))
            case PlayToday(game_id):
                today = self.host.moment().day
                if id_ := shell.tries.saved_as(game_id, today):
                    shell.go(at.PLAYING(id_))
                else:
                    shell.act(do.PlayDay(game_id, today))
            case Continue():
                for save in shell.saves.in_progress(1)[:1]:
                    shell.go(at.PLAYING(save.id))
            case _:
                super().act(action)

    def markup(self) -> Html:
        shell, host, day = self.shell, self.host, self.host.moment().day
        small_print = (
            h("p", READY, id="offline", role="status") if host.offline else None,
            h("p", INSTALL_HINT) if host.installs_by_hand else None,
        )
        return start_screen(
            [shell.settings.setup(game_id) for game_id in shell.games],
            {game_id: shell.tries.standing(game_id, day) for game_id in shell.games},
            shell.saves.in_progress(RECENT),
            small_print,
        )


def start_screen(
    setups: Sequence[Record[State]],
    today: Mapping[str, Standing],
    recent: Sequence[Summary],
    small_print: Child,
) -> Html:
    greeting = h("div.greeting", _latest(recent[0]) if recent else _welcome())
    family = button(do.Open(at.FAMILY), h("span.crowd", map(beast, EMBLEMS[:3])), tr("Family game"))
    friends = button(do.Open(at.NEW_TABLE), icon("share"), tr("With friends"))
    more = button(do.Open(at.MORE), icon("dots"), tr("More"))
    saved = h("section.saved", h("h2", tr("In progress")), h("ul", map(row, recent)))
    language = button(
        do.Open(at.LANGUAGES),
        icon("globe"),
        h("span", spoken().name),
        kind="quiet tongue",
        aria_label=tr("Language: {language}", language=spoken().name),
    )
    return h(
        "div.menu",
        h("header", heading("Greed ", h("span", "&"), " Glory"), language, greeting),
        h("div.boxes", (_box(setup, today.get(setup.game.id, "unplayed")) for setup in setups)),
        h("div.row.further", family, friends, more),
        saved if recent else None,
        h("footer", small_print),
        id="menu",
    )


def _welcome() -> Child:
    """The loader shows the button in place of the words, if it finds an unfinished game."""
    return (
        h("p", tr("Two tabletop games. Learn as you play.")),
        button(Continue(), tr("Continue your game"), id="continue-early", kind="gold latest"),
    )


def _latest(save: Summary) -> Html:
    game = save.setup.game
    words = two_lines(
        tr("Continue {game}", game=game.title),
        f"{turn(save) or view_of(game).progress(save.state)} · {age(save)}",
    )
    return button(do.Go(at.PLAYING(save.id)), words, id="continue-latest", kind="gold latest")


def _box(setup: Record[State], today: Standing) -> Html:
    game = setup.game
    seat = challenged(setup.seats)
    rival = "" if seat is None else setup.seats[seat].bot or ""
    company = tr("against {rival}", rival=BEASTS[rival]) if rival else _company(setup)
    seen, heard = trc("start a game", "Play"), tr("Play {game}", game=game.title)
    label = two_lines((h("span", seen, aria_hidden="true"), h("span.sr-only", heard)), company)
    deal = icon("laurels" if today == "won" else "sun"), h("small", TODAY[today])
    return h(
        "section.box",
        cover(game),
        h("h2", game.title),
        h("p.blurb", box_of(game).blurb),
        h(
            "div.plays",
            button(Play(game.id), face(rival) if rival else None, label, kind="primary"),
            button(PlayToday(game.id), deal),
            button(
                do.Open(at.SETUP(game.id)), icon("options"), h("small", tr("Players & options"))
            ),
        ),
        h("p.length", _rules(setup)),
        id=f"box-{game.id}",
        aria_label=game.title,
    )


def cover(game: Game[State]) -> Html:
    return h("div.cover", box_of(GAMES[game.id]).cover(), aria_hidden="true", data_game=game.id)


def _rules(setup: Record[State]) -> str:
    preset = preset_of(setup)
    if edition := edition_title(setup.game):
        return " · ".join((edition, preset.name if preset else tr("rules as you last set them")))
    if not preset:
        return tr("Rules as you last set them")
    return f"{preset.name} · {preset.length}" if is_timed(setup) else preset.name


def _company(setup: Record[State]) -> str:
    bots = sum(seat.bot is not None for seat in setup.seats)
    people = len(setup.seats) - bots
    parts = []
    if people:
        you = trc("within a list of players", "you")
        parts.append(you if people == 1 else trn("{count} person", "{count} people", people))
    if bots:
        parts.append(trn("{count} bot", "{count} bots", bots))
    return listed(parts)
