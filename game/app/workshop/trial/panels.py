"""What a trial's screen has around its findings: the sides, the progress and the commands."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from game.app.presets import box_of, house_rules, preset_of
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.sheets import Copy
from game.app.workshop.trial.findings import findings, tag
from game.app.workshop.trial.measures import differences
from game.app.workshop.trial.sides import LETTERS, Runner, Side
from game.core.language import tr, trc, trn
from game.core.words import decimal
from game.ui.actions import Action
from game.ui.markup import Html, h
from game.ui.widgets import button, heading, icon, tool

TITLE = tr("Try it out")
READING = tr(
    "Bots play the game over and over. A dot is the figure so far, and its band holds the true "
    "figure 19 times in 20. Grey bars show how single games came out."
)


class Trial(Action):
    verb: Literal["stop", "go-on", "reseed", "compare", "remove", "play", "download"]
    side: int = 0  # for the last three


def trial_screen(
    sides: Sequence[Side], runner: Runner, choices: Mapping[str, str], copied: str
) -> Html:
    is_pair = len(sides) == len(LETTERS)
    compare = button(Trial("compare"), icon("add"), tr("Compare with another"), kind="unavailable")
    return h(
        "div.library.trial",
        h(
            "header",
            tool(do.Close(), "previous", trc("to the screen before", "Back")),
            heading(TITLE),
            h("small", sides[0].setup.game.title),
        ),
        h(
            "div.findings",
            (_side(side, index, is_pair) for index, side in enumerate(sides)),
            None if is_pair else compare,
        ),
        _progress(runner),
        _differences(*sides) if is_pair else None,
        h("p.trial-key", READING),
        h("div.findings", findings(sides, choices), id="findings"),
        _repeating(sides, copied),
        id="trial",
    )


def _side(side: Side, index: int, is_pair: bool) -> Html:
    letter = side.letter
    change = do.Open(at.TRIAL_SIDE(index))
    return h(
        "section.finding.side",
        h("h2", (tag(side), " ") if is_pair else None, h("bdi", side.name)),
        h("p", " · ".join(_rules(side))),
        h(
            "small",
            tr("Games among equal bots: {number}", number=decimal(side.even.games)),
            data_games=side.even.games,
        ),
        _cut_off(side),
        h(
            "div.row",
            button(
                change,
                tr("Change"),
                aria_label=tr("Change {side}", side=letter) if is_pair else None,
            ),
            button(Trial("play", index), trc("an edition", "Play it"), id=f"play-{letter}"),
            tool(Trial("remove", index), "close", tr("Remove {side}", side=letter))
            if is_pair
            else None,
        ),
        id=f"side-{letter}",
        data_side=letter,
    )


def _rules(side: Side) -> Iterator[str]:
    setup = side.setup
    yield trn("{count} seat", "{count} seats", len(setup.seats))
    if preset := preset_of(setup):
        yield preset.name
        return
    for name, asked in box_of(setup.game).options.items():
        if name in house_rules(setup.game, setup.options):
            yield asked.setting(setup.options[name])


def _cut_off(side: Side) -> Html | None:
    games = side.even.games + side.uneven.games
    unfinished = games - side.even.finished - side.uneven.finished
    most = side.even.plan.max_moves
    words = trn(
        "{some} of {count} game did not end within {moves}. "
        "They count at that length, and nobody wins them.",
        "{some} of {count} games did not end within {moves}. "
        "They count at that length, and nobody wins them.",
        games,
        count=decimal(games),
        some=decimal(unfinished),
        moves=trn("{count} move", "{count} moves", most, count=decimal(most)),
    )
    return h("p.fault", words) if unfinished else None


def _progress(runner: Runner) -> Html:
    played, total = runner.played, runner.played + runner.left
    so_far = {"played": decimal(played), "total": decimal(total)}
    if runner.is_running:
        words = tr("Playing: {played} of {total}", **so_far)
        control = button(Trial("stop"), tr("Stop"), id="trial-run", kind="primary")
    else:
        if runner.left:
            words, label = tr("Stopped at {played} of {total}", **so_far), tr("Go on")
        else:
            words = trn(
                "Played {count} game", "Played {count} games", played, count=decimal(played)
            )
            label = tr("Play more")
        control = button(Trial("go-on"), label, id="trial-run", kind="gold")
    bar = h("progress", value=played, max=total)
    return h("div.trial-progress", h("label", words, bar), control, id="trial-progress")


def _differences(a: Side, b: Side) -> Html:
    sentences = h("ul", (h("li", sentence) for sentence in differences(a, b)))
    caption = h("small", tr("Only what luck cannot explain is listed. More games show finer gaps."))
    return h(
        "section.finding.differences",
        h("h2", tr("What differs?")),
        sentences,
        caption,
        id="differences",
    )


def _command(text: str) -> Html:
    """A line may break between words, but not after a dash."""
    first, *others = (h("span", word) for word in text.split())
    return h("code", first, ((" ", word) for word in others))


def _repeating(sides: Sequence[Side], copied: str) -> Html:
    def part(index: int, side: Side) -> Html:
        download = button(Trial("download", index), icon("file"), side.file_name)
        label = (
            tr("Copy for {side}", side=side.letter)
            if sides[1:]
            else trc("to the clipboard", "Copy")
        )
        copy = button(Copy(str(index)), label)
        return h(
            "div.answer",
            map(_command, side.commands()),
            h("div.row.wrap", download if side.even.plan.edition else None, copy),
        )

    return h(
        "section.finding",
        h("h2", tr("The same on the command line")),
        (part(index, side) for index, side in enumerate(sides) if side.even.games),
        h("small", copied, role="status"),
        button(Trial("reseed"), icon("dice"), tr("Start again with other dice"), kind="quiet"),
        id="repeating",
    )
