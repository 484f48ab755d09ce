"""A trial's screen, and the sheet that chooses one side's edition, seats and options."""

import json

from game.app.setup.form import ChooseEdition, Form, Option, Preset
from game.app.shell import places as at
from game.app.shell.actions import Close
from game.app.shell.address import fragment_of, linked_record
from game.app.shell.screen import Screen
from game.app.shell.sheets import Sending
from game.app.workshop.trial import actions as ask
from game.app.workshop.trial.panels import TITLE, trial_screen
from game.app.workshop.trial.runner import Runner
from game.app.workshop.trial.sides import LETTERS, Tallies, sides_of
from game.core.record import write_record
from game.core.seats import Seat, stock_seat
from game.ui.actions import Action
from game.ui.markup import Html
from game.ui.widgets import button, labelled


class Trying(Sending):
    """Its choices outlast a reload, as its draft. Its games last as long as the page."""

    title, is_detour = TITLE, True

    def open(self) -> None:
        shell, usual = self.shell, json.dumps([[self.place.subject], "normal", 1])
        self._kept = shell.recall(
            self.place, lambda: _Kept(Runner(self.host, shell.changed), usual)
        )
        links, self._contest, self._seed = json.loads(self.draft or self._kept.draft)
        setups = [linked_record(link, shell.games) for link in links]
        self.setups = [one._replace(seats=_seats(len(one.seats)), moves=()) for one in setups]
        self.runner = self._kept.runner
        self._unfolded: set[str] = set()
        self._has_begun = False

    def enter(self) -> None:
        if not self._has_begun:
            self._has_begun = True
            self.run()

    def leave(self) -> None:
        self.runner.stop()

    def run(self) -> None:
        links = [*map(fragment_of, self.setups)]
        self.draft = self._kept.draft = json.dumps([links, self._contest, self._seed])
        self.sides = sides_of(self.setups, self._contest, self._seed, self._kept.tallies)
        self.runner.start(self.sides)

    def text(self, what: str) -> str:
        return "\n".join(self.sides[int(what)].commands())

    def markup(self) -> Html:
        copied = self.status(*(self.text(str(index)) for index in range(len(self.sides))))
        return trial_screen(self.sides, self.runner, self._unfolded, copied)

    def act(self, action: Action) -> None:
        shell, setups = self.shell, self.setups
        match action:
            case ask.TrialStop():
                self.runner.stop()
                self.host.announce(f"Stopped after {self.runner.played:,} games.")
            case ask.TrialGoOn():
                self.runner.go_on(self.sides)
            case ask.TrialReseed():
                self._seed += 1
                self._kept.tallies.clear()
                self.run()
            case ask.TrialContest(level):
                self._contest = level
                self.run()
            case ask.TrialCompare():
                setups[1:] = [setups[0]._replace(game=shell.games[setups[0].game.id])]
                self.run()
                shell.go(at.TRIAL_SIDE(1))
            case ask.TrialRemove(side):
                del setups[side]
                self.run()
            case ask.TrialPlay(side):
                usual = shell.settings.setup(setups[side].game.id)
                shell.begin(setups[side]._replace(seats=usual.seats))
            case ask.TrialUnfold(supply):
                self._unfolded ^= {supply}
            case ask.TrialDownload(side):
                self.host.download(self.sides[side].file_name, write_record(setups[side]))
            case _:
                super().act(action)


class _Kept:
    def __init__(self, runner: Runner, draft: str) -> None:
        self.runner, self.draft = runner, draft
        self.tallies: Tallies = {}


class SideSheet(Screen):
    def open(self) -> None:
        assert isinstance(self.behind, Trying)
        self._trial, setups = self.behind, self.behind.setups
        self._side = min(int(self.place.subject), len(setups) - 1)  # one may have been removed
        tried = linked_record(self.behind.place.subject, self.shell.games).game
        self._form = Form(setups[self._side], self.shell.editions, tried)

    def act(self, action: Action) -> None:
        form = self._form
        match action:
            case Option() | Preset() | ChooseEdition():
                form.act(action)
            case ask.TrialSeats(count):
                form.record = form.record._replace(seats=_seats(count))
            case _:
                super().act(action)
                return
        self._trial.setups[self._side] = form.record
        self._trial.run()

    def markup(self) -> Html:
        form, setup = self._form, self._form.record
        counts = {ask.TrialSeats(count): count for count in setup.game.seat_counts}
        seats = labelled("Seats", counts, ask.TrialSeats(len(setup.seats)))
        title = f"What to try as {LETTERS[self._side]}" if self._trial.setups[1:] else "What to try"
        body = form.editions(), form.rules(seats if len(counts) > 1 else None)
        return self.dialog(title, body, button(Close(), "See the figures", kind="primary"))


def _seats(count: int) -> tuple[Seat, ...]:
    """Those of a game from the downloaded file: a person, and bots."""
    return tuple(stock_seat(index, "normal" if index else None) for index in range(count))
