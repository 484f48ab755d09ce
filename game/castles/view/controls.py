"""What the player to act is told and offered.

Each control keeps its place for a whole turn, so that no other comes under a finger.
"""

from game.castles import rules
from game.castles.cards import POTIONS
from game.castles.state import State
from game.castles.view.art import mini
from game.castles.view.beats import overtaken
from game.castles.view.podium import stake
from game.castles.view.teaching import Offer
from game.castles.wording import MINUS_LABEL
from game.core.words import number, percent
from game.ui.actions import Select, Topic, Why
from game.ui.markup import Child, Html, group, h, kinds
from game.ui.view import Frame
from game.ui.widgets import button, emblem, icon, two_lines


class WhomToCopy(Topic):
    pass


def prompt(frame: Frame[State]) -> str:
    state, names = frame.state, frame.names
    if state.phase in ("deal", "over"):
        return "Turning up three cards…" if state.phase == "deal" else "The game is over."
    you, own = state.seat == names.you, state.attempts[state.seat]
    if state.phase == "pick":
        order = "first" if state.seat == state.ranking[0] else "second"
        picks = f"{names[state.seat]} {'pick' if you else 'picks'} {order}"
        return f"{picks}: tap a card." if frame.moves else f"{picks}."
    turn = "Your turn" if you else f"{names.whose(state.seat)} turn"
    if not frame.moves:
        return f"{turn}…"
    if own.roll is None:
        return f"{turn}: roll the dice."
    if frame.selected == WhomToCopy():
        return f"{turn}: whose roll will you copy?"
    if own.may_roll:
        return f"{turn}: stop, or risk another roll?"
    return f"{turn}: stop, or drink a potion?"


def controls(frame: Frame[State]) -> Html:
    state = frame.state
    if state.phase == "pick":
        # A tap on a card now takes it, so asking about one needs a button of its own.
        return h("div.row", button(Select(Offer()), "What do these cards do?"))
    own, hand = state.attempts[state.seat], state.hands[state.seat]
    drunk = {"plus": own.pluses, "minus": own.minuses, own.replaced_by: True}
    potions = [_potion(frame, one) for one in POTIONS if one in hand or drunk.get(one)]
    if frame.selected == WhomToCopy():
        copies = enumerate(_uses(frame, "copy"), 1)
        choice = h("div.row.choice.rivals", (_copy(frame, move, key) for key, move in copies))
    else:
        choice = h("div.row.choice", _roll(frame), _stop(frame))
    return group(h("div.row.potions", potions) if "stop" in frame.moves else None, choice)


def _keyed(move: str) -> dict[str, object]:
    """A move's key is its initial."""
    key = move[0].upper()
    return {"aria_keyshortcuts": key, "title": f"{move.capitalize()} ({key})"}


def _refused(move: str, *label: Child) -> Html:
    return button(Select(Why(move)), label, kind="unavailable", **_keyed(move))


def _roll(frame: Frame[State]) -> Html:
    if "roll" not in frame.moves:
        return _refused("roll", "Roll again")
    label: Child = icon("dice"), "Roll the dice"
    if "stop" in frame.moves:
        risk = f"{percent(rules.lower_chance(frame.state))} risk of lower" if frame.odds else None
        label = two_lines("Roll again", risk)
    return frame.control("roll", label, kind="primary", data_usual=True, **_keyed("roll"))


def _stop(frame: Frame[State]) -> Html:
    if "stop" not in frame.moves:
        return _refused("stop", "Stop")
    label = two_lines(f"Stop on {number(frame.state.total)}", stake(frame.state))
    has_roll = "roll" in frame.moves
    return frame.control("stop", label, kind="gold", data_usual=not has_roll, **_keyed("stop"))


def _uses(frame: Frame[State], potion: str) -> list[str]:
    return [move for move in frame.moves if move.partition(":")[0] == potion]


def _potion(frame: Frame[State], potion: str) -> Html:
    state, name, moves = frame.state, potion.capitalize(), _uses(frame, potion)
    if not moves:
        why = "not now" if potion in state.hands[state.seat] else "used"
        return _refused(potion, mini(potion), two_lines(name, why))
    outcomes = (rules.apply(state, move)[0] for move in moves)
    best = max(outcomes, key=lambda after: after.total)
    if potion == "minus":
        effect = MINUS_LABEL
    else:
        effect = f"makes {number(best.total)}" if len(moves) == 1 else f"up to {number(best.total)}"
    label = mini(potion), _outcome((name, " ", h("small", effect)), state, best)
    if len(moves) == 1:
        return frame.control(moves[0], label, **_keyed(potion))
    is_open = str(frame.selected == WhomToCopy()).lower()
    return button(Select(WhomToCopy()), label, aria_expanded=is_open, **_keyed(potion))


def _copy(frame: Frame[State], move: str, key: int) -> Html:
    seat, after = int(move.partition(":")[2]) - 1, rules.apply(frame.state, move)[0]
    name = f"Copy {frame.names.whose(seat)} roll"
    heading = emblem(seat), h("span.sr-only", f"{name}, making "), number(after.total)
    label = _outcome(heading, frame.state, after)
    return frame.control(move, label, title=f"{name} ({key})", aria_keyshortcuts=key)


def _outcome(heading: Child, state: State, after: State) -> Html:
    """With the place that it would earn, which stands out if it is a better one."""
    is_better = overtaken(state, after) and stake(after) != stake(state)
    place = h("small.stake", stake(after), kind=kinds(better=is_better))
    return h("span.lines", h("b", heading), " ", place)
