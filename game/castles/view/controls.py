"""What the player to act is told and offered.

Each control keeps its place for a whole turn, so that no other comes under a finger.
"""

from game.castles import rules
from game.castles.cards import POTIONS
from game.castles.state import State
from game.castles.view.art import mini
from game.castles.view.beats import overtaken
from game.castles.view.prize import earned, is_settled, stake
from game.castles.view.teaching import Offer
from game.castles.wording import MINUS_LABEL
from game.core.words import number, percent
from game.ui.actions import Select, Topic, Why
from game.ui.markup import Child, Html, group, h, kinds
from game.ui.view import Frame
from game.ui.widgets import button, die, emblem, icon

EVEN = 0.5


class WhomToCopy(Topic):
    pass


def prompt(frame: Frame[State]) -> str:
    state, names = frame.state, frame.names
    if state.phase in ("deal", "over"):
        return "New cards…" if state.phase == "deal" else "The game is over."
    is_yours = state.seat == names.you
    if state.phase == "pick":
        return "Your pick." if is_yours else f"{names.whose(state.seat)} pick."
    if frame.selected == WhomToCopy():
        return "Copy whose roll?"
    return "Your turn." if is_yours else f"{names.whose(state.seat)} turn."


def controls(frame: Frame[State]) -> Html:
    state = frame.state
    if state.phase == "pick":
        # A tap on a card now takes it, so asking about one needs a button of its own.
        return h("div.row", button(Select(Offer()), icon("rules"), "About these cards"))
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


def _bright(frame: Frame[State]) -> str:
    """It goes only by what the buttons show, and so is no hint. It may be neither."""
    state = frame.state
    if frame.is_question:
        return ""
    if len(frame.moves) == 1:
        return frame.moves[0]
    has_won = is_settled(state) and earned(state) == "first"
    if "roll" in frame.moves and rules.lower_chance(state) < EVEN and not has_won:
        return "roll"
    return "" if earned(state) == "last" else "stop"


def _choice(frame: Frame[State], move: str, *label: Child) -> Html:
    bright = _bright(frame)
    is_usual = move == (bright or "stop")
    kind = kinds(gold=move == bright)
    return frame.control(move, label, kind=kind, data_usual=is_usual, **_keyed(move))


def _roll(frame: Frame[State]) -> Html:
    dice, word = h("span.two-dice", die(5), die(3)), h("b", "Roll")
    if "roll" not in frame.moves:
        return _refused("roll", dice, word)
    if "stop" not in frame.moves:
        return _choice(frame, "roll", dice, word)
    risk = rules.lower_chance(frame.state)
    figure = h("small", f" {percent(risk)}", h("span.sr-only", " risk of lower"))
    words = h("span", word, figure if frame.odds else None)
    bar = h("span.risk", icon("more"), icon("more"), style=f"--risk:{risk:.0%}")
    return _choice(frame, "roll", dice, h("span.gamble", words, None if frame.is_question else bar))


def _stop(frame: Frame[State]) -> Html:
    if "stop" not in frame.moves:
        return _refused("stop", h("span.deed", h("span.sign"), h("small", "Stop")))
    sign = h("strong.sign", number(frame.state.total), aria_hidden="true")
    word = h("small", "Stop", h("span.sr-only", f" on {number(frame.state.total)}:"))
    prize = stake(frame.state, shows_odds=not frame.is_question)
    return _choice(frame, "stop", h("span.deed", sign, word), prize)


def _uses(frame: Frame[State], potion: str) -> list[str]:
    return [move for move in frame.moves if move.partition(":")[0] == potion]


def _potion(frame: Frame[State], potion: str) -> Html:
    state, name, moves = frame.state, potion.capitalize(), _uses(frame, potion)
    if not moves:
        why = "not now" if potion in state.hands[state.seat] else "used"
        return _refused(potion, mini(potion), h("span.sr-only", f"{name}: {why}"))
    best = max((rules.apply(state, move)[0] for move in moves), key=lambda after: after.total)
    total = number(best.total)
    effect = f"makes {total}" if len(moves) == 1 else f"makes up to {total}"
    words = f"{name}, {MINUS_LABEL}:" if potion == "minus" else f"{name} {effect}:"
    label = _outcome(frame, mini(potion), words, best)
    attributes = _keyed(potion) | {"kind": _promise(frame, best)}
    if len(moves) == 1:
        return frame.control(moves[0], label, **attributes)
    is_open = str(frame.selected == WhomToCopy()).lower()
    return button(Select(WhomToCopy()), label, aria_expanded=is_open, **attributes)


def _copy(frame: Frame[State], move: str, key: int) -> Html:
    seat, after = int(move.partition(":")[2]) - 1, rules.apply(frame.state, move)[0]
    name = f"Copy {frame.names.whose(seat)} roll"
    label = _outcome(frame, emblem(seat), f"{name}, making {number(after.total)}:", after)
    kind = _promise(frame, after)
    return frame.control(move, label, kind=kind, title=f"{name} ({key})", aria_keyshortcuts=key)


def _outcome(frame: Frame[State], picture: Html, words: str, after: State) -> Child:
    """What is used, the sum that it makes, and what that would bring."""
    deed = h("span.deed", picture, h("strong", number(after.total)), aria_hidden="true")
    return deed, h("span.sr-only", words), stake(after, shows_odds=not frame.is_question)


def _promise(frame: Frame[State], after: State) -> str:
    is_better = overtaken(frame.state, after) and earned(after) != earned(frame.state)
    return kinds(better=is_better and not frame.is_question)
