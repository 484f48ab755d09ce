"""What is counted in each game, and a sentence for each difference that is more than luck."""

from collections.abc import Callable, Iterator

from game.app.workshop.trial.sides import Side
from game.core.language import tr, trn
from game.core.value import Value
from game.core.words import amount, decimal, listed, percent
from game.simulate.sample import FEWEST, Moments, Sample, Share, differ
from game.simulate.tally import Tally

SAME = tr("A and B are the same game. Change one of them to compare.")
TOO_FEW = trn(
    "Comparing begins once each has played {count} game.",
    "Comparing begins once each has played {count} games.",
    FEWEST,
)
NONE = tr("So far they differ by no more than luck would explain.")

Telling = Callable[[str, str], str]  # as `Wording.used_more`


class Measure(Value):
    key: str  # of the tally's sample
    question: str
    caption: str
    never: str = ""
    is_share: bool = False

    @property
    def write(self) -> Callable[[float], str]:
        return percent if self.is_share else amount


LENGTH = Measure(
    "turns",
    question=tr("How long is a game?"),
    caption=tr("Turns in a game, of all players together."),
)
LEAD_CHANGES = Measure(
    "lead_changes",
    question=tr("Does the lead change hands?"),
    caption=tr("Times in a game that another player takes the sole lead."),
    never=tr("The lead never changed hands."),
)
LULLS = Measure(
    "longest_lull",
    question=tr("Are there dull stretches?"),
    caption=tr("The most turns in a row, in a game, with no find and no fight."),
    never=tr("Something happened in every turn."),
)
OUT_OF_PLAY = Measure(
    "out_of_play",
    question=tr("Does anyone sit out?"),
    caption=tr("The part of a game that the first player out can only watch."),
    never=tr("Nobody had to sit and watch."),
    is_share=True,
)
MEASURES = LENGTH, LEAD_CHANGES, LULLS, OUT_OF_PLAY


class Figure(Value):
    key: str
    moments: Moments
    write: Callable[[float], str]
    seat: int = 0


def in_words(measure: Measure, sample: Sample) -> str:
    games, value, _ = sample.moments()
    if not value:
        return measure.never
    mean, most = measure.write(value), measure.write(sample.percentile(95))
    match measure.key, len(sample) > 1:  # whether the games differed
        case "turns", True:
            return trn(
                "Games last {count} turn on average, and seldom more than {most}.",
                "Games last {count} turns on average, and seldom more than {most}.",
                round(value, 1),
                count=mean,
                most=most,
            )
        case "turns", False:
            return trn(
                "Every game lasted {count} turn.",
                "Every game lasted {count} turns.",
                value,
                count=mean,
            )
        case "lead_changes", True:
            # Translators: it answers “Does the lead change hands?”
            return tr(
                "It does in {share} of games. Changes of lead average {mean} a game.",
                share=percent(1 - sample[0] / games),
                mean=mean,
            )
        case "lead_changes", False:
            return tr("Changes of lead came to {mean} in every game.", mean=mean)
        case "longest_lull", True:
            return tr(
                "The longest lull, in turns, averages {mean} and is seldom more than {most}.",
                mean=mean,
                most=most,
            )
        case "longest_lull", False:
            return tr("The longest lull, in turns, was {mean} in every game.", mean=mean)
        case _, True:
            return tr("The first player out watches {share} of the game, on average.", share=mean)
    return tr("The first player out watched {share} of every game.", share=mean)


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
            yield _more(one, side.letter, high, low)


def _more(figure: Figure, side: str, higher: float, lower: float) -> str:
    high, low = figure.write(higher), figure.write(lower)
    both = {"side": side, "high": high, "low": low}
    match figure.key:
        case "cut_off":
            # Translators: a side is “A” or “B”, one of two variants that are compared.
            return tr("More games never end in {side}: {high} of them, against {low}.", **both)
        case "turns":
            return trn(
                "Games are longer in {side}: {count} turn on average, against {low}.",
                "Games are longer in {side}: {count} turns on average, against {low}.",
                round(higher, 1),
                count=high,
                side=side,
                low=low,
            )
        case "lead_changes":
            return tr(
                "The lead changes more often in {side}: "
                "the average is {high} a game, against {low}.",
                **both,
            )
        case "longest_lull":
            return tr(
                "Lulls are longer in {side}: "
                "a game’s longest, in turns, averages {high} against {low}.",
                **both,
            )
        case "out_of_play":
            return tr(
                "The first player out sits longer in {side}: {high} of the game, against {low}.",
                **both,
            )
        case "skill":
            return tr(
                "Skill tells more in {side}: "
                "the stronger bot wins {high} times its fair share, against {low} times.",
                **both,
            )
        case "shared":
            return tr(
                "Wins are shared more often in {side}: in {high} of games, against {low}.", **both
            )
    return tr(
        "Seat {seat} wins more often in {side}: {high} of games, against {low}.",
        seat=figure.seat,
        **both,
    )


def _figures(side: Side, with_seats: bool) -> Iterator[Figure]:
    even = side.even
    yield Figure("cut_off", Share(even.games - even.finished, even.games).moments(), percent)
    for measure in MEASURES:
        if measure.key in even.samples:
            yield Figure(measure.key, even.samples[measure.key].moments(), measure.write)
    skill = side.uneven.entry_wins()[0].moments().scaled(even.seats)
    yield Figure("skill", skill, lambda factor: decimal(factor, 2))
    yield Figure("shared", Share(even.shared_wins, even.finished).moments(), percent)
    for seat, wins in enumerate(even.seat_wins() if with_seats else (), 1):
        yield Figure("seat", wins.moments(), percent, seat)


def _of_things(a: Side, b: Side) -> Iterator[str]:
    """Of those that both sides have. Tiles of one name are not the same on two boards."""
    ours, theirs = _things(a.even), _things(b.even)
    common = [thing for thing in ours if thing in theirs]
    found: dict[tuple[Telling, str], list[str]] = {}
    for thing in common:
        if differ(ours[thing], theirs[thing], 2 * len(common)):
            tell, title = thing
            side = a if ours[thing].mean > theirs[thing].mean else b
            found.setdefault((tell, side.letter), []).append(title)
    for (tell, letter), titles in found.items():
        yield tell(letter, listed(titles))


def _things(tally: Tally) -> dict[tuple[Telling, str], Moments]:
    return {
        (tell, supply.titles[thing]): share.moments()
        for supply in tally.supplies
        if (tell := supply.wording.used_more)
        for thing, share in tally.usage(supply).items()
    }
