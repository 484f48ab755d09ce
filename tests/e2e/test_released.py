"""What an earlier release stored opens whole in this one.

`python -m tests.e2e.test_released COMMIT` writes its sample, for checkouts without git's history.
"""

import io
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from itertools import chain
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from game.app.questions.shipped import shipped_for
from game.registry import GAMES
from game.site.tools import PACKAGES, ROOT
from tests.e2e.harness import Host, Visitor, launch, offered, play, saved_games, settle, tap
from tests.e2e.probes import control_for, do, follow

FIRST = "8b1bf52"  # which stored only games and settings
RELEASES = (FIRST, "98778f0")
FORMATS = ROOT / "tests" / "formats"
STORED = "({...localStorage})"
ALL_GRADED = """() => Object.entries(localStorage)
    .every(([name, text]) => !name.includes(":played:") || "error" in JSON.parse(text))"""
# A real click takes twice as long, and an earlier release's buttons are not on trial.
ANY_MOVE = """luck => {
    const moves = document.querySelectorAll("[data-move]");
    moves[Math.floor(luck * moves.length)].click();
}"""
# In an earlier release, by its own stand-in for a browser.
PLAY_ON = """import json, sys
from tests.stand_in import Storage, Tab
storage = Storage(json.load(open(sys.argv[1], encoding="utf-8")))
[name] = [name for name in storage if ":game:" in name]
tab = Tab("?pace=instant#saved-" + name.rpartition(":")[2], storage)
while tab.settle().page.state == "turn":
    tab.tap("move:" + tab.document.values("data-move")[-1])
seats = json.loads(storage[name])["seats"]
print(tab.page.state, *(seat["name"] for seat in seats), "kept" * (seats[1]["rival"] == "wolf"))"""
ANSWERS = "all => all.map(({dataset}) => `${dataset.do ?? dataset.question} ${dataset.progress}`)"
TODAY = "2026-12-25T12:00:00Z"  # a streak is counted back from it


def check_out(release, folder):
    command = ["git", "archive", release]
    archive = shutil.which("git") and subprocess.run(command, cwd=ROOT, capture_output=True).stdout
    if not archive:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"Only the sample of {release} is tested, because git lacks that commit.")
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")


def build_release(release, folder):
    """With today's packages, so that nothing is fetched."""
    check_out(release, folder)
    shutil.copy(ROOT / "package-lock.json", folder)
    (folder / "node_modules").symlink_to(PACKAGES)
    subprocess.run([sys.executable, "build.py"], cwd=folder, check=True)
    return folder / "dist"


def position(page):
    state, scores = settle(page), page.locator(".score").all_inner_texts()
    if not scores:  # the ending lists the seats by place
        marks = (f':is([data-seat="{n}"], [data-colour="{n}"])' for n in range(6))  # old, and new
        totals = (f'[data-game="castles"] .final{mark} strong' for mark in marks)
        scores = [text for total in totals for text in page.locator(total).all_inner_texts()]
    return [state, sorted(set(offered(page))), [text.split()[-1] for text in scores]]


def use_release(release, visitor):
    """What it stores, and where each game stands, by the fragment that resumes it."""
    sheet, home = ("sheet", "home") if release == FIRST else ("open", "go:start-screen")
    visitor.context.clock.set_fixed_time(TODAY)
    page, positions = visitor.open("?pace=instant"), {}

    def play_and_leave(taps):
        unseen = page.add_style_tag(content="body { display: none }")  # which spares its layout
        for _ in range(taps):
            if settle(page) == "over":
                break
            page.evaluate(ANY_MOVE, random.random())
        unseen.evaluate("style => style.remove()")
        positions[page.evaluate("location.hash")] = position(page)
        page.wait_for_function(ALL_GRADED)
        do(page, home)

    if release != FIRST:
        for game, taps in (("castles", 3000), ("greed", 2)):
            do(page, f"play-today:{game}")
            play_and_leave(taps)
        make_editions_and_answer(page)
    for game, taps in (("castles", 9), ("greed", 12), ("castles", 3000)):
        do(page, f"{sheet}:setup:{game}")
        page.get_by_label("Name in seat 1").fill("Zoë 🎲")
        do(page, "player:1:easy")
        do(page, "option:ties:later" if game == "castles" else "option:stakes:one")
        do(page, "start")
        play_and_leave(taps)
    for action in (f"{sheet}:settings", "set:theme:dark", "set:pace:fast", "set:odds:off", "close"):
        do(page, action)
    left = {"positions": positions}
    if release != FIRST:
        left |= {"shown": shown(page), "backup": backup(page)}
    left["stored"] = page.evaluate(STORED)
    if release != FIRST:
        left["luck"] = luck_to_come(page)
    return left


