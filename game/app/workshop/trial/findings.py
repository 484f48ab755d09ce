"""A panel for each of a designer's questions: an answer in words and a chart, for each side."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from game.app.workshop.trial.charts import (
    Scale,
    axis,
    gauge,
    heat_map,
    histogram,
    scale_of_counts,
    scale_of_shares,
)
from game.app.workshop.trial.measures import LENGTH, MEASURES, Measure
from game.app.workshop.trial.sides import FIRST, Side
from game.core.usage import Supply
from game.core.words import counted, listed, percent
from game.simulate.sample import Sample, Share, departs
from game.simulate.tally import Tally
from game.ui.actions import Choose
from game.ui.markup import Child, Html, h
from game.ui.widgets import button, segments

RAREST = 5  # things of a supply, while it is folded
RAREST_ON_A_MAP = 2
MOST_NAMED = 12
SHARES = Scale(1, percent)
CONTESTS = {"normal": "Normal among easy", "expert": "Expert among normal"}

Answer = tuple[str, Child]  # in words, and drawn


def findings(sides: Sequence[Side], choices: Mapping[str, str]) -> Iterator[Html]:
    yield _measured(LENGTH, sides)
    yield _seats(sides)
    yield _skill(sides)
    for measure in MEASURES:
        if measure != LENGTH and measure.key in sides[0].even.samples:
            yield _measured(measure, sides)
    for supply in {supply.name: supply for side in sides for supply in side.even.supplies}.values():
        yield _usage(supply, sides, choices.get(supply.name) == "all")


def tag(side: Side) -> Html:
    return h("b.side-tag", side.letter)


def _panel(
    key: str,
    question: str,
    sides: Sequence[Side],
    answer: Callable[[Side], Answer],
    foot: Child,
    kind: str = "",
) -> Html:
    def part(side: Side) -> Html:
        words, chart = answer(side) if side.even.games else ("No game has ended yet.", None)
        said = h("p", (tag(side), " ") if len(sides) > 1 else None, words)
        return h("div.answer", said, chart, data_side=side.letter)

    return h(
        "section.finding", h("h2", question), map(part, sides), foot, id=f"finding-{key}", kind=kind
    )


def _chart(scale: Scale, *gauges: Child) -> Html:
    return h("ul", gauges, axis(scale))


def _measured(measure: Measure, sides: Sequence[Side]) -> Html:
    most = max(max(side.even.samples[measure.key], default=0) for side in sides)
    scale = SHARES if measure.is_share else scale_of_counts(most, measure.write)

    def answer(side: Side) -> Answer:
        sample = side.even.samples[measure.key]
        if not most:
            return measure.never, None
        spread = histogram(sample, scale) if len(sample) > 1 else None
        average = gauge("Average", sample.estimate(), scale, above=spread)
        return _in_words(measure, sample), _chart(scale, average)

    return _panel(measure.key, measure.question, sides, answer, h("small", measure.caption))


def _in_words(measure: Measure, sample: Sample) -> str:
    games, mean, _ = sample.moments()
    if not mean:
        return measure.never
    return (measure.usually if len(sample) > 1 else measure.always).format(
        mean=measure.write(mean),
        most=measure.write(sample.percentile(95)),
        some=percent(1 - sample[0] / games),
    )


def _seats(sides: Sequence[Side]) -> Html:
    scale = scale_of_shares([wins for side in sides for wins in side.even.seat_wins()])

    def answer(side: Side) -> Answer:
        even = side.even
        if not even.finished:
            return "No game has had a winner.", None
        gauges = (
            gauge(f"Seat {seat}", wins.estimate(), scale, fair=1 / even.seats)
            for seat, wins in enumerate(even.seat_wins(), 1)
        )
        return " ".join(fairness(even)), _chart(scale, gauges)

    caption = h("small", "Games won among equal bots. The dashed line is a fair share.")
    return _panel("seats", "Is it fair to every seat?", sides, answer, caption)


def fairness(tally: Tally) -> Iterator[str]:
    fair, seats = 1 / tally.seats, enumerate(tally.seat_wins(), 1)
    odd = {seat: won.hits / won.games for seat, won in seats if departs(won, fair, tally.seats)}
    for seat, share in odd.items():
        if share > fair:
            yield f"Seat {seat} has an advantage: it wins {percent(share)} of games."
        else:
            yield f"Seat {seat} is at a disadvantage: it wins {percent(share)} of games."
    if not odd:
        yield "So far no seat wins more or less than luck would explain."
    if tally.shared_wins:
        yield f"The win is shared in {percent(tally.shared_wins / tally.finished)} of games."


def _skill(sides: Sequence[Side]) -> Html:
    stronger, weaker, *_ = sides[0].uneven.plan.levels

    def answer(side: Side) -> Answer:
        wins, fair = side.uneven.entry_wins()[0], 1 / side.uneven.seats
        if not side.uneven.games:
            return f"These games follow the first {FIRST} among equals.", None
        if not wins.games:
            return "No game has had a winner.", None
        chart = _chart(SHARES, gauge("Wins", wins.estimate(), SHARES, fair=fair))
        return _skill_in_words(wins, fair), chart

    caption = f"One {stronger} bot among {weaker} ones. The dashed line is a game of pure luck."
    levels = {Choose("contest", level): label for level, label in CONTESTS.items()}
    foot = h("small", caption), segments("Who plays", levels, Choose("contest", stronger))
    return _panel("skill", "How much does skill tell?", sides, answer, foot)


def _skill_in_words(wins: Share, fair: float) -> str:
    share, games = wins.hits / wins.games, counted(wins.games, "game")
    won = f"The stronger bot won {percent(share)} of {games}"
    if not departs(wins, fair, 1):
        return f"{won}, which luck could still explain."
    if share < fair:
        return f"{won}, less than its fair share: its way of playing does not suit this game."
    return f"{won}, {share / fair:.2f} times its fair share."


def _usage(like: Supply, sides: Sequence[Side], is_unfolded: bool) -> Html:
    def answer(side: Side) -> Answer:
        supply = next((supply for supply in side.even.supplies if supply.name == like.name), None)
        if not supply:
            return f"This edition has no {like.name}.", None
        shares = side.even.usage(supply)
        rarest = sorted(shares, key=shares.__getitem__)
        if not is_unfolded:
            del rarest[RAREST_ON_A_MAP if supply.grid else RAREST :]
        gauges = (gauge(supply.titles[thing], shares[thing].estimate(), SHARES) for thing in rarest)
        says = f"A map of the {supply.name}, shaded by how many games saw each {supply.verb}."
        board = heat_map(supply.grid, shares, says) if supply.grid else None
        return _never_used(supply, shares), (board, _chart(SHARES, gauges))

    sizes = [
        len(supply.titles)
        for side in sides
        for supply in side.even.supplies
        if supply.name == like.name
    ]
    label = f"Show only the rarest {like.name}" if is_unfolded else f"Show all {like.name}"
    fold = Choose(like.name, "rarest" if is_unfolded else "all")
    can_fold = max(sizes) > RAREST and not like.grid
    foot = (
        h("small", f"Games in which each was {like.verb}, the rarest first."),
        button(fold, label, id=f"fold-{like.name}", kind="quiet") if can_fold else None,
    )
    return _panel(like.name, f"Are all {like.name} {like.verb}?", sides, answer, foot, "of-things")


def _never_used(supply: Supply, shares: dict[str, Share]) -> str:
    never = [supply.titles[thing] for thing, share in shares.items() if not share.hits]
    hits, games = min(shares.values())
    if not never:
        return f"Yes. Even the rarest was {supply.verb} in {percent(hits / games)} of games."
    if len(never) > MOST_NAMED + 1:
        never[MOST_NAMED:] = [f"{len(never) - MOST_NAMED} more"]
    return f"Never {supply.verb} in {counted(games, 'game')}: {listed(never)}."
