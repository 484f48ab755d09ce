"""What the tests of the offline cache and of updates share."""

import json
from pathlib import Path

from playwright.sync_api import Page

from tests.e2e.harness import (
    Visitor,
    settle,
    wait_for,
)

CASTLES = "?game=castles&seats=human,expert,easy&pace=instant"
RESUME = "document.dispatchEvent(new Event('visibilitychange'))"
DELETE_CACHES = "caches.keys().then(all => Promise.all(all.map(name => caches.delete(name))))"


def files_by_language(site: Path) -> dict[str, list[str]]:
    worker = (site / "sw.js").read_text("utf-8").removeprefix("const RELEASE = ")
    return json.JSONDecoder().raw_decode(worker)[0]["languages"]


def installed(visitor: Visitor, query: str = "") -> Page:
    page = visitor.open(query)
    wait_for(page, "data-offline", "ready")
    return page


def clear_http_cache(page: Page) -> None:
    """Otherwise the files fetched earlier would make up for what is lacking now."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def reload(page: Page) -> str:
    page.reload()
    return settle(page)
