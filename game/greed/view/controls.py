"""The dock: who is to act, and what they are offered. Each choice says what is at stake."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from game.core.events import Rolled
from game.core.words import Names, counted, listed, percent
from game.greed import duels, rules
from game.greed.choices import effect
from game.greed.narration import weapons_named
from game.greed.state import Duel, State
from game.greed.view.art import token
from game.greed.view.ending import rounds_left
from game.greed.view.players import rack
from game.greed.view.routes import AT_ONCE, Route, fork_pages, forks
from game.greed.view.stakes import Stakes, pooling, stakes
from game.greed.view.topics import Arms, MoreRoutes, Partners
from game.greed.weapons import BASIC, CATALOGUE, MASK, in_order
from game.ui.actions import Dismiss, Select, Why
from game.ui.markup import Child, Html, group, h
from game.ui.view import Frame
from game.ui.widgets import button, die, emblem, icon, tool, two_lines

T = TypeVar("T")

MOST_ROWS = 2  # above the usual move; beyond that, the connections fold into one button
_VERBS = (("roll", "roll"), ("duel", "attack"), ("connect", "connect"), ("end", "end it"))


def controls(frame: Frame[State]) -> Html:
    state, cancel = frame.state, button(Dismiss(), "Cancel", id="cancel-choice")
    if state.phase == "move":
        if forks(frame):
            return h("div.ways", _ways(frame))
        faces = next(event.faces for event in frame.history() if isinstance(event, Rolled))
        return h("div.row.rolled", map(die, faces), aria_hidden="true")
    if state.phase == "defend":
        return h("div.armoury", _armoury(frame, "defend", "D"))
    if state.phase == "rematch":
        decline = frame.control("decline", "Stay out of it", aria_keyshortcuts="D")
        return h("div.armoury", _armoury(frame, "rematch", "A"), decline)
    if (foe := _foe_chosen(frame)) is not None:
        return h("div.armoury", _armoury(frame, f"duel:{foe + 1}", "A"), cancel)
    if frame.selected == Partners():
        connections = _keys(_offered(frame, "connect"))
        return group((_connect(frame, move, keys) for move, keys in connections), cancel)
    return _turn(frame)


def _keys(items: Sequence[T], letter: str = "") -> Iterator[tuple[T, str | None]]:
    """A list goes by digits. Its first entry answers to the letter too."""
    for number, item in enumerate(items, 1):
        if letter and number == 1:
            yield item, f"{letter} 1" if len(items) > 1 else letter
        else:
            yield item, str(number) if number < 10 else None


def _offered(frame: Frame[State], action: str) -> list[str]:
    return [move for move in frame.moves if move.startswith(f"{action}:")]


def _turn(frame: Frame[State]) -> Html:
    """The usual move comes last, so that it is always in the same place."""
    state = frame.state
    idle, attacks = [], []
    for foe in state.rivals_in_sight(state.seat):
        for move in _offered(frame, f"duel:{foe + 1}")[:1]:
            at_stake = stakes(state, move)
            if at_stake.win.weight == "nothing":
                idle.append(_idle_attack(frame, foe, move, at_stake))
            else:
                attacks.append((foe, move, at_stake))
    rows = [h("div.row", idle)] if idle else []
    rows += (_attack(frame, *attack, keys) for attack, keys in _keys(attacks, "A"))
    connections, folded = _offered(frame, "connect"), None
    if len(connections) > 1 or (connections and len(rows) >= MOST_ROWS):
        folded = button(
            Select(Partners()), icon("bond"), "Connect…", kind="fold", aria_keyshortcuts="C"
        )
    elif connections:
        rows.append(_connect(frame, connections[0], "C"))
    move, label, key = (
        ("roll", (icon("dice"), "Roll to move"), "R")
        if "roll" in frame.moves
        else ("end", "End turn", "E")
    )
    usual = frame.control(move, label, kind="gold", data_usual=True, aria_keyshortcuts=key)
    return group(rows, h("div.row", folded, usual))


def _named(verb: str, name: str) -> Html:
    return h("b.named", verb, " ", h("bdi", name))


def _idle_attack(frame: Frame[State], foe: int, move: str, at_stake: Stakes) -> Html:
    """An attack that can gain nothing is legal, but gets no row of its own."""
    is_free = at_stake.loss.weight == "nothing"
    detail = h("small", "nothing at stake" if is_free else "nothing to win")
    label = h("span.lines", _named("Attack", frame.names.whom(foe)), " ", detail)
    if is_free:
        return frame.control(move, label, kind="idle quiet")
    return button(Select(Arms(foe)), label, kind="idle quiet")


def _attack(frame: Frame[State], foe: int, move: str, at_stake: Stakes, keys: str | None) -> Html:
    """The usual duel takes one tap: with the strongest weapon that will reach."""
    name, weapon = frame.names.whom(foe), move.rpartition(":")[2]
    heading = (
        _named("Attack", name),
        h("span.sr-only", f" with the {CATALOGUE[weapon].title}"),
        token(weapon),
    )
    attack = _duel(frame, move, emblem(foe), heading, at_stake, keys)
    if not frame.state.held[frame.state.seat]:
        return h("div.row", attack)
    return h("div.row", attack, tool(Select(Arms(foe)), "more", f"Other weapons against {name}"))


def _duel(
    frame: Frame[State], move: str, figure: Html, heading: Child, at_stake: Stakes, keys: str | None
) -> Html:
    chance, win, loss = at_stake
    odds = h("span.odds", f" {percent(chance)}", h("small", " to win")) if frame.odds else None
    outcomes = (
        h("span", h("b", label), " ", stake.words, h("span.sr-only", "."), data_weight=stake.weight)
        for label, stake in ((" Win:", win), (" Lose:", loss))
    )
    return frame.control(
        move,
        figure,
        h("span.heading", heading, odds),
        h("span.stakes", outcomes),
        kind="offer",
        aria_keyshortcuts=keys,
    )


def _connect(frame: Frame[State], move: str, keys: str | None) -> Html:
    state, other = frame.state, int(move.partition(":")[2]) - 1
    words, power = pooling(state, move)
    change = h("span.odds", h("small", " power "), f"{state.power(state.seat):g} → {power:g}")
    return frame.control(
        move,
        icon("bond"),
        h("span.heading", _named("Connect to", frame.names.whom(other)), change),
        h("span.stakes", " ", words),
        kind="offer connect",
        aria_keyshortcuts=keys,
    )


def _armoury(frame: Frame[State], action: str, key: str) -> Iterator[Html]:
    """One button for each effect. One that cannot be used says why when it is tapped."""
    state, moves = frame.state, _offered(frame, action)
    assert state.to_act is not None
    offered = dict(_keys([move.rpartition(":")[2] for move in moves], key))
    held, effects = state.held[state.to_act], set(map(effect, offered))
    # The Mask rules out all the others, for the same reason.
    for weapon in in_order(BASIC | {MASK} if MASK in held else BASIC | held):
        move, title = f"{action}:{weapon}", CATALOGUE[weapon].title
        if weapon in offered:
            heading, keys = h("b.title", title), offered[weapon]
            if action == "rematch":
                heading = h("b", "Step in", h("span.sr-only", f" with the {title}"))
            yield _duel(frame, move, token(weapon), heading, stakes(state, move), keys)
        elif effect(weapon) not in effects:
            effects.add(effect(weapon))
            resting = weapon in state.resting
            label = two_lines(h("span.title", title), "resting" if resting else "not now")
            yield button(Select(Why(move)), token(weapon, resting), label, kind="unavailable")


def _ways(frame: Frame[State]) -> Iterator[Html]:
    """The button for more comes last, since the dock grows upwards and it must stay in place."""
    pages, page = fork_pages(frame)
    routes, before = pages[page], page * AT_ONCE
    yield from (_fork(frame, index, *way) for index, way in enumerate(_keys(routes), before))
    if pages[1:]:
        yield button(
            Select(MoreRoutes(routes[0].path[-1], (page + 1) % len(pages))),
            "Other routes",
            h("small", f" page {page + 1} of {len(pages)}"),
            id="more-routes",
            kind="quiet more",
            aria_keyshortcuts="M",
            data_repeats=True,
        )


def _fork(frame: Frame[State], index: int, route: Route, keys: str | None) -> Html:
    return frame.control(
        route.move,
        h("span.swatch", data_route=index % AT_ONCE),
        rack(route.finds) if route.finds else "Nothing",
        aria_label=f"Route {index + 1}: picks up {weapons_named(route.finds)}",
        aria_keyshortcuts=keys,
    )


def prompt(frame: Frame[State]) -> str:
    state = frame.state
    if state.to_act is None:
        return "The game is over."
    if state.duel is None:
        return _in_turn(frame)
    if state.phase == "rematch":
        return _step_in(frame, state.duel, state.to_act)
    if frame.moves:
        if state.to_act == frame.names.you:
            return f"Defend against {frame.names[state.duel.attacker]}. With what?"
        return f"{frame.names[state.to_act]}, defend yourself. With what?"
    return _in_duel(state, state.duel, frame.names)


def _foe_chosen(frame: Frame[State]) -> int | None:
    """The seat against which a weapon is being picked."""
    match frame.selected:
        case Arms(foe):
            return foe
        case Why(move) if move.startswith("duel:"):  # asking why keeps the weapons in view
            return int(move.split(":")[1]) - 1
    return None


def _in_turn(frame: Frame[State]) -> str:
    state, names = frame.state, frame.names
    whose = "Your" if state.seat == names.you else names.whose(state.seat)
    turn = f"{whose} last turn" if rounds_left(state) == 1 else f"{whose} turn"
    if not frame.moves:
        return f"{turn}…"
    if state.phase == "move":
        if routes := forks(frame):
            return f"{turn}: which way to {routes[0].path[-1]}?"
        return f"{turn}: {counted(state.steps, 'step')}. Tap a marked tile."
    if (foe := _foe_chosen(frame)) is not None:
        return f"Attack {names.whom(foe)} with what?"
    if frame.selected == Partners():
        return "Connect to whom?"
    verbs = {move.partition(":")[0] for move in frame.moves}
    if verbs == {"roll"}:
        return f"{turn}: roll to move."
    return f"{turn}: {listed((word for verb, word in _VERBS if verb in verbs), 'or')}."


def _step_in(frame: Frame[State], lost: Duel, partner: int) -> str:
    name = frame.names[partner]
    if len(rules.legal_moves(frame.state, 1)) == 1:
        return f"{name} cannot step in: the Mask does not reach that far."
    if not frame.moves:
        return f"{name} may step in for {frame.names.whom(lost.defender)}, or stay out of it…"
    if partner == frame.names.you:
        return f"Your partner lost. Step in against {frame.names[lost.attacker]}?"
    return f"{name}, your partner lost. Step in?"


def _in_duel(state: State, duel: Duel, names: Names) -> str:
    """An unarmed defender has no choice to make, so no button to be warned on."""
    if duels.is_fatal(state, duel.defender, duel.attack):
        return f"Losing this duel knocks {names.whom(duel.defender)} out."
    if duel.defence and duels.is_fatal(state, duel.attacker, duel.defence):
        return f"Losing this duel knocks {names.whom(duel.attacker)} out."
    return f"A duel between {names.whom(duel.attacker)} and {names.whom(duel.defender)}."
