"""The dock: who is to act, and what they are offered."""

from collections.abc import Iterator

from game.core.events import Rolled
from game.core.words import Names, counted
from game.greed import duels, rules
from game.greed.narration import weapons_named
from game.greed.state import Duel, State
from game.greed.view import offers
from game.greed.view.ending import rounds_left
from game.greed.view.players import rack
from game.greed.view.routes import AT_ONCE, SPLITS, Route, fork_pages, forks
from game.greed.view.targets import Target, chosen, in_hand, targets
from game.greed.view.topics import MoreRoutes, Rival
from game.ui.actions import Select
from game.ui.markup import Html, group, h, kinds
from game.ui.view import Frame
from game.ui.widgets import button, die, emblem, icon, picture, toggle

_PASSES = {"roll": ("Roll", "R"), "end": ("End turn", "E"), "decline": ("Stay out", "D")}


def controls(frame: Frame[State]) -> Html:
    """The usual move comes last, so that it is always in the same place."""
    state, target = frame.state, chosen(frame)
    if state.phase == "move":
        if forks(frame):
            return h("div.ways", _ways(frame))
        faces = next(event.faces for event in frame.history() if isinstance(event, Rolled))
        return h("div.row.rolled", map(die, faces), aria_hidden="true")
    passes = [_pass(frame, move) for move in frame.moves if move in _PASSES]
    armed = target.attacks if target else []
    if state.duel:
        armed = [move for move in frame.moves if move not in _PASSES]
    duel = offers.duel(frame, in_hand(frame, armed)) if armed else None
    bond = offers.connection(frame, target.connection) if target and target.connection else None
    return group(
        offers.armoury(frame, armed) if armed else None,
        h("div.row.offers", duel, bond, passes if state.duel else None) if duel or bond else None,
        None if state.duel else h("div.row", _rivals(frame, target), passes),
    )


def _pass(frame: Frame[State], move: str) -> Html:
    label, key = _PASSES[move]
    is_usual = move != "decline"
    return frame.control(
        move,
        icon("dice") if move == "roll" else None,
        label,
        kind=kinds(gold=is_usual and not frame.is_question, decline=not is_usual),
        data_usual=is_usual,
        aria_keyshortcuts=key,
    )


def _rivals(frame: Frame[State], target: Target | None) -> Iterator[Html]:
    """Those with nothing to gain show only once some rival has been tapped."""
    found = targets(frame).values()
    prey = next((one for one in found if one.attacks), None)
    ally = next((one for one in found if one.connection), None)
    for one in found:
        if one.sign or target:
            keys = "" if target else " ".join(["A"] * (one is prey) + ["C"] * (one is ally))
            yield toggle(
                Select(Rival(one.seat)),
                one is target,
                emblem(one.seat),
                icon(one.sign) if one.sign else None,
                kind="rival",
                aria_label=f"Face {frame.names.whom(one.seat)}",
                aria_keyshortcuts=keys or None,
            )


def _ways(frame: Frame[State]) -> Iterator[Html]:
    """The button for more comes last, since the dock grows upwards and it must stay in place."""
    pages, page = fork_pages(frame)
    routes, before = pages[page], page * AT_ONCE
    yield from (_fork(frame, index, route) for index, route in enumerate(routes, before))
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


def _fork(frame: Frame[State], index: int, route: Route) -> Html:
    name = f"Route {index + 1}: picks up {weapons_named(route.finds)}."
    return frame.control(
        route.move,
        h("span.swatch", data_route=index % AT_ONCE),
        rack(route.finds) if route.finds else "Nothing",
        picture("split", "icon") if route.splits else None,
        aria_label=f"{name} {SPLITS}" if route.splits else name,
        aria_keyshortcuts=index % AT_ONCE + 1,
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
            return f"{frame.names[state.duel.attacker]} attacks you!"
        return f"{frame.names[state.to_act]}, defend yourself!"
    return _in_duel(state, state.duel, frame.names)


def _in_turn(frame: Frame[State]) -> str:
    state, names = frame.state, frame.names
    whose = "Your" if state.seat == names.you else names.whose(state.seat)
    turn = f"{whose} last turn" if rounds_left(state) == 1 else f"{whose} turn"
    if not frame.moves:
        return f"{turn}…"
    if state.phase == "move":
        if forks(frame):
            return f"{turn}: which way?"
        return f"{turn}: {counted(state.steps, 'step')}. Tap a mark."
    if target := chosen(frame):
        return f"Facing {names.whom(target.seat)}."
    if not any(target.sign for target in targets(frame).values()):
        return f"{turn}."
    return f"{turn}: tap a rival, or end it." if state.steps else f"{turn}: roll, or tap a rival."


def _step_in(frame: Frame[State], lost: Duel, partner: int) -> str:
    name = frame.names[partner]
    if len(rules.legal_moves(frame.state, 1)) == 1:
        return f"{name} cannot step in: the Mask does not reach that far."
    if not frame.moves:
        return f"{name} may step in for {frame.names.whom(lost.loser)}, or stay out of it…"
    if partner == frame.names.you:
        return f"Your partner lost. Step in against {frame.names[lost.winner]}?"
    return f"{name}, your partner lost. Step in?"


def _in_duel(state: State, duel: Duel, names: Names) -> str:
    """An unarmed defender has no choice to make, so no button to be warned on."""
    if duels.is_fatal(state, duel.defender, duel.attack):
        return f"Losing this duel knocks {names.whom(duel.defender)} out."
    if duel.defence and duels.is_fatal(state, duel.attacker, duel.defence):
        return f"Losing this duel knocks {names.whom(duel.attacker)} out."
    return f"A duel between {names.whom(duel.attacker)} and {names.whom(duel.defender)}."
