"""What is drawn on the ground, at 100 units a tile: sight, trails, bonds and routes."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from game.greed.board import Board, is_far
from game.greed.events import Connected, Moved, Severed
from game.greed.state import State
from game.greed.view.beats import happened, is_to_come
from game.greed.view.landscape import centre
from game.greed.view.places import Places, Point
from game.greed.view.routes import destinations, forks, route
from game.greed.view.topics import Sight, Tile
from game.ui.markup import Child, Html, h, kinds
from game.ui.view import Frame


def lines(frame: Frame[State], places: Places, viewer: int) -> Child:
    shown = frame.unspoilt()
    return (
        h("g", _sight(shown, viewer)),
        h("g", _trails(frame, viewer)),
        h("g", _bonds(frame, places)),
        h("g", _routes(shown)),
    )


def through(board: Board, tiles: Iterable[str], shift: int = 0) -> str:
    """A path's data, from the middle of one tile to the next."""
    centres = [centre(board, tile) for tile in tiles]
    return "M" + " ".join([f"{x + shift} {y + shift}" for x, y in centres])


def cased(kind: str, data: str, **attributes: object) -> Html:
    """A line with an edge, which shows on any ground."""
    return h("g", h("path.casing", d=data), h("path", d=data), kind=kind, **attributes)


def arc(start: Point, end: Point, board: Board) -> str:
    """A path's data. It bows to the board's middle, unlike anything that follows the paths."""
    (x1, y1), (x2, y2) = ((100 * x + 50, 100 * y + 50) for x, y in (start, end))
    x, y, dx, dy = (x1 + x2) / 2, (y1 + y2) / 2, y2 - y1, x1 - x2
    bow = 0.2 if dx * (50 * board.width - x) + dy * (50 * board.height - y) > 0 else -0.2
    return f"M{x1:.0f} {y1:.0f}Q{x + bow * dx:.0f} {y + bow * dy:.0f} {x2:.0f} {y2:.0f}"


def line_of_fire(places: Places, state: State, attacker: int, defender: int) -> Html:
    """With the leap of a partner who may step in."""
    board, start, end = places.board, places.tiles[attacker], places.tiles[defender]
    data, leap = through(board, (start, end)), None
    if state.phase == "rematch" and state.duel and (helper := state.to_act) is not None:
        way = arc(places.pieces[helper].point, board.position[state.tile(state.duel.loser)], board)
        leap = cased("leap", way, data_colour=helper)
    lane = h("path.lane", d=data, pathLength=1)
    return h(
        "g.fire",
        lane,
        cased("shot", data),
        leap,
        id=f"fire-{attacker}-{defender}",
        data_colour=attacker,
    )


def _sight(frame: Frame[State], viewer: int) -> Iterator[Html]:
    board = frame.state.board
    match frame.selected:
        case Tile(eye) if eye not in destinations(frame):
            pass
        case Sight():
            eye = frame.state.tile(viewer)
        case _:
            return
    for seen, gap in board.sight(eye).items():
        x, y = centre(board, seen)
        kind = kinds(seen=True, far=is_far(gap))
        yield h("rect", x=x - 44, y=y - 44, width=88, height=88, rx=20, kind=kind)


def _trails(frame: Frame[State], viewer: int) -> Iterator[Html]:
    """The walk just made, and where each of the others last walked."""
    board, shown = frame.state.board, {viewer}
    for event in frame.history():
        if isinstance(event, Moved):
            walk = (event.start, *event.path)
            if frame.events and event is frame.events[0]:
                yield cased("route", through(board, walk), data_colour=event.seat)
            elif event.seat in shown:
                return
            else:
                yield _trail(board, walk, event.seat)
            shown.add(event.seat)


@lru_cache(maxsize=8)
def _trail(board: Board, walk: tuple[str, ...], seat: int) -> Html:
    return h("path.trail", d=through(board, walk, 8 * seat - 12), data_colour=seat)


def _bonds(frame: Frame[State], places: Places) -> Iterator[Html]:
    made, cut = happened(frame, Connected), happened(frame, Severed)
    partners = enumerate(frame.unspoilt().state.partners)
    pairs = [(seat, other) for seat, other in partners if other is not None and seat < other]
    if cut and min(cut.seats) not in dict(pairs):
        pairs.append(cut.seats)
    for pair in pairs:
        is_new = made and made.seat in pair
        is_cut = cut and pair == cut.seats and not is_to_come(frame, "split")
        first, second = (places.pieces[seat].point for seat in pair)
        kind = kinds(bond=True, forged=is_new and not is_cut, snapped=is_cut)
        yield cased(kind, arc(first, second, places.board))


def _routes(frame: Frame[State]) -> Iterator[Html]:
    """Those to choose between, or else the one that the coach recommends."""
    state, routes = frame.state, forks(frame)
    if frame.marked.startswith("move:") and not routes:
        best = route(state, frame.marked).path
        data = through(state.board, (state.tile(state.seat), *best))
        yield cased("route", data, data_route="best")
        x, y = centre(state.board, best[-1])
        yield h("circle.route-end", cx=x, cy=y, r=36)
    for index, one in enumerate(routes):
        shift = 14 * index - 7 * (len(routes) - 1)
        data = through(state.board, (state.tile(state.seat), *one.path), shift)
        yield cased("route", data, data_route=index)
