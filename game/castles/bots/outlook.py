"""The expert's search: each seat's chance of winning after every way that a turn could end."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from game.castles.bots.draft import Draft, Drafter
from game.castles.bots.endings import End, Potions, after_drinking, copyable, height
from game.castles.bots.forecast import Forecast, Forecaster, Rival
from game.castles.bots.judge import Judge
from game.castles.bots.podium import Podium, ties_of
from game.castles.bots.policy import Policy
from game.castles.bots.solver import Turn, is_solvable, solved
from game.castles.scoring import with_card
from game.castles.state import State
from game.core.protocol import replaced
from game.core.thought import Thought


class Outlook(NamedTuple):
    chances: Mapping[End, Sequence[float]]
    policy: Policy
    # What the chances are made of, for the coach's reasons:
    forecasts: Mapping[int, Forecast]  # by height
    drafts: Mapping[Podium, Draft]
    results: Mapping[Potions, Mapping[Podium, Sequence[float]]]


def outlook(opening: State) -> Thought[Outlook]:
    """For a position in which a turn is about to open."""
    turn, judge = Turn(opening), Judge(opening)
    drafts = yield from _drafts(opening, judge)
    heights = sorted({own for heights in turn.heights.values() for own in heights})
    forecasts = yield from _forecasts(opening, judge, drafts, heights)
    possible = {podium: drafts[podium] for each in forecasts.values() for podium in each.podiums}
    chances: dict[End, Sequence[float]] = {}
    results = {}
    for drunk, heights in turn.heights.items():
        results[drunk] = _results(opening, judge, possible, drunk)
        for own in heights:
            yield
            chances[own, drunk] = forecasts[own].chances(results[drunk])
    if is_solvable(opening):
        chances = yield from solved(turn, judge, {})
    return Outlook(chances, turn.policy(chances), forecasts, possible, results)


def _drafts(state: State, judge: Judge) -> Thought[dict[Podium, Draft]]:
    drafter, drafts = Drafter(state, judge), {}
    for first, second, last in permutations(state.order, 3):
        yield
        drafts[first, second, last] = drafter.draft((first, second, last))
    return drafts


def _forecasts(
    state: State, judge: Judge, drafts: Mapping[Podium, Draft], heights: Sequence[int]
) -> Thought[dict[int, Forecast]]:
    """The rest of the round, after each height that the seat to act could stop at."""
    turn = state.order.index(state.seat)
    stopped = {seat: height(state.attempts[seat]) for seat in state.order[:turn]}
    rivals = []
    for seat in state.order[turn + 1 :]:
        yield
        rivals.append(Rival(seat, state.hands[seat], judge))
    results = {podium: draft.chances for podium, draft in drafts.items()}
    forecaster, forecasts = Forecaster(results, ties_of(state)), {}
    for own in heights:
        to_copy = max([own, *copyable(state).values()])
        forecasts[own] = yield from forecaster.forecast(
            stopped | {state.seat: own}, rivals, to_copy
        )
    return forecasts


def _results(
    state: State, judge: Judge, drafts: Mapping[Podium, Draft], drunk: Potions
) -> dict[Podium, Sequence[float]]:
    """Each seat's chance after each podium, if the seat to act has drunk these potions."""
    hand = after_drinking(state.hands[state.seat], drunk)
    strength_with = {card: judge.strength(with_card(hand, card)) for card in state.table}
    results: dict[Podium, Sequence[float]] = {}
    for podium, (cards, strengths, _) in drafts.items():
        own = strength_with[cards[state.seat]] if state.seat in cards else judge.strength(hand)
        results[podium] = judge.shares(replaced(strengths, state.seat, own), starter=podium[0])
    return results
