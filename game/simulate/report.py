"""The figures of a simulation: as `--json` prints them, and laid out for a person to read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import isfinite
from typing import Any

from game.core.words import amount, printable
from game.registry import GAMES, usage_of
from game.simulate.play import Plan, Result
from game.simulate.sample import Sample, Share
from game.simulate.tally import DIGITS, Tally

Report = dict[str, Any]

COUNTS = ("turns", "rounds", "moves", "lead_changes", "longest_lull")
SPREAD = ("mean", "median", "p95", "max")


def report(plan: Plan, results: Iterable[Result]) -> Report:
    game, tally = plan.rules(), Tally(plan)
    for result in results:
        tally.add(result)
    return {
        "game": plan.game,
        "edition": game.edition.fields() or None,
        "options": plan.options,
        "seats": plan.levels,
        "seed": plan.seed,
        "games": tally.games,
        "finished": tally.finished,
        "wins": [share.hits for share in tally.entry_wins()],
        "shares": list(map(_share, tally.entry_wins())),
        "seat_wins": [share.hits for share in tally.seat_wins()],
        "seat_shares": list(map(_share, tally.seat_wins())),
        "shared_wins": tally.shared_wins,
        "longest_lull": None,
        "out_of_play": None,
        **{name: _spread(sample) for name, sample in tally.samples.items()},
        "intervals": {name: _interval(sample) for name, sample in tally.samples.items()},
        "uses": {item: _use(item, tally) for item in usage_of(game).items},
        "used": {
            supply.name: {thing: _share(share) for thing, share in tally.usage(supply).items()}
            for supply in tally.supplies
        },
        "never_used": {
            supply.name: [thing for thing, share in tally.usage(supply).items() if not share.hits]
            for supply in tally.supplies
        },
    }


def _share(share: Share) -> dict[str, float] | None:
    if not share.games:
        return None
    value, low, high = (round(figure, DIGITS) for figure in share.estimate())
    return {"share": value, "low": low, "high": high}


def _spread(sample: Sample) -> dict[str, float]:
    return {
        "mean": round(sample.estimate().value, DIGITS),
        "median": round(sample.median(), DIGITS),
        "p95": sample.percentile(95),
        "max": max(sample),
    }


def _interval(sample: Sample) -> dict[str, float] | None:
    _, low, high = sample.estimate()
    return {"low": round(low, DIGITS), "high": round(high, DIGITS)} if isfinite(high) else None


def _use(item: str, tally: Tally) -> dict[str, float]:
    return {
        "per_game": round(tally.uses[item] / tally.games, DIGITS),
        "share_of_games": round(tally.games_using[item] / tally.games, DIGITS),
    }


def lines(report: Report) -> Iterator[str]:
    options = ", ".join(f"{name}={value}" for name, value in report["options"].items())
    yield f"{GAMES[report['game']].title} ({options}), seed {report['seed']}"
    if edition := report["edition"]:
        yield f"Edition: {printable(edition.get('name', 'unnamed'))}"
    yield f"Games: {report['games']:,}. Finished: {report['finished']:,}."
    if unfinished := report["games"] - report["finished"]:
        yield f"Unfinished: {unfinished:,}, cut off after {report['moves']['max']:,} moves."
    if report["finished"]:
        count = len(report["seats"])
        yield f"Shared wins: {report['shared_wins']:,}. A fair share of wins is {1 / count:.3f}."
        yield from _wins("bot", report["seats"], report["wins"], report["shares"])
        seats = [str(seat + 1) for seat in range(count)]
        yield from _wins("seat", seats, report["seat_wins"], report["seat_shares"])
    yield from _table(["in a game", *SPREAD], *_spreads(report))
    supplied = {thing for things in report["used"].values() for thing in things}
    if uses := [
        [item, f"{use['per_game']:.2f}", f"{use['share_of_games']:.0%}"]
        for item, use in report["uses"].items()
        if item in supplied or use["per_game"]  # an edition may lack some
    ]:
        yield from _table(["item", "uses a game", "games with a use"], *uses)
    yield from _table(["the mean of", "95% interval"], *_intervals(report))
    yield ""
    for supply, things in report["never_used"].items():
        yield f"Unused {supply}: {', '.join(things) or 'none'}."


def _intervals(report: Report) -> Iterator[list[str]]:
    for name, ends in report["intervals"].items():
        write = "{:.0%}".format if name == "out_of_play" else amount
        span = f"{write(ends['low'])} to {write(ends['high'])}" if ends else "unknown"
        yield [name.replace("_", " "), span]


def _spreads(report: Report) -> Iterator[list[str]]:
    for name in COUNTS:
        if counts := report[name]:
            yield [name.replace("_", " "), *(amount(counts[x]) for x in SPREAD)]
    if shares := report["out_of_play"]:
        yield ["time out of play", *(f"{shares[x]:.0%}" for x in SPREAD)]


def _wins(
    heading: str, names: Sequence[str], wins: Sequence[float], shares: Sequence[Mapping[str, float]]
) -> Iterator[str]:
    rows = (
        [name, amount(won), f"{share['share']:.3f}", f"{share['low']:.3f} to {share['high']:.3f}"]
        for name, won, share in zip(names, wins, shares, strict=True)
    )
    return _table([heading, "wins", "share", "95% interval"], *rows)


def _table(*rows: Sequence[str]) -> Iterator[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    yield ""
    for name, *cells in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, cells, widths)])
