"""The guided game: the usual table, with a sentence for each step in place of tips and hints."""

from game.app.guide.sitting import GuidedSitting
from game.app.ladder import facing
from game.app.presets import against, first_setup
from game.app.shell import places as at
from game.app.shell.actions import Open
from game.app.table.actions import Hint
from game.app.table.ending import result
from game.app.table.layout import dock, explanation, layout, stage_and_talk
from game.app.table.playing import Table
from game.core.language import tr
from game.core.protocol import State
from game.core.seats import BEASTS
from game.registry import script_of
from game.ui.actions import Action, Why
from game.ui.markup import Child, Html, h, kinds
from game.ui.view import Frame, Tip
from game.ui.widgets import button, scrolling, two_lines


class PlayForReal(Action):
    """Leaves the guide, at its end or before, for the same rules against the next rival."""


class Guide(Table):
    sitting: GuidedSitting
    is_patient = True

    def take_seat(self) -> GuidedSitting:
        game = self.shell.games[self.place.subject]
        self._setup = against(first_setup(game, self.shell.settings.own_name), "easy")
        self._script, self._rival = script_of(game), self.shell.journal.next_rival(game.id)
        sitting = GuidedSitting(self.shell, self._setup, self._script)
        sitting.catch_up(self.choices.get("moves", "").split())
        return sitting

    def enter(self) -> None:
        self.shell.settings.see(self.place)
        super().enter()

    def sync(self) -> None:
        """Its entry in the history holds its moves, so a reload or Forward carries on."""
        self.choices["moves"] = " ".join(self.sitting.match.moves)

    def frame(self) -> Frame[State]:
        frame = super().frame()
        frame.marked = frame.moves[0] if frame.moves else ""
        frame.odds = False  # they would be untrue of fixed luck
        return frame

    def tip(self) -> Tip | None:
        """As its move is played, the table notes its key, and never shows that tip again."""
        step = self.sitting.step(len(self.sitting.match.moves))
        return Tip(step.covers or self.place, step.sentence) if self.flow.offered else None

    def act(self, action: Action) -> None:
        match action:
            case PlayForReal():
                self.shell.begin(facing(self._setup, self._rival))
            case Open(at.MENU):  # all else in it is about a saved game
                self.shell.go(at.SETTINGS)
            case Hint():
                pass
            case _:
                super().act(action)
        if not isinstance(self.selected, Why) and explanation(self.frame()):
            self.selected = None  # a stray tap must not take the step's sentence away

    def markup(self) -> Html:
        frame, flow = self.frame(), self.flow
        if frame.state.winners and not frame.live:
            # Translators: a button’s second line, under "Play for real".
            opponent = tr("against {rival}", rival=BEASTS[self._rival])
            onward = two_lines(tr("Play for real"), opponent)
            buttons = button(PlayForReal(), onward, kind="primary", id="play-for-real")
            moral = h("p", self._script.moral)
            learnt = scrolling(
                "div.scroll.learnt", tr("What you have learnt"), self._ideas(""), moral
            )
            ending = result(frame, flow.counted, flow.has_just_ended, learnt, buttons)
            return layout(frame, "over", None, None, ending)
        skip = button(PlayForReal(), tr("Skip guide"), id="leave-guide")
        talk = explanation(frame) or self._lesson(frame), dock(frame)
        return layout(frame, "playing", skip, None, stage_and_talk(frame, talk), data_guided=True)

    def _lesson(self, frame: Frame[State]) -> Html:
        step = self.sitting.step(frame.index if frame.moves else max(frame.index - 1, 0))
        sentence = h("p", step.sentence, id=f"step-{frame.index}") if frame.moves else None
        return h("div.note.lesson", self._ideas(step.idea), sentence, id="lesson")

    def _ideas(self, present: str) -> Child:
        """With none that is present, all are done."""
        names = list(self._script.ideas)
        done = names[: names.index(present)] if present else names
        items = (
            h(
                "li",
                h("span", picture),
                h("small", name),
                kind=kinds(done=name in done),
                aria_current=name == present and "step",
            )
            for name, picture in self._script.ideas.items()
        )
        return h("ol.ideas", items, aria_label=tr("The steps of the guide"))
