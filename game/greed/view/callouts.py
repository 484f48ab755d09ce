"""What is called out beside a piece: its roll, a connection, a split, and the Mask's fate."""

from game.core.events import Rolled
from game.core.language import tr
from game.greed import events as ev
from game.greed.state import State
from game.greed.view.art import token
from game.greed.view.beats import happened
from game.greed.view.places import Places, Point, at, pointing
from game.greed.weapons import MASK
from game.ui.markup import Child, Html, h
from game.ui.view import Beat, Frame
from game.ui.widgets import die, emblem, icon


def callouts(frame: Frame[State], beat: Beat, places: Places) -> Child:
    state = frame.state
    if beat.name in ("roll", "walk"):
        return _roll(frame, places)
    if beat.name == "connect" and (bond := happened(frame, ev.Connected)):
        figure = emblem(bond.seat), icon("bond"), emblem(bond.other)
        # Translators: on a small plaque, with room for 16 letters or 7 full-width ones.
        return _news(places, bond.other, figure, tr("Partners"))
    if beat.name == "split" and (split := happened(frame, ev.Severed)):
        first, second = split.seats
        figure = emblem(first), icon("close"), emblem(second)
        # Translators: on a small plaque, with room for 16 letters or 7 full-width ones.
        return _news(places, second, figure, tr("Pool split"))
    if beat.name == "decline" and (refusal := happened(frame, ev.Declined)):
        # Translators: on a small plaque, with room for 16 letters or 7 full-width ones.
        return _news(places, refusal.seat, emblem(refusal.seat), tr("Stays out"))
    if beat.name == "release":
        # Translators: on a small plaque, with room for 16 letters or 7 full-width ones.
        return _mask(places, state.board.weapons[MASK], tr("The Mask is free"), icon("lock"))
    if beat.name == "mask" and (holder := state.mask_holder) is not None:
        # Translators: on a small plaque, with room for 16 letters or 7 full-width ones.
        return _mask(places, places.tiles[holder], tr("Takes the Mask"))
    return None


def callout(
    middle: Point, target: Point, *content: Child, kind: str, seat: int | None = None
) -> Html:
    """A plaque, with a tail that points at the target."""
    return h(
        "div.callout",
        h("span.plaque", content, data_solid=True),
        kind=kind,
        style=f"{at(middle)};{pointing(middle, target)}",
        data_colour=seat,
        aria_hidden=kind != "brief" and "true",
    )


def _roll(frame: Frame[State], places: Places) -> Html | None:
    """It stays where it was thrown while the piece sets off."""
    if happened(frame, ev.Moved):
        if not frame.live or frame.is_here(frame.state.seat):
            return None
        frame = frame.before()
        places = Places(frame)
    roll = happened(frame, Rolled)
    assert roll
    is_tumbling = frame.beat and frame.beat.hides
    total = h("strong", None if is_tumbling else sum(roll.faces))
    middle, piece = places.callout(places.tiles[roll.seat]), places.pieces[roll.seat]
    return callout(middle, piece.point, map(die, roll.faces), total, kind="roll", seat=roll.seat)


def _news(places: Places, seat: int, figure: Child, words: str) -> Html:
    middle = places.callout(places.tiles[seat])
    content = h("span.sign", figure), h("b", words)
    return callout(middle, places.pieces[seat].point, content, kind="news")


def _mask(places: Places, tile: str, words: str, lock: Html | None = None) -> Child:
    point, middle = places.board.position[tile], places.callout(tile)
    content = h("span.sign", token(MASK)), h("b", words)
    return (
        h("div.effects", h("span.rays", lock, style=at(point))),
        callout(middle, point, content, kind="news of-the-mask"),
    )
