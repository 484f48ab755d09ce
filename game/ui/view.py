"""What a game's `view` package offers the app, and what it is handed to draw."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, Literal, NamedTuple, Protocol

from game.core.events import Event
from game.core.language import tr, trc, trn
from game.core.match import Match
from game.core.protocol import Options, S, State
from game.core.record import Record
from game.core.value import Value
from game.core.words import Names, sentences
from game.ui.actions import Topic
from game.ui.cast import Voices
from game.ui.markup import Child, Html, h

LOOK_BACK = 120  # steps; bounded, so that a frame costs the same however long the game

Sound = Literal[
    "",  # none
    "dice",
    "card",
    "steps",
    "potion",
    "clash",  # weapons meet
    "hit",  # a blow lands
    "drop",  # a weapon falls
    "fall",  # a knock-out
    "gain",
    "loss",
    "magic",  # the Mask, or a connection
    "pair",  # of cards
    "fanfare",  # a win
]


class Beat(Value):
    """One moment in the acting out of a move."""

    name: str  # in the view's own words
    seconds: float  # at normal pace
    sound: Sound = ""
    hides: bool = False  # the move's outcome must not show yet, as while dice tumble
    is_essential: bool = False  # Skip ahead, a sheet or a reload never keeps it from being seen
    offers_undo: bool = False  # it is a person's time to think again, before that is too late
    thrower: int | None = None  # the person whose tap it waits for


class Seating(NamedTuple):
    """A match's players, as seen from one device."""

    names: Names
    here: Sequence[int]  # the seats of the people at it


class Frame(Generic[S]):
    """One position of a match, as it is to be shown."""

    def __init__(
        self,
        match: Match[S],
        index: int,
        seating: Seating | None = None,
        *,
        moves: Sequence[str] = (),
        beat: Beat | None = None,
        odds: bool = False,
        is_question: bool = False,
        selected: Topic | None = None,
        marked: str = "",
        spots: Mapping[int, int] | None = None,
    ) -> None:
        self.match, self.index = match, index
        self.seating = seating or Seating(match.names, match.people)
        self.names, self.here = self.seating
        self.state = match.steps[index].state
        self.events = match.steps[index].events
        self.moves = moves  # what a person may play now; none while the table is busy
        self.beat = beat  # while the last move is being acted out
        self.live = beat is not None
        self.odds = odds
        self.is_question = is_question  # then no bar, glow or warning may lean toward an answer
        self.selected = selected
        self.marked = marked  # a move that the coach recommends
        self.spots = spots or {}  # where each `MoveFrom` was tapped, by the index of its move

    def is_here(self, actor: int | None) -> bool:
        """Whether a person at this device has that seat."""
        return actor in self.here

    @property
    def is_last(self) -> bool:
        return self.index == len(self.match.moves)

    @property
    def record(self) -> Record[S]:
        """The game up to here."""
        return self.match.record._replace(moves=self.match.moves[: self.index])

    def story(self) -> str:
        """What the last move brought about."""
        return sentences(*(self.match.game.narrate(event, self.names) for event in self.events))

    def history(self) -> Iterator[Event]:
        """Recent events, the newest first."""
        for index in range(self.index, max(self.index - LOOK_BACK, -1), -1):
            yield from reversed(self.match.steps[index].events)

    def unspoilt(self) -> "Frame[S]":
        """During a beat that hides the outcome, the position before, which gives nothing away."""
        return self.before() if self.beat and self.beat.hides else self

    def before(self) -> "Frame[S]":
        index = max(self.index - 1, 0)
        return Frame(self.match, index, self.seating, odds=self.odds, selected=self.selected)

    def control(self, move: str, /, *label: Child, **attributes: object) -> Html:
        """A button that plays one of `moves` with one tap, or with its `aria_keyshortcuts`."""
        attributes.setdefault("id", f"move-{move}")
        marked = move == self.marked
        return h("button", label, type="button", data_move=move, data_marked=marked, **attributes)

    def why_not(self, move: str) -> str:
        return self.match.game.why_not(self.state, move, self.names)


class Tip(Value):
    key: str  # by which the settings remember that it was shown
    text: str


class Kind(Value):
    """One part of the final score."""

    name: str
    figure: Html
    points: Sequence[float]  # of each seat


class OptionField(Value):
    """How the set-up asks for an option."""

    text: str
    answers: Mapping[str, str]  # a label for each value; a number to type has none

    def setting(self, value: int | str) -> str:
        answer = self.answers.get(str(value)) or value or trc("no limit", "None")
        return tr("{label}: {value}", label=self.text, value=answer)


class Preset(Value):
    name: str
    minutes: int
    note: str
    options: Options  # none for the rule sheet's own game

    @property
    def length(self) -> str:
        return trn("about {count} minute", "about {count} minutes", self.minutes)

    @property
    def line(self) -> str:
        # Translators: "about 5 minutes", and then a few words on that set of rules.
        return tr("{length}, {note}", length=self.length, note=self.note)


class Box(Value):
    """What the start screen shows of a game."""

    blurb: str
    cover: Callable[[], Html]
    presets: Sequence[Preset]  # the first is suggested for a first game
    options: Mapping[str, OptionField]


class View(NamedTuple, Generic[S]):
    # These read only the edition and the options from their state.
    box: Callable[[S], Box]
    art: Callable[[S], Html]  # the symbols that its markup refers to
    summary: Callable[[S], Html]  # the rules on one screen

    progress: Callable[[S], str]  # such as "Round 3 of 12"
    stage: Callable[[Frame[S]], Html]
    aside: Callable[[Frame[S]], Html]
    prompt: Callable[[Frame[S]], str]  # who is to act, and what they can do
    controls: Callable[[Frame[S]], Html]
    holdings: Callable[[Frame[S], int], Html]  # all that a seat holds, explained
    tally: Callable[[Frame[S]], Sequence[Kind]]  # of the final score; none if no score decided
    verdict: Callable[[Frame[S], int], str]  # what else there is to say of a seat's result
    glimpse: Callable[[Frame[S]], Child]  # the last move in a small picture, with no controls
    standing: str  # what `Game.standing` measures
    scored: Callable[[float], str]  # such as "24 points"
    is_out: Callable[[S, int], bool]

    explain: Callable[[Frame[S]], str]  # the selected topic, or "" if it needs no words
    tips: Callable[[Frame[S]], Iterable[Tip]]  # those that matter now
    # One turn, cut to what a player must know: lines, each with the seat that it is about.
    recap: Callable[[S, Sequence[Event], Names], Iterable[tuple[int | None, str]]]
    describe: Callable[[S, str, Names], str]  # a move, as an order: "Stop on 9"
    beats: Callable[[Frame[S]], Sequence[Beat]]  # how the frame's last move is acted out
    voices: Voices[S]


class Composer(Protocol):
    """A game's form for setting a position up by hand. It is made of the choices so far."""

    seats: int

    def markup(self) -> Html: ...

    def moves(self) -> Sequence[str]:
        """Of a legal game that leads there. Raises a `Refusal` that says why there is none."""

    def is_like(self, one: State, other: State) -> bool:
        """Whether the answer in one position would be a hint for the other."""
