"""A table as this device keeps it, and all that can be done to it here.

The store holds the truth. Each change begins by reading it and ends by writing it, so that tabs
can share a table.
"""

import os
import time
from collections.abc import Mapping

from game.app.friends.arrival import arrived
from game.app.friends.notes import News, Notes, read_notes
from game.app.keeping.members import facts_of, joined, members_of
from game.app.keeping.saves import GAME, TABLE, Due, progress
from game.app.keeping.store import Store
from game.bots.mind import choose
from game.core.errors import Refusal
from game.core.friends.line import Line, digest
from game.core.friends.shared import MAX_ORDERS, Chair, Shared, read_shared
from game.core.language import tr
from game.core.protocol import CHANCE, Games
from game.core.record import MAX_MOVES, compact, write_record
from game.core.seats import people_of
from game.core.thought import Thought
from game.registry import deputy_of, mind_of

NOT_HERE = tr("That table is not saved in this browser: ask a player for the link from Invite.")
STAND_IN = "normal"  # the bot that takes a person's seat


def id_of(key: str) -> str:
    """The same on every device. It shows in the address, so it must not give the key away."""
    return TABLE + digest(f"save {key}")[:16]


class KeptTable:
    shared: Shared
    notes: Notes

    def __init__(self, store: Store, games: Games, id_: str, new: Shared | None = None) -> None:
        self._store, self._games, self.id = store, games, id_
        self._text: str | None = None  # as last read or written
        self._members: dict[str, str] = {}
        if new:
            self._keep(new, read_notes({}, len(new.line)))
        elif not self.follow():
            raise Refusal(NOT_HERE)

    # How it stands

    @property
    def line(self) -> Line:
        return self.shared.line

    @property
    def here(self) -> list[int]:
        return self.notes.here(self.shared)

    @property
    def is_due(self) -> bool:
        return self.line.state.to_act in self.here

    @property
    def is_waiting(self) -> bool:
        """For a person at another device, with nothing left to do here."""
        is_person = self.line.state.to_act in people_of(self.shared.seats)
        return is_person and not self.is_due and self.notes.settled == len(self.line)

    @property
    def is_at_rest(self) -> bool:
        """Whether `play_on` has nothing to do."""
        is_ended = bool(self.line.state.winners) or len(self.line) == MAX_MOVES
        return self.is_due or self.is_waiting or (is_ended and self.notes.settled == len(self.line))

    @property
    def sent(self) -> Shared:
        """What the others may be given."""
        return self.shared._replace(line=self.line.until(self.notes.settled))

    def follow(self) -> bool:
        """Takes in what another tab has stored. Tells whether the table is still saved."""
        text = self._store.open(GAME + self.id).text
        if text is not None and text != self._text:
            facts = facts_of(text)
            self.shared = read_shared(facts, self._games, self.shared if self._text else None)
            self.notes = read_notes(facts, len(self.line))
            self._text, self._members = text, members_of(text)
        return text is not None

    def receive(self, fields: Mapping[str, object]) -> str:
        """Another device's record. If it is refused, nothing changes."""
        self.follow()
        theirs = read_shared(fields, self._games, self.shared)
        shared, notes, copy, verdict = arrived(theirs, self.shared, self.notes)
        if copy:  # as an ordinary game
            members = members_of(write_record(copy.record)) | progress(copy.line.state)
            self._store.add(GAME, joined(members | {"crossed": "true"}))
        if (shared, notes) != (self.shared, self.notes):
            self._keep(shared, notes)
        return verdict

    def note(self, **changes: object) -> None:
        self.follow()
        if (notes := self.notes._replace(**changes)) != self.notes:  # type: ignore[arg-type]
            self._keep(self.shared, notes)

    # Moves

    def play(self, before: Line, move: str) -> bool:
        """Tells whether it was played, which it is not if the table has moved since `before`."""
        self.follow()
        if is_unmoved := self.line.seal == before.seal:
            self._keep(self.shared._replace(line=self.line.then(move)), self.notes)
        return is_unmoved

    def undo(self, length: int) -> None:
        self.follow()
        if self.notes.settled <= length:
            self._keep(self.shared._replace(line=self.line.until(length)), self.notes)

    def play_on(self) -> Thought[None]:
        """Makes each move that needs no person. Hands over, if one elsewhere is then due."""
        while True:
            before = self.shared
            if not (move := (yield from self._next_move())):
                break
            if before.chairs == self.shared.chairs:  # or the bot has lost its seat while it thought
                self.play(before.line, move)
            yield None
        # Those who are out, or only watch, are never handed over to. Live, they see each round.
        is_new_round = self.line.state.round > self.sent.line.state.round
        if not self.is_due or (self.shared.is_live and is_new_round):
            self.settle()

    def settle(self) -> None:
        """From now on the moves so far are sent, and cannot be undone."""
        self.follow()
        if self.notes.settled < len(self.line):
            shared = self.shared
            for seat in self.here:  # of two who took one seat, it stays with whoever has played on
                shared = shared.with_chair(seat, shared.chairs[seat])
            self._keep(shared, self.notes._replace(settled=len(self.line), owes=True))

    def _next_move(self) -> Thought[str | None]:
        line, state = self.line, self.line.state
        game, actor = line.match.game, state.to_act
        if actor is None or self.is_due or self.is_waiting or len(line) == MAX_MOVES:
            return None  # a person who has been asked may be deciding, whatever their orders
        if actor == CHANCE:
            return line.luck()
        chair = self.shared.chairs[actor]
        if chair.seat.bot:
            return (yield from choose(game, mind_of(game), state, chair.seat.bot, line.whims()))
        first, *others = game.choices(state)
        if others or first == "roll":  # everybody throws their own dice
            return deputy_of(game).move(state, chair.orders)
        return first

    # Seats

    def take(self, seat: int, name: str = "") -> None:
        """A free seat, or the person's own: from another of their devices, or back from a bot."""
        chair = self._chair(seat)
        if chair.is_free or chair.seat.bot:
            person = chair.seat._replace(name=name or chair.seat.name, bot=None)
            self._change(seat, chair._replace(seat=person, holder=chair.holder or _new_tag()))
        holders = dict.fromkeys((*self.notes.holders, self._chair(seat).holder))
        self.note(holders=tuple(holders), news=())

    def release(self, seat: int) -> None:
        """It stays its player's, at their other devices."""
        self.settle()
        tag = self._chair(seat).holder
        self.note(holders=tuple(one for one in self.notes.holders if one != tag))

    def give_to_bot(self, seat: int) -> None:
        """It keeps a holder, which shows that a person may take it back."""
        chair = self._chair(seat)
        bot = chair.seat._replace(bot=STAND_IN)
        self._change(seat, chair._replace(seat=bot, holder=chair.holder or _new_tag()))

    def rename(self, seat: int, name: str) -> None:
        chair = self._chair(seat)
        self._change(seat, chair._replace(seat=chair.seat._replace(name=name)))

    def order(self, seat: int, name: str, value: str) -> None:
        chair = self._chair(seat)
        orders = list({**chair.orders, name: value}.items())[-MAX_ORDERS:]
        self._change(seat, chair._replace(orders=dict(sorted(orders))))

    def _chair(self, seat: int) -> Chair:
        self.follow()
        return self.shared.chairs[seat]

    def _change(self, seat: int, chair: Chair) -> None:
        self._keep(self.shared.with_chair(seat, chair), self.notes._replace(owes=True))

    def _due(self) -> Due:
        notes, is_over = self.notes, self.line.state.winners
        if self.is_due:
            return "turn"
        if is_over and notes.seen < len(self.line):
            return "end"
        return "rematch" if News.REMATCH in notes.news else "send" if notes.owes else ""

    def _keep(self, shared: Shared, notes: Notes) -> None:
        if self._text is None or shared != self.shared:
            fields = {key: compact(value) for key, value in shared.fields().items()}
            self._members |= fields | progress(shared.line.state)
        self.shared, self.notes = shared, notes._replace(seen=min(notes.seen, len(shared.line)))
        # A list of saves reads these. A game counts as over once nothing is due.
        due, is_over = self._due(), bool(shared.line.state.winners)
        listed = {"here": [seat + 1 for seat in self.here], "due": due, "over": is_over and not due}
        self._members |= {key: compact(one) for key, one in (self.notes._asdict() | listed).items()}
        item = self._store.open(GAME + self.id)
        self._text = item.text = joined(self._members)
        self._store.sync(item)


def _new_tag() -> str:
    """It counts down, so that of two who sit down in one seat, the first has the higher."""
    return f"{-int(time.time()) % 2**32:08x}{os.urandom(2).hex()}"
