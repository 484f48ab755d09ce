"""What a device makes of a record from another. All decide alike, and none needs a clock."""

from collections.abc import Iterator
from typing import NamedTuple

from game.app.friends.notes import News, Notes
from game.core.friends.line import Line
from game.core.friends.shared import Chair, Shared
from game.core.language import tr
from game.core.record import shared_length

NOTHING_NEW = tr("That link holds nothing new.")
OLDER = tr("That link is older than the game on this device, whose newer moves stay.")
PASSED_OVER = tr(
    "That link holds moves that crossed with others, and that the table has passed over."
)
REMATCH = "rematch"  # among a seat's orders: its player has gone on to the next table


class Arrival(NamedTuple):
    shared: Shared
    notes: Notes
    copy: Shared | None  # a line of play that has given way, and is not kept yet
    verdict: str  # for whoever opened a link that brought no moves


def arrived(theirs: Shared, ours: Shared, notes: Notes) -> Arrival:
    """Each seat is as its higher version has it, and the line of play is the one with more merit.

    Moves that have not been sent have none: they give way to any that have.
    """
    pairs = zip(ours.chairs, theirs.chairs, strict=True)
    merged = ours._replace(chairs=tuple(max(pair, key=Chair.rank) for pair in pairs))
    news = list(_of_seats(ours, merged, notes))

    common = shared_length(ours.line.moves, theirs.line.moves)
    is_crossed = common < min(len(ours.line), len(theirs.line))
    is_behind = _merit(theirs.line) < _merit(ours.line.until(notes.settled))
    settled = notes.settled if is_behind else len(theirs.line)
    if not is_behind and common < len(theirs.line):
        merged = merged._replace(line=theirs.line)
        movers = {step.state.to_act for step in theirs.line.match.steps[common:-1]}
        if any(theirs.seats[seat].bot and seat in movers for seat in notes.here(merged)):
            news.append(News.BOT_MEANWHILE)
    elif any(merged.chairs[seat].holder not in notes.holders for seat in notes.here(ours)):
        merged = merged._replace(line=ours.line.until(settled))  # the rest was not ours to play

    lost = theirs if is_behind else ours
    copy = lost if is_crossed and _mark(lost.line) not in notes.aside else None
    if copy or (is_crossed and not is_behind):
        crossing = News.THEIRS_GAVE_WAY if is_behind else News.OURS_GAVE_WAY
        news.append(crossing.of(ours.line.match.steps[common].state.round))

    is_known_there = not is_behind and merged.chairs == theirs.chairs
    notes = notes._replace(
        settled=settled,
        seen=min(notes.seen, common) if is_crossed and not is_behind else notes.seen,
        owes=copy is theirs or News.BOT_MEANWHILE in news or (notes.owes and not is_known_there),
        news=tuple(dict.fromkeys((*notes.news, *news))),
        aside=(*notes.aside, _mark(copy.line)) if copy else notes.aside,
    )
    if is_behind:
        verdict = "" if copy else PASSED_OVER if is_crossed else OLDER
    else:
        verdict = NOTHING_NEW if merged == ours else ""
    return Arrival(merged, notes, copy, verdict)


def _merit(line: Line) -> tuple[bool, int, list[str]]:
    """It rises with every move, and a game that has ended is not opened again."""
    return bool(line.state.winners), len(line), line.moves


def _mark(line: Line) -> str:
    return line.seal[:8]


def _of_seats(before: Shared, after: Shared, notes: Notes) -> Iterator[str]:
    for seat, (old, new) in enumerate(zip(before.chairs, after.chairs, strict=True), 1):
        was_ours = old.holder in notes.holders
        if new.seat.bot and not old.seat.bot:
            yield News.OURS_TO_BOT if was_ours else News.TO_BOT.of(seat)
        elif new.holder != old.holder and not new.seat.bot:
            yield (News.OUSTED if was_ours else News.JOINED).of(seat)
        elif old.seat.bot and not new.seat.bot:
            yield News.FROM_BOT.of(seat)
    if notes.held(after) and _has_rematch(after) and not _has_rematch(before):
        yield News.REMATCH


def _has_rematch(shared: Shared) -> bool:
    return any(REMATCH in chair.orders for chair in shared.chairs)
