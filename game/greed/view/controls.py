"""The dock: who is to act, and what they are offered."""

from collections.abc import Iterator

from game.core.events import Rolled
from game.core.language import tr, trc, trn
from game.core.words import Names, sentences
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

_PASSES = {
    "roll": (trc("to roll the dice", "Roll"), "R"),
    "end": (tr("End turn"), "E"),
    "decline": (tr("Stay out"), "D"),
}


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
                # Translators: turn to a rival, to see what a duel or a connection would bring.
                aria_label=tr("Face {name}", name=frame.names[one.seat]),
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
            tr("Other routes"),
            h("small", " ", tr("page {page} of {pages}", page=page + 1, pages=len(pages))),
            id="more-routes",
            kind="quiet more",
            aria_keyshortcuts="M",
            data_repeats=True,
        )


def _fork(frame: Frame[State], index: int, route: Route) -> Html:
    if route.finds:
        finds = weapons_named(route.finds)
        name = tr("Route {number}: picks up {weapons}.", number=index + 1, weapons=finds)
    else:
        name = tr("Route {number}: picks up nothing.", number=index + 1)
    return frame.control(
        route.move,
        h("span.swatch", data_route=index % AT_ONCE),
        rack(route.finds) if route.finds else trc("no weapon", "Nothing"),
        picture("split", "icon") if route.splits else None,
        aria_label=sentences(name, SPLITS) if route.splits else name,
        aria_keyshortcuts=index % AT_ONCE + 1,
    )


def prompt(frame: Frame[State]) -> str:
    state = frame.state
    if state.to_act is None:
        return tr("The game is over.")
    if state.duel is None:
        return _in_turn(frame)
    if state.phase == "rematch":
        return _step_in(frame, state.duel, state.to_act)
    if frame.moves:
        if state.to_act == frame.names.you:
            return tr("{name} attacks you!", name=frame.names[state.duel.attacker])
        return tr("{name}, defend yourself!", name=frame.names[state.to_act])
    return _in_duel(state, state.duel, frame.names)


def _in_turn(frame: Frame[State]) -> str:
    state, names = frame.state, frame.names
    who, is_last = names[state.seat], rounds_left(state) == 1
    turn = tr("{who}’s last turn", who=who) if is_last else tr("{who}’s turn", who=who)
    if not frame.moves:
        # Translators: in these prompts {turn} is "Your turn", "Ada’s last turn" or the like.
        return tr("{turn}…", turn=turn)
    if state.phase == "move":
        if forks(frame):
            return tr("{turn}: which way?", turn=turn)
        return trn(
            "{turn}: {count} step. Tap a mark.",
            "{turn}: {count} steps. Tap a mark.",
            state.steps,
            turn=turn,
        )
    if target := chosen(frame):
        return tr("Facing {name}.", name=names[target.seat])
    if not any(target.sign for target in targets(frame).values()):
        return tr("{turn}.", turn=turn)
    if state.steps:
        return tr("{turn}: tap a rival, or end it.", turn=turn)
    return tr("{turn}: roll, or tap a rival.", turn=turn)


def _step_in(frame: Frame[State], lost: Duel, partner: int) -> str:
    names, who = frame.names, frame.names[partner]
    if len(rules.legal_moves(frame.state, 1)) == 1:
        return tr("{who} cannot step in: the Mask does not reach that far.", who=who)
    if not frame.moves:
        return tr(
            "{who} may step in for {whom}, or stay out of it…", who=who, whom=names[lost.loser]
        )
    if partner == names.you:
        return tr("Your partner lost. Step in against {name}?", name=names[lost.winner])
    return tr("{name}, your partner lost. Step in?", name=who)


def _in_duel(state: State, duel: Duel, names: Names) -> str:
    """An unarmed defender has no choice to make, so no button to be warned on."""
    for seat, against in ((duel.defender, duel.attack), (duel.attacker, duel.defence)):
        if against and duels.is_fatal(state, seat, against):
            return tr("Losing this duel knocks {whom} out.", whom=names[seat])
    return tr("A duel between {players}.", players=names.several(duel.seats, opens=False))
