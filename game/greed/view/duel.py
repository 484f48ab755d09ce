"""A duel on the board: the line of fire, each side's weapon and die, the blow and the drop."""

from collections.abc import Iterator

from game.core.value import Value
from game.greed import events as ev
from game.greed.narration import narrate
from game.greed.state import Duel, State
from game.greed.view.art import token
from game.greed.view.beats import happened
from game.greed.view.callouts import callout
from game.greed.view.landscape import centre
from game.greed.view.lines import arc, cased, through
from game.greed.view.places import Places, Point, at
from game.greed.weapons import duel_die, in_order
from game.ui.markup import Child, Html, h, kinds
from game.ui.view import Beat, Frame
from game.ui.widgets import die, emblem, picture

MOST_SCATTERED = 5  # weapons of one drop


class Fight(Value):
    """A duel, as far as it has been acted out."""

    duel: Duel
    clash: ev.Clashed | None = None  # once the dice are thrown
    has_landed: bool = False
    helper: int | None = None  # the partner who may step in

    @property
    def winner(self) -> int | None:
        return self.clash.winner if self.clash and self.has_landed else None

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else self.duel.foe_of(self.winner)


def fight_of(frame: Frame[State], beat: Beat) -> Fight | None:
    state, clash = frame.state, happened(frame, ev.Clashed)
    if not clash:
        return state.duel and Fight(state.duel)
    if beat.name not in ("clash", "tie", "strike", "drop", "fall"):
        return None  # it has given way to what came of it
    helper = state.to_act if state.phase == "rematch" and not beat.hides else None
    return Fight(clash.duel, clash, beat.name != "clash", helper)


def line_of_fire(fight: Fight, places: Places) -> Html:
    board = places.board
    start, end = (places.tiles[seat] for seat in fight.duel.seats)
    data, (x, y) = through(board, (start, end)), centre(board, end)
    radius, leap = 62 if start != end else 100, None
    if fight.helper is not None:
        way = arc(places.pieces[fight.helper].point, board.position[end], board)
        leap = cased("leap", way, data_seat=fight.helper)
    return h(
        "g.fire",
        h("path.lane", d=data, pathLength=1),
        cased("shot", data),
        h("circle.target", cx=x, cy=y, r=radius, pathLength=8),
        leap,
        id="fire-{}-{}".format(*fight.duel.seats),
        data_seat=fight.duel.attacker,
    )


def scene(frame: Frame[State], fight: Fight, beat: Beat, places: Places) -> Html:
    middles = places.of_duel(*fight.duel.seats)
    return h(
        "div.duel",
        (_side(fight, side, beat, middles[side], places) for side in (0, 1)),
        h("div.effects", _blow(frame, fight, beat, places)),
        id="duel-{}-{}".format(*fight.duel.seats),
        role="img",
        aria_label=" ".join(_story(frame, fight)),
    )


def _story(frame: Frame[State], fight: Fight) -> Iterator[str]:
    yield narrate(ev.Attacked(fight.duel), frame.names)
    if fight.duel.defence:
        yield narrate(ev.Defended(fight.duel), frame.names)
    if fight.clash and fight.has_landed:
        yield narrate(fight.clash, frame.names)


def _side(fight: Fight, side: int, beat: Beat, middle: Point, places: Places) -> Html:
    """A die, the weapon that adds to it, and their sum."""
    duel, clash, seat = fight.duel, fight.clash, fight.duel.seats[side]
    weapon = duel.weapon_of(seat)
    content = (
        emblem(seat),
        die(clash.faces[side] if clash else 0, duel_die(weapon)),
        token(weapon) if weapon else h("span.unnamed", "?"),
        h("strong", clash.totals[side] if clash and fight.has_landed else None),
        h("b", words) if (words := _caption(fight, seat, beat)) else None,
    )
    kind = kinds(side=True, waiting=not clash, won=seat == fight.winner, lost=seat == fight.loser)
    return callout(middle, places.pieces[seat].point, content, kind=kind, seat=seat)


def _caption(fight: Fight, seat: int, beat: Beat) -> str:
    if not fight.clash:
        attack = "Steps in" if fight.duel.is_rematch else "Attacks"
        return attack if seat == fight.duel.attacker else "Defends"
    if beat.name == "tie":
        return "Tie"
    if seat == fight.winner:
        return "Wins"
    return "Knocked out" if beat.name == "fall" else ""


def _blow(frame: Frame[State], fight: Fight, beat: Beat, places: Places) -> Child:
    """The winner's weapon flies at the loser, who lets fall what was at stake."""
    if fight.winner is None or fight.loser is None or not frame.live:
        return None
    source, target = places.pieces[fight.winner], places.pieces[fight.loser]
    if beat.name == "strike":
        return _flight("missile", fight.duel.weapon_of(fight.winner), source.point, target.point)
    dropped = in_order(ev.dropped(frame.events))[:MOST_SCATTERED]
    pile = places.piles[places.tiles[fight.loser]]
    scattered = [
        _flight("dropped", weapon, target.point, pile.point, index - (len(dropped) - 1) / 2)
        for index, weapon in enumerate(dropped)
    ]
    return h("span.burst", picture("burst"), style=at(target.point)), reversed(scattered)


def _flight(kind: str, weapon: str, start: Point, end: Point, spread: float = 0) -> Html:
    way = f"--dx:{start[0] - end[0]:.2f};--dy:{start[1] - end[1]:.2f};--spread:{spread}"
    return h("span", token(weapon), kind=kind, style=f"{at(end)};{way}")
