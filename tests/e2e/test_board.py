"""Greed's board under a finger, a mouse and the arrow keys, and its layout in a replay."""

from playwright.sync_api import expect

from game.core.match import Match
from game.greed.board import Board
from game.greed.game import greed
from game.greed.view import VIEW
from game.ui.view import Frame
from tests.e2e.blog import PLAIN, blog_post
from tests.e2e.harness import PHONE, saved_games, settle
from tests.e2e.probes import do, layout_faults, rub_out_drawings
from tests.support import FIRST_FALL, link, play_out, scripted
from tests.unit.test_editions import ROWS

ROLLED = "roll dice:3"
CHOOSING = "?pace=instant" + link(scripted("greed", ROLLED, people=range(4)))


class Finger:
    """It says when each touch happens, so that nothing depends on the machine's speed."""

    def __init__(self, page):
        self.page, self.devtools = page, page.context.new_cdp_session(page)
        self.clock = page.evaluate("Date.now() / 1000")

    def send(self, kind, tile=None, after=0.05):
        self.clock += after
        box = tile and self.page.locator(f"#tile-{tile}").bounding_box()
        points = (
            [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}] if box else []
        )
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": self.clock}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def tap(self, tile):
        self.send("Start", tile, after=1)
        self.send("End")


def expect_route(page, tile):
    expect(page.locator(f"#tile-{tile} .preview")).to_be_visible()
    expect(page.locator(".preview:visible")).to_have_count(1)


def expect_played(page, move):
    expect(page.locator(".goal")).to_have_count(0)
    assert saved_games(page)[0][2] == move


def test_one_tap_plays_a_route_and_a_hold_or_a_slide_leaves_it_on_show(open_page):
    page = open_page(CHOOSING, viewport=PHONE, touch=True)
    finger = Finger(page)
    finger.tap("d1")
    expect_played(page, "move:EEE")
    for way in (["d1"], ["a4", "a2", "a1", "d1"], ["a1", "b1", "d1"]):
        page.keyboard.press("u")
        finger.send("Start", way[0], after=1)
        for tile in way[1:]:
            finger.send("Move", tile)
        expect_route(page, "d1")
        finger.send("End", after=0.05 if way[1:] else 0.6)
        expect(page.locator("#tile-d1")).to_have_attribute("data-peeked", "lifted")
        expect_route(page, "d1")
        finger.tap("a4")
        expect_played(page, "move:SSS")


def test_a_mouse_and_the_focus_show_a_route(open_page):
    page = open_page(CHOOSING)
    page.hover("#tile-a4")
    expect_route(page, "a4")
    page.mouse.move(0, 0)
    page.locator("#tile-c1").press("ArrowRight")
    expect_route(page, "d1")


def test_arrow_keys_never_scroll_the_post_around_an_embed(new_visitor, address, tmp_path):
    visitor = new_visitor(viewport=(700, 300))
    with blog_post(tmp_path, address + "?game=greed", PLAIN) as post:
        visitor.hosts.add(post.split("/")[2])
        page = visitor.open(post, wait=False)
        frame = page.frames[1]
        settle(frame)
        frame.click("#tile-a1")
        before = page.evaluate("scrollY")
        for _ in range(11):
            page.keyboard.press("ArrowDown")
        expect(frame.locator("#tile-a11")).to_be_focused()
        assert frame.locator("#tile-a11").bounding_box()["y"] > 300
        assert (page.evaluate("scrollY"), frame.evaluate("scrollY")) == (before, 0)


def moments(rows):
    """The board after each kind of move, with its most crowded tile."""
    record = scripted("greed", **FIRST_FALL).record._replace(game=greed(Board(rows)))
    *_, match = play_out(Match(record), 0)
    frames = [Frame(match, index) for index in range(len(match.steps))]
    frames.sort(key=lambda frame: -len(set(frame.state.tiles)))
    fullest = {beats[-1].name: frame for frame in frames if (beats := VIEW.beats(frame))}
    return {name: str(VIEW.stage(frame)) for name, frame in fullest.items()}


def test_a_replay_hides_no_piece_or_die_on_a_board_of_any_shape(open_page):
    page, faults = open_page(CHOOSING), {}
    rub_out_drawings(page)
    do(page, "open:menu")
    do(page, "replay")
    tall = ROWS.split()
    wide = ["".join(column) for column in zip(*tall, strict=True)]
    shapes = {"tall": moments(tall), "wide": moments(wide)}
    for width, height in (320, 480), (568, 320), (1180, 820):
        page.set_viewport_size({"width": width, "height": height})
        for shape, stages in shapes.items():
            for name, markup in stages.items():
                page.evaluate(
                    "markup => document.querySelector('.stage').innerHTML = markup", markup
                )
                faults[shape, name, width] = layout_faults(page, 28, 10)
    assert {place: found for place, found in faults.items() if found} == {}
