"""Finds questions in bots' games, and keeps those whose answer paired rollouts confirm.

    python -m tests.bench.questions [GAME ...] [--count 5] [--seconds 600] [--check]

It first sifts game/GAME/questions/questions.txt by today's coach and themes. It then adds to the
thin themes, and goes on where questions.json says that it stopped. The evaluator alone picks a
candidate. Rollouts then play its answer and every other move to the game's end, with the same luck
for both. docs/questions.md has the figures.
"""

import argparse
import json
from collections import Counter
from itertools import chain
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import process_time

from game.app.questions.shipped import Shipped, shipped_for
from game.bots.mind import choose
from game.coach.hint import choice_for, weighed
from game.core.deal import dealt
from game.core.events import TurnBegan
from game.core.match import Match, Step
from game.core.protocol import CHANCE
from game.core.thought import finish
from game.registry import GAMES, mind_of, themes_of
from tests.bench.themes import theme_of

ROOT = Path(__file__).parents[2]
TALLY = Path(__file__).with_suffix(".json")
TABLES = {  # seats and options, taken in turn
    "castles": [(3, ""), (3, ""), (4, "")],
    "greed": [
        (4, "dice=2 rounds=15 ending=first ties=duels"),
        (4, "rounds=10"),
        (4, "dice=2 rounds=10"),
    ],
}
GRADES = ("Easy", "Medium", "Hard")
CLEAR = 0.025  # the least lead over every other move, by the coach and by the rollouts
# Pocock's bound: over five looks it errs one time in twenty, two-sided, as 1.96 does over one.
LOOKS, BOUND = (30, 60, 120, 240, 480), 2.413
# By the evaluator, for each root of the moves left: a small lead early on takes long to confirm.
LEAST_LEAD = {"Easy": 0.013, "Medium": 0.012, "Hard": 0.009}
NARROW = 0.065  # a lead below this must be confirmed twice
MOST_CHOICES = 9
LONGEST = 70  # moves in a rollout, on average
FROM_A_GAME = 2


class Rollouts:
    """The asked seat finishes its turn as the expert would. Then everyone plays as `normal`."""

    def __init__(self, record):
        self.match, self.mind = Match(record), mind_of(record.game)
        self.seat, self._start = self.match.state.to_act, len(self.match.steps)
        self._experts, self._wins = {}, {}

    def play(self, move, deal):
        """The seat's share of the win, and how many moves that took."""
        match, game, line = self.match, self.match.game, ()
        match.deal, is_own_turn = deal, True
        while True:
            state, events = step = Step(*game.apply(match.state, move))
            match.steps.append(step)
            if state.to_act is None:
                break
            if is_own_turn:
                line += (move,)
                is_own_turn = not any(isinstance(event, TurnBegan) for event in events)
            if state.to_act == CHANCE:
                move = dealt(match, match.deal)
            elif is_own_turn and state.to_act == self.seat:
                if line not in self._experts:
                    self._experts[line] = finish(choose(game, self.mind, state, "expert", None))
                move = self._experts[line]
            else:
                move = finish(choose(game, self.mind, state, "normal", None))
        length = len(match.steps) - self._start
        del match.steps[self._start :]
        return (self.seat in state.winners) / len(state.winners), length

    def compare(self, answer, other, code):
        """The verdict, and by how much the answer leads."""
        for count in LOOKS:
            leads = [
                self._win(answer, f"{code}x{n}") - self._win(other, f"{code}x{n}")
                for n in range(count)
            ]
            lead = fmean(leads)
            if abs(lead) > BOUND * stdev(leads) / sqrt(count):
                return "confirmed" if lead > 0 else "overruled", lead
        return "undecided", lead

    def _win(self, move, deal):
        if (move, deal) not in self._wins:
            self._wins[move, deal] = self.play(move, deal)[0]
        return self._wins[move, deal]


def grade_of(game, state, answer):
    """Hard if `normal` misses it; else Medium if `easy` misses it in 10 of 40 tries or more."""
    mind, whims = mind_of(game), Random(0).random
    if choice_for(game, state, mind.normal(state)) != answer:
        return "Hard"
    misses = sum(choice_for(game, state, mind.easy(state, whims)) != answer for _ in range(40))
    return "Medium" if misses >= 10 else "Easy"


def weighed_up(game, state):
    """The coach's choices, and the theme with its way if one move is clearly the best."""
    found = finish(weighed(mind_of(game), state))
    answer, other, *_ = found.chances
    return found, theme_of(game, state, answer, other) if found.cost(other) >= CLEAR else None


