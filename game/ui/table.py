"""A match at the table: it takes people's taps, and plays everything else at a watchable pace."""

from collections.abc import Callable, Generator, Sequence
from typing import Any

from game.core.chance import draw, entropy
from game.core.errors import Refusal
from game.core.match import Match
from game.core.protocol import CHANCE
from game.core.record import MAX_MOVES, OUT_OF_MOVES, default_name
from game.core.words import Names
from game.ui.host import Host
from game.ui.saves import Slot
from game.ui.settings import Settings
from game.ui.task import Task, Work
from game.ui.view import Frame, view_of

PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}
LONE_BEAT = 0.9  # before a person's only move plays itself; time enough to undo
OTHER_TAB_WAIT = 6.0  # longer than any pause, so that only one tab moves the bots
HURRIED_FRAME = 0.15
FORKED = "This game also went on in another tab, so both versions are now saved."


def addressed_names(match: Match) -> Names:
    """A lone person who has given no name is "you"."""
    people = match.people
    unnamed = len(people) == 1 and match.seats[people[0]].name == default_name(people[0])
    return Names([seat.name for seat in match.seats], people[0] if unnamed else None)


class Table:
    """Its `on_` methods are the actions of the playing screen."""

    def __init__(
        self, match: Match, slot: Slot, host: Host, settings: Settings, repaint: Callable[[], None]
    ) -> None:
        self.slot, self.view = slot, view_of(match.game)
        self._host, self._settings, self._repaint = host, settings, repaint
        self._flow, self._coach = Task(host), Task(host)
        self._hurried = False
        self._shown_at = 0.0
        self.notice = ""
        self._seat(match, is_saved=False)

    def _seat(self, match: Match, *, is_saved: bool) -> None:
        self.match = match
        match.names = addressed_names(match)
        self._is_saved = is_saved
        self._told = len(match.steps)  # the steps announced so far
        self._clear()

    def _clear(self) -> None:
        self._coach.stop()
        self.offered: Sequence[str] = ()
        self.live = False
        self.selected = self.hint = self.marked = ""

    def frame(self) -> Frame[Any]:
        return Frame(
            self.match,
            len(self.match.moves),
            moves=self.offered,
            live=self.live,
            odds=self._settings["odds"] == "on",
            selected=self.selected,
            marked=self.marked,
        )

    @property
    def page_state(self) -> str:
        if self.offered:
            return "turn"
        return "over" if self.match.state.winners and not self.live else "busy"

    @property
    def only_bots_left(self) -> bool:
        seats = enumerate(self.match.seats)
        return all(seat.bot or self.view.is_out(self.match.state, index) for index, seat in seats)

    def tip(self) -> tuple[str, str] | None:
        if not self.offered or self._settings["tips"] == "off":
            return None
        seen = self._settings.seen
        return next((tip for tip in self.view.tips(self.frame()) if tip[0] not in seen), None)

    def undo_point(self) -> int | None:
        """The last decision by a person, unless a roll or a card has come since."""
        for index in range(len(self.match.moves) - 1, -1, -1):
            state = self.match.steps[index].state
            if state.to_act == CHANCE:
                break
            if self.match.is_person(state.to_act) and len(self.match.game.choices(state)) > 1:
                return index
        return None

    def resume(self, wait: float = 0) -> None:
        self.live = False
        self._flow.start(self._play_on(wait=wait))

    def pause(self) -> None:
        self._flow.stop()
        self.save()
        self.live = False

    def leave(self) -> None:
        self.pause()
        self._coach.stop()

    def save(self) -> None:
        if not self._is_saved:
            if self.slot.is_stale():
                self._fork()
            self.slot.save(self.match)
            self._is_saved = True

    def catch_up(self) -> bool:
        """Follow another tab, unless that would lose dice or cards that were seen here."""
        if not self.slot.is_stale():
            return False
        seen = self.match.moves[: self._told - 1]
        try:
            theirs = self.slot.load()
        except Refusal:
            theirs = None
        if theirs and not self._would_lose(seen, theirs.moves):
            self._seat(theirs, is_saved=True)
        else:
            self._fork()
        return True

    def on_move(self, move: str) -> None:
        if move in self.offered:
            self._retire_tip()
            self._play(move)
            self._flow.start(self._play_on(tapped=True))

    def on_undo(self, _: str) -> None:
        point = self.undo_point()
        if point is not None:
            self.match.rewind(point)
            self._seat(self.match, is_saved=False)
            self._host.announce("Move undone.")
            self.resume()

    def on_nudge(self, _: str) -> None:
        """A tap anywhere cuts the present pause short."""
        self.selected = ""
        self._flow.wake()

    def on_skip(self, _: str) -> None:
        self._hurried = not self.offered
        self._flow.wake()

    def on_select(self, topic: str) -> None:
        self.selected = "" if topic == self.selected else topic
        if self.selected and (text := self.view.explain(self.frame())):
            self._host.announce(text)
        self._flow.wake()

    def on_dismiss(self, _: str) -> None:
        if not (self.selected or self.hint):
            self._retire_tip()
        self.selected = self.hint = self.marked = ""

    def on_hint(self, _: str) -> None:
        if self.offered:
            self.selected, self.hint = "", "Thinking…"
            self._coach.start(self._advise())

    def _advise(self) -> Work:
        from game.coach.hint import hint

        yield 0
        self.marked, self.hint = yield from hint(
            self.match.game, self.match.state, self.match.names
        )
        self._host.announce(self.hint)
        self._repaint()

    def _play_on(self, *, tapped: bool = False, wait: float = 0) -> Work:
        """Plays until a person has a decision to make, or the game is over."""
        match, fresh = self.match, tapped
        while True:
            beat = self._beat() if fresh else 0
            if beat:
                self._show(live=True)
                yield beat
            if len(match.moves) == MAX_MOVES and not match.state.winners:
                self.notice = OUT_OF_MOVES
                self._show()
                return
            state = match.state
            is_person = match.is_person(state.to_act)
            choices = match.game.choices(state) if is_person else ()
            if state.to_act is None or len(choices) > 1 or "roll" in choices:
                break
            if wait:
                self._show()
                yield wait
                wait = 0
            if state.to_act == CHANCE:
                move = draw(match.game.odds(state), entropy)
            else:
                if not beat and (tapped or self._host.now() > self._shown_at + HURRIED_FRAME):
                    self._show()
                    yield 0
                tapped = False
                move = yield from self._lone(choices[0]) if is_person else self._think()
            self._play(move)
            fresh = fresh or state.to_act != CHANCE  # an opening deal keeps nobody waiting
            yield None
        self._hurried = False
        self.offered = choices
        self._show()

    def _lone(self, move: str) -> Generator[float | None, None, str]:
        if self._pace():
            self._show()
            yield LONE_BEAT * max(self._pace(), 1)
        return move

    def _think(self) -> Generator[float | None, None, str]:
        from game.bots.mind import choose

        match = self.match
        level = match.seats[match.state.to_act].bot or ""
        return (yield from choose(match.game, match.state, level, entropy))

    def _play(self, move: str) -> None:
        reading = "" if self.offered else self.selected  # a bot's move must not close a note
        self.match.play(move)
        self._is_saved = False
        self._clear()
        self.selected = reading

    def _pace(self) -> float:
        return 0 if self._hurried else PACES[self._settings["pace"]]

    def _beat(self) -> float:
        events = self.match.steps[-1].events
        return self._pace() * sum(self.view.cue(event)[0] for event in events)

    def _show(self, *, live: bool = False) -> None:
        self.live = live
        self._repaint()
        self._tell()
        self._shown_at = self._host.now()

    def _fork(self) -> None:
        self.slot.fork()
        self._is_saved = False
        self.notice = FORKED

    def _would_lose(self, ours: Sequence[str], theirs: Sequence[str]) -> bool:
        pairs = enumerate(zip(ours, theirs, strict=False))
        shared = next((index for index, (a, b) in pairs if a != b), min(len(ours), len(theirs)))
        return any(step.state.to_act == CHANCE for step in self.match.steps[shared : len(ours)])

    def _tell(self) -> None:
        """Announce and sound each event once."""
        match = self.match
        events = [event for step in match.steps[self._told :] for event in step.events]
        self._told = len(match.steps)
        lines = [match.game.narrate(event, match.names) for event in events]
        if self.offered:
            tip = self.tip()
            lines += [self.view.prompt(self.frame()), tip[1] if tip else ""]
        if text := " ".join(filter(None, lines)):
            self._host.announce(text)
        if self.live and self._settings["sound"] == "on":
            sounds = [sound for event in events if (sound := self.view.cue(event)[1])]
            if sounds:
                self._host.sound(sounds[-1])

    def _retire_tip(self) -> None:
        if tip := self.tip():
            self._settings.see(tip[0])