def make_editions_and_answer(page):
    do(page, "go:workshop")
    for game, edit in (("castles", "count-points:1:princess"), ("greed", "resize:rows:1")):
        do(page, f"use-edition:copy:{game}-standard")
        page.fill("#edition-name", f"Zoë’s {game} 🦊")
        do(page, edit)
        do(page, "close")
        page.wait_for_selector("#shelf")
    do(page, "close")
    do(page, "go:questions")
    for game in ("castles", "greed"):
        page.click(f"#next-{game}")
        play(page, taps=1)
        page.wait_for_selector("[data-verdict]")
        page.click("#way-back")
    page.wait_for_selector(".quiz")
    do(page, "close")


def shown(page):
    """What the start screen leads to, of editions, the record and questions."""
    found = {}
    do(page, "go:workshop")
    for game in ("castles", "greed"):
        page.get_by_role("button", name=re.compile(f"Edit.*Zoë’s {game} 🦊")).click()
        found[game] = page.input_value("#edition-name"), page.text_content(".readiness p")
        do(page, "close")
        page.wait_for_selector("#shelf")
    do(page, "close")
    do(page, "open:your-record")
    page.wait_for_selector(".totals")
    found["record"] = page.locator(".totals strong, [role=dialog] li b").all_text_contents()
    do(page, "close")
    do(page, "go:questions")
    page.wait_for_selector(".quiz")
    found["questions"] = page.locator("[data-progress]").evaluate_all(ANSWERS)
    do(page, "close")
    return {name: list(values) for name, values in found.items()}


def backup(page):
    do(page, "go:saved-games:0")
    with page.expect_download() as download:
        do(page, "back-up")
    do(page, "go:start-screen")
    return download.value.path().read_text("utf-8")


def luck_to_come(page):
    """Goes on with the first try at Greed's deal, as far as its next dice."""
    do(page, "play-today:greed")
    before = saved_games(page)
    while settle(page) == "turn" and "roll" not in offered(page):
        tap(page, min(offered(page)))
    tap(page, "roll")
    settle(page)
    [moves] = [moves for moves in saved_games(page) if moves not in before]
    return [move for move in moves if move.startswith("dice:")][-1]


@pytest.fixture(params=["build", "sample"])
def left(request, release, new_visitor, tmp_path):
    """What the release has left behind."""
    if request.param == "sample":
        return json.loads((FORMATS / f"storage-{release}.json").read_bytes())
    with Host(build_release(release, tmp_path)) as host:
        visitor = new_visitor(host.address, timezone_id="UTC")
        found = use_release(release, visitor)
        visitor.context.close()
    return found


def open_with(new_visitor, stored):
    visitor = new_visitor(timezone_id="UTC")
    visitor.context.clock.set_fixed_time(TODAY)
    page = visitor.open("credits.html", wait=False)
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.goto(visitor.address)
    settle(page)
    return page