def candidates(game, number):
    """Of one game among `normal` bots, each with its theme and way, and its wrong moves."""
    seats, rules = TABLES[game.id][number % len(TABLES[game.id])]
    blank, mind = Shipped("", "", "", str(seats), rules, ""), mind_of(game)
    match = Match(blank.record(game)._replace(deal=f"game{number}"))
    while (actor := match.state.to_act) is not None:
        is_chance = actor == CHANCE
        match.play(
            dealt(match, match.deal)
            if is_chance
            else finish(choose(game, mind, match.state, "normal", None))
        )
    for index in range(max(len(match.moves) - LONGEST, 0), len(match.moves)):
        state = match.steps[index].state
        if state.to_act == CHANCE or not 1 < len(game.choices(state)) <= MOST_CHOICES:
            continue
        found, way = weighed_up(game, state)
        answer, *wrong = found.chances
        lead = found.cost(wrong[0]) / sqrt(len(match.moves) - index) if way else 0
        if way and lead >= LEAST_LEAD[grade := grade_of(game, state, answer)]:
            moves = " ".join(match.moves[:index])
            yield blank._replace(grade=grade, answer=answer, moves=moves), way, wrong


def tried(game, question, wrong):
    """The worst verdict on any wrong move, and the question with its least lead."""
    rollouts, answer, leads = Rollouts(question.record(game)), question.answer, []
    pilots = [rollouts.play(move, f"pilot{n}")[1] for move in (answer, wrong[0]) for n in (1, 2)]
    if fmean(pilots) > LONGEST:
        return "too long", question
    for other in wrong:
        verdict, lead = rollouts.compare(answer, other, question.id)
        if verdict == "confirmed" and lead < NARROW and other == wrong[0]:
            verdict = rollouts.compare(answer, other, "again")[0]
        if verdict != "confirmed":
            return verdict, question
        if lead < CLEAR:
            return "undecided", question
        leads.append(lead)
    return "confirmed", question._replace(lead=f"{100 * min(leads):.0f}")


def sifted(game):
    """The shipped questions that still have one clear answer, by their theme and way."""
    kept = {(theme, way): [] for theme in themes_of(game) for way in (False, True)}
    for question in chain(*shipped_for(game).values()):
        found, way = weighed_up(game, Match(question.record(game)).state)
        if way and found.best == question.answer and int(question.lead) >= 100 * CLEAR:
            kept[way].append(question)
    return kept


def holds(game, question):
    """Whether the answer clearly beats the runner-up once more, on deals of its own."""
    rollouts = Rollouts(question.record(game))
    answer, other, *_ = weighed_up(game, rollouts.match.state)[0].chances
    verdict, lead = rollouts.compare(answer, other, "check")
    return verdict == "confirmed" and lead >= CLEAR


def search(game, kept, tally, count):
    """One more game. The thinnest themes are tried first, and only those that have room."""
    found = sorted(candidates(game, tally["games"]), key=lambda one: len(kept[one[1]]))
    lengths = []
    for question, way, wrong in found:
        length = len(question.moves.split())
        is_fresh = len(lengths) < FROM_A_GAME and all(abs(length - n) > 12 for n in lengths)
        if len(kept[way]) < count and is_fresh:
            verdict, question = tried(game, question, wrong)
            tally[verdict] += 1
            lengths.append(length)
            kept[way] += [question] * (verdict == "confirmed")
    tally["games"] += 1


def write(game, kept):
    blocks = []
    for theme in themes_of(game):
        questions = kept[theme, False] + kept[theme, True]
        questions.sort(key=lambda one: (GRADES.index(one.grade), -int(one.lead), one.id))
        blocks.append("".join("|".join(line) + "\n" for line in ([theme.id], *questions)))
    (ROOT / "game" / game.id / "questions" / "questions.txt").write_text("\n".join(blocks))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--count", type=int, default=5, help="for each way of a theme")
    parser.add_argument("--seconds", type=float, default=600, help="of processor time, a game")
    parser.add_argument("--check", action="store_true", help="roll all out anew, at the end")
    asked = parser.parse_args()
    stored = json.loads(TALLY.read_text()) if TALLY.exists() else {}
    tallies = {id_: Counter(stored.get(id_, {})) for id_ in GAMES}
    for game in map(GAMES.get, asked.games):
        kept, tally, end = sifted(game), tallies[game.id], process_time() + asked.seconds
        while min(map(len, kept.values())) < asked.count and process_time() < end:
            search(game, kept, tally, asked.count)
        if asked.check:
            kept = {way: [one for one in kept[way] if holds(game, one)] for way in kept}
        write(game, kept)
        TALLY.write_text(json.dumps(tallies, indent=2) + "\n")
        print(game.id, dict(tally), [(one.title, len(kept[one, way])) for one, way in kept])


if __name__ == "__main__":
    main()
