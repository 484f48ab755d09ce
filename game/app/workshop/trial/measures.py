"""What is counted in each game, and a sentence for each difference that is more than luck."""

from collections.abc import Callable, Iterator

from game.app.workshop.trial.sides import Side
from game.core.value import Value
from game.core.words import amount, listed, percent
from game.simulate.sample import FEWEST, Moments, Share, differ
from game.simulate.tally import Tally

SAME = "A and B are the same game. Change one of them to compare."
TOO_FEW = f"Comparing begins once each has played {FEWEST} games."
NONE = "So far they differ by no more than luck would explain."

_SKILL = "Skill tells more in {side}: the stronger bot wins {high} its fair share, against {low}."
_SHARED = "Wins are shared more often in {side}: in {high} of games, against {low}."
_CUT_OFF = "More games never end in {side}: {high} of them, against {low}."
_SEAT = "Seat {seat} wins more often in {side}: {high} of games, against {low}."


class Measure(Value):
    key: str  # of the tally's sample
    question: str
    caption: str
    usually: str
    always: str  # where every game gave the same
    more: str  # in one side than in the other
    never: str = ""
    is_share: bool = False

    @property
    def write(self) -> Callable[[float], str]:
        return percent if self.is_share else amount


LENGTH = Measure(
    "turns",
    question="How long is a game?",
    caption="Turns in a game, of all players together.",
    usually="Games last {mean} turns on average, and seldom more than {most}.",
    always="Every game lasted {mean} turns.",
    more="Games are longer in {side}: {high} turns on average, against {low}.",
)
LEAD_CHANGES = Measure(
    "lead_changes",
    question="Does the lead change hands?",
    caption="Times in a game that another player takes the sole lead.",
    usually="It does in {some} of games. Changes of lead average {mean} a game.",
    always="Changes of lead came to {mean} in every game.",
    never="The lead never changed hands.",
    more="The lead changes more often in {side}: the average is {high} a game, against {low}.",
)
LULLS = Measure(
    "longest_lull",
    question="Are there dull stretches?",
    caption="The most turns in a row, in a game, with no find and no fight.",
    usually="The longest lull, in turns, averages {mean} and is seldom more than {most}.",
    always="The longest lull, in turns, was {mean} in every game.",
    never="Something happened in every turn.",
    more="Lulls are longer in {side}: a game’s longest, in turns, averages {high} against {low}.",
)
OUT_OF_PLAY = Measure(
    "out_of_play",
    question="Does anyone sit out?",
    caption="The part of a game that the first player out can only watch.",
    usually="The first player out watches {mean} of the game, on average.",
    always="The first player out watched {mean} of every game.",
    never="Nobody had to sit and watch.",
    more="The first player out sits longer in {side}: {high} of the game, against {low}.",
    is_share=True,
)
MEASURES = LENGTH, LEAD_CHANGES, LULLS, OUT_OF_PLAY


class Figure(Value):
    more: str  # its sentence
    moments: Moments
    write: Callable[[float], str]
    seat: int = 0


def differences(a: Side, b: Side) -> list[str]:
    if a.even is b.even:
        return [SAME]
    if min(a.even.games, b.even.games) < FEWEST:
        return [TOO_FEW]
    return [*_of_figures(a, b), *_of_things(a, b)] or [NONE]


def _of_figures(a: Side, b: Side) -> Iterator[str]:
    with_seats = a.even.seats == b.even.seats  # or even fair shares would differ
    pairs = list(zip(_figures(a, with_seats), _figures(b, with_seats), strict=True))
    for one, other in pairs:
        if differ(one.moments, other.moments, 2 * len(pairs)):  # half the risk is for `_of_things`
            low, high = sorted((one.moments.mean, other.moments.mean))
            side = a if one.moments.mean == high else b
            blanks = {"high": one.write(high), "low": one.write(low), "seat": one.seat}
            yield one.more.format(side=side.letter, **blanks)


def _figures(side: Side, with_seats: bool) -> Iterator[Figure]:
    even = side.even
    yield Figure(_CUT_OFF, Share(even.games - even.finished, even.games).moments(), percent)
    for measure in MEASURES:
        if measure.key in even.samples:
            yield Figure(measure.more, even.samples[measure.key].moments(), measure.write)
    skill = side.uneven.entry_wins()[0].moments().scaled(even.seats)
    yield Figure(_SKILL, skill, "{:.2f} times".format)
    yield Figure(_SHARED, Share(even.shared_wins, even.finished).moments(), percent)
    for seat, wins in enumerate(even.seat_wins() if with_seats else (), 1):
        yield Figure(_SEAT, wins.moments(), percent, seat)


def _of_things(a: Side, b: Side) -> Iterator[str]:
    """Of those that both sides have. Tiles of one name are not the same on two boards."""
    ours, theirs = _things(a.even), _things(b.even)
    common = [thing for thing in ours if thing in theirs]
    found: dict[tuple[str, str, str], list[str]] = {}
    for thing in common:
        if differ(ours[thing], theirs[thing], 2 * len(common)):
            name, verb, title = thing
            side = a if ours[thing].mean > theirs[thing].mean else b
            found.setdefault((name, verb, side.letter), []).append(title)
    for (name, verb, letter), titles in found.items():
        yield f"Some {name} are {verb} more often in {letter}: {listed(titles)}."


def _things(tally: Tally) -> dict[tuple[str, str, str], Moments]:
    return {
        (supply.name, supply.verb, supply.titles[thing]): share.moments()
        for supply in tally.supplies
        if not supply.grid
        for thing, share in tally.usage(supply).items()
    }
