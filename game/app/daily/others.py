"""The other games of one deal: the strongest rival's, which is par, and those that friends sent."""

from collections.abc import Mapping
from typing import NamedTuple

from game.app.keeping.challenges import challenges, deal_key
from game.app.keeping.journal import CHALLENGE
from game.app.ladder import LADDER
from game.app.shell.screen import Shell
from game.app.task import Task, Work
from game.bots.mind import choose
from game.core.deal import dealt, dealt_whims
from game.core.errors import Refusal
from game.core.language import tr
from game.core.link import RECORD_VERSION, mark_of, marked, pack, unpack
from game.core.match import Match
from game.core.protocol import CHANCE, State, replaced
from game.core.record import MAX_NAME, Record
from game.core.seats import BEASTS
from game.core.thought import Thought
from game.core.words import isolated
from game.registry import mind_of

PAR, PAR_SETTER = "par", LADDER[-1]
PRACTICE = "*"  # after the moves, whose marks all come later in the alphabet
# Translators: stands for the name of a sender who gave none.
NAMELESS = tr("Your friend")
DAMAGED = tr(
    "Your friend’s game in that link is cut short or does not fit this deal, so it is left out: "
    "ask for the link again."
)


class Other(NamedTuple):
    match: Match[State]  # finished, with its player in the person's seat
    name: str  # of that player, for a sentence
    has_our_bots: bool = True  # they have made the moves that they would make here
    is_practice: bool = False  # by its sender's own word


class Others:
    """They are played out behind any screen."""

    def __init__(self, shell: Shell, setup: Record[State]) -> None:
        self._shell, self._task = shell, Task(shell.host)
        self._setup, self._key = setup._replace(moves=()), deal_key(setup)
        self.games: dict[str, Other] = {}  # by PAR, or a challenge's id
        self.is_working = self.has_dropped = False

    @classmethod
    def of(cls, shell: Shell, match: Match[State]) -> "Others":
        return shell.recall(f"deal {deal_key(match.record)}", lambda: cls(shell, match.record))

    @property
    def sent(self) -> Mapping[str, str]:
        return challenges(self._shell.store, self._key)

    def catch_up(self) -> None:
        if not self.is_working and {PAR, *self.sent} - self.games.keys():
            self.is_working = True
            self._task.start(self._work())

    def _work(self) -> Work:
        yield 0
        if PAR not in self.games:
            self.games[PAR] = yield from par(self._setup)
        for id_, sent in self.sent.items():
            try:
                self.games[id_] = self.games.get(id_) or (yield from replayed(self._setup, sent))
            except Refusal:
                self._shell.store.remove([CHALLENGE + id_])
                self.has_dropped = True
        self.is_working = False
        self._shell.changed()


def par(setup: Record[State]) -> Thought[Other]:
    match = _begun(setup, BEASTS[PAR_SETTER])
    while (actor := match.state.to_act) is not None:
        match.play((yield from _bot_move(match, match.seats[actor].bot or PAR_SETTER)))
        _roll(match)
    return Other(match, BEASTS[PAR_SETTER])


def packed(match: Match[State], name: str = "", *, is_practice: bool = False) -> str:
    """A finished deal, for a challenge."""
    marks = (
        mark_of(move, match.game.legal_moves(state))
        for (state, _), move in zip(match.steps, match.moves, strict=False)
        if state.to_act != CHANCE
    )
    text = f"{''.join(marks)}{PRACTICE * is_practice} {name}"
    return pack(text).removeprefix(RECORD_VERSION)


def replayed(setup: Record[State], sent: str) -> Thought[Other]:
    """The luck is the deal's own, so a link cannot claim any other."""
    marks, _, name = unpack(RECORD_VERSION + sent).decode(errors="replace").partition(" ")
    name = name[:MAX_NAME].strip()
    match, has_our_bots = _begun(setup, name or NAMELESS), True
    for mark in marks.removesuffix(PRACTICE):
        move, actor = marked(match, mark), match.state.to_act or 0
        if has_our_bots and (bot := match.seats[actor].bot):
            has_our_bots = move == (yield from _bot_move(match, bot))
        match.play(move)
        _roll(match)
        yield
    if not match.state.winners:
        raise Refusal(DAMAGED)
    return Other(match, isolated(name) or NAMELESS, has_our_bots, marks.endswith(PRACTICE))


def _begun(setup: Record[State], name: str) -> Match[State]:
    seat = Match(setup).people[0]
    seats = replaced(setup.seats, seat, setup.seats[seat]._replace(name=name))
    match = Match(setup._replace(seats=seats))
    _roll(match)
    return match


def _roll(match: Match[State]) -> None:
    while match.state.to_act == CHANCE:
        match.play(dealt(match, match.deal))


def _bot_move(match: Match[State], bot: str) -> Thought[str]:
    yield
    game = match.game
    return (yield from choose(game, mind_of(game), match.state, bot, dealt_whims(match)))
