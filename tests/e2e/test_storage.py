"""Storage, tabs, files and links, in a real browser."""

from playwright.sync_api import expect

from tests.e2e.harness import BLOCK_STORAGE, FILL_STORAGE, offered, play, settle, tap
from tests.e2e.probes import do, follow, saved_games
from tests.support import OPENING, link, scripted

MATCH = scripted("castles", f"{OPENING} roll dice:4,4", people=range(3))
GAME = "?pace=instant" + link(MATCH)


def test_a_closed_tab_continues_from_the_start_screen(new_visitor):
    visitor = new_visitor()
    visitor.open(GAME).close()
    page = visitor.open()
    page.get_by_role("button", name="Continue Castles & Potions").click()
    assert saved_games(page) == [MATCH.moves]
    assert offered(page) == ["plus", "roll", "stop"]
    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-state", "menu")


def test_two_tabs_lose_no_move(new_visitor):
    visitor = new_visitor()
    first = visitor.open(GAME)
    second = visitor.open(first.url)
    tap(second, "stop")
    expect(first.locator("#prompt")).to_contain_text("Player 2’s turn")
    tap(first, "roll")
    expect(second.locator('[data-move="stop"]')).to_be_visible()
    (moves,) = saved_games(second)
    assert moves[:-1] == [*MATCH.moves, "stop", "roll"]


def test_blocked_storage_says_so_and_offers_export(new_visitor, tmp_path):
    visitor = new_visitor()
    visitor.context.add_init_script(BLOCK_STORAGE)
    page = visitor.open(GAME)
    tap(page, "stop")
    expect(page.locator("#unsaved")).to_contain_text("Not saving")
    with page.expect_download() as download:
        page.locator("#unsaved").get_by_role("button", name="Export").click()
    download.value.save_as(tmp_path / "game.json")

    page = new_visitor().open()
    with page.expect_file_chooser() as chooser:
        do(page, "open:import")
        do(page, "pick-file")
    chooser.value.set_files(tmp_path / "game.json")
    expect(page.locator("#prompt")).to_contain_text("Player 2’s turn")
    assert saved_games(page) == [[*MATCH.moves, "stop"]]


def test_full_storage_says_so_and_spares_a_siblings_keys(open_page):
    page = open_page(GAME)
    page.evaluate(FILL_STORAGE)
    keys = page.evaluate("Object.keys(localStorage).sort()")
    assert play(page, taps=8) == "turn"
    expect(page.locator("#unsaved")).to_be_visible()
    assert page.evaluate("Object.keys(localStorage).sort()") == keys


def test_a_bad_file_gets_a_sentence(open_page):
    page = open_page(viewport=(390, 500))
    for content, cause in [(b"[" * 200_000, "nested"), (b" " * 9_000_000, "2 MiB"), (b"", "empty")]:
        page.set_input_files(
            "#file", {"name": "a.json", "mimeType": "text/json", "buffer": content}
        )
        expect(page.get_by_role("alert")).to_contain_text(cause)
    page.get_by_role("button", name="More").scroll_into_view_if_needed()
    expect(page.get_by_role("alert")).to_be_in_viewport()


def test_a_shared_link_plays_on_elsewhere_and_replaces_no_game(new_visitor):
    page = new_visitor(permissions=["clipboard-read", "clipboard-write"]).open(GAME)
    do(page, "open:menu")
    do(page, "open:share")
    page.get_by_role("img", name="QR code of the link").wait_for()
    do(page, "copy:link")
    expect(page.locator(".status")).to_have_text("Copied.")
    fragment = "#" + page.evaluate("navigator.clipboard.readText()").partition("#")[2]

    elsewhere = new_visitor().open("?game=greed")
    follow(elsewhere, fragment[:-9])
    expect(elsewhere.get_by_role("alert")).to_contain_text("damaged")
    follow(elsewhere, fragment + ").")
    assert settle(elsewhere) == "turn"
    assert sorted(saved_games(elsewhere)) == [[], MATCH.moves]
