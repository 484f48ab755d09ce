"""A seeded sweep over sizes, seat counts, long names and late, crowded positions.

It fails on any covered control, piece, card or die, and on any cut label: see layout.js.
It also fails on an id that occurs twice, and on whatever axe-core finds.
"""

import random
from functools import cache

import pytest

from game.core.seats import Seat
from game.registry import GAMES
from tests.e2e.blog import PLAIN, blog_post
from tests.e2e.harness import LANDSCAPE, PHONE, axe_violations, settle
from tests.e2e.probes import follow, layout_faults, rub_out_drawings
from tests.e2e.scenes import (
    LONG_NAME,
    crowded_turns,
    friends_screens,
    guide_screens,
    other_screens,
    printing_screens,
    question_screens,
    ritual_screens,
    trial_screens,
    turn_screens,
    workshop_screens,
)
from tests.support import FIRST_FALL, link, play_out, scripted

# With the least side of a control, and of a tile.
SIZES = {
    (390, 844): (30, 30),
    (375, 667): (30, 30),
    (390, 664): (30, 24),
    (375, 553): (30, 16),
    (320, 480): (28, 14),
    (844, 390): (30, 30),
    (667, 375): (30, 26),
    (568, 320): (28, 22),
    (820, 1180): (44, 44),
    (1024, 768): (44, 44),
    (1180, 820): (44, 44),
}
# An editor's board is the largest that there can be, so its tiles are smaller.
WORKSHOP_SIZES = {size: (least, 14) for size, (least, _) in SIZES.items()} | {
    (1180, 820): (44, 44),
    (820, 1180): (44, 44),
    (620, 900): (44, 38),
    (390, 664): (30, 24),
    (320, 480): (28, 16),
    (844, 390): (30, 16),
}
SETUPS = {
    "castles": [{"seats": seats} for seats in GAMES["castles"].seat_counts],
    "greed": [FIRST_FALL, {"dice": 2}, {}],
}
SCHEMES = {PHONE: "dark", LANDSCAPE: "light"}  # the sizes at which axe-core looks too
RANDOM_SIZES = 3  # for each screen
REPEATED_IDS = """() => {
    const seen = new Set(), ids = [...document.querySelectorAll("[id]")].map(one => one.id);
    return ids.filter(id => seen.has(id) || !seen.add(id));
}"""


def sweep(page, screens, sizes=SIZES, schemes=SCHEMES):
    rng, faults = random.Random(0), {}
    rub_out_drawings(page)
    resize = resizer(page)
    if page.locator("html").get_attribute("lang") != "en":
        schemes = {}  # what axe-core looks at is the same in every language
    for screen in screens:
        for id_ in page.evaluate(REPEATED_IDS):
            faults[f"{screen}: the id {id_} occurs twice"] = ["any size"]
        anywhere = [
            (rng.randint(320, 1400), rng.randint(480, 1200)) for _ in range(RANDOM_SIZES - 1)
        ]
        anywhere.append((rng.randint(568, 1000), rng.randint(320, 520)))
        leasts = dict.fromkeys(anywhere, (28, 14)) | sizes
        for size in sorted(leasts, key=by_layout):
            resize(size, scale=0.01)
            found = layout_faults(page, *leasts[size], size=size)
            if size in schemes:
                page.emulate_media(color_scheme=schemes[size])
                found += axe_violations(page)
                page.emulate_media(color_scheme="light")
            for fault in found:
                faults.setdefault(f"{screen}: {fault}", []).append("{}x{}".format(*size))
        resize(LANDSCAPE, scale=1)
    assert not faults, "\n".join(f"{fault}, at {' '.join(at)}" for fault, at in faults.items())


def resizer(page):
    """As `set_viewport_size`, but the window stays, and shows the page at a `scale`.

    The page cannot tell the scale, and a small picture is quick to draw. Taps need a scale of 1.
    """
    devtools = page.context.new_cdp_session(page)
    fixed = {"deviceScaleFactor": 1, "mobile": False, "dontSetVisibleSize": True}

    def resize(size, scale):
        metrics = {"width": size[0], "height": size[1], "scale": scale}
        devtools.send("Emulation.setDeviceMetricsOverride", fixed | metrics)

    return resize


def by_layout(size):
    """Sizes of one layout come together, since each change of layout styles the page afresh."""
    width, height = size
    return (1, height) if width > 1.1 * height else (0, width)


@cache
def late_turns(game):
    """A decision from the last third of a game, for each number of seats and of people."""
    rng, turns = random.Random(1), {}
    for index, setup in enumerate(SETUPS[game]):
        people = range(6) if index % 2 else (0,)
        *_, match = play_out(scripted(game, people=people, **setup), index)
        decisions = [
            length
            for length, (state, _) in enumerate(match.steps)
            if match.is_person(state.to_act) and len(match.game.choices(state)) > 1
        ]
        match.rewind(rng.choice(decisions[-len(decisions) // 3 :]))
        match.seats = tuple(
            Seat(LONG_NAME.format(n), seat.bot) if n % 2 else seat
            for n, seat in enumerate(match.seats)
        )
        turns[f"late {index}"] = link(match)
    return turns


@pytest.fixture(params=["en", "de", "ar"])
def lang(request):
    """German has the longest words, and Arabic is mirrored."""
    return request.param


@pytest.mark.parametrize("game", GAMES)
def test_turns(open_page, lang, game):
    page = open_page(f"?pace=instant&lang={lang}")
    sweep(page, turn_screens(page, crowded_turns(game) | late_turns(game)))


@pytest.mark.parametrize("screens", [other_screens, friends_screens, guide_screens, ritual_screens])
def test_screens(open_page, lang, screens):
    page = open_page(f"?pace=instant&lang={lang}")
    sweep(page, screens(page))


@pytest.mark.parametrize("screens", [question_screens, trial_screens, printing_screens])
def test_screens_without_axe(open_page, lang, screens):
    page = open_page(f"?pace=instant&lang={lang}")
    sweep(page, screens(page), schemes={})


def test_workshop(open_page, lang):
    page = open_page(f"?pace=instant&lang={lang}")
    sweep(page, workshop_screens(page), WORKSHOP_SIZES, {(390, 664): "dark", LANDSCAPE: "light"})


def test_embeds(new_visitor, address, tmp_path):
    visitor, faults = new_visitor(), {}
    with blog_post(tmp_path, address + "?pace=instant", PLAIN) as post:
        visitor.hosts.add(post.split("/")[2])
        page = visitor.open(post, wait=False)
        frame = page.frames[1]
        settle(frame)
        rub_out_drawings(frame)
        for name, fragment in (turn for game in GAMES for turn in crowded_turns(game).items()):
            follow(frame, fragment)
            for width in (320, 480, 620, 680):
                page.locator("iframe").evaluate("(frame, width) => frame.width = width", width)
                frame.wait_for_function("width => innerWidth === width", arg=width)
                faults[name, width] = layout_faults(frame, 28, 28)  # 11 tiles in 320 px
        with visitor.context.expect_page() as opened:
            frame.get_by_role("link", name="Open full size").click()
        settle(opened.value)
        assert opened.value.inner_text("#prompt") == frame.inner_text("#prompt")
    assert {place: found for place, found in faults.items() if found} == {}
