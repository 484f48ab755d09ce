"""The routes on offer, grouped by where they end, and the danger that waits there."""

from functools import lru_cache
from typing import NamedTuple

from game.core.language import tr
from game.core.value import Value
from game.greed import duels, rules, turns
from game.greed.events import picked_up
from game.greed.state import State
from game.greed.view.topics import Fork, MoreRoutes
from game.greed.weapons import MASK, NOTHING, SPECIAL, Weapons, total_power
from game.ui.view import Frame

AT_ONCE = 4  # routes: as many as have a stroke of their own, and fit side by side on a path
SPLITS = tr("It ends your partnership, and splits the pool.")


class Route(Value):
    move: str
    path: tuple[str, ...]
    finds: Weapons
    splits: bool = False  # the pool that the mover shares

    @property
    def haul(self) -> tuple[int, int]:
        """Ranks routes by how many weapons they pick up, and then by how strong those are."""
        return len(self.finds), total_power(self.finds)


class Threat(NamedTuple):
    seat: int
    is_fatal: bool


def route(state: State, move: str) -> Route:
    path = rules.open_routes(state)[move]
    piles = [state.ground[tile] for tile in state.rules.taken_from(path) if tile in state.ground]
    finds = NOTHING.union(*piles)
    if MASK not in finds and not finds | state.held[state.seat] >= SPECIAL:
        return Route(move, path, finds)
    after, events = rules.apply(state, move)  # the Mask may be locked, or be freed on the way
    return Route(move, path, picked_up(events), after.partners != state.partners)


def threats(state: State, way: Route) -> list[Threat]:
    """The rivals who, from where they stand, could attack at the route's end with the better
    odds, and with something to win."""
    seat, seen = state.seat, state.board.sight(way.path[-1])
    if not any(state.tiles[other] in seen for other in state.on_board if other != seat):
        return []
    state, found = rules.apply(state, way.move)[0], []
    rivals = state.rivals_in_sight(seat)
    while rivals and not (state := turns.pass_turn(state, [])).winners:
        if state.seat not in rivals:
            continue
        for weapon in duels.usable(state, state.seat, rivals.pop(state.seat))[:1]:
            is_fatal = duels.is_fatal(state, seat, weapon)
            is_favoured = duels.win_chance(weapon, duels.strongest(state, seat)) > 0.5
            if is_fatal or (is_favoured and state.held[seat]):
                found.append(Threat(state.seat, is_fatal))
    return found


@lru_cache(maxsize=1)  # the board, the prompt and the controls all ask about one frame
def destinations(frame: Frame[State]) -> dict[str, list[Route]]:
    """The richest route to each tile comes first."""
    found: dict[str, list[Route]] = {}
    if frame.state.phase == "move":
        offered = (route(frame.state, move) for move in frame.moves)
        for one in sorted(offered, key=lambda one: one.haul, reverse=True):
            found.setdefault(one.path[-1], []).append(one)
    return found


def fork_pages(frame: Frame[State]) -> tuple[list[list[Route]], int]:
    """The routes to choose between, a few at a time, and which few are on show.

    They lead to the tapped tile. If no tile takes one tap, the coach's or the richest opens.
    """
    ends, asked = destinations(frame), frame.selected
    if isinstance(asked, Fork | MoreRoutes) and asked.tile in ends:
        routes = ends[asked.tile]
    elif ends and all(len(routes) > 1 for routes in ends.values()):
        routes = max(ends.values(), key=lambda routes: _has(routes, frame.marked))
    else:
        return [[]], 0
    pages = [routes[first : first + AT_ONCE] for first in range(0, len(routes), AT_ONCE)]
    if isinstance(asked, MoreRoutes):
        return pages, asked.page % len(pages)
    return pages, max(range(len(pages)), key=lambda page: _has(pages[page], frame.marked))


def forks(frame: Frame[State]) -> list[Route]:
    """The routes on show."""
    pages, page = fork_pages(frame)
    return pages[page]


def _has(routes: list[Route], move: str) -> bool:
    return any(one.move == move for one in routes)
