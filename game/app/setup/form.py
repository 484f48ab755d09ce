"""The one form for a game's edition and rules, in the set-up and in a trial."""

from game.app.keeping.editions import Editions, entry_for
from game.app.presets import box_of, is_timed, preset_of, with_preset
from game.core.errors import Refusal
from game.core.language import tr, trc
from game.core.protocol import State
from game.core.reading import read_option
from game.core.record import Record, edition_title
from game.ui.actions import Action
from game.ui.markup import Child, Html, h
from game.ui.view import OptionField
from game.ui.widgets import field, labelled, sentence, toggle, two_lines


class Option(Action):
    name: str
    value: str


class Preset(Action):
    index: int


class ChooseEdition(Action):
    key: str  # or nothing, for one that is not on the shelf


class Form:
    """`record` is always sound: an option whose text is refused keeps the value it opened with."""

    def __init__(
        self, record: Record[State], editions: Editions, tried: Record[State] | None
    ) -> None:
        """`tried` is the set-up with which a trial began. Its form is briefer."""
        self.record = self._opened = record
        self._editions, self._is_trial, first = editions, bool(tried), tried or record
        self._first = first.game
        self._left = {first.game.edition: first.options}  # each edition's, when last chosen here
        self.faults: dict[str, tuple[str, str]] = {}  # by option: what was typed, and why not

    def act(self, action: Option | Preset | ChooseEdition) -> None:
        match action:
            case Option(name, value):
                self._choose(name, value)
            case Preset(index):
                self.record, self.faults = with_preset(self.record, index), {}
            case ChooseEdition(key):
                self._take_edition(key)

    def editions(self, *further: Child) -> Child:
        playable, opened = self._editions.playable(self.record.game.id), self._first
        chosen = entry_for(self.record.game, playable)
        offers = [
            self._offer(ChooseEdition(entry.key), entry is chosen, entry.title, entry.note)
            for entry in playable
        ]
        if not entry_for(opened, playable):  # it was sent, or has been changed or deleted since
            title, note = edition_title(opened), tr("As you last chose it")
            offers.append(self._offer(ChooseEdition(""), not chosen, title, note))
        return h("h3", tr("Edition")), h("div.presets", offers, further)

    def rules(self, *further: Child) -> Child:
        box, chosen = box_of(self.record.game), None if self.faults else preset_of(self.record)
        timed = is_timed(self.record)
        presets = [
            self._offer(Preset(index), one == chosen, one.name, one.line if timed else one.note)
            for index, one in enumerate(box.presets)
        ]
        options = [self._option(name, asked) for name, asked in box.options.items()]
        return (
            h("h3", tr("Rules")),
            h("div.presets", presets) if presets[1:] else None,
            further,
            options,
        )

    def _choose(self, name: str, text: str) -> None:
        allowed, options = self.record.game.options[name], dict(self.record.options)
        self.faults.pop(name, None)
        try:
            options[name] = read_option(allowed, text) if text.strip() else allowed[0]
        except Refusal as refusal:
            self.faults[name] = text, str(refusal)
            options[name] = self._opened.options[name]  # not the 100 on the way to 1000
        self.record = self.record._replace(options=options)

    def _take_edition(self, key: str) -> None:
        """It comes with its own options."""
        offers = {entry.key: entry.game for entry in self._editions.entries(self._first.id)}
        if game := offers.get(key) if key else self._first:
            self._left[self.record.game.edition] = self.record.options
            record = self._editions.switched(self.record, game)
            options = self._left.get(game.edition, record.options)
            self.record = self._opened = record._replace(options=options)
            self.faults = {}

    def _offer(self, action: Action, is_chosen: bool, name: str, note: str) -> Html:
        label = h("span.lines", name, dir="auto")
        return toggle(
            action, is_chosen, label if self._is_trial else two_lines(h("bdi", name), note)
        )

    def _option(self, name: str, asked: OptionField) -> Child:
        value = self.record.options[name]
        if asked.answers:
            answers = {Option(name, answer): label for answer, label in asked.answers.items()}
            return labelled(asked.text, answers, Option(name, str(value)))
        text = "" if value == self.record.game.options[name][0] else str(value)
        typed, fault = self.faults.get(name, (text, ""))
        number = field(
            Option(name, typed),
            type="text",
            inputmode="numeric",
            id=f"option-{name}",
            placeholder=trc("no limit", "none"),
            aria_invalid="true" if fault else None,
            aria_describedby=f"fault-{name}" if fault else None,
        )
        why = fault and h("p.fault", sentence(fault), id=f"fault-{name}", role="alert")
        return h("label.setting", h("span", asked.text), number), why
