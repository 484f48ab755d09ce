"""Beside the board: each player's place, and how near the Mask is to being free."""

from functools import cache, lru_cache
from itertools import groupby

from game.core.language import tr, trc, trn
from game.core.seats import bot_label
from game.core.words import listed, number, sentences
from game.greed.choices import effect
from game.greed.state import SEATS, State
from game.greed.view.art import token
from game.greed.view.ending import before_the_gift, in_the_lead, rounds_left
from game.greed.view.topics import Mask, Sight
from game.greed.weapons import BASIC, CATALOGUE, MASK, NOTHING, SPECIAL, Weapons, in_order
from game.ui.actions import Inspect, Select
from game.ui.markup import Html, group, h, kinds
from game.ui.view import Frame
from game.ui.widgets import button, emblem, icon, picture, toggle

FEW_KEYS = 5  # weapons that still lock the Mask: so few are shown one by one, and glow


def aside(frame: Frame[State]) -> Html:
    # What a piece finds reaches its plate as the walk ends.
    is_walking = frame.beat and frame.beat.name == "walk"
    frame = before_the_gift(frame.before() if is_walking else frame.unspoilt())
    state, leaders = frame.state, in_the_lead(frame.state)
    return h(
        "div.company",
        h("div.plates", [_plate_of(frame, seat, seat in leaders) for seat in SEATS]),
        h("div.quest", _mask_of(frame), _sight(frame.selected == Sight())),
        kind=kinds(closing=rounds_left(state)),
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
    duels = _duels(seat, state.duels_won[seat]) if tile and state.rules.duels_break_ties else None
    parts = _partner(frame, seat), power, duels, _arms(state, seat)
    is_acting = seat == state.seat and not state.winners
    return _plate(seat, frame.names[seat], frame.match.seats[seat].bot, parts, tile, is_acting)


@lru_cache(maxsize=16)
def _plate(
    seat: int,
    name: str,
    level: str | None,
    parts: tuple[Html | None, ...],
    tile: str | None,
    is_acting: bool,
) -> Html:
    return button(
        Inspect(seat),
        emblem(seat),
        h("span.who", h("bdi", name), h("span.sr-only", level and (" ", bot_label(level)), ".")),
        parts,
        _said(tr("At {tile}.", tile=tile)) if tile else None,
        kind=kinds(plate=True, acting=is_acting, out=not tile),
        data_colour=seat,
    )


def _said(*whole: str | None) -> Html:
    """What a screen reader says for one part of a plate."""
    return h("span.sr-only", " ", sentences(*whole))


def _partner(frame: Frame[State], seat: int) -> Html | None:
    if (partner := frame.state.partners[seat]) is None:
        return None
    words = _said(tr("{who}’s partner.", who=frame.names[partner]))
    return h("span.partner", icon("bond"), emblem(partner), words)


@lru_cache(maxsize=32)
def _power(seat: int, power: float, leads: bool) -> Html:
    """A new figure has a new id, which starts its animation."""
    return h(
        "span.might",
        _said(tr("In the lead.") if leads else None, tr("Power {power}.", power=power)),
        icon("crown") if leads else picture("power", "icon"),
        h("strong", power, id=f"power-{seat}-{power:g}", aria_hidden="true"),
        kind=kinds(leads=leads),
    )


@lru_cache(maxsize=32)
def _duels(seat: int, won: int) -> Html:
    """G38."""
    count = h("strong", won, id=f"duels-{seat}-{won}", aria_hidden="true")
    return h("span.duels", icon("duel"), _said(tr("Duels won: {number}.", number=won)), count)


def _arms(state: State, seat: int) -> Html:
    if state.tiles[seat] is None:
        return h("span.rack", icon("fallen"), _said(tr("Knocked out.")))
    held = state.held[seat]
    return _held(held, held & state.resting, bool(state.untouched))


@lru_cache(maxsize=32)
def _held(held: Weapons, resting: Weapons, is_safe: bool) -> Html:
    if not held and is_safe:
        basics = (h("span", token(weapon)) for weapon in in_order(BASIC))
        return h("span.rack.basic", basics, _said(tr("Basic weapons only.")))
    if not held:
        return h("span.rack.exposed", picture("fatal", "token"), _said(tr("Can be knocked out.")))
    titles = {weapon: CATALOGUE[weapon].title for weapon in in_order(held)}
    titles |= {weapon: tr("{weapon} (resting)", weapon=titles[weapon]) for weapon in resting}
    words = tr("Holds: {weapons}.", weapons=listed(titles.values()))
    return group(rack(held, resting), _said(words))


def _mask_of(frame: Frame[State]) -> Html:
    holder = frame.state.mask_holder
    name = "" if holder is None else frame.names[holder]
    return _mask(frame.state.untouched, holder, name)


@lru_cache(maxsize=4)
def _mask(keys: Weapons, holder: int | None, name: str) -> Html:
    badge, words, lock = None, tr("The Mask is free"), None
    if keys:
        badge = h("span.lock", icon("lock"))
        words = trn(
            "Mask locked: {count} left to find", "Mask locked: {count} left to find", len(keys)
        )
        few = map(token, in_order(keys)) if len(keys) <= FEW_KEYS else None
        count = h("i", data_count=f"×{number(len(keys))}")
        lock = h("span.keys-left", picture("key", "token"), count, few)
    elif holder is not None:
        badge, words = emblem(holder), tr("Mask held by {whom}", whom=name)
    return button(
        Select(Mask()),
        h("span.relic", token(MASK), badge),
        lock,
        aria_label=words,
        kind=kinds(locked=keys),
        style=f"--share:{1 - len(keys) / len(SPECIAL):.0%}",
    )


@cache
def _sight(is_shown: bool) -> Html:
    return toggle(
        Select(Sight()),
        is_shown,
        icon("sight"),
        aria_label=trc("the lines of sight", "Sight"),
        title=tr("Show what is in sight (S)"),
        aria_keyshortcuts="S",
    )