def check_settings(page):
    do(page, "open:settings")
    pressed = page.locator('[aria-pressed="true"]')
    expect(pressed).to_have_text(["Fast", "Mid", "Off", "On", "On", "On", "Dark"])
    do(page, "close")
    for game, option in (("castles", "ties:later"), ("greed", "stakes:one")):
        page.locator(f'[data-do="open:setup:{game}"]').press("Enter")
        expect(page.get_by_label("Name in seat 1")).to_have_value("Zoë 🎲")
        for chosen in ("player:1:easy", f"option:{option}"):
            expect(page.locator(f'[data-do="{chosen}"]')).to_have_attribute("aria-pressed", "true")
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)


def check_position(page, state, moves, scores):
    """A duel that once took one tap may now take a tap on its rival or its weapon first."""
    state_now, at_once, scores_now = position(page)
    assert (state_now, scores_now) == (state, scores) and set(at_once) <= set(moves)
    for move in set(moves) - set(at_once):
        verb, seat, *_ = move.split(":")
        if verb in ("duel", "connect"):
            do(page, f"select:rival:{int(seat) - 1}")
        if move not in offered(page):
            page.locator(f'[data-do^="select:arm"][data-do$="{move.rpartition(":")[2]}"]').click()
        assert move in offered(page)
        page.keyboard.press("Escape")


def check_shown(page, wanted):
    """A question that is shipped no longer has no mark, but counts if it was solved."""
    marks = [one.rpartition(":")[2] for one in wanted["questions"]]
    ids = {one.id for game in GAMES.values() for one in chain(*shipped_for(game).values())}
    assert shown(page) == wanted | {"questions": [one for one in marks if one.split()[0] in ids]}
    do(page, "go:questions")
    counts = re.findall(r"(\d+) solved", page.inner_text(".library:has(.quiz)"))
    assert sum(map(int, counts)) == sum(not one.endswith("missed") for one in marks)
    do(page, "close")


def check_games(page, positions):
    expect(control_for(page, "go:saved-games:0")).to_have_text(f"Saved games {len(positions)}")
    for fragment, expected in positions.items():
        follow(page, fragment)
        check_position(page, *expected)
    page.reload()
    check_position(page, *expected)
    do(page, "go:start-screen")


@pytest.mark.parametrize("release", RELEASES)
def test_all_that_it_stored_opens_whole(new_visitor, release, left):
    page = open_with(new_visitor, left["stored"])
    check_settings(page)
    check_games(page, left["positions"])
    if release != FIRST:
        check_shown(page, left["shown"])
    assert page.evaluate(STORED) == left["stored"]
    if release != FIRST:
        check_backup(open_with(new_visitor, {}), left)
        assert luck_to_come(page) == left["luck"]


def test_a_game_with_rivals_is_played_on_in_the_last_release(tmp_path):
    check_out(RELEASES[-1], tmp_path)
    command = [sys.executable, "-c", PLAY_ON, FORMATS / "rivals-1.json"]
    told = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert told.split() == ["over", "Zoë", "Wolf", "Bear", "kept"]


def check_backup(page, left):
    file = {"name": "backup.json", "mimeType": "text/json", "buffer": left["backup"].encode()}
    page.set_input_files("#file", file)
    told = "Restored 5 games, 2 editions, your record and your settings."
    expect(page.get_by_role("alert")).to_have_text(told)
    stored, wanted = page.evaluate(STORED), left["stored"]
    assert stored.keys() == wanted.keys()
    for name in stored.keys() - {"greed-and-glory:settings"}:
        assert json.loads(stored[name]) == json.loads(wanted[name]), name
    do(page, "noted")
    check_settings(page)
    check_shown(page, left["shown"])


if __name__ == "__main__":
    [commit] = sys.argv[1:]
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Host(build_release(commit, Path(folder))) as host,
    ):
        sample = use_release(commit, Visitor(launch(playwright), host.address, timezone_id="UTC"))
    with (FORMATS / f"storage-{commit}.json").open("x") as file:  # a sample is never rewritten
        file.write(json.dumps(sample, indent=1) + "\n")
