"""The sheet for seats and options."""

from collections.abc import Mapping, Sequence

from game.app import actions as do
from game.app import place as at
from game.app.catalogue import Entry, entry_for
from game.app.screens.dialog import Contents
from game.app.setup import PERSON, Fault, box_of, preset_of, stock_seat
from game.core.protocol import State
from game.core.record import MAX_NAME, Record, edition_title
from game.core.seats import EMBLEMS, emblems_of
from game.ui.markup import Html, group, h
from game.ui.view import OptionField
from game.ui.widgets import (
    beast,
    button,
    field,
    icon,
    labelled,
    segments,
    sentence,
    tool,
    two_lines,
)

LUCKS = {do.Luck("fresh"): "Fresh", do.Luck("deal"): "A deal to share"}
DEAL = "A code fixes the cards and dice. Challenge a friend to the same luck from the game’s menu."
PLAYERS = {PERSON: "Person", "easy": "Easy", "normal": "Normal", "expert": "Expert"}


def setup_sheet(
    setup: Record[State],
    editions: Sequence[Entry],
    faults: Mapping[str, Fault],
    choosing: int | None,
) -> Contents:
    box, count = box_of(setup.game), len(setup.seats)
    chosen = None if faults else preset_of(setup)
    presets = [
        button(
            do.Preset(index),
            two_lines(preset.name, preset.line),
            aria_pressed=str(preset == chosen).lower(),
        )
        for index, preset in enumerate(box.presets)
    ]
    add = button(do.AddSeat(), icon("add"), "Add a player", data_repeats=True)
    body = (
        h("h3", "Players: people or bots"),
        h("ol.seats", (_seat(setup, index, index == choosing) for index in range(count))),
        add if count + 1 in setup.game.seat_counts else None,
        _editions(setup, editions),
        h("h3", "Rules"),
        h("div.presets", presets) if len(presets) > 1 else None,
        [_option(setup, name, asked, faults.get(name)) for name, asked in box.options.items()],
        labelled("Luck", LUCKS, do.Luck("deal" if setup.deal else "fresh")),
        h("p", DEAL) if setup.deal else None,
    )
    # The field may be scrolled out of sight, so the button says why it will not start.
    why_not = "Correct the marked option first" if faults else None
    kind = "unavailable" if faults else "primary"
    start = button(do.Start(), two_lines("Start the game", why_not), kind=kind)
    return Contents(setup.game.title, body, start)


def _editions(setup: Record[State], editions: Sequence[Entry]) -> Html:
    chosen = entry_for(setup.game, editions)
    offers = [
        button(
            do.ChooseEdition(entry.key),
            two_lines(h("bdi", entry.title), entry.note),
            aria_pressed=str(entry is chosen).lower(),
        )
        for entry in editions
    ]
    if not chosen:  # it has been changed or deleted since
        label = two_lines(h("bdi", edition_title(setup.game)), "As you last chose it")
        offers.append(button(do.ChooseEdition(""), label, aria_pressed="true"))
    make = button(do.Go(at.Workshop()), icon("edit"), "Make your own", id="make", kind="quiet")
    return group(h("h3", "Edition"), h("div.presets", offers, make))


def _seat(setup: Record[State], index: int, is_choosing: bool) -> Html:
    seat, place = setup.seats[index], f"seat {index + 1}"
    stock = stock_seat(index, seat.bot).name
    name = field(
        do.Name(index, "" if seat.name == stock else seat.name),
        type="text",
        id=f"name-{index}",
        placeholder=stock,
        maxlength=MAX_NAME,
        autocomplete="off",
        aria_label=f"Name in {place}",
    )
    removable = len(setup.seats) - 1 in setup.game.seat_counts
    players = {do.Player(index, player): label for player, label in PLAYERS.items()}
    emblem = emblems_of(setup.seats)[index]
    chooser = button(
        do.ChooseEmblem(index),
        beast(emblem),
        icon("more"),
        id=f"emblem-of-{index}",
        kind="chooser",
        aria_label=f"Emblem of {place}: {emblem}",
        aria_expanded=str(is_choosing).lower(),
    )
    return h(
        "li",
        chooser,
        name,
        tool(do.RemoveSeat(index), "close", f"Remove {place}") if removable else None,
        segments(f"Who plays {place}", players, do.Player(index, seat.bot or PERSON)),
        _emblems(index, emblem) if is_choosing else None,
    )


def _emblems(index: int, chosen: str) -> Html:
    options = (
        button(
            do.Emblem(index, emblem),
            beast(emblem),
            h("small", emblem.title()),
            aria_pressed=str(emblem == chosen).lower(),
            data_heir=f"emblem-of-{index}",
        )
        for emblem in EMBLEMS
    )
    return h("div.emblems", options, role="group", aria_label=f"Emblems for seat {index + 1}")


def _option(setup: Record[State], name: str, question: OptionField, fault: Fault | None) -> Html:
    value = setup.options[name]
    if question.answers:
        answers = {do.Option(name, answer): label for answer, label in question.answers.items()}
        return labelled(question.text, answers, do.Option(name, str(value)))
    text = "" if value == setup.game.options[name][0] else str(value)
    number = field(
        do.Option(name, fault.typed if fault else text),
        type="text",
        inputmode="numeric",
        id=f"option-{name}",
        placeholder="none",
        aria_invalid="true" if fault else None,
        aria_describedby=f"fault-{name}" if fault else None,
    )
    setting = h("label.setting", h("span", question.text), number)
    if not fault:
        return setting
    return group(setting, h("p.fault", sentence(fault.sentence), id=f"fault-{name}", role="alert"))
