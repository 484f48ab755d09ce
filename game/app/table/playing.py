"""The playing screen: what a person's taps do to a match, and what is shown and said of it."""

from game.app.host import PageState
from game.app.ladder import facing
from game.app.presets import against
from game.app.shell import places as at
from game.app.shell import sound
from game.app.shell.actions import Escape, Nudge, Set
from game.app.shell.switches import SPEEDS
from game.app.table import actions as do
from game.app.table.deal import Ritual, ritual_of
from game.app.table.ending import aftermath, result
from game.app.table.flow import Flow
from game.app.table.layout import dock, explanation, layout, note, skip, stage_and_talk
from game.app.table.log import recap
from game.app.table.remarks import Remark, Remarks, bubble, spoken
from game.app.table.screen import AtSavedGame
from game.app.table.turning import TurningPoint
from game.core.language import tr
from game.core.protocol import CHANCE, State
from game.core.record import OUT_OF_MOVES
from game.core.words import sentences
from game.ui.actions import Action, Dismiss, Move, MoveFrom, Select, Throw
from game.ui.markup import Child, Html, h
from game.ui.view import Beat, Frame, Tip
from game.ui.widgets import button, emblem, icon, segments, tool


class Table(AtSavedGame):
    is_patient = False
    follow_wait = 6.0  # longer than any pause, so that only one tab moves the bots

    def open(self) -> None:
        super().open()
        self._greeting = ""  # stands until the first move
        self._turning = self.shell.recall("turning point", lambda: TurningPoint(self.shell))
        self._ritual: Ritual | None = None
        self._lay()

    def enter(self) -> None:
        """Nothing of it runs while it is out of sight."""
        self.flow.pause()
        if not self.hint.move:
            self.hint.withdraw()
        if not self.shell.sheet:
            self.flow.resume()

    def leave(self) -> None:
        self.flow.pause()
        super().leave()

    def followed(self) -> None:
        self.flow.pause()
        self._lay()
        if not self.shell.sheet:
            self.flow.resume(self.follow_wait)

    def sync(self) -> None:
        super().sync()
        if self.flow.is_halted or self.shell.sheet:
            self._ritual = self._ritual or ritual_of(self.shell, self.sitting)
        if self._ritual and (news := self._ritual.follow()):
            self.sitting.greeting = sentences(self.sitting.greeting or self._greeting, news)
        if self.sitting.greeting:
            if self.shell.notice in ("", self._greeting):
                self.shell.notice = self.sitting.greeting
            self._greeting, self.sitting.greeting = self.sitting.greeting, ""
        if self.flow.is_stuck:
            self.shell.notice = OUT_OF_MOVES
        self._turning.follow(self.sitting)

    def state(self) -> PageState:
        if self.flow.offered:
            return "turn"
        if self.flow.beat or self.flow.counted is not None:
            return "busy"
        if self.sitting.match.state.winners:
            return "over"
        return "busy"

    def frame(self) -> Frame[State]:
        return Frame(
            self.sitting.match,
            len(self.sitting.match.moves),
            self.sitting.seating,
            moves=self.flow.offered,
            beat=self.flow.beat,
            odds=self.shell.settings["odds"] == "on",
            selected=self.selected,
            marked=self.hint.move,
            spots=self._spots,
        )

    def tip(self) -> Tip | None:
        if not self.flow.offered or self.shell.settings["tips"] == "off":
            return None
        seen = self.shell.settings.seen
        return next((tip for tip in self.view.tips(self.frame()) if tip.key not in seen), None)

    def act(self, action: Action) -> None:
        hint, moves = self.hint, self.sitting.match.moves
        match action:
            case do.Replay():
                self.shell.go(at.REPLAY(self.place.subject))
            case do.Watch():
                self._turning.watch(self.place.subject)
            case _ if self.shell.sheet:
                super().act(action)
            case Move(move):
                self._play(move)
            case MoveFrom(spot, move):
                self._spots[len(moves)] = spot
                self._play(move)
            case do.Undo():
                self._undo()
            case do.Hint() if self.flow.offered:
                self.selected = None
                hint.ask(len(moves))
            case do.EveryOption():
                hint.is_listing = bool(hint.choices) and not hint.is_listing
            case do.Compare(move):
                self.selected = None
                hint.compare(move)
            case do.Skip():
                self.flow.hurry()
            case Nudge() | Select() | Throw():
                super().act(action)
                self.flow.nudge()
            case Dismiss() | Escape() if hint.sentence and not self.selected:
                hint.withdraw()
            case Dismiss() | Escape() if not self.selected:
                self._retire_tip()
            case do.Rematch():
                self._rematch(None)
            case do.StepUp(level):
                self._rematch(level)
            case do.Face(rival):
                self.shell.begin(facing(self.sitting.match.record, rival), self.sitting.save.source)
            case _:
                super().act(action)

    def markup(self) -> Html:
        frame, flow = self.frame(), self.flow
        if frame.state.winners and not frame.live:
            ended = self.ending(frame, self._turning.card(frame))
            tools: Child = skip(tr("Skip ahead"), flow.counted is not None)
            return layout(frame, "over", tools, self.full_size, ended)
        is_out = all(self.view.is_out(frame.unspoilt().state, seat) for seat in frame.match.people)
        no_undo = self.sitting.undo_point() is None
        tools = (
            tool(do.Undo(), "undo", tr("Undo"), "U", aria_disabled=no_undo and "true"),
            self.helper(frame),
            skip(tr("Skip to the end") if is_out else tr("Skip ahead"), self.state() == "busy"),
        )
        if self.hint.is_listing:
            lead = self.hint.listing(frame)
        else:
            remark = self._remark(frame)
            lead = recap(frame, remark and bubble(frame, remark))
        meanwhile = self._watching(frame) if is_out else None if no_undo else _last_call(flow.beat)
        talk = lead, self._note(frame), self.dock(frame, meanwhile)
        person = _person_to_move(frame)
        parts = stage_and_talk(frame, talk), None if person is None else _handover(frame, person)
        return layout(frame, "playing", tools, self.full_size, parts, data_colour=person)

    def goal(self) -> str:
        return self._ritual.goal() if self._ritual else ""

    def helper(self, frame: Frame[State]) -> Html:
        return tool(do.Hint(), "hint", tr("Hint"), "H", aria_disabled=not frame.moves and "true")

    def dock(self, frame: Frame[State], meanwhile: Child) -> Html:
        return dock(frame, meanwhile)

    def ending(self, frame: Frame[State], turning: Html) -> Html:
        cards = self._ritual.card() if self._ritual else None, turning
        story, buttons = aftermath(self.shell, self.sitting, cards)
        return result(frame, self.flow.counted, self.flow.has_just_ended, story, buttons)

    def _lay(self) -> None:
        self.flow = Flow(self.sitting, self.shell, self._show, is_patient=self.is_patient)
        self._spots: dict[int, int] = {}
        self._told = len(self.sitting.match.steps)  # those whose events have been announced
        self._remarks = Remarks(self.sitting.match)
        self._said: Remark | None = None  # the last one that was

    def _remark(self, frame: Frame[State]) -> Remark | None:
        return self._remarks.standing(frame) if self.shell.settings["remarks"] == "on" else None

    def _play(self, move: str) -> None:
        if move in self.flow.offered:
            if self.shell.notice == self._greeting:
                self.shell.notice = ""
            self._greeting = ""
            self._retire_tip()
            self._clear()
            self.flow.play(move)

    def _undo(self) -> None:
        if (point := self.sitting.undo_point()) is not None:
            self.flow.rewind(point)
            self._clear()
            self._told = point + 1
            self.host.announce(tr("Move undone."))
            self.flow.resume()

    def _rematch(self, level: str | None) -> None:
        setup = self.sitting.match.record._replace(moves=(), deal="")
        if level:
            setup = against(setup, level)
            self.shell.editions.make_usual(setup)
        self.shell.begin(setup, self.sitting.save.source)

    def _clear(self) -> None:
        self.selected = None
        self.hint.withdraw()

    def _retire_tip(self) -> None:
        if tip := self.tip():
            self.shell.settings.see(tip.key)

    def _show(self) -> None:
        """Paints, then announces each new event once it can be seen, and what is asked."""
        self.shell.changed()
        match, names, tip = self.sitting.match, self.sitting.seating.names, self.tip()
        seen = max(self._told, self.frame().unspoilt().index + 1)
        events = [event for step in match.steps[self._told : seen] for event in step.events]
        self._told, lines = seen, [match.game.narrate(one, names) for one in events]
        if (remark := self._remark(self.frame())) and remark != self._said:
            self._said = remark
            lines.append(spoken(self.frame(), remark))
        if self.flow.offered:
            lines += self.view.prompt(self.frame()), tip.text if tip else ""
        if text := sentences(*lines):
            self.host.announce(text)
        self._sound()

    def _sound(self) -> None:
        shell, flow, here = self.shell, self.flow, self.sitting.here
        if flow.has_just_ended:
            has_won = any(seat in here for seat in self.sitting.match.state.winners)
            sound.play(shell, "loss" if here and not has_won else "fanfare", is_personal=has_won)
        elif flow.counted:
            sound.play(shell, "gain")
        elif flow.beat:
            sound.play(shell, flow.beat.sound, is_personal=flow.beat.is_essential)

    def _note(self, frame: Frame[State]) -> Html | None:
        if explained := explanation(frame):
            return explained
        if self.hint.sentence:
            is_best = self.hint.choices and self.hint.choices.best == frame.marked
            play = frame.control(frame.marked, tr("Play it"), id="play-hint") if is_best else None
            return self.hint.note(play)
        return note("tip", tip.text) if (tip := self.tip()) else None

    def _watching(self, frame: Frame[State]) -> Child:
        """The controls while only bots are left."""
        paces = {Set("pace", value): label for value, label in SPEEDS.items()}
        speed = segments(tr("Speed"), paces, Set("pace", self.shell.settings["pace"]))
        end = button(
            do.Skip(), icon("skip"), tr("Skip to the end"), id="skip-to-end", kind="primary"
        )
        is_out = h("p", tr("You are out. Watch the others, or skip.")) if frame.here else None
        return is_out, h("div.row.wrap", speed, end)


def _last_call(beat: Beat | None) -> Html | None:
    """Undo, with the time that is left for it running down."""
    if not (beat and beat.offers_undo):
        return None
    undo = button(do.Undo(), icon("undo"), tr("Choose again"), id="take-back")
    onward = button(Nudge(), tr("Go on"), icon("next"))
    return h("div.row.last-call", undo, onward, style=f"--seconds:{beat.seconds}s")


def _person_to_move(frame: Frame[State]) -> int | None:
    """Where several people share the device. Chance's moves count as the last player's."""
    if len(frame.here) < 2:
        return None
    if frame.beat and frame.beat.thrower is not None:
        return frame.beat.thrower
    for index in range(frame.before().index if frame.live else frame.index, -1, -1):
        actor = frame.match.steps[index].state.to_act
        if actor != CHANCE:
            return actor if frame.is_here(actor) else None
    return None


def _handover(frame: Frame[State], person: int) -> Html:
    """Its id is new for each person, which starts its animation."""
    # Translators: the device is passed to the next player.
    words = h("bdi", tr("Over to {name}", name=frame.names[person]))
    return h("div.handover", emblem(person), words, id=f"handover-{person}", aria_hidden="true")
