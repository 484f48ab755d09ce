"""The pieces, and the weapons that they pick up on their way."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.greed.events import Connected, Eliminated, Moved, PickedUp, picked_up
from game.greed.state import State
from game.greed.view.art import token
from game.greed.view.beats import STEP_SECONDS, happened, is_to_come
from game.greed.view.duel import Fight
from game.greed.view.places import Places, at
from game.greed.view.targets import targets
from game.greed.weapons import MASK, in_order
from game.ui.markup import Html, h, kinds
from game.ui.view import Frame
from game.ui.widgets import emblem, icon

LEAP_SHARE = 0.6  # of a step-in's beat


def pieces(frame: Frame[State], places: Places, fight: Fight | None) -> Iterator[Html]:
    state, board = frame.unspoilt().state, places.board
    mover, way, seconds = _journey(frame, fight)
    steps = ",".join(["{}00% {}00%".format(*board.position[step]) for step in way])
    bond, fall = happened(frame, Connected), happened(frame, Eliminated)
    rivals = targets(frame)
    for seat, tile in places.tiles.items():
        x, y = board.position[tile]
        has_fallen = fall and fall.seat == seat and not is_to_come(frame, "fall")
        wears_mask = MASK in state.held[seat] and not (
            seat == mover and MASK in picked_up(frame.events)
        )
        sign = "fallen" if has_fallen else rivals[seat].sign if seat in rivals else ""
        yield h(
            "span.piece",
            _pawn(seat, places.offset(places.pieces[seat], tile), wears_mask, sign),
            id=f"piece-{seat}",
            kind=kinds(
                acting=seat == state.seat and not (state.winners or fight),
                moving=seat == mover,
                ringed=sign and not has_fallen,
                bound=bond and seat in (bond.seat, bond.other),
                fallen=has_fallen,
            ),
            style=f"translate:{x}00% {y}00%",
            data_walk=seat == mover and steps,
            data_seconds=seat == mover and f"{seconds:.2f}",
        )
    yield from _finds(frame)


@lru_cache(maxsize=32)
def _pawn(seat: int, style: str, wears_mask: bool, sign: str) -> Html:
    marks = token(MASK) if wears_mask else None, icon(sign) if sign else None
    return h("span.pawn", emblem(seat), marks, style=style)


def _journey(frame: Frame[State], fight: Fight | None) -> tuple[int | None, Sequence[str], float]:
    """Who is on the move in this beat, over which tiles, and for how many seconds."""
    beat, walk = frame.beat, happened(frame, Moved)
    if beat and beat.name == "walk" and walk:
        return walk.seat, (walk.start, *walk.path), STEP_SECONDS * len(walk.path)
    if beat and beat.name == "step-in" and fight:
        seat = fight.duel.attacker
        way = frame.before().state.tile(seat), frame.state.tile(seat)
        return seat, way, beat.seconds * LEAP_SHARE
    return None, (), 0


def _finds(frame: Frame[State]) -> Iterator[Html]:
    """A weapon stays in view until the piece reaches it, or has won it back."""
    if not frame.beat or frame.beat.name not in ("walk", "land"):
        return
    walk = happened(frame, Moved)
    for find in frame.events:
        if isinstance(find, PickedUp):
            delay = STEP_SECONDS * _steps_to(frame.state, walk.path, find.tile) if walk else 0
            yield h(
                "span.taken",
                token(in_order(find.weapons)[0]),
                style=f"{at(frame.state.board.position[find.tile])};--delay:{delay:.2f}s",
            )


def _steps_to(state: State, path: Sequence[str], find: str) -> int:
    """G36: a loop may pass the tile before it lands there."""
    return len(path) if state.rules.takes_on_landing else path.index(find) + 1
