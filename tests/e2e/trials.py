"""Reaching “Try it out” in a running page, and waiting for its games."""

from game.app.shell.address import fragment_of

_TAP = """action => {
    const control = document.getElementById("app").appendChild(document.createElement("button"));
    control.dataset.do = action;
    control.dataset.repeats = "";
    control.click();
    control.remove();
}"""
_PLAYED = """games => {
    const counts = [...document.querySelectorAll("[data-games]")];
    return counts.length && counts.every(count => count.dataset.games >= games);
}"""


def try_out(page, match):
    page.evaluate(_TAP, f"go:trying:{fragment_of(match.record)}")
    page.locator("#trial").wait_for()


def await_games(page, games):
    """Until each side shows so many among equals."""
    page.wait_for_function(_PLAYED, arg=games, polling=100, timeout=600_000)
