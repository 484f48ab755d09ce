"""The start screen."""

import time
from typing import TYPE_CHECKING, Any

from game.core.protocol import Game
from game.core.record import Record
from game.core.words import counted, listed
from game.registry import GAMES
from game.ui.markup import Html, h
from game.ui.saves import Entry
from game.ui.setup import usual_setup
from game.ui.view import Preset, view_of
from game.ui.widgets import button, icon, tool, two_lines

if TYPE_CHECKING:
    from game.ui.app import App

INSTALL_HINT = "To keep it on an iPad or iPhone: tap Share in Safari, then Add to Home Screen."


def menu(app: "App") -> Html:
    unfinished = next((entry for entry in app.saves.entries if not entry.over), None)
    latest = unfinished and button(
        f"continue:{unfinished.id}",
        two_lines(f"Continue {unfinished.record.game.title}", _status(unfinished)),
        id="continue-latest",
        kind="gold latest",
    )
    return h(
        "div.menu",
        h(
            "header",
            h("h1", "Greed ", h("span", "&"), " Glory", id="title", tabindex=-1, data_haven=True),
            h("p", "Two tabletop games. Learn as you play, against bots or friends."),
            latest,
        ),
        h("div.boxes", (_box(app, game) for game in GAMES.values())),
        _saved(app),
        _footer(app),
        id="menu",
    )


def preset_of(game: Game[Any], options: dict[str, object]) -> Preset | None:
    chosen = {name: str(value) for name, value in options.items()}
    defaults = {name: values[0] for name, values in game.options.items()}
    for preset in view_of(game).box.presets:
        if chosen == {name: str(value) for name, value in {**defaults, **preset.options}.items()}:
            return preset
    return None


def _box(app: "App", game: Game[Any]) -> Html:
    box, setup = view_of(game).box, usual_setup(game, app.settings)
    preset = preset_of(game, dict(setup.options))
    return h(
        "section.box",
        h("div.cover", box.cover(), aria_hidden="true"),
        h("h2", game.title),
        h("p", box.blurb),
        button(
            f"play:{game.id}",
            two_lines(("Play", h("span.sr-only", " ", game.title)), _company(setup)),
            kind="primary",
        ),
        h("p.length", f"{preset.name}: {preset.note}" if preset else "With your own options"),
        h(
            "div.row",
            button(f"sheet:setup:{game.id}", "Players & options"),
            button(f"sheet:rules:{game.id}", "How to play"),
        ),
        data_box=game.id,
        aria_label=game.title,
    )


def _company(setup: Record) -> str:
    bots = sum(seat.bot is not None for seat in setup.seats)
    people = len(setup.seats) - bots
    parts = ["you" if people == 1 else f"{people} people"] * bool(people)
    return listed(parts + [counted(bots, "bot")] * bool(bots))


def _status(entry: Entry) -> str:
    minutes = int(max(time.time() - entry.saved, 0) // 60)
    units = (("day", 24 * 60), ("hour", 60), ("minute", 1))
    ages = (f"{counted(minutes // size, unit)} ago" for unit, size in units if minutes >= size)
    progress = "Finished" if entry.over else f"Round {entry.round}"
    return f"{progress} · {next(ages, 'just now')}" if entry.saved else progress


def _saved(app: "App") -> Html | None:
    rows = [_entry(entry) for entry in app.saves.entries]
    for id_, why in app.saves.damaged.items():
        text = two_lines("A damaged save, set aside", why.replace("`", ""))
        rescue = tool(f"rescue:{id_}", "file", "Download the damaged save")
        delete = tool(f"sheet:delete:{id_}", "delete", "Delete the damaged save")
        rows.append(h("li.damaged", text, rescue, delete))
    return h("section.saved", h("h2", "Saved games"), h("ul", rows)) if rows else None


def _entry(entry: Entry) -> Html:
    record = entry.record
    players = ", ".join(seat.name for seat in record.seats)
    label = two_lines(f"{record.game.title} · {_status(entry)}", players)
    return h(
        "li",
        button(f"continue:{entry.id}", label),
        tool(f"sheet:delete:{entry.id}", "delete", f"Delete {record.game.title}, {_status(entry)}"),
    )


def _footer(app: "App") -> Html:
    host = app.host
    return h(
        "footer",
        h(
            "div.row",
            button("import", icon("file"), "Import a game"),
            button("sheet:settings", icon("menu"), "Settings"),
            h("a.button", "Credits", href="credits.html"),
        ),
        h("input", type="file", id="file", hidden=True),
        host.offline and h("p", "Ready to play offline.", id="offline", role="status"),
        h("p", INSTALL_HINT) if host.installs_by_hand else None,
    )
