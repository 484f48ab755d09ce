"""The middle of the table: the dice that count, their sum, and what has just come of them."""

from functools import cache

from game.castles.events import Drank
from game.castles.state import PLUS, State
from game.castles.view.art import face
from game.castles.view.beats import moment, passed
from game.core.language import tr
from game.core.words import Names, number, signed
from game.ui.actions import Move
from game.ui.markup import Child, Html, filled, h, kinds
from game.ui.view import Frame
from game.ui.widgets import button, emblem

_AT_REST = (5, 2)


def tray(frame: Frame[State]) -> Html | None:
    shown = frame.unspoilt()
    state, beat = shown.state, frame.beat
    if state.phase in ("deal", "over"):
        return None
    own, total = state.attempts[state.seat], state.sums[state.seat]
    name = beat.name if beat and beat.hides else moment(frame)
    if name == "tumble":
        dice, total = frame.state.attempts[state.seat].dice, None
    else:
        dice = standing_dice(shown, state.seat)
    source = f"piece-{_copied(frame, state.seat)}" if name == "copy" and frame.live else None
    pair = h("span.dice", map(_cube, dice or _AT_REST), data_fly_from=source)
    if own.roll is None and frame.moves:
        # For the finger alone: the keyboard and the screen reader have the dock's button.
        pair = button(Move("roll"), pair, kind="bare", tabindex=-1, aria_hidden="true")
    return h(
        "div.throw",
        h("div.roller", _flask(frame) or emblem(state.seat)),
        pair,
        h("p.total", None if total is None else _sum(state, dice, total)),
        h("p.cry", _cry(frame, name)),
        id=f"throw-{frame.index}-{name}",  # a new one starts its animations
        kind=kinds(idle=not dice, glowing=name not in ("", "tumble", "land", "drink")),
        data_moment=name,
        data_colour=state.seat,
        style=f"--seconds:{beat.seconds}s" if name == "tumble" and beat else None,
    )


def standing_dice(frame: Frame[State], seat: int) -> tuple[int, ...]:
    """C13, C14: those that were rolled, or those that a potion has put in their place."""
    own = frame.state.attempts[seat]
    if own.replaced_by == "copy":
        return standing_dice(frame, _copied(frame, seat))
    return own.previous if own.replaced_by else own.dice


def _copied(frame: Frame[State], seat: int) -> int:
    drunk = (event for event in frame.history() if isinstance(event, Drank) and event.seat == seat)
    return next(event.copied for event in drunk if event.copied is not None)


@cache
def _cube(front: int) -> Html:
    """Its faces are the front, the back, and then two more pairs of opposites."""
    sides = [side for low in (1, 2, 3) if front not in (low, 7 - low) for side in (low, 7 - low)]
    faces = (h("i", data_pips=pips) for pips in (front, 7 - front, *sides))
    return h("span.die", h("span.cube", faces))


def _sum(state: State, dice: tuple[int, ...], total: int) -> Child:
    raised = state.attempts[state.seat].raised
    changes = {"raised": raised - sum(dice), "lowered": total - raised}
    chips = [h("b", signed(change), kind=kind) for kind, change in changes.items() if change]
    # Translators: read out after a sum that potions have changed, as in “Sum: 9 from 7 +2”.
    source = h("span.sr-only", " ", tr("from {roll}", roll=sum(dice)), " ")
    working = h("span.working", source, chips) if chips else None
    return h("span.sr-only", tr("Sum:"), " "), h("strong", number(total)), working


def _flask(frame: Frame[State]) -> Html | None:
    """The potion comes from its owner's place, and stays for as long as it is the news."""
    match frame.events:
        case [Drank(seat, potion)]:
            source = f"hand-{seat}" if frame.live else None
            return h("span.flask", face(potion), id=f"flask-{frame.index}", data_fly_from=source)
    return None


def _cry(frame: Frame[State], name: str) -> Child:
    state, names = frame.unspoilt().state, frame.names
    seat, ranking, sums = state.seat, state.ranking, state.sums
    own = state.attempts[seat]
    match name, frame.events:
        case "bust", _:
            # Translators: this and the other cries over the dice have one short line.
            return tr("Bust! Lower than {sum}", sum=sum(own.previous))
        case "overtake", _:
            rivals = passed(frame)
            rival = next(filter(frame.is_here, rivals), rivals[0])
            return _naming(names, rival, tr("Ahead of {name}!"), tr("Ahead of you!"))
        case "drink", [Drank(_, potion)]:
            return frame.state.deck.title(potion)
        case "plus", _:
            return tr("Plus! {before} becomes {sum}", before=state.total - PLUS, sum=state.total)
        case "minus", _:
            return tr("Minus! Others {change}", change=-1)
        case "back", _:
            return tr("Back to {sum}!", sum=own.roll)
        case "copy", _:
            source = _copied(frame, seat)
            return _naming(names, source, tr("Copied from {name}!"), tr("Copied from you!"))
    ahead = ranking[: ranking.index(seat)] if seat in ranking and name != "tumble" else []
    if ahead and sums[ahead[-1]] == sums[seat]:
        return _naming(names, ahead[-1], tr("The tie goes to {name}"), tr("The tie goes to you"))
    return None


def _naming(names: Names, seat: int, sentence: str, to_you: str) -> Child:
    """Only the name may be cut short."""
    return to_you if seat == names.you else filled(sentence, name=h("bdi", names[seat]))
