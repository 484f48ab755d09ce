"""What a game's `view` package offers the app, and what it is handed to draw."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple

from game.core.events import Rolled
from game.core.match import Match
from game.core.protocol import Event, Game, Options, S
from game.core.words import Names
from game.ui.markup import Child, Html, h

LOOK_BACK = 120  # steps; bounded, so that a frame costs the same however long the game


class Frame(Generic[S]):
    """One position of a match, as it is to be shown."""

    def __init__(
        self,
        match: Match,
        index: int,
        *,
        moves: Sequence[str] = (),
        live: bool = False,
        odds: bool = False,
        selected: str = "",
        marked: str = "",
    ) -> None:
        self.match, self.index, self.names = match, index, match.names
        self.state: S = match.steps[index].state
        self.events = match.steps[index].events
        self.moves = moves  # what a person may play now; none while the table is busy
        self.live = live  # the last move is being acted out
        self.odds = odds
        self.selected = selected  # a topic that was tapped, in the view's own words
        self.marked = marked  # a move that the coach recommends

    def history(self) -> Iterator[Event]:
        """Recent events, the newest first."""
        for index in range(self.index, max(self.index - LOOK_BACK, -1), -1):
            yield from reversed(self.match.steps[index].events)

    def unspoilt(self) -> "Frame[S]":
        """While dice tumble, the position before them, so that nothing gives them away."""
        if self.live and any(type(event) is Rolled for event in self.events):
            return Frame(self.match, self.index - 1, selected=self.selected)
        return self

    def control(self, move: str, /, *label: Child, **attributes: object) -> Html:
        """A button that plays one of `moves` with one tap."""
        attributes.setdefault("id", f"move-{move}")
        marked = move == self.marked
        return h("button", label, type="button", data_move=move, data_marked=marked, **attributes)

    def why_not(self, move: str) -> str:
        return self.match.game.why_not(self.state, move, self.names)


class Preset(NamedTuple):
    name: str
    note: str
    options: Options


class Box(NamedTuple):
    """What the start screen shows of a game."""

    blurb: str
    cover: Callable[[], Html]
    presets: Sequence[Preset]  # the first is suggested for a first game
    # Each option's question, and a label for each value; a number to type has no labels.
    options: Mapping[str, tuple[str, Mapping[str, str]]]


class View(NamedTuple, Generic[S]):
    box: Box
    art: Callable[[], Html]  # symbols, added to the page once
    summary: Callable[[], Html]  # the rules on one screen

    progress: Callable[[S], str]  # such as "Round 3 of 12"
    stage: Callable[[Frame[S]], Html]
    aside: Callable[[Frame[S]], Html]
    prompt: Callable[[Frame[S]], str]  # who is to act, and what they can do
    controls: Callable[[Frame[S]], Html]
    holdings: Callable[[Frame[S], int], Html]  # all that a seat holds, explained
    verdict: Callable[[Frame[S], int], str]  # how a seat's result came about
    standing: str  # what `Game.standing` measures
    is_out: Callable[[S, int], bool]

    explain: Callable[[Frame[S]], str]  # the selected topic, or "" if it needs no words
    tips: Callable[[Frame[S]], Iterable[tuple[str, str]]]  # those that matter now, each with a key
    # One turn, cut to what a player must know: lines, each with the seat that it is about.
    recap: Callable[[Sequence[Event], Names], Iterable[tuple[int | None, str]]]
    describe: Callable[[S, str, Names], str]  # a move, as an order: "Stop on 9"
    cue: Callable[[Event], tuple[float, str]]  # seconds to dwell on an event, and its sound


def view_of(game: Game[Any]) -> View[Any]:
    view: View[Any] = import_module(f"game.{game.id}.view").VIEW
    return view
