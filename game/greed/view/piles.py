"""What lies on each tile, every weapon in view, with a key on those that still lock the Mask."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.words import number
from game.greed.events import MaskFreed, dropped
from game.greed.state import State
from game.greed.view.art import token
from game.greed.view.beats import happened, is_to_come
from game.greed.view.places import Places, Spot, pointing
from game.greed.weapons import MASK, NOTHING, in_order
from game.ui.markup import Html, group, h, kinds
from game.ui.view import Frame
from game.ui.widgets import icon, picture


def piles(frame: Frame[State], places: Places) -> dict[str, Html]:
    state = frame.unspoilt().state
    is_locked = bool(
        state.untouched or (happened(frame, MaskFreed) and is_to_come(frame, "release"))
    )
    resting, landing = state.resting, dropped(frame.events) if frame.live else NOTHING

    def lying(weapon: str, style: str | None = None) -> Html:
        badge = "lock" if weapon == MASK and is_locked else "key" * (weapon in state.untouched)
        return _weapon(weapon, badge, weapon in resting, weapon in landing, style)

    def spread(tile: str) -> Iterator[Html]:
        weapons, spots = in_order(state.ground[tile]), places.piles[tile]
        if tile in places.trays:
            yield _tray(places, tile)
        if len(weapons) > len(spots):
            *spots, last = spots
            rest = f"…{number(len(weapons))}"
            yield h("span.pile.rest", data_count=rest, style=places.offset(last, tile))
        for weapon, spot in zip(weapons, spots, strict=False):
            yield lying(weapon, places.offset(spot, tile))

    return {
        tile: group(spread(tile)) if tile in places.piles else lying(*weapons)
        for tile, weapons in state.ground.items()
    }


def _tray(places: Places, tile: str) -> Html:
    """It points at its tile."""
    middle = places.trays[tile]
    tail = pointing(middle, places.board.position[tile])
    return h("span.tray", style=f"{places.offset(Spot(*middle, 1.2), tile)};{tail}")


@lru_cache(maxsize=128)
def _weapon(weapon: str, badge: str, is_resting: bool, is_new: bool, style: str | None) -> Html:
    badges = {"lock": h("span.lock", icon("lock")), "key": picture("key", "key")}
    return h(
        "span.pile",
        token(weapon, is_resting),
        badges.get(badge),
        kind=kinds(mask=weapon == MASK, new=is_new, locking=badge == "key"),
        style=style,
    )
