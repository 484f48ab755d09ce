"""How the game is won, how near that is, and at the end the final power and each verdict."""

from collections.abc import Iterator
from itertools import pairwise

from game.core.language import tr, trn
from game.core.words import sentences
from game.greed.events import Clashed, Eliminated, FirstFell
from game.greed.state import SEATS, Rules, State
from game.greed.view.art import token
from game.greed.weapons import CATALOGUE, POWER, SPECIAL, THE_MASK, Weapons, in_order, plus
from game.ui.view import Frame, Kind

LAST_ROUNDS = 3
TIE_BREAK = tr("On equal power, whoever has won more duels wins.")


def goal(rules: Rules) -> str:
    if rules.first_out_ends and rules.rounds:
        return tr(
            "Most power wins, at the first knock-out or after round {round}.", round=rules.rounds
        )
    if rules.first_out_ends:
        return tr("Most power wins, at the first knock-out.")
    if rules.rounds:
        return tr(
            "Most power wins after round {round}, unless only one is left standing.",
            round=rules.rounds,
        )
    return tr("The last one standing wins.")


def rounds_left(state: State) -> int | None:
    """With the present one, and only once they are few."""
    left = state.rules.rounds - state.round + 1
    return left if 0 < left <= LAST_ROUNDS and not state.winners else None


def progress(state: State) -> str:
    if left := rounds_left(state):
        if left == 1:
            return tr("Last round")
        return trn("{count} round left", "{count} rounds left", left)
    if limit := state.rules.rounds:
        return tr("Round {round} of {rounds}", round=state.round, rounds=limit)
    return tr("Round {round}", round=state.round)


def in_the_lead(state: State) -> tuple[int, ...]:
    """Nobody where power decides nothing, or while all are level."""
    if state.winners:
        return state.winners
    leaders = state.leaders if state.rules.is_won_on_power else ()
    return leaders if len(leaders) < len(state.on_board) else ()


def before_the_gift(frame: Frame[State]) -> Frame[State]:
    """G32 gives the last one standing every weapon, but that is no part of the last duel."""
    if len(frame.state.on_board) > 1:
        return frame
    shown = Frame(frame.match, frame.index, frame.seating, beat=frame.beat, selected=frame.selected)
    before = frame.before().state
    shown.state = frame.state._replace(held=before.held, ground=before.ground)
    return shown


def tally(frame: Frame[State]) -> list[Kind]:
    """G34. The last one standing needs no count."""
    state = frame.state
    if len(state.on_board) == 1:
        return []

    def part(name: str, weapons: Weapons) -> Kind:
        only_these = state._replace(held=tuple(held & weapons for held in state.held))
        return Kind(name, token(in_order(weapons)[0]), [only_these.power(seat) for seat in SEATS])

    kinds = []
    for power in sorted({POWER[weapon] for weapon in SPECIAL}):
        alike = frozenset(weapon for weapon in SPECIAL if POWER[weapon] == power)
        # Translators: those of one strength, as in "+2 weapons".
        kinds.append(part(tr("{bonus} weapons", bonus=plus(power)), alike))
    return [*kinds, part(tr("The Mask"), THE_MASK)] if state.mask_holder is not None else kinds


def verdict(frame: Frame[State], seat: int) -> str:
    duels = list(_duels_of(frame, seat))
    won = sum(clash.winner == seat for _, clash, _ in duels)
    record = (
        trn("Won {won} of {count} duel.", "Won {won} of {count} duels.", len(duels), won=won)
        if duels
        else tr("Fought no duel.")
    )
    for round_, clash, is_fatal in duels:
        if is_fatal and clash.winner is not None:
            fall = tr(
                "Knocked out in round {round} by {whom}’s {weapon}, {high} to {low}.",
                round=round_,
                whom=frame.names[clash.winner],
                weapon=CATALOGUE[clash.duel.weapon_of(clash.winner)].title,
                high=max(clash.totals),
                low=min(clash.totals),
            )
            return sentences(fall, record)
    return sentences(*_standing(frame, seat), record)


def _standing(frame: Frame[State], seat: int) -> Iterator[str]:
    state = frame.state
    if len(state.on_board) == 1:
        yield tr("The last one standing.")
    elif seat in state.winners and state.most_powerful != state.winners:
        won = state.duels_won
        theirs = max(won[other] for other in state.most_powerful if other not in state.winners)
        yield tr(
            "Level on power, and ahead on duels won, {high} to {low}.", high=won[seat], low=theirs
        )
    elif seat in state.winners and FirstFell() in frame.events:
        yield tr("Most power at the first knock-out.")
    elif seat in state.winners:
        yield tr("Most power after round {round}.", round=state.round)
    if (partner := state.partners[seat]) is not None:
        name = frame.names[partner]
        if state.mask_holder == seat:
            yield tr("Counts the Mask, and half of the pool shared with {whom}.", whom=name)
        else:
            yield tr("Counts half of the pool shared with {whom}.", whom=name)


def _duels_of(frame: Frame[State], seat: int) -> Iterator[tuple[int, Clashed, bool]]:
    """Each one's round and deciding roll, and whether it knocked the seat out."""
    for before, step in pairwise(frame.match.steps):
        for event in step.events:
            if isinstance(event, Clashed) and event.winner is not None and seat in event.duel.seats:
                yield before.state.round, event, Eliminated(seat) in step.events
