"""Which language the page speaks, from its first paint, offline, and at what cost."""

import gzip
import inspect
import json
from datetime import date

import pytest
from playwright.sync_api import expect

from game.site.translator import InBuild
from tests.e2e.caching import clear_http_cache, files_by_language, installed, reload
from tests.e2e.harness import BLOCK_STORAGE, Host, axe_violations, play, settle, wait_for
from tests.e2e.probes import do, run_python

NAMES = ["English", "العربية", "Deutsch", "Español", "Français", "日本語"]
MOST_BYTES = 80_000
# Notes all text that is ever on show, frame by frame.
WATCH = """window.seen = new Set();
(function look() {
    if (document.body) seen.add(document.body.innerText);
    requestAnimationFrame(look);
})();"""
SETTINGS = "greed-and-glory:settings"


def language_of(page):
    return page.evaluate("document.documentElement.lang")


def switch(page, code):
    do(page, "open:languages")
    do(page, f"speak:{code}")
    wait_for(page, "lang", code)
    settle(page)


def test_the_browsers_language_shows_from_the_first_paint(new_visitor):
    visitor, routes = new_visitor(locale="de-AT"), []
    visitor.context.add_init_script(WATCH)
    visitor.context.route("**/assets/de-*", lambda route: routes.append(route), times=1)
    page = visitor.open(wait=False)
    expect(page.locator("#boot-message")).to_be_visible()  # it is late, which the page says
    routes[0].continue_()
    assert settle(page) == "menu"
    seen = "\n".join(page.evaluate("[...seen]"))
    assert "Deutsch" in seen
    assert [words for words in ("Family game", "Castles", "Fetching") if words in seen] == []
    do(page, "open:languages")
    assert page.locator(".tongues button").all_inner_texts() == NAMES
    assert axe_violations(page) == []


def test_the_switch_is_remembered_and_the_address_overrides_it(new_visitor):
    visitor = new_visitor(locale="it")
    page = visitor.open()
    assert language_of(page) == "en"
    switch(page, "ar")
    assert page.locator("html").get_attribute("dir") == "rtl"
    assert json.loads(page.evaluate(f"localStorage['{SETTINGS}']"))["language"] == "ar"
    switch(page, "de")
    assert "lang" not in page.url
    switch(page, "ar")
    assert language_of(visitor.open("?poster=1", wait=False)) == "ar"

    page = visitor.open("?LANG=Ja_JP&pace=instant")
    do(page, "play:castles")
    assert (reload(page), language_of(page)) == ("turn", "ja")
    do(page, "open:menu")
    do(page, "open:share")
    assert "lang" not in page.input_value("#link")


def test_back_does_not_undo_a_switch(open_page):
    page = open_page("?lang=ja")
    switch(page, "en")
    page.go_back()
    assert page.url == "about:blank"


def test_the_switch_works_without_storage(new_visitor):
    visitor = new_visitor()
    visitor.context.add_init_script(BLOCK_STORAGE)
    page = visitor.open()
    switch(page, "es")
    do(page, "open:more")
    do(page, "go:saved-games:0")
    assert (reload(page), language_of(page)) == ("menu", "es")


def test_an_unknown_language_gets_a_sentence_and_the_game(open_page):
    page = open_page("?game=castles&lang=tlh")
    expect(page.locator("#notice")).to_contain_text("the language tlh")
    assert settle(page) == "turn"


def test_a_poster_and_the_loaders_failures_are_translated(new_visitor):
    visitor = new_visitor()
    visitor.context.route("**/*.wasm", lambda route: route.abort())
    page = visitor.open("?game=greed&poster=1&lang=fr", wait=False)
    expect(page.locator("#boot-heading h1")).to_contain_text("Masque")
    page.get_by_role("button", name="Jouer").click()
    wait_for(page, "data-state", "error")
    expect(page.get_by_role("button", name="Réessayer")).to_be_visible()

    visitor.context.add_init_script("delete window.DecompressionStream")
    page = visitor.open("?lang=fr")
    expect(page.locator("#boot-message")).to_contain_text("navigateur")
    expect(page.locator("#boot-message")).to_contain_text("Safari 16.4")
    visitor.excuse("ERR_FAILED", "Failed to fetch")


def test_only_languages_in_use_are_cached_and_they_work_offline(new_visitor, site):
    with Host(site) as host:
        visitor = new_visitor(host.address, offline_cache=True)
        page = installed(visitor)
        switch(page, "de")
        wait_for(page, "data-offline", "ready")
    clear_http_cache(page)
    cached = {
        code: [page.evaluate("async path => !!await caches.match(path)", path) for path in paths]
        for code, paths in files_by_language(site).items()
    }
    assert all(cached.pop("de")) and not any(map(any, cached.values()))

    assert (reload(page), language_of(page)) == ("menu", "de")
    do(page, "open:rules:greed")
    expect(page.locator("#G1")).to_contain_text("Würfel")
    page.keyboard.press("Escape")
    do(page, "open:languages")
    do(page, "speak:fr")
    expect(page.locator("#notice")).to_contain_text("Français")
    assert json.loads(page.evaluate(f"localStorage['{SETTINGS}']"))["language"] == "de"

    page = visitor.open("?lang=fr&game=castles&pace=instant")
    expect(page.locator("#notice")).to_contain_text("Français")
    assert (play(page, taps=3), language_of(page)) == ("turn", "de")
    page.goto(f"{host.address}rules/castles.de.html")
    expect(page.locator("#C1")).to_contain_text("Würfel")
    visitor.excuse("ERR_", "fetching the script")


def test_a_language_adds_little_to_a_first_turn(site):
    for code, (*_, first, _later) in files_by_language(site).items():
        contents = (site / first).read_bytes()
        assert b'"app"' in gzip.decompress(contents)[:20]
        assert len(contents) <= MOST_BYTES, code


@pytest.mark.parametrize("code", ["de", "ar"])
def test_a_plain_rule_page_is_in_its_language_and_leads_to_it(new_visitor, code):
    page = new_visitor(java_script_enabled=False).open(f"rules/greed.{code}.html", wait=False)
    assert page.locator("html").get_attribute("lang") == code
    assert page.locator("[lang=en]").count() == 0
    for link in page.locator("nav a").all():
        assert code in link.get_attribute("href").replace("=", ".").split(".")


def figures_in(one):
    return [
        *(one.decimal(12345.5, 1, True), one.decimal(2.5, 2, False), one.percent(0.415, 1)),
        *(one.listed(["Ada", "Bram", "Cleo"], "and"), one.listed(["Ada", "Bram"], "or")),
        *(one.date(date(2026, 12, 25), shape) for shape in ("weekday", "day", "month", "full")),
    ]


def test_the_browser_writes_figures_as_the_build_does(open_page, site):
    """The one asks `Intl`, and the other Babel."""
    page = open_page("?lang=es")
    run_python(page, f"from datetime import date\n{inspect.getsource(figures_in)}")
    for code in files_by_language(site):
        program = f"""
            import json
            from game.web.speaking import InBrowser
            json.dumps(figures_in(InBrowser("{code}", "", False, 0)))
        """
        written = run_python(page, program).replace("\\u200e", "")  # only `Intl` adds this mark
        assert json.loads(written) == figures_in(InBuild(code))
    spanish = "from game.core.words import listed; listed(['Ada', 'Inés'])"
    assert run_python(page, spanish) == "Ada e Inés"
