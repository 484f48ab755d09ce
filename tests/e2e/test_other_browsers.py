"""Both games in Firefox and in WebKit, by the page contract, and their kits as PDFs."""

import random
from collections.abc import Iterator
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from game.app.workshop.printing.screen import UNTRUE
from tests.e2e import engines
from tests.e2e.blog import SANDBOXED, blog_post
from tests.e2e.dice import seeded_dice
from tests.e2e.harness import MOST_TAPS, PATIENCE_MS, SAVED_GAMES, SETTLED, Host
from tests.e2e.kits import KITS, checked, downloaded

CASTLES = "?game=castles&seats=human,normal,normal&pace=instant"
GREED = "?game=greed&seats=human,normal,normal,normal&pace=instant&dice=2&stakes=all"
VISIBLE_MOVES = """return [...document.querySelectorAll("[data-move]")]
    .filter(control => control.getClientRects().length)"""

# What Ctrl+P would put on paper, were the styles for print those for the screen.
IN_PRINT = """const style = document.querySelector("#printing style + style");
    style.textContent = style.textContent.replace("@media print", "@media screen");
    return document.querySelector("#printing").innerText"""


@pytest.fixture(scope="module", params=[engines.firefox, engines.webkit])
def driver(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[WebDriver]:
    with request.param(tmp_path_factory.mktemp("home")) as driver:
        driver.set_window_size(1180, 1000)
        yield driver


def wait_for(driver: WebDriver, attribute: str, *values: str) -> str:
    def value(_: WebDriver) -> str:
        found = driver.execute_script(f"return document.documentElement?.dataset.{attribute}")
        return found if found in values else ""

    return WebDriverWait(driver, PATIENCE_MS / 1000, poll_frequency=0.02).until(value)


def settle(driver: WebDriver) -> str:
    return wait_for(driver, "state", *SETTLED)


def play(driver: WebDriver, taps: int = MOST_TAPS) -> str:
    for _ in range(taps):
        if settle(driver) != "turn":
            break
        random.choice(driver.execute_script(VISIBLE_MOVES)).click()
    return settle(driver)


def reload(driver: WebDriver) -> None:
    """Not `refresh`, which in Firefox is a forced reload and so goes past the offline cache."""
    driver.execute_script("delete document.documentElement.dataset.state; location.reload()")


def position(driver: WebDriver) -> object:
    moves = [control.get_attribute("data-move") for control in driver.execute_script(VISIBLE_MOVES)]
    return driver.execute_script(f"return {SAVED_GAMES}"), moves


@pytest.mark.parametrize("query", [CASTLES, GREED], ids=["castles", "greed"])
def test_whole_game_with_a_reload_offline(driver: WebDriver, site: Path, query: str) -> None:
    with Host(site) as host:
        driver.get(host.address + query)
        driver.execute_script(seeded_dice())  # Python is still starting
        assert play(driver, taps=3) == "turn"
        wait_for(driver, "offline", "ready")
    before = position(driver)
    reload(driver)
    assert settle(driver) == "turn"
    assert position(driver) == before
    driver.execute_script(seeded_dice())
    assert play(driver) == "over"


def test_plays_in_a_sandboxed_frame(driver: WebDriver, address: str, tmp_path: Path) -> None:
    with blog_post(tmp_path, address + CASTLES, SANDBOXED) as post:
        driver.get(post)
        driver.switch_to.frame(driver.find_element(By.TAG_NAME, "iframe"))
        driver.execute_script(seeded_dice())
        assert settle(driver) == "turn"
        before = driver.find_element(By.ID, "app").text
        assert play(driver, taps=3) == "turn"
        assert driver.find_element(By.ID, "app").text != before


def test_a_kit_is_true_to_size_as_a_pdf_and_not_printed_otherwise(
    driver: WebDriver, address: str
) -> None:
    deck, board = KITS["small deck"], KITS["small board"]
    driver.get(address + "?game=castles&print=1")
    pages = list(PdfDocument(downloaded(driver, deck, "rules:off")))
    assert len(pages) == deck.sheets + 1
    checked(deck, pages, "A4")
    [page] = PdfDocument(downloaded(driver, board, "paper:Letter", "aid:off", "rules:off"))
    checked(board, [page], "Letter")
    assert driver.execute_script(IN_PRINT).strip() == UNTRUE
