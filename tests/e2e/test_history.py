"""Back, Forward and leaving the page, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.e2e.blog import PLAIN, blog_post
from tests.e2e.harness import BLOCK_STORAGE, FILL_STORAGE, play, saved_games, settle
from tests.e2e.probes import control_for, do


def expect_screen(page, screen, sheet=None):
    expect(page.locator(screen)).to_be_attached(timeout=30_000)
    expect(page.locator(sheet or "[role=dialog]")).to_have_count(1 if sheet else 0)


def press(page, action):
    control_for(page, action).press("Enter")


@pytest.mark.parametrize("storage", ["kept", "blocked"])
def test_back_and_forward_go_one_step_each(new_visitor, storage):
    visitor = new_visitor()
    if storage == "blocked":
        visitor.context.add_init_script(BLOCK_STORAGE)
    page = visitor.open("?pace=instant")
    way = {
        "play:castles": (".table[data-game=castles]",),
        "go:start-screen": ("#menu",),
        "play-today:greed": (".table[data-game=greed]",),
        "open:rules:greed": (".table[data-game=greed]", "#sheet-rules"),
    }
    for action in way:
        press(page, action)
    screens = [("#menu",), *way.values()]
    if storage == "kept":
        page.reload()
    expect_screen(page, *screens[-1])
    for screen in screens[-2::-1]:
        page.go_back()
        expect_screen(page, *screen)
    for screen in screens[1:]:
        page.go_forward()
        expect_screen(page, *screen)
    page.keyboard.press("Escape")
    page.wait_for_function("() => !JSON.parse(history.state)[0][1]")
    page.go_forward()
    expect_screen(page, *screens[-1])


def test_unsaved_moves_hold_the_page_until_there_is_room(open_page):
    page = open_page("?game=castles&pace=instant")
    page.evaluate(FILL_STORAGE)
    play(page, taps=8)
    before = saved_games(page)
    do(page, "go:start-screen")
    expect(page.locator("#continue-latest")).to_contain_text("not saved")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    do(page, "open:confirm-leave:credits")
    page.get_by_role("button", name="Stay").click()

    sibling = page.context.new_page()
    sibling.goto(page.url.partition("?")[0] + "credits.html")
    sibling.evaluate("localStorage.removeItem('sibling-0')")
    expect(page.locator("#unsaved")).to_have_count(0)
    assert len(saved_games(page)[0]) > len(before[0])
    do(page, "open:more")
    page.get_by_role("link", name="Credits").click()
    expect(page.get_by_role("heading", name="Credits")).to_be_visible()


def test_an_embed_leaves_its_posts_history_and_reader_alone(new_visitor, address, tmp_path):
    visitor = new_visitor()
    visitor.context.add_init_script(BLOCK_STORAGE)
    with blog_post(tmp_path, address + "?game=castles&pace=instant", PLAIN) as post:
        visitor.hosts.add(post.split("/")[2])
        page = visitor.open(post, wait=False)
        frame, dialogs = page.frames[1], []
        page.on("dialog", lambda dialog: (dialogs.append(dialog.type), dialog.accept()))
        settle(frame)
        length = page.evaluate("history.length")
        play(frame, taps=2)
        for action in (
            "open:menu",
            "replay",
            "close",
            "go:start-screen",
            "play:greed",
            "skip-guide",
        ):
            press(frame, action)
        assert page.evaluate("history.length") == length
        page.reload()
        assert dialogs == []


def test_a_backup_carries_games_to_another_browser(open_page, tmp_path):
    page = open_page("?game=greed&pace=instant")
    play(page, taps=3)
    press(page, "go:start-screen")
    press(page, "go:saved-games:0")
    with page.expect_download() as download:
        press(page, "back-up")
    download.value.save_as(tmp_path / "backup.json")
    elsewhere = open_page()
    elsewhere.set_input_files("#file", tmp_path / "backup.json")
    expect(elsewhere.get_by_role("alert")).to_have_text("Restored 1 game and your settings.")
    assert saved_games(elsewhere) == saved_games(page)
