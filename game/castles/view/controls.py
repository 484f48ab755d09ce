"""What the player to act is told and offered.

Each control keeps its place for a whole turn, so that no other comes under a finger.
"""

from game.castles import rules
from game.castles.cards import POTIONS
from game.castles.state import State
from game.castles.titles import POTION_NAMES
from game.castles.view.art import mini
from game.castles.view.beats import overtaken
from game.castles.view.prize import earned, is_settled, stake
from game.castles.view.teaching import Offer
from game.castles.wording import describe
from game.core.language import tr, trc
from game.core.words import number, percent
from game.ui.actions import Select, Topic, Why
from game.ui.markup import Child, Html, group, h, kinds
from game.ui.view import Frame
from game.ui.widgets import button, die, emblem, icon

EVEN = 0.5
LABELS = POTION_NAMES | {
    "roll": trc("to roll the dice", "Roll"),
    "stop": trc("to keep a roll", "Stop"),
}


class WhomToCopy(Topic):
    pass


def prompt(frame: Frame[State]) -> str:
    state, names = frame.state, frame.names
    if state.phase in ("deal", "over"):
        return tr("New cards…") if state.phase == "deal" else tr("The game is over.")
    if state.phase == "pick":
        return tr("{who}’s pick.", who=names[state.seat])
    if frame.selected == WhomToCopy():
        return tr("Copy whose roll?")
    return tr("{who}’s turn.", who=names[state.seat])


def controls(frame: Frame[State]) -> Html:
    state = frame.state
    if state.phase == "pick":
        # A tap on a card now takes it, so asking about one needs a button of its own.
        return h("div.row", button(Select(Offer()), icon("rules"), tr("About these cards")))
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
    """A move's key is the initial of its id, in every language."""
    key = move[0].upper()
    return {"aria_keyshortcuts": key, "title": tr("{button} ({key})", button=LABELS[move], key=key)}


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
    dice, word = h("span.two-dice", die(5), die(3)), h("b", LABELS["roll"])
    if "roll" not in frame.moves:
        return _refused("roll", dice, word)
    if "stop" not in frame.moves:
        return _choice(frame, "roll", dice, word)
    risk = rules.lower_chance(frame.state)
    # Translators: the chance that the next roll is lower than the last.
    spoken = tr("{chance} risk of lower", chance=percent(risk))
    figure = h("small", " ", _told(percent(risk), spoken))
    words = h("span", word, figure if frame.odds else None)
    bar = h("span.risk", icon("more"), icon("more"), style=f"--risk:{risk:.0%}")
    return _choice(frame, "roll", dice, h("span.gamble", words, None if frame.is_question else bar))


def _stop(frame: Frame[State]) -> Html:
    if "stop" not in frame.moves:
        return _refused("stop", h("span.deed", h("span.sign"), h("small", LABELS["stop"])))
    sign = h("strong.sign", number(frame.state.total), aria_hidden="true")
    word = h("small", _told(LABELS["stop"], tr("Stop on {sum}:", sum=frame.state.total)))
    prize = stake(frame.state, shows_odds=not frame.is_question)
    return _choice(frame, "stop", h("span.deed", sign, word), prize)


def _told(seen: str, spoken: str) -> Child:
    return h("span", seen, aria_hidden="true"), h("span.sr-only", spoken)


def _uses(frame: Frame[State], potion: str) -> list[str]:
    return [move for move in frame.moves if move.partition(":")[0] == potion]


def _potion(frame: Frame[State], potion: str) -> Html:
    state, name, moves = frame.state, LABELS[potion], _uses(frame, potion)
    if not moves:
        is_held = potion in state.hands[state.seat]
        why = tr("{potion}: not now", potion=name) if is_held else tr("{potion}: used", potion=name)
        return _refused(potion, mini(potion), h("span.sr-only", why))
    best = max((rules.apply(state, move)[0] for move in moves), key=lambda after: after.total)
    if potion == "minus":
        words = tr("Minus, others {change}:", change=-1)
    elif len(moves) == 1:
        words = tr("{potion} makes {sum}:", potion=name, sum=best.total)
    else:
        words = tr("Copy makes up to {sum}:", sum=best.total)
    label = _outcome(frame, mini(potion), words, best)
    attributes = _keyed(potion) | {"kind": _promise(frame, best)}
    if len(moves) == 1:
        return frame.control(moves[0], label, **attributes)
    is_open = str(frame.selected == WhomToCopy()).lower()
    return button(Select(WhomToCopy()), label, aria_expanded=is_open, **attributes)


def _copy(frame: Frame[State], move: str, key: int) -> Html:
    seat, after = int(move.partition(":")[2]) - 1, rules.apply(frame.state, move)[0]
    words = tr("Copy {whom}’s roll, making {sum}:", whom=frame.names[seat], sum=after.total)
    label = _outcome(frame, emblem(seat), words, after)
    title = tr("{button} ({key})", button=describe(frame.state, move, frame.names), key=key)
    kind = _promise(frame, after)
    return frame.control(move, label, kind=kind, title=title, aria_keyshortcuts=key)


def _outcome(frame: Frame[State], picture: Html, words: str, after: State) -> Child:
    """What is used, the sum that it makes, and what that would bring."""
    deed = h("span.deed", picture, h("strong", number(after.total)), aria_hidden="true")
    return deed, h("span.sr-only", words), stake(after, shows_odds=not frame.is_question)


def _promise(frame: Frame[State], after: State) -> str:
    is_better = overtaken(frame.state, after) and earned(after) != earned(frame.state)
    return kinds(better=is_better and not frame.is_question)
