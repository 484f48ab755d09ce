"""A duel or a connection on offer, with its stakes as pictures, and the weapons to pick from."""

from collections.abc import Iterator, Sequence

from game.core.language import tr, trc
from game.core.words import number, percent, sentences
from game.greed import rules
from game.greed.choices import effect
from game.greed.narration import move_words
from game.greed.state import State
from game.greed.view.art import token
from game.greed.view.stakes import Stake, chance, pooling, stakes
from game.greed.view.targets import in_hand
from game.greed.view.topics import Arm
from game.greed.weapons import BASIC, CATALOGUE, MASK, NOTHING, POWER, Weapons, in_order, plus
from game.ui.actions import Select, Why
from game.ui.markup import Child, Html, h
from game.ui.view import Frame
from game.ui.widgets import button, emblem, icon, picture, toggle

_VERBS = {
    "duel": (trc("a move, on a button", "Attack"), "A"),
    "defend": (trc("a move, on a button", "Defend"), "D"),
    "rematch": (tr("Step in"), "A"),
}


def armoury(frame: Frame[State], moves: Sequence[str]) -> Html | None:
    """Nothing where there is no other weapon, as for the Mask's holder."""
    weapons = [] if moves[0].endswith(MASK) else list(_weapons(frame, moves))
    return h("div.armoury", weapons, role="group", aria_label=tr("Weapon")) if weapons[1:] else None


def _weapons(frame: Frame[State], moves: Sequence[str]) -> Iterator[Html]:
    """One button for each effect. One that the rules forbid says why when it is tapped."""
    state, action = frame.state, moves[0].rpartition(":")[0]
    assert state.to_act is not None
    legal = (move.rpartition(":") for move in rules.legal_moves(state))
    effects = {effect(weapon) for start, _, weapon in legal if start == action}
    for weapon in in_order(BASIC | state.held[state.to_act]):
        move, title = f"{action}:{weapon}", CATALOGUE[weapon].title
        if move in moves:
            is_held, odds = move == in_hand(frame, moves), chance(state, move)
            rated = tr("{weapon}, {chance} to win", weapon=title, chance=percent(odds))
            yield toggle(
                Select(Arm(move)),
                is_held,
                token(weapon),
                _bar(odds) if frame.odds else None,
                aria_label=rated if frame.odds else title,
                aria_disabled=is_held and "true",
                aria_keyshortcuts=moves.index(move) + 1,
                title=title,
            )
        elif effect(weapon) not in effects:
            effects.add(effect(weapon))
            figure = token(weapon, weapon in state.resting)
            name = tr("{weapon}: not now", weapon=title)
            yield button(Select(Why(move)), figure, kind="unavailable", aria_label=name, title=name)


def duel(frame: Frame[State], move: str) -> Html:
    state, (verb, *_, weapon) = frame.state, move.split(":")
    (label, key), (odds, win, loss) = _VERBS[verb], stakes(state, move)
    told = _order(frame, move, odds if frame.odds else None)
    at_stake = tr("Win: {gain}. Lose: {loss}.", gain=win.words, loss=loss.words)
    heading = token(weapon), h("b", label), (_bar(odds), percent(odds)) if frame.odds else None
    return frame.control(
        move,
        h("span.sr-only", sentences(told, at_stake)),
        h("span.heading", heading, aria_hidden="true"),
        h(
            "span.stakes",
            _stake(frame, trc("a tiny heading: if you do so in this duel", "Win"), win),
            _stake(frame, trc("a tiny heading: if you do so in this duel", "Lose"), loss),
            aria_hidden="true",
        ),
        id="offer",
        kind="offer primary",
        aria_keyshortcuts=key,
        title=at_stake,
    )


def connection(frame: Frame[State], move: str) -> Html:
    state, other = frame.state, int(move.partition(":")[2]) - 1
    (words, power), now = pooling(state, move), state.power(state.seat)
    is_split = rules.apply(state, move)[0].partners[other] is None
    pair = emblem(state.seat), picture("split", "icon") if is_split else icon("bond"), emblem(other)
    change = picture("power", "icon"), tr("{before}→{after}", before=now, after=power)
    told = tr("Your power goes from {before} to {after}.", before=now, after=power)
    return frame.control(
        move,
        h("span.sr-only", sentences(_order(frame, move), words, told)),
        h("span.heading", h("b", trc("a move, on a button", "Connect")), aria_hidden="true"),
        h("span.pooling", h("span", pair), h("span", change), aria_hidden="true"),
        kind="offer connect",
        aria_keyshortcuts="C",
        title=words,
    )


def _order(frame: Frame[State], move: str, odds: float | None = None) -> str:
    order = move_words(frame.state, move, frame.names)
    if odds is None:
        # Translators: {move} is an order, such as "Connect to Ada".
        return tr("{move}.", move=order)
    return tr("{move}: {chance} to win.", move=order, chance=percent(odds))


def _bar(odds: float) -> Html:
    return h("span.chance", style=f"--chance:{odds:.0%}")


def _stake(frame: Frame[State], label: str, stake: Stake) -> Html:
    return h("span", h("small", label), h("span", _figure(frame, stake)), data_weight=stake.weight)


def _figure(frame: Frame[State], stake: Stake) -> Iterator[Child]:
    """Who falls or drops what, what is taken, and who would then have won."""
    # The worst that can come of it is shown, which is a knock-out if any answer brings one.
    worst = max(stake.outcomes, key=lambda outcome: outcome.is_knock_out)
    if worst.is_knock_out:
        yield emblem(worst.loser), icon("fallen")
    elif not worst.dropped <= worst.taken:
        yield emblem(worst.loser), picture("drops", "sign")
        yield _loot([outcome.dropped for outcome in stake.outcomes])
    if worst.winners:
        yield h("span.crowned", icon("crown"), map(emblem, worst.winners))
    elif worst.taken:
        yield picture("takes", "sign"), _loot([outcome.taken for outcome in stake.outcomes])
    elif stake.weight == "nothing":
        yield _count(frame, worst.loser)


def _count(frame: Frame[State], loser: int) -> Child:
    """G38: a duel for nothing else still counts for its winner."""
    if not frame.state.rules.duels_break_ties:
        return h("i", "–")
    return icon("duel"), h("i", plus(0 if loser == frame.state.to_act else 1))


def _loot(possible: Sequence[Weapons]) -> Child:
    """Of single weapons, one of each power. Several are a sack, beside any Mask."""
    if len(possible[0]) > 1:
        sack = h("i.haul", picture("haul"), data_count=number(len(possible[0] - {MASK})))
        return token(MASK) if MASK in possible[0] else None, sack
    by_power = {POWER[weapon]: weapon for weapon in in_order(NOTHING.union(*possible))[::-1]}
    return h("span.either", map(token, by_power.values()))
