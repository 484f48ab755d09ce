"""Makes up the rounds before a given one, so that its cards and potions come about legally.

A plan says which card lies where in each round, and who must get it. Dice are then tried until
those players come first, second or last. Whoever holds a potion too many drinks it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.castles import rules
from game.castles.cards import POTIONS, without
from game.castles.deck import Cards
from game.castles.state import State
from game.core.chance import dice_move
from game.core.errors import Refusal
from game.core.language import tr, trn
from game.core.seats import nameless
from game.core.words import listed

PLANS, THROWS = 200, 200  # tried before giving up; throws are of one round
CANDIDATES = 3  # of which the closest game is taken
NOT_FOUND = tr("No legal game was found that leads there: try a later round, or fewer potions.")

Line = tuple[State, list[str]]  # a position, with the moves that led to it


class Goal(NamedTuple):
    round: int  # which seat 0 opens
    offer: Cards
    potions: tuple[Cards, ...]  # of each seat, as that round begins


class Lot(NamedTuple):
    card: str
    taker: int | None = None


@lru_cache(maxsize=4)
def past(start: State, goal: Goal, seed: int) -> Line:
    """Up to the goal's first card. Raises a `Refusal` where no game leads there."""
    pools = [without(stack, card) for stack, card in zip(start.stacks, goal.offer, strict=True)]
    needs = [
        (seat, potion)
        for seat, wanted in enumerate(goal.potions)
        for potion in (Counter(wanted) - Counter(start.hands[seat])).elements()
    ]
    _check(start, goal, pools, needs)
    random, found = Random(seed), []
    for _ in range(PLANS):
        plan = _plan(pools, needs, goal.round - 1, random)
        if plan is not None and (line := _play(start, plan, goal, random)):
            found.append(line)
            if len(found) == CANDIDATES:
                break
    if not found:
        raise Refusal(NOT_FOUND)
    return min(found, key=lambda line: max(line[0].scores) - min(line[0].scores))


def _check(
    start: State, goal: Goal, pools: Sequence[Cards], needs: Sequence[tuple[int, str]]
) -> None:
    deck, rounds = start.deck, goal.round - 1
    if not rounds and any(sorted(wanted) != sorted(deck.hand) for wanted in goal.potions):
        hand = listed(map(deck.title, deck.hand)) if deck.hand else tr("no potion")
        raise Refusal(tr("Round 1 begins with the same hand for everyone: {cards}.", cards=hand))
    for potion, count in Counter(potion for _, potion in needs).items():
        if count > (left := sum(pool.count(potion) for pool in pools)):
            raise Refusal(
                tr(
                    "{card}: that takes {needed} from the stacks, which have {left} to give.",
                    card=deck.title(potion),
                    needed=count,
                    left=left,
                )
            )
    for seat, count in Counter(seat for seat, _ in needs).items():
        if count > rounds:
            raise Refusal(
                trn(
                    "{player} cannot have won {potions} in {count} round: "
                    "a round gives a player one card at most.",
                    "{player} cannot have won {potions} in {count} rounds: "
                    "a round gives a player one card at most.",
                    rounds,
                    player=nameless(seat),
                    potions=trn("{count} potion", "{count} potions", count),
                )
            )


def _plan(
    pools: Sequence[Cards], needs: Sequence[tuple[int, str]], rounds: int, random: Random
) -> list[list[Lot]] | None:
    left = [list(pool) for pool in pools]
    lots: dict[tuple[int, int], Lot] = {}  # by round and stack
    for seat, potion in random.sample(needs, len(needs)):
        busy = {round_ for (round_, _), lot in lots.items() if lot.taker == seat}
        free = [
            (round_, stack)
            for stack, pool in enumerate(left)
            for round_ in range(rounds)
            if potion in pool and round_ not in busy and (round_, stack) not in lots
        ]
        if not free:
            return None
        round_, stack = random.choice(free)
        lots[round_, stack] = Lot(potion, seat)
        left[stack].remove(potion)
    for stack, pool in enumerate(left):
        random.shuffle(pool)
        # From the last round back, so that any potion that must be dealt leaves time to drink it.
        pool.sort(key=lambda card: card not in POTIONS)
        for round_ in reversed(range(rounds)):
            if (round_, stack) not in lots:
                lots[round_, stack] = Lot(pool.pop())
    return [[lots[round_, stack] for stack in range(len(pools))] for round_ in range(rounds)]


def _play(state: State, plan: Sequence[Sequence[Lot]], goal: Goal, random: Random) -> Line | None:
    line: Line = state, []
    for number, lots in enumerate(plan, 1):
        line = then(line, *(f"card:{lot.card}" for lot in lots))
        takers = {lot.taker for lot in lots} - {None}
        for _ in range(THROWS):
            rolled = _rolling(line, goal, random)
            first, second, *_, last = rolled[0].ranking
            if takers <= {first, second, last} and (first == 0 or number < len(plan)):
                break
        else:
            return None
        line = _picking(rolled, list(lots))
    held = [sorted(card for card in hand if card in POTIONS) for hand in line[0].hands]
    return line if held == [sorted(wanted) for wanted in goal.potions] else None


def _rolling(line: Line, goal: Goal, random: Random) -> Line:
    while (state := line[0]).phase == "turn":
        spare = Counter(state.hands[state.seat]) - Counter(goal.potions[state.seat])
        line = then(line, *_throw(random))
        if "back" in spare:
            line = then(line, *_throw(random))
        for potion in spare.elements():
            uses = [move for move in rules.legal_moves(line[0]) if move.split(":")[0] == potion]
            line = then(line, *uses[:1])
        line = then(line, "stop")
    return line


def _throw(random: Random) -> Iterator[str]:
    yield "roll"
    yield dice_move(random.randint(1, 6) for _ in range(2))


def _picking(line: Line, lots: list[Lot]) -> Line:
    """Each takes what is planned for them, or else the best card that is planned for nobody."""
    while (state := line[0]).phase == "pick":
        worths = [
            (lot.taker == state.seat, lot.taker is None, state.gain(state.seat, lot.card))
            for lot in lots
        ]
        line = then(line, f"take:{lots.pop(worths.index(max(worths))).card}")
    return line


def then(line: Line, *moves: str) -> Line:
    state = line[0]
    for move in moves:
        state = rules.apply(state, move)[0]
    return state, [*line[1], *moves]
