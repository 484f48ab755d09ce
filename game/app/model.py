"""Where the person is, and what is open there.

Only `go` changes the place. It stops whatever the last place had running, so no work outlives
its screen.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app import place as at
from game.app.host import Host
from game.app.journal.journal import Journal
from game.app.journal.today import is_first_try, is_try_waiting
from game.app.keeping.editions import Editions
from game.app.keeping.saves import Saves
from game.app.keeping.settings import Settings
from game.app.keeping.slot import Slot
from game.app.parts import Parts, Status, needed_at
from game.app.place import START, Place
from game.app.play.movers import Movers
from game.app.play.study import Study
from game.app.play.table import Table
from game.app.room import Room, Surroundings
from game.app.setup import SetupForm, usual_setup
from game.app.sharing import Sharing
from game.core.errors import Refusal
from game.core.match import Match
from game.core.protocol import Games, State
from game.core.record import Record
from game.ui.view import Frame

if TYPE_CHECKING:
    from game.ui.questions.composer import Composer

OTHER_TAB_WAIT = 6.0  # longer than any pause, so that only one tab moves the bots
FORKED = "This game also went on in another tab, so this one goes on as a game of its own."
EDITION_FORKED = "This edition was also changed in another tab, so this one goes on as a copy."


class Model:
    def __init__(
        self, host: Host, games: Games, movers: Movers, changed: Callable[[], None]
    ) -> None:
        self._host, self.games, self._movers, self._changed = host, games, movers, changed
        self.settings = Settings(host.storage)
        self.saves = Saves(host.storage, games)
        self.editions = Editions(host.storage)
        self.journal = Journal(host, self.saves, changed)
        self.parts = Parts(host, self._part_arrived)
        self.place = START
        self.notice = ""
        self.update_declined = False
        self._forms: dict[str, Composer[State]] = {}
        self._caption: str | None = None  # as last typed on this screen
        # What the place has open:
        self.slot: Slot | None = None
        self.table: Table | None = None
        self.study: Study | None = None
        self.setup: SetupForm | None = None
        self.sharing: Sharing | None = None
        self.room: Room | None = None
        self.pasted = ""

    def frame(self) -> Frame[State]:
        """Of the game on show."""
        shown = self.study or self.table or self.room
        frame = shown.frame() if shown else None
        assert frame
        return frame

    @property
    def match(self) -> Match[State] | None:
        """The game on show, if there is one."""
        shown = self.room.frame() if self.room else self.table
        return shown.match if shown else None

    @property
    def code(self) -> Status:
        """Of what it takes to draw this place."""
        return self.parts.status(*needed_at(self.place))

    @property
    def holds_unsaved(self) -> bool:
        """Whether leaving the page would lose moves or an edition."""
        return bool(self.saves.unsaved or self.editions.unsaved)

    @property
    def is_first_try(self) -> bool:
        """At a day's deal."""
        return self.slot is not None and is_first_try(self.journal.ledger, self.slot)

    @property
    def is_unaided(self) -> bool:
        """A first try is played without the coach, who is silent in its copies too."""
        slot = self.slot
        if not slot or slot.match.state.winners:
            return False
        return is_try_waiting(self.journal.ledger, self.saves, slot)

    def usual_setup(self, game_id: str) -> Record[State]:
        return usual_setup(self.games[game_id], self.games, self.settings)

    def go(self, place: Place, slot: Slot | None = None) -> None:
        """`slot` is that of a new game. A place that is gone is refused, and nothing changes."""
        slot = slot or self._slot_for(place)
        self._check(place.sheet)
        self.parts.fetch(*needed_at(place))
        room = self._room_for(place.screen)
        if self.room and self.room is not room:
            self.room.leave()
        self.room = room
        if self.slot:
            self._keep(self.slot)
        if self.table:
            self.table.pause()
        if self.study and place.screen != self.place.screen:
            self.study.leave()
            self.study = None
        if place.screen != self.place.screen:
            self._caption = None
        elif self.sharing:
            self._caption = self.sharing.typed
        self.place, self.notice = place, ""
        self.slot, self.setup, self.sharing, self.pasted = slot, None, None, ""
        if slot and not slot.text:  # the table must know whether it is a first try
            self.notice = self.journal.begin(slot)
        self._open_game()
        match place.sheet:
            case at.Setup(game_id):
                self.setup = SetupForm(self.usual_setup(game_id), self.editions)
            case at.YourRecord():
                self.journal.grade_the_rest()
            case at.Share() | at.Embed() | at.Challenge():
                self.sharing = Sharing(self.frame, self._host, self.parts, self._changed)
                self.sharing.typed = self._caption
                self.sharing.is_first_try = self.is_first_try
                self.sharing.is_unaided = self.is_unaided
                if isinstance(place.screen, at.QuestionScreen):
                    self.sharing.begin_as_question(place.screen)
                if place.sheet == at.Share():
                    self.parts.fetch("qr")

    def save(self) -> None:
        """Nothing is shown before this, so a reload can never roll again."""
        if self.room and (moved := self.room.moved_to()) and moved != self.place.screen:
            self.place, self.notice = Place(moved), EDITION_FORKED
        if not self.slot:
            return
        self._keep(self.slot)
        if self.slot.id != self.place.save_id:
            screen = (at.Studying if self.study else at.Playing)(self.slot.id)
            self.place, self.notice = Place(screen, self.place.sheet), FORKED

    def retry(self) -> None:
        """Writes again what storage has refused."""
        self.saves.retry()
        self.editions.retry()
        self.settings.save()
        self.journal.ledger.retry()

    def catch_up(self) -> None:
        """With what another tab has done to the game on show."""
        if not (self.slot and self.table):
            return
        self.slot.catch_up()
        if self.slot.match is not self.table.match:
            self.table.pause()
            earlier, self.study = self.study, None
            self._open_game(OTHER_TAB_WAIT)
            if earlier:
                earlier.leave()
                if self.study and earlier.index < len(earlier.match.moves):
                    self.study.index = min(earlier.index, self.study.index)

    def _keep(self, slot: Slot) -> None:
        if self.saves.save(slot) and slot.match.state.winners:
            self.journal.finish(slot)

    def _open_game(self, wait: float = 0) -> None:
        if not self.slot:
            self.table = None
            return
        match = self.slot.match
        if not self.table or self.table.match is not match:
            self.table = Table(
                match, self._movers, self._host, self.settings, self.parts, self._changed
            )
        self.table.advice.is_allowed = not self.is_unaided
        if isinstance(self.place.screen, at.Studying):
            self.study = self.study or Study(match, self._host, self.parts, self._changed)
            self.study.advice.is_allowed = self.table.advice.is_allowed
        elif not self.place.sheet:
            self.table.flow.resume(wait)

    def _room_for(self, screen: at.Screen) -> Room | None:
        """None also while its code is on its way."""
        if not isinstance(screen, at.RoomScreen):
            return None
        if self.room and screen == self.place.screen:
            return self.room
        if self.parts.status(*needed_at(Place(screen))) != "loaded":
            return None
        around = Surroundings(self._host, self.games, self.settings, self._changed, self.editions)
        if isinstance(screen, at.QuestionScreen):
            from game.app.asking.rooms import open_questions

            return open_questions(screen, around, self.saves, self.journal.ledger, self._forms)
        from game.app.workshop.rooms import open_room

        return open_room(screen, around)

    def _part_arrived(self) -> None:
        try:
            self.room = self._room_for(self.place.screen)
        except Refusal as refusal:
            self.go(START)
            self.notice = str(refusal)
        self._changed()

    def _slot_for(self, place: Place) -> Slot | None:
        if place.save_id is None:
            return None
        if self.slot and self.slot.id == place.save_id:
            return self.slot
        return self.saves.open(place.save_id)

    def _check(self, sheet: at.Sheet | None) -> None:
        """The history may lead to a question that no longer stands."""
        match sheet:
            case at.ConfirmDelete(id_) if self.saves.text(id_) is None:
                raise Refusal("That game has been deleted already.")
            case at.ConfirmClear() if not self.saves.finished():
                raise Refusal("There are no finished games to clear.")
            case at.ConfirmLeave() if not self.holds_unsaved:
                raise Refusal("No unsaved moves are left.")
