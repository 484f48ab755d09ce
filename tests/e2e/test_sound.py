"""What the browsers really play, and when."""

import json
from itertools import pairwise
from pathlib import Path
from typing import get_args

import pytest

from game.ui.view import Sound
from tests.e2e import engines
from tests.e2e.harness import PATIENCE_MS, play, settle, tap, wait_for
from tests.e2e.probes import do, run_python
from tests.e2e.test_other_browsers import settle as settle_driver

NAMES = list(filter(None, get_args(Sound)))
LISTEN = Path(__file__).with_name("listener.js").read_text("utf-8").strip().removesuffix(";")
FILE = "**/sounds-*.mp3"
# Notes the gain of each sound, and whether audio was first asked for within a tap. A busy machine
# must not make a sound too late to play, so the clock that tells stands still.
SPY = """
    window.played = [];
    performance.now = () => 0;
    const { connect } = AudioNode.prototype, { resume } = AudioContext.prototype;
    GainNode.prototype.connect = function (to) {
        played.push(this.gain.value);
        return connect.call(this, to);
    };
    AudioContext.prototype.resume = function () {
        window.wokenBy ??= window.event?.type ?? "nothing";
        return resume.call(this);
    };
"""


def check_levels(sounds):
    plays = [one for sound in sounds for one in sound]
    levels, peak = [one["loudness"] for one in plays], max(one["peak"] for one in plays)
    print(f"{min(levels):.1f} to {max(levels):.1f} LUFS, with a peak of {peak:.2f}")
    assert max(levels) - min(levels) < 1.5
    assert -25 < min(levels) < -22
    assert peak < 0.7
    for name, sound in zip(NAMES, sounds, strict=True):
        assert all(one != other for one, other in pairwise(sound)), name
        assert len({one["peak"] for one in sound}) >= 4, f"{name} has two takes and two pitches"
        assert all(0 <= one["onset"] < 0.1 for one in sound), name
        assert all(one["tail"] < 0.005 for one in sound), f"{name} is cut off, or runs on"


def test_all_are_evenly_loud_and_vary(open_page):
    check_levels(open_page("?pace=instant").evaluate(LISTEN, NAMES))


@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_all_are_evenly_loud_in_other_browsers(engine, address, tmp_path):
    with engine(tmp_path) as driver:
        driver.set_script_timeout(PATIENCE_MS / 1000)
        driver.get(address + "?pace=instant")
        settle_driver(driver)
        check_levels(driver.execute_script(f"return (\n{LISTEN})({json.dumps(NAMES)})"))


def test_one_small_file_holds_every_sound(site, new_visitor):
    [file] = site.rglob("*.mp3")
    assert file.stat().st_size <= 200_000
    sounds = new_visitor().open("?poster=1", wait=False).get_attribute("html", "data-sounds")
    assert list(json.loads(sounds)["takes"]) == NAMES


@pytest.fixture
def listening(new_visitor):
    def make(**options):
        visitor = new_visitor(**options)
        visitor.context.add_init_script(SPY)
        return visitor

    return make


def test_it_loads_after_the_first_turn_and_the_first_tap_is_heard(listening):
    visitor = listening()
    visitor.context.add_init_script("""
        const { fetch: native } = window;
        window.fetch = (path, how) => {
            if (/mp3$/.test(path)) window.loadedIn = document.documentElement.dataset.state;
            return native(path, how);
        };
    """)
    page = visitor.open("?game=greed")
    assert page.wait_for_function("window.loadedIn").json_value() == "turn"
    tap(page, "roll")
    page.wait_for_function("played.length")
    assert page.evaluate("[wokenBy, played[0]]") == ["click", 0.5]


def test_nothing_is_fetched_until_sound_is_on_and_each_volume_is_heard(listening):
    visitor, fetched = listening(), []
    visitor.context.on("request", lambda request: fetched.append(request.url))
    before = visitor.open("credits.html", wait=False)
    before.evaluate("""localStorage["greed-and-glory:settings"] = '{"sound":"off"}'""")
    page = visitor.open()
    do(page, "open:settings")
    assert not [url for url in fetched if url.endswith(".mp3")]
    for count, volume in enumerate(("quiet", "loud"), 1):
        do(page, f"set:volume:{volume}")
        page.wait_for_function(f"played.length === {count}")
    assert page.evaluate("played") == [0.25, 1]


def test_it_plays_offline(listening):
    visitor = listening(offline_cache=True)
    page = visitor.open("?game=greed")
    wait_for(page, "data-offline", "ready")
    visitor.context.set_offline(True)
    page.reload()
    settle(page)
    tap(page, "roll")
    page.wait_for_function("played.length")


def test_play_goes_on_without_the_file_which_a_later_tap_fetches(listening):
    visitor = listening()
    visitor.context.route(FILE, lambda route: route.abort())
    page = visitor.open("?game=greed")
    assert play(page, taps=1) == "turn"
    assert page.evaluate("played") == []
    visitor.context.unroute_all()
    play(page, taps=1)
    page.wait_for_function("played.length")
    visitor.excuse("ERR_FAILED")


@pytest.mark.parametrize("fault", ["stalled", "damaged", "no audio"])
def test_play_goes_on_in_silence(listening, fault):
    visitor = listening()
    if fault == "no audio":
        visitor.context.add_init_script("window.AudioContext = window.OfflineAudioContext = null")
    else:
        visitor.context.route(FILE, lambda route: fault == "damaged" and route.fulfill(body="?"))
    page = visitor.open("?game=greed")
    assert play(page, taps=1) == "turn"
    assert page.evaluate("played") == []


@pytest.mark.parametrize("touch", [True, False])
def test_vibration_is_offered_where_there_is_a_finger(new_visitor, touch):
    page = new_visitor(touch=touch).open()
    do(page, "open:settings")
    page.get_by_role("group", name="Sound").wait_for()
    assert page.get_by_role("group", name="Vibration").count() == touch


def test_a_pattern_reaches_the_device(open_page):
    page = open_page(touch=True)
    page.evaluate("() => { navigator.vibrate = pattern => { window.felt = pattern; }; }")
    do(page, "open:settings")
    run_python(page, "from game.web.browser import Browser; Browser().vibrate((90, 130, 160))")
    assert page.evaluate("felt") == [90, 130, 160]
