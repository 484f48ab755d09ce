"""A duel as a scene: two fighters, each with a die and a weapon's power. Its size is in the CSS."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.language import tr
from game.core.protocol import CHANCE
from game.core.seats import emblems_of
from game.core.words import sentences
from game.greed import events as ev
from game.greed.narration import narrate
from game.greed.state import Duel, State
from game.greed.view.art import token
from game.greed.view.beats import happened, is_to_come, throwers
from game.greed.view.fighters import fighter
from game.greed.view.targets import in_hand
from game.greed.weapons import MASK, duel_die, in_order
from game.ui.actions import Throw
from game.ui.markup import Child, Html, h, kinds
from game.ui.view import Beat, Frame
from game.ui.widgets import button, die, picture

MOST_SCATTERED = 5  # weapons of one drop
_CAPTIONS = {"tie": tr("A tie!"), "fall": tr("Knocked out!")}
_SEQUELS = ("release", "mask", "split")


class Fight(NamedTuple):
    """A duel, as far as it has been acted out."""

    duel: Duel
    clash: ev.Clashed | None = None  # once its dice are cast, seen or not
    winner: int | None = None  # once that is seen


def fight_of(frame: Frame[State], beat: Beat) -> Fight | None:
    clash = happened(frame, ev.Clashed)
    if not clash:
        duel = frame.state.duel
        if duel and frame.moves:  # a defender holds the weapon that they are about to name
            duel = duel._replace(defence=in_hand(frame, frame.moves).removeprefix("defend:"))
        return duel and Fight(duel)
    if beat.name in _SEQUELS:
        return None
    return Fight(clash.duel, clash, None if is_to_come(frame, "strike") else clash.winner)


def scene(frame: Frame[State], fight: Fight, beat: Beat) -> Child:
    """A person stands on the left; else the attacker does."""
    seats = sorted(fight.duel.seats, key=frame.is_here, reverse=True)
    caption = _CAPTIONS.get(beat.name)
    return (
        h(
            "div.scene",
            picture("arena", "arena"),
            (_side(frame, fight, seat, beat) for seat in seats),
            h("b.caption", caption, id=f"caption-{beat.name}") if caption else None,
            None if beat.thrower is None else picture("pointer", "pointer"),
            id="duel-{}-{}".format(*fight.duel.seats),
            role="img",
            aria_label=sentences(*_story(frame, fight)),
        ),
        _throw(frame, beat),
    )


def unmasking(frame: Frame[State], seat: int) -> Html:
    """The taking of the Mask."""
    words = tr("{who} took the Mask!", who=frame.names[seat])
    figure = fighter(seat, emblems_of(frame.match.seats)[seat], MASK)
    return h("div.scene.of-the-mask", figure, h("bdi.caption", words), data_colour=seat)


def glimpse(frame: Frame[State]) -> Child:
    """A duel as it ended, or else whoever has moved, with the best of what they found."""
    if clash := happened(frame, ev.Clashed):
        return scene(frame, Fight(clash.duel, clash, clash.winner), Beat("drop", 0))
    before, finds = frame.before().state, in_order(ev.picked_up(frame.events))
    seat = before.seat if before.to_act is None or before.to_act == CHANCE else before.to_act
    figure = fighter(seat, emblems_of(frame.match.seats)[seat], finds[0] if finds else "")
    side = h("div.side", h("div.stance", figure), h("bdi", frame.names[seat]), data_colour=seat)
    return h("div.scene", picture("arena", "arena"), side)


def _story(frame: Frame[State], fight: Fight) -> Iterator[str]:
    yield narrate(ev.Attacked(fight.duel), frame.names)
    if frame.state.phase != "defend":
        yield narrate(ev.Defended(fight.duel), frame.names)
    if fight.clash and not is_to_come(frame, "tie"):
        yield narrate(fight.clash, frame.names)


def _throw(frame: Frame[State], beat: Beat) -> Html | None:
    if beat.thrower is None:
        return None
    name = tr("Throw {who}’s die", who=frame.names[beat.thrower])
    return button(
        Throw(), kind="bare throw", aria_label=name, aria_keyshortcuts="R", data_usual=True
    )


def _side(frame: Frame[State], fight: Fight, seat: int, beat: Beat) -> Html:
    weapon, has_lost = fight.duel.weapon_of(seat), fight.winner not in (None, seat)
    is_down = has_lost and beat.name != "strike"
    is_out = happened(frame, ev.Eliminated)
    dropped = in_order(ev.dropped(frame.events)) if is_down else []
    figure = fighter(
        seat,
        emblems_of(frame.match.seats)[seat],
        "" if weapon in dropped or (is_down and is_out) else weapon,
        is_dazed=is_down,
    )
    return h(
        "div.side",
        # It comes first, or a patch would move it and the fighter would enter again.
        h("div.stance", figure, picture("burst", "burst") if has_lost else None),
        _sum(frame, fight, seat, beat),
        h("bdi", frame.names[seat]),
        h("div.spoils", map(token, dropped[:MOST_SCATTERED])) if dropped else None,
        kind=kinds(won=seat == fight.winner, lost=has_lost),
        data_colour=seat,
    )


def _sum(frame: Frame[State], fight: Fight, seat: int, beat: Beat) -> Html:
    """The die, then the weapon's power, and their total."""
    duel, clash = fight.duel, fight.clash
    weapon, side = duel.weapon_of(seat), duel.seats.index(seat)
    number = throwers(frame, duel).index(seat) + 1
    face = clash.faces[side] if clash and not is_to_come(frame, f"throw-{number}") else 0
    return h(
        "div.sum",
        die(face, duel_die(weapon)),
        token(weapon) if weapon else h("span.unnamed"),
        h("strong", clash.totals[side] if clash and face else None),
        kind=kinds(thrown=face, ready=beat.thrower == seat),
        id=f"sum-{seat}-{frame.index}" if clash else None,  # so a tie's dice fly again
    )
