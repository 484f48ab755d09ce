"""The sheet for seats and options."""

from game.core.record import MAX_NAME
from game.ui.markup import Html, group, h
from game.ui.screens.menu import preset_of
from game.ui.setup import PERSON, Setup, stock_seat
from game.ui.view import view_of
from game.ui.widgets import button, emblem, icon, labelled, segments, tool, two_lines

PLAYERS = {PERSON: "Person", "easy": "Easy", "normal": "Normal", "expert": "Expert"}


def setup_form(setup: Setup) -> Html:
    box, count = view_of(setup.game).box, len(setup.seats)
    chosen = preset_of(setup.game, setup.options)
    presets = [
        button(
            f"preset:{index}",
            two_lines(preset.name, preset.note),
            aria_pressed=str(preset == chosen).lower(),
        )
        for index, preset in enumerate(box.presets)
    ]
    return group(
        h("h3", "Players: people or bots"),
        h("ol.seats", (_seat(setup, index) for index in range(count))),
        button("add-seat", icon("add"), "Add a player", data_repeats=True)
        if count + 1 in setup.game.seat_counts
        else None,
        h("h3", "Rules"),
        h("div.presets", presets) if len(presets) > 1 else None,
        (_option(setup, name) for name in box.options),
    )


def _seat(setup: Setup, index: int) -> Html:
    seat, place = setup.seats[index], f"seat {index + 1}"
    stock = stock_seat(index, seat.bot).name
    name = h(
        "input",
        type="text",
        id=f"name-{index}",
        value="" if seat.name == stock else seat.name,
        placeholder=stock,
        maxlength=MAX_NAME,
        autocomplete="off",
        aria_label=f"Name in {place}",
        data_field=f"name:{index}",
    )
    removable = len(setup.seats) - 1 in setup.game.seat_counts
    return h(
        "li",
        emblem(index),
        name,
        tool(f"remove-seat:{index}", "close", f"Remove {place}") if removable else None,
        segments(f"Who plays {place}", f"player:{index}", PLAYERS, seat.bot or PERSON),
    )


def _option(setup: Setup, name: str) -> Html:
    question, labels = view_of(setup.game).box.options[name]
    value = setup.options[name]
    if labels:
        return labelled(question, f"option:{name}", labels, value)
    field = h(
        "input",
        type="text",
        inputmode="numeric",
        id=f"option-{name}",
        value="" if value == setup.game.options[name][0] else value,
        placeholder="none",
        data_field=f"option:{name}",
    )
    return h("label.setting", h("span", question), field)
