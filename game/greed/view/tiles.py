"""Each tile as a button, with what lies on it and what a walk there would bring."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from game.core.words import listed
from game.greed.board import Board
from game.greed.events import MaskFreed, dropped
from game.greed.narration import weapons_named
from game.greed.state import State
from game.greed.view.art import token
from game.greed.view.beats import happened, is_to_come
from game.greed.view.landscape import centre
from game.greed.view.lines import cased, through
from game.greed.view.places import Places, at
from game.greed.view.routes import Route, Threat, destinations, forks, threats
from game.greed.view.topics import Fork, Tile
from game.greed.weapons import MASK, NOTHING, Weapons, in_order
from game.ui.actions import Select
from game.ui.markup import Html, h, kinds
from game.ui.view import Frame
from game.ui.widgets import button, icon, picture


def tiles(frame: Frame[State], places: Places, viewer: int) -> Iterator[Html]:
    piles, frame = _piles(frame, places), frame.unspoilt()
    state, ends, draw = frame.state, destinations(frame), places.board.derived(_remembered)
    home, hauls = state.tile(viewer), {routes[0].haul for routes in ends.values()}
    chosen = {route.path[-1] for route in forks(frame)}
    for tile in state.board.tiles:
        is_full = tile in piles or tile in places.piles
        if tile in ends:
            is_richest = len(hauls) > 1 and ends[tile][0].haul == max(hauls)
            kind = kinds(full=is_full, richest=is_richest, chosen=tile in chosen)
            yield _destination(frame, ends[tile], piles.get(tile), kind)
        elif is_full:
            lying = state.ground.get(tile, NOTHING)
            yield draw(tile, _company(frame, tile), lying, piles.get(tile), tile == home)
        else:
            yield draw(tile)


def _remembered(board: Board) -> Callable[..., Html]:
    """`_tile` for one board, since a move changes few of them."""
    return lru_cache(maxsize=2 * len(board.tiles))(partial(_tile, board))


def _company(frame: Frame[State], tile: str) -> tuple[str, ...]:
    tiles = enumerate(frame.state.tiles)
    return tuple([frame.names.whom(seat) for seat, stands in tiles if stands == tile])


def _words(board: Board, tile: str, company: Sequence[str], lying: Weapons) -> str:
    """A tile's name, with who and what is on it."""
    here = [*company, weapons_named(lying)] if lying else company
    hilltop = ", a hilltop" if board.is_hilltop(tile) else ""
    return f"{tile}{hilltop}, with {listed(here)}" if here else f"{tile}{hilltop}"


def _placed(board: Board, tile: str) -> dict[str, object]:
    """Puts a tile's button on the board, and tells the arrow keys where they lead from it."""
    ways = " ".join([f"tile-{board.neighbours[tile].get(way, tile)}" for way in "NESW"])
    return {"id": f"tile-{tile}", "style": at(board.position[tile]), "data_arrows": ways}


def _tile(
    board: Board,
    tile: str,
    company: Sequence[str] | None = None,
    lying: Weapons = NOTHING,
    pile: Html | None = None,
    is_home: bool = False,
) -> Html:
    return button(
        Select(Tile(tile)),
        pile,
        kind="bare tile",
        aria_label=tile if company is None else _words(board, tile, company, lying),
        tabindex=0 if is_home else -1,
        **_placed(board, tile),
    )


def _piles(frame: Frame[State], places: Places) -> dict[str, Html]:
    state, drop = frame.unspoilt().state, dropped(frame.events)
    is_locked = bool(
        state.untouched or (happened(frame, MaskFreed) and is_to_come(frame, "release"))
    )
    resting, piles = state.resting, {}
    for tile, lying in state.ground.items():
        style = places.offset(places.piles[tile], tile) if tile in places.piles else None
        piles[tile] = _pile(lying, lying & resting, is_locked, drop == lying, style)
    return piles


@lru_cache(maxsize=128)
def _pile(
    lying: Weapons, resting: Weapons, is_locked: bool, is_new: bool, style: str | None
) -> Html:
    best = in_order(lying)[0]
    return h(
        "span.pile",
        token(best, best in resting),
        h("span.count", data_count=f"×{len(lying)}") if len(lying) > 1 else None,
        h("span.lock", icon("lock")) if best == MASK and is_locked else None,
        kind=kinds(many=len(lying) > 1, mask=best == MASK, shared=style, new=is_new),
        style=style,
    )


def _destination(
    frame: Frame[State], routes: Sequence[Route], pile: Html | None, kind: str
) -> Html:
    """Its marks and its preview are those of the richest route."""
    state, best = frame.state, routes[0]
    tile, dangers = best.path[-1], threats(state, best)
    sign = "fatal" if any(danger.is_fatal for danger in dangers) else "danger"
    marks = (
        h("span.haul", picture("haul"), data_count=len(best.finds)) if best.finds else None,
        picture(sign, "warning") if dangers else None,
    )
    content = pile, h("span.marks", marks) if any(marks) else None, _preview(state, best, dangers)
    attributes = _placed(state.board, tile) | {
        "kind": f"bare tile goal {kind}",
        "aria_label": " ".join(_sentences(frame, routes, dangers)),
        "data_seat": state.seat,
        "data_choice": True,
        "data_peek": "Tap to go" if len(routes) == 1 else "Tap to choose",
    }
    if len(routes) > 1:
        return button(Select(Fork(tile)), content, **attributes)
    return frame.control(best.move, content, **attributes)


def _sentences(
    frame: Frame[State], routes: Sequence[Route], dangers: Sequence[Threat]
) -> Iterator[str]:
    state, best, end = frame.state, routes[0], routes[0].path[-1]
    place = _words(state.board, end, _company(frame, end), state.ground.get(end, NOTHING))
    yield f"Go to {place}."
    if len(routes) > 1:
        yield f"{len(routes)} routes to choose from."
    if best.finds:
        finds = weapons_named(best.finds)
        yield f"The richest picks up {finds}." if len(routes) > 1 else f"Picks up {finds}."
    if fatal := [frame.names.whom(danger.seat) for danger in dangers if danger.is_fatal]:
        yield f"Danger of a knock-out by {listed(fatal, 'or')}."
    elif dangers:
        rivals = listed([frame.names.whom(danger.seat) for danger in dangers], "or")
        yield f"Danger of an attack at bad odds from {rivals}."


def _preview(state: State, way: Route, dangers: Sequence[Threat]) -> Html:
    """For whoever points at a destination, holds it or focuses it."""
    board, end = state.board, way.path[-1]
    x, y = centre(board, end)
    finds = [tile for tile in way.path if tile in state.ground and state.ground[tile] & way.finds]
    halos = "".join([through(board, (tile, tile)) for tile in finds])
    aims = "".join([through(board, (state.tile(danger.seat), end)) for danger in dangers])
    return h(
        "svg.preview",
        h("path.finds", d=halos) if halos else None,
        h("path.aim", d=aims) if aims else None,
        cased("route", through(board, (state.tile(state.seat), *way.path))),
        viewBox=f"{x - 50} {y - 50} 100 100",
        aria_hidden="true",
    )
