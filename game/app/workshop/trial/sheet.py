"""The sheet that chooses one side's edition, seats and options."""

from collections.abc import Mapping, Sequence

from game.app import actions as do
from game.app.screens.dialog import Contents
from game.app.setup import Fault, box_of, preset_of
from game.app.workshop.trial import actions as ask
from game.app.workshop.trial.sides import edition_name
from game.core.protocol import State
from game.core.record import Record
from game.ui.markup import Child, Html, h
from game.ui.view import OptionField
from game.ui.widgets import button, field, labelled, sentence


def side_sheet(
    title: str,
    side: int,
    setup: Record[State],
    editions: Sequence[Record[State]],
    faults: Mapping[str, Fault],
) -> Contents:
    game, box, chosen = setup.game, box_of(setup.game), preset_of(setup)
    shelf = (
        _choice(ask.TrialEdition(side, index), edition_name(one), one.game.edition == game.edition)
        for index, one in enumerate(editions)
    )
    presets = [
        _choice(ask.TrialPreset(side, index), preset.name, preset == chosen)
        for index, preset in enumerate(box.presets)
    ]
    counts = {ask.TrialSeats(side, count): count for count in game.seat_counts}
    seats = labelled("Seats", counts, ask.TrialSeats(side, len(setup.seats)))
    body = (
        h("h3", "Edition"),
        h("div.presets", shelf),
        h("h3", "Rules"),
        h("div.presets", presets) if len(presets) > 1 else None,
        seats if len(counts) > 1 else None,
        [_option(side, setup, name, one, faults.get(name)) for name, one in box.options.items()],
    )
    return Contents(title, body, button(do.Close(), "See the figures", kind="primary"))


def _choice(action: ask.Change, label: str, is_chosen: bool) -> Html:
    return button(action, h("span.lines", label, dir="auto"), aria_pressed=str(is_chosen).lower())


def _option(
    side: int, setup: Record[State], name: str, question: OptionField, fault: Fault | None
) -> Child:
    value = setup.options[name]
    if question.answers:
        answers = {ask.TrialOption(side, name, key): text for key, text in question.answers.items()}
        return labelled(question.text, answers, ask.TrialOption(side, name, str(value)))
    text = "" if value == setup.game.options[name][0] else str(value)
    number = field(
        ask.TrialOption(side, name, fault.typed if fault else text),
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
    return setting, h("p.fault", sentence(fault.sentence), id=f"fault-{name}", role="alert")
