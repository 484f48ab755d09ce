"""Beside the board: the goal, each player's place, and how near the Mask is to being free."""

from functools import cache, lru_cache
from itertools import groupby

from game.core.seats import Seat
from game.greed.choices import effect
from game.greed.state import SEATS, State
from game.greed.view.art import token
from game.greed.view.ending import goal, in_the_lead, rounds_left
from game.greed.view.topics import Mask, Sight
from game.greed.weapons import BASIC, CATALOGUE, MASK, NOTHING, SPECIAL, Weapons, in_order
from game.ui.actions import Inspect, Select
from game.ui.markup import Html, group, h, kinds
from game.ui.view import Frame
from game.ui.widgets import button, emblem, icon, seat_name, toggle


def aside(frame: Frame[State]) -> Html:
    # What a piece finds reaches its plate as the walk ends.
    frame = frame.before() if frame.beat and frame.beat.name == "walk" else frame.unspoilt()
    state, leaders = frame.state, in_the_lead(frame.state)
    return h(
        "div.company",
        h("p.aim", goal(state.rules), kind=kinds(closing=rounds_left(state))),
        h("div.plates", [_plate_of(frame, seat, seat in leaders) for seat in SEATS]),
        h("div.quest", _mask_of(frame), _sight(frame.selected == Sight())),
    )


@lru_cache(maxsize=32)
def rack(weapons: Weapons, resting: Weapons = NOTHING) -> Html:
    """Weapons of equal effect are fanned like chips, with one that is ready on top."""
    tokens: list[Html] = []
    for _, alike in groupby(in_order(weapons), key=effect):
        *under, top = sorted(alike, key=lambda weapon: weapon not in resting)
        tokens += (h("span.under", token(weapon, weapon in resting)) for weapon in under)
        tokens.append(h("span", token(top, top in resting)))
    return h("span.rack", tokens)


def _plate_of(frame: Frame[State], seat: int, leads: bool) -> Html:
    state, tile = frame.state, frame.state.tiles[seat]
    power = _power(seat, state.power(seat), leads) if tile else None
    parts = _partner(frame, seat), power, _arms(state, seat)
    is_acting = seat == state.seat and not state.winners
    return _plate(seat, frame.names[seat], frame.match.seats[seat], parts, tile, is_acting)


@lru_cache(maxsize=16)
def _plate(
    seat: int,
    name: str,
    player: Seat,
    parts: tuple[Html | None, ...],
    tile: str | None,
    is_acting: bool,
) -> Html:
    return button(
        Inspect(seat),
        emblem(seat),
        seat_name(name, player),
        parts,
        h("span.sr-only", f". At {tile}.") if tile else None,
        kind=kinds(plate=True, acting=is_acting, out=not tile),
        data_seat=seat,
    )


def _partner(frame: Frame[State], seat: int) -> Html | None:
    if (partner := frame.state.partners[seat]) is None:
        return None
    words = h("span.sr-only", f", {frame.names.whose(partner)} partner")
    return h("span.partner", icon("bond"), emblem(partner), words)


@lru_cache(maxsize=32)
def _power(seat: int, power: float, leads: bool) -> Html:
    """A new figure has a new id, which starts its animation."""
    return h(
        "span.might",
        h("span.sr-only", ". In the lead. " if leads else ". "),
        icon("crown") if leads else None,
        h("small", "Power "),
        h("strong", power, id=f"power-{seat}-{power:g}"),
        h("span.sr-only", ". "),
        kind=kinds(leads=leads),
    )


def _arms(state: State, seat: int) -> Html:
    if state.tiles[seat] is None:
        return h("span.rack", icon("fallen"), h("small", " Knocked out"))
    held = state.held[seat]
    return _held(held, held & state.resting, bool(state.untouched))


@lru_cache(maxsize=32)
def _held(held: Weapons, resting: Weapons, is_safe: bool) -> Html:
    if not held and is_safe:
        basics = (h("span", token(weapon)) for weapon in in_order(BASIC))
        return h("span.rack.basic", basics, h("small", "Basic only"))
    if not held:
        return h("span.rack.exposed", h("small", "Can be knocked out"))
    titles = (
        f"{CATALOGUE[one].title} (resting)" if one in resting else CATALOGUE[one].title
        for one in in_order(held)
    )
    return group(rack(held, resting), h("span.sr-only", "Holds: ", ", ".join(titles)))


def _mask_of(frame: Frame[State]) -> Html:
    holder = frame.state.mask_holder
    name = "" if holder is None else frame.names.whom(holder)
    return _mask(len(frame.state.untouched), holder, name)


@lru_cache(maxsize=4)
def _mask(left: int, holder: int | None, name: str) -> Html:
    found, badge, words = len(SPECIAL) - left, None, "The Mask is free"
    if left:
        badge = h("span.found", data_found=f"{found}/{len(SPECIAL)}")
        words = f"Mask locked: {found} of {len(SPECIAL)} found"
    elif holder is not None:
        badge, words = emblem(holder), f"Mask held by {name}"
    return button(
        Select(Mask()),
        h("span.relic", token(MASK), badge),
        h("span.wordy", words if holder is None else h("bdi", words)),
        aria_label=words,
        kind=kinds(locked=left),
        style=f"--share:{found / len(SPECIAL):.0%}",
    )


@cache
def _sight(is_shown: bool) -> Html:
    return toggle(
        Select(Sight()),
        is_shown,
        icon("sight"),
        h("span.wordy", "Sight"),
        aria_label="Sight",
        title="Show what is in sight (S)",
        aria_keyshortcuts="S",
    )
