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
from game.app.workshop.trial.measures import LENGTH, MEASURES, Measure, in_words
from game.app.workshop.trial.sides import FIRST, Side
from game.core.language import tr, trc, trn
from game.core.usage import Supply
from game.core.words import decimal, listed, percent, sentences
from game.simulate.sample import Share, departs
from game.simulate.tally import Tally
from game.ui.actions import Choose
from game.ui.markup import Child, Html, h
from game.ui.widgets import button, segments

RAREST = 5  # things of a supply, while it is folded
RAREST_ON_A_MAP = 2
MOST_NAMED = 12
SHARES = Scale(1, percent)
CONTESTS = {"normal": tr("Normal among easy"), "expert": tr("Expert among normal")}
LINE_UPS = {
    "normal": tr("One normal bot among easy ones."),
    "expert": tr("One expert bot among normal ones."),
}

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
        words, chart = answer(side) if side.even.games else (tr("No game has ended yet."), None)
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
        average = gauge(tr("Average"), sample.estimate(), scale, above=spread)
        return in_words(measure, sample), _chart(scale, average)

    return _panel(measure.key, measure.question, sides, answer, h("small", measure.caption))


def _seats(sides: Sequence[Side]) -> Html:
    scale = scale_of_shares([wins for side in sides for wins in side.even.seat_wins()])

    def answer(side: Side) -> Answer:
        even = side.even
        if not even.finished:
            return tr("No game has had a winner."), None
        gauges = (
            gauge(tr("Seat {seat}", seat=seat), wins.estimate(), scale, fair=1 / even.seats)
            for seat, wins in enumerate(even.seat_wins(), 1)
        )
        return sentences(*fairness(even)), _chart(scale, gauges)

    caption = h("small", tr("Games won among equal bots. The dashed line is a fair share."))
    return _panel("seats", tr("Is it fair to every seat?"), sides, answer, caption)


def fairness(tally: Tally) -> Iterator[str]:
    fair, seats = 1 / tally.seats, enumerate(tally.seat_wins(), 1)
    odd = {seat: won.hits / won.games for seat, won in seats if departs(won, fair, tally.seats)}
    for seat, share in odd.items():
        if share > fair:
            yield tr(
                "Seat {seat} has an advantage: it wins {share} of games.",
                seat=seat,
                share=percent(share),
            )
        else:
            yield tr(
                "Seat {seat} is at a disadvantage: it wins {share} of games.",
                seat=seat,
                share=percent(share),
            )
    if not odd:
        yield tr("So far no seat wins more or less than luck would explain.")
    if tally.shared_wins:
        yield tr(
            "The win is shared in {share} of games.",
            share=percent(tally.shared_wins / tally.finished),
        )


def _skill(sides: Sequence[Side]) -> Html:
    stronger = sides[0].uneven.plan.levels[0]

    def answer(side: Side) -> Answer:
        wins, fair = side.uneven.entry_wins()[0], 1 / side.uneven.seats
        if not side.uneven.games:
            return trn(
                "These games follow the first {count} among equals.",
                "These games follow the first {count} among equals.",
                FIRST,
            ), None
        if not wins.games:
            return tr("No game has had a winner."), None
        chart = _chart(
            SHARES, gauge(trc("games that are won", "Wins"), wins.estimate(), SHARES, fair=fair)
        )
        return _skill_in_words(wins, fair), chart

    caption = sentences(LINE_UPS[stronger], tr("The dashed line is a game of pure luck."))
    levels = {Choose("contest", level): label for level, label in CONTESTS.items()}
    foot = h("small", caption), segments(tr("Who plays"), levels, Choose("contest", stronger))
    return _panel("skill", tr("How much does skill tell?"), sides, answer, foot)


def _skill_in_words(wins: Share, fair: float) -> str:
    share = wins.hits / wins.games
    if not departs(wins, fair, 1):
        return trn(
            "The stronger bot won {share} of {count} game, which luck could still explain.",
            "The stronger bot won {share} of {count} games, which luck could still explain.",
            wins.games,
            share=percent(share),
        )
    if share < fair:
        return trn(
            "The stronger bot won {share} of {count} game, less than its fair share: "
            "its way of playing does not suit this game.",
            "The stronger bot won {share} of {count} games, less than its fair share: "
            "its way of playing does not suit this game.",
            wins.games,
            share=percent(share),
        )
    return trn(
        "The stronger bot won {share} of {count} game, {factor} times its fair share.",
        "The stronger bot won {share} of {count} games, {factor} times its fair share.",
        wins.games,
        share=percent(share),
        factor=decimal(share / fair, 2),
    )


def _usage(like: Supply, sides: Sequence[Side], is_unfolded: bool) -> Html:
    wording = like.wording

    def answer(side: Side) -> Answer:
        supply = next((supply for supply in side.even.supplies if supply.name == like.name), None)
        if not supply:
            return wording.absent, None
        shares = side.even.usage(supply)
        rarest = sorted(shares, key=shares.__getitem__)
        if not is_unfolded:
            del rarest[RAREST_ON_A_MAP if supply.grid else RAREST :]
        gauges = (gauge(supply.titles[thing], shares[thing].estimate(), SHARES) for thing in rarest)
        board = heat_map(supply.grid, shares, wording.map) if supply.grid else None
        return _never_used(supply, shares), (board, _chart(SHARES, gauges))

    sizes = [
        len(supply.titles)
        for side in sides
        for supply in side.even.supplies
        if supply.name == like.name
    ]
    foot = [h("small", wording.caption)]
    if wording.folds and max(sizes) > RAREST:
        fold = Choose(like.name, "rarest" if is_unfolded else "all")
        foot.append(button(fold, wording.folds[is_unfolded], id=f"fold-{like.name}", kind="quiet"))
    return _panel(like.name, wording.question, sides, answer, foot, "of-things")


def _never_used(supply: Supply, shares: dict[str, Share]) -> str:
    never = [supply.titles[thing] for thing, share in shares.items() if not share.hits]
    hits, games = min(shares.values())
    if not never:
        return supply.wording.all_used(percent(hits / games))
    if len(never) > MOST_NAMED + 1:
        never[MOST_NAMED:] = [trn("{count} more", "{count} more", len(never) - MOST_NAMED)]
    return supply.wording.never_used(games, listed(never))
