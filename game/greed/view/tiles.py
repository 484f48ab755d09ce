"""Each tile as a button, with what lies on it and what a walk there would bring."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from game.core.language import tr, trn
from game.core.words import listed, number, sentences
from game.greed.board import Board
from game.greed.narration import the, weapons_named
from game.greed.state import State
from game.greed.view.landscape import centre
from game.greed.view.lines import cased, through
from game.greed.view.piles import piles
from game.greed.view.places import Places, at
from game.greed.view.routes import SPLITS, Route, Threat, destinations, forks, threats
from game.greed.view.targets import targets
from game.greed.view.topics import Fork, Rival, Tile
from game.greed.weapons import MASK, NOTHING, in_order
from game.ui.actions import Select
from game.ui.markup import Html, h, kinds
from game.ui.view import Frame
from game.ui.widgets import button, picture


def tiles(frame: Frame[State], places: Places, viewer: int) -> Iterator[Html]:
    heaps, frame = piles(frame, places), frame.unspoilt()
    state, ends, draw = frame.state, destinations(frame), places.board.derived(_remembered)
    home, hauls = state.tile(viewer), {routes[0].haul for routes in ends.values()}
    chosen = {route.path[-1] for route in forks(frame)}
    stood_on = set(places.tiles.values())
    rivals = {state.tile(seat): seat for seat in reversed(targets(frame))}
    for tile in state.board.tiles:
        is_full = tile in heaps or tile in stood_on
        if tile in ends:
            is_richest = len(hauls) > 1 and ends[tile][0].haul == max(hauls)
            kind = kinds(full=is_full, richest=is_richest, chosen=tile in chosen)
            yield _destination(frame, ends[tile], heaps.get(tile), kind)
        elif is_full:
            yield draw(tile, _words(frame, tile), heaps.get(tile), tile == home, rivals.get(tile))
        else:
            yield draw(tile)


def _remembered(board: Board) -> Callable[..., Html]:
    """`_tile` for one board, since a move changes few of them."""
    return lru_cache(maxsize=2 * len(board.tiles))(partial(_tile, board))


def _words(frame: Frame[State], tile: str) -> str:
    """A tile's name, with who and what is on it."""
    state, lying = frame.state, frame.state.ground.get(tile, NOTHING)
    seats = (seat for seat, stands in enumerate(state.tiles) if stands == tile)
    here = [frame.names.several([seat], opens=False) for seat in seats]
    here += [weapons_named(lying)] if len(lying) > 3 else map(the, in_order(lying))
    place = tr("{tile}, a hilltop", tile=tile) if state.board.is_hilltop(tile) else tile
    if lying & state.untouched:
        return tr("{tile}, with {things}, a key to the Mask", tile=place, things=listed(here))
    # Translators: {things} lists the players and the weapons on the tile.
    return tr("{tile}, with {things}", tile=place, things=listed(here)) if here else place


def _placed(board: Board, tile: str) -> dict[str, object]:
    """Puts a tile's button on the board, and tells the arrow keys where they lead from it."""
    ways = " ".join([f"tile-{board.neighbours[tile].get(way, tile)}" for way in "NESW"])
    return {"id": f"tile-{tile}", "style": at(board.position[tile]), "data_arrows": ways}


def _tile(
    board: Board,
    tile: str,
    name: str = "",
    pile: Html | None = None,
    is_home: bool = False,
    rival: int | None = None,
) -> Html:
    return button(
        Select(Tile(tile) if rival is None else Rival(rival)),
        pile,
        kind="bare tile",
        aria_label=name or tile,
        tabindex=0 if is_home or rival is not None else -1,
        **_placed(board, tile),
    )


def _destination(
    frame: Frame[State], routes: Sequence[Route], pile: Html | None, kind: str
) -> Html:
    """Its marks and its preview are those of the richest route."""
    state, best = frame.state, routes[0]
    tile, dangers = best.path[-1], [] if frame.is_question else threats(state, best)
    sign = "fatal" if any(danger.is_fatal for danger in dangers) else "danger"
    sack = (
        h("span.haul", picture("haul"), data_count=number(len(best.finds))) if best.finds else None
    )
    marks = (
        picture("mask-haul", "prize") if MASK in best.finds else sack,
        picture("split", "split") if best.splits else None,
        picture(sign, "warning") if dangers else None,
    )
    content = pile, h("span.marks", marks) if any(marks) else None, _preview(state, best, dangers)
    attributes = _placed(state.board, tile) | {
        "kind": f"bare tile goal {kind}",
        "aria_label": sentences(*_sentences(frame, routes, dangers)),
        "data_colour": state.seat,
        "data_choice": True,
        "data_peek": tr("Tap to go") if len(routes) == 1 else tr("Tap to choose"),
    }
    if len(routes) > 1:
        return button(Select(Fork(tile)), content, **attributes)
    return frame.control(best.move, content, **attributes)


def _sentences(
    frame: Frame[State], routes: Sequence[Route], dangers: Sequence[Threat]
) -> Iterator[str]:
    best = routes[0]
    yield tr("Go to {tile}.", tile=_words(frame, best.path[-1]))
    if len(routes) > 1:
        yield trn("{count} route to choose from.", "{count} routes to choose from.", len(routes))
    if best.finds and len(routes) > 1:
        yield tr("The richest picks up {weapons}.", weapons=weapons_named(best.finds))
    elif best.finds:
        yield tr("Picks up {weapons}.", weapons=weapons_named(best.finds))
    if best.splits:
        yield SPLITS
    if fatal := [frame.names[danger.seat] for danger in dangers if danger.is_fatal]:
        yield tr("Danger of a knock-out by {whom}.", whom=listed(fatal, "or"))
    elif dangers:
        rivals = listed([frame.names[danger.seat] for danger in dangers], "or")
        yield tr("Danger of an attack at bad odds from {whom}.", whom=rivals)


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
