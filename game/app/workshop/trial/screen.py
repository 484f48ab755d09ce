"""A trial's screen, and the sheet that chooses one side's edition, seats and options."""

from game.app.setup.form import ChooseEdition, Form, Option, Preset
from game.app.shell import places as at
from game.app.shell.actions import Close
from game.app.shell.address import fragment_of, linked_record
from game.app.shell.screen import Screen
from game.app.shell.sheets import Sending
from game.app.workshop.trial.panels import TITLE, Trial, trial_screen
from game.app.workshop.trial.sides import LETTERS, Runner, Side, Tallies, sides_of
from game.core.language import tr, trn
from game.core.record import write_record
from game.core.seats import Seat, stock_seat
from game.core.words import decimal, number
from game.ui.actions import Action, Choose
from game.ui.markup import Html
from game.ui.widgets import button, labelled


class Trying(Sending):
    title, is_detour = TITLE, True
    usual = {"contest": "normal", "seed": "1"}

    def open(self) -> None:
        links = self.choices.get("sides", self.place.subject).split()
        setups = [linked_record(link, self.shell.games) for link in links]
        self.setups = [one._replace(seats=_seats(len(one.seats)), moves=()) for one in setups]
        self.runner = Runner(self.host, self.shell.changed)
        self._tallies: Tallies = self.shell.recall(self.place, dict)  # so that Back loses no games
        self.sides: list[Side] = []

    def enter(self) -> None:
        if not self.sides:
            self.run()

    def leave(self) -> None:
        self.runner.stop()

    def run(self) -> None:
        self.choices["sides"] = " ".join(map(fragment_of, self.setups))
        contest, seed = self.choices["contest"], int(self.choices["seed"])
        self.sides = sides_of(self.setups, contest, seed, self._tallies)
        self.runner.start(self.sides)

    def text(self, what: str) -> str:
        return "\n".join(self.sides[int(what)].commands())

    def markup(self) -> Html:
        copied = self.status(*(self.text(str(index)) for index in range(len(self.sides))))
        return trial_screen(self.sides, self.runner, self.choices, copied)

    def act(self, action: Action) -> None:
        shell, setups = self.shell, self.setups
        match action:
            case Trial("stop"):
                self.runner.stop()
                played = self.runner.played
                self.host.announce(
                    trn(
                        "Stopped after {count} game.",
                        "Stopped after {count} games.",
                        played,
                        count=decimal(played),
                    )
                )
            case Trial("go-on"):
                self.runner.go_on(self.sides)
            case Trial("reseed"):
                self.choices["seed"] = str(int(self.choices["seed"]) + 1)
                self.run()
            case Choose("contest", level):
                self.choices["contest"] = level
                self.run()
            case Trial("compare"):
                setups[1:] = [shell.editions.switched(setups[0], shell.games[setups[0].game.id])]
                self.run()
                shell.go(at.TRIAL_SIDE(1))
            case Trial("remove", side):
                del setups[side]
                self.run()
            case Trial("play", side):
                usual = shell.settings.setup(setups[side].game.id)
                shell.begin(setups[side]._replace(seats=usual.seats))
            case Trial("download", side):
                self.host.download(self.sides[side].file_name, write_record(setups[side]))
            case _:
                super().act(action)


class SideSheet(Screen):
    def open(self) -> None:
        assert isinstance(self.behind, Trying)
        self._trial, setups = self.behind, self.behind.setups
        self._side = min(int(self.place.subject), len(setups) - 1)  # one may have been removed
        tried = linked_record(self.behind.place.subject, self.shell.games)
        self._form = Form(setups[self._side], self.shell.editions, tried)

    def act(self, action: Action) -> None:
        form = self._form
        match action:
            case Option() | Preset() | ChooseEdition():
                form.act(action)
            case Choose("seats", count):
                form.record = form.record._replace(seats=_seats(int(count)))
            case _:
                super().act(action)
                return
        self._trial.setups[self._side] = form.record
        self._trial.run()

    def markup(self) -> Html:
        form, setup = self._form, self._form.record
        counts = {Choose("seats", str(count)): number(count) for count in setup.game.seat_counts}
        seats = labelled(tr("Seats"), counts, Choose("seats", str(len(setup.seats))))
        title = tr("What to try")
        if self._trial.setups[1:]:
            title = tr("What to try as {side}", side=LETTERS[self._side])
        body = form.editions(), form.rules(seats if len(counts) > 1 else None)
        return self.dialog(title, body, button(Close(), tr("See the figures"), kind="primary"))


def _seats(count: int) -> tuple[Seat, ...]:
    """Those of a game from the downloaded file: a person, and bots."""
    return tuple(stock_seat(index, "normal" if index else None) for index in range(count))
