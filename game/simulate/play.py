"""One game among bots, and what is noted about it."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.bots.mind import choose
from game.core.chance import draw
from game.core.events import Event, GameEnded, TurnBegan
from game.core.protocol import CHANCE, Game, Options, State
from game.core.reading import read_edition
from game.core.record import MAX_MOVES, compact
from game.core.thought import Thought, finish
from game.core.usage import Use
from game.registry import GAMES, mind_of, usage_of

Step = tuple[str, State, Sequence[Event]]  # a move, with the state and the events that it leads to


class Plan(NamedTuple):
    """What to simulate. It holds plain values only, since it travels to other processes."""

    game: str
    levels: tuple[str, ...]
    options: Options
    games: int
    seed: int
    max_moves: int = MAX_MOVES
    edition: str = ""  # as `edition_of` writes it

    def rules(self) -> Game[State]:
        return _with_edition(self.game, self.edition) if self.edition else GAMES[self.game]

    def entry(self, number: int, seat: int) -> int:
        """Which of `levels` sits in this seat. They all move one seat on after each game."""
        return (seat - number) % len(self.levels)

    def start(self) -> State:
        return self.rules().start(len(self.levels), self.options)


def edition_of(game: Game[State]) -> str:
    fields = game.edition.fields()
    return compact(fields) if fields else ""


@lru_cache(maxsize=4)  # an edition owns what the bots have worked out about it
def _with_edition(game_id: str, edition: str) -> Game[State]:
    return read_edition(GAMES[game_id], json.loads(edition))


class Result(NamedTuple):
    winners: tuple[int, ...]  # seats; none if the game was cut off
    turns: int
    rounds: int
    moves: int
    lead_changes: int
    longest_lull: int  # the most turns in a row without any of the game's `excitements`
    turns_watched: int  # by the first player out
    uses: Counter[str]
    used: frozenset[Use] = frozenset()

    @property
    def out_of_play(self) -> float:
        return self.turns_watched / self.turns


def steps_of(plan: Plan, number: int) -> Iterator[Step | None]:
    """Of this game of the plan, with None wherever a bot's thinking can be paused."""
    game, state = plan.rules(), plan.start()
    mind = mind_of(game)
    # Every game has generators of its own, so it does not matter which process plays it.
    dice, whims = (Random(f"{use} {plan.seed} {number}").random for use in ("dice", "whims"))
    while (actor := state.to_act) is not None:
        if actor == CHANCE:
            move = draw(game.odds(state), dice)
        else:
            level = plan.levels[plan.entry(number, actor)]
            move = yield from choose(game, mind, state, level, whims)
        state, events = game.apply(state, move)
        yield move, state, events


def play(plan: Plan, number: int) -> Result:
    return finish(playing(plan, number))


def playing(plan: Plan, number: int) -> Thought[Result]:
    game, state = plan.rules(), plan.start()
    usage = usage_of(game)
    turns = int(state.to_act != CHANCE)  # no event announces a turn that opens the game
    moves = 0
    leaders: list[int] = []
    exciting_turns: list[int] = []
    fatal_turns: list[int] = []
    uses: Counter[str] = Counter()
    used: set[Use] = set()
    for step in steps_of(plan, number):
        yield
        if step is None:
            continue
        _, state, events = step
        moves += 1
        for event in events:
            turns += isinstance(event, TurnBegan)
            if isinstance(event, TurnBegan | GameEnded):
                leaders += _sole_leader(game.standing(state))
            if isinstance(event, game.excitements):
                exciting_turns.append(turns)
            if isinstance(event, game.eliminations):
                fatal_turns.append(turns)
            uses.update(usage.items_used(event))
            used.update(usage.used(event))
        if moves == plan.max_moves:
            break
    lead_changes = sum(before != after for before, after in pairwise(leaders))
    lull = max(later - turn - 1 for turn, later in pairwise([0, *exciting_turns, turns + 1]))
    watched = turns - min(fatal_turns, default=turns)
    counts = turns, state.round, moves, lead_changes, lull, watched
    return Result(state.winners, *counts, uses, frozenset(used))


def _sole_leader(standing: Sequence[float]) -> list[int]:
    top = max(standing)
    return [standing.index(top)] if standing.count(top) == 1 else []
