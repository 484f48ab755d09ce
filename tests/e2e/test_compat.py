"""The oldest browsers that we name, against MDN's compatibility data."""

import json
import re
import subprocess
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

from game.site.tools import ROOT, STATIC
from tests.e2e.harness import Visitor, play, wait_for
from tests.e2e.probes import do

COMPAT = ROOT / "tests" / "compat"
ENHANCEMENTS = tomllib.loads((COMPAT / "enhancements.toml").read_text("utf-8"))
BROWSERS = json.loads((STATIC / "browsers.json").read_bytes())
STATED = ", ".join(map(" ".join, BROWSERS.items())) + " or newer"
REMOVE = """paths => {
    for (const [owner, member] of paths) {
        if (member === "checkVisibility") continue; // Playwright itself calls it
        if (!member || owner === "Window") delete window[member ?? owner];
        else {
            delete window[owner]?.[member.replace(/_static$/, "")];
            delete window[owner]?.prototype?.[member];
        }
    }
}"""
TOO_NEW = {
    "a{field-sizing:content}": "css.properties.field-sizing",
    "a{text-wrap:pretty}": "css.properties.text-wrap.pretty",
    "a{mask-image:none}": "css.properties.mask-image",
    "a{--ink:light-dark(red,blue)}": "css.types.color.light-dark",
    "a{color:oklch(from red l c h)}": "css.types.color.oklch.relative_syntax",
    "a{width:round(1em,1px)}": "css.types.round",
    "a{width:1cap}": "css.types.length.cap",
    "a:not(:popover-open){top:0}": "css.selectors.popover-open",
    "@starting-style{a{top:0}}": "css.at-rules.starting-style",
    "@media (color) and ((hover) or ((color) and (scripting:none))){a{top:0}}": (
        "css.at-rules.media.scripting"
    ),
    "@container style(--a:1){a{top:0}}": (
        "css.at-rules.container.style_queries_for_custom_properties"
    ),
    "Promise.withResolvers();": "javascript.builtins.Promise.withResolvers",
    "document.startViewTransition();": "api.Document.startViewTransition",
    "URL.canParse(text);": "api.URL.canParse_static",
    "ours.union(theirs);": "javascript.builtins.Set.union",
    "new CloseWatcher();": "api.CloseWatcher",
    "requestIdleCallback(work);": "api.Window.requestIdleCallback",
}


def check(*files: Path) -> Any:
    return json.loads(subprocess.check_output(["node", COMPAT / "check.js", *files]))


def page_with(code: list[str], folder: Path) -> Path:
    tags = ["script" if one.endswith(";") else "style" for one in code]
    page = folder / "page.html"
    page.write_text("".join(f"<{tag}>{one}</{tag}>" for tag, one in zip(tags, code, strict=True)))
    return page


def test_nothing_needs_a_newer_browser(site: Path) -> None:
    found = check(*site.rglob("*.css"), *site.rglob("*.html"), *STATIC.glob("js/*.js"))
    faults = [
        f"{path}: {fault}"
        for path, fault in found.items()
        if not any(f"{path}.".startswith(f"{allowed}.") for allowed in ENHANCEMENTS)
    ]
    assert not faults, "\n".join(["Do without, or say why not in enhancements.toml:", *faults])
    assert all(ENHANCEMENTS.values()), "Each enhancement needs its reason."


def test_check_finds_what_is_too_new(tmp_path: Path) -> None:
    assert set(TOO_NEW.values()) - set(check(page_with(list(TOO_NEW), tmp_path))) == set()


@pytest.mark.parametrize("code", ["/[a--b]/v;", "a{top:if(media(print):0;else:1px)}"])
def test_check_finds_syntax_that_is_too_new(tmp_path: Path, code: str) -> None:
    with pytest.raises(subprocess.CalledProcessError):
        check(page_with([code], tmp_path))


def test_check_passes_what_is_old_enough_or_provided_for(tmp_path: Path) -> None:
    code = [
        "a:has(b){width:1cqw}",
        "a{-webkit-mask-image:none;mask-image:none}",
        "@supports (field-sizing:content){a{field-sizing:content}}",
        "list.at(-1).dataset.union;",
    ]
    assert check(page_with(code, tmp_path)) == {}


def test_games_play_without_any_newer_interface(new_visitor: Callable[..., Visitor]) -> None:
    """This covers PyScript, Pyodide and our Python too, which no linter can read."""
    visitor = new_visitor(offline_cache=True)
    visitor.context.add_init_script(f"({REMOVE})({json.dumps(check())})")
    page = visitor.open("?game=castles&pace=instant")
    assert page.evaluate("[Object.groupBy, document.startViewTransition]") == [None, None]
    assert play(page, taps=4) == "turn"
    do(page, "go:start-screen")
    do(page, "play-preset:greed:1")
    assert play(page, taps=4) == "turn"
    wait_for(page, "data-offline", "ready")


def test_browser_without_has_is_told_what_it_needs(new_visitor: Callable[..., Visitor]) -> None:
    """As Firefox 120, which has all else that the loader asks about."""
    visitor = new_visitor()
    visitor.context.add_init_script("CSS.supports = (...query) => !query.join().includes(':has(')")
    assert STATED in visitor.open().locator("#boot-message").inner_text()


def test_documents_state_the_same_versions() -> None:
    for name in ("README.md", "docs/deploying.md"):
        text = " ".join((ROOT / name).read_text("utf-8").split())
        assert re.findall(r"Safari \d.*?newer", text) == [STATED], name
