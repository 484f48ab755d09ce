"""“Try it out” in a browser."""

import json
import shlex

from game.cli import main
from game.core.words import percent
from tests.e2e.harness import axe_violations
from tests.e2e.probes import do, layout_faults
from tests.e2e.trials import await_games, try_out
from tests.support import scripted

LONG = "W" * 24
DECK = {
    "name": "W" * 40,
    "stacks": [{"princess-fox": 2}, {"castle-fox": 1, "minus": 1}, {"defeat-ogre": 2}],
    "looks": {"crest-fox": {"title": LONG}, "monster-ogre": {"title": LONG}},
}


def test_a_trial_agrees_with_the_command_line_and_fits_every_screen(
    open_page, tmp_path, monkeypatch, capsys
):
    page = open_page()
    try_out(page, scripted("castles", edition=DECK))
    await_games(page, 20)
    do(page, "trial:stop:0")
    with page.expect_download() as download:
        do(page, "trial:download:0")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    monkeypatch.chdir(tmp_path)
    command = shlex.split(page.locator("#repeating code").first.text_content())
    assert main([*command[3:], "--json", "--jobs", "1"]) == 0
    shares = json.loads(capsys.readouterr().out)["seat_shares"]
    shown = page.locator("#finding-seats .lines").all_text_contents()
    assert shown == ["{} {} to {}".format(*map(percent, share.values())) for share in shares]

    do(page, "trial:compare:0")
    page.set_viewport_size({"width": 320, "height": 480})
    assert layout_faults(page, 32, 0) == []
    page.get_by_role("button", name="See the figures").click()
    await_games(page, 2)
    do(page, "trial:stop:0")
    for width, height, scheme in ((320, 480, "light"), (568, 320, "light"), (1180, 820, "dark")):
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=scheme)
        assert layout_faults(page, 32, 0) == []
        if height > 320:
            assert axe_violations(page) == []
