"""Kits to print, and how to have any engine make the PDF of one."""

import json
from base64 import b64decode

from game.site.tools import STATIC
from tests.support import FIRST_FALL, scripted

_NAMES = (
    *("W" * 24, "蘭" * 24, "الأميرة ذات الشعر الطويل", "Шщжфыюм" * 3, "<b>Fox</b>", "@" * 11),
    *("きつねのお姫さま", "🦊 Fox 🐉", "Ελένη", "שועל", "Åse & Žofie", "राजकुमारी क्षिप्रा"),
)
_ICONS = list(json.loads((STATIC / "edition-icons.json").read_bytes()))
_FAMILIES = ("crest", "monster")
_CRESTS, _MONSTERS = (
    [f"{kind}-x{index}" for kind in kinds for index in range(len(_NAMES))]
    for kinds in (("princess", "castle"), ("defeat",))
)
LARGEST_DECK = {  # no stack has a card twice, which makes the rules' figure of them the longest
    "name": "蘭の城 Замок قلعة 🏰 " + "W" * 23,
    "stacks": [
        dict.fromkeys(cards, 1)
        for cards in (_CRESTS, _CRESTS[:12] + _MONSTERS, _CRESTS[12:] + _MONSTERS)
    ],
    "hand": {"plus": 1, "minus": 1, "copy": 1, "back": 1},
    "looks": {
        f"{family}-x{index}": {"title": name, "icon": _ICONS[2 * index + side]}
        for index, name in enumerate(_NAMES)
        for side, family in enumerate(_FAMILIES)
    },
}
_WOOD = ".######.######."
LARGEST_BOARD = {
    "name": "W" * 40,
    "board": [
        *("1.l.s..g..l.s.2", *[_WOOD] * 3, "w.............w", *[_WOOD] * 2, "g......M......g"),
        *(*[_WOOD] * 2, "w.............w", *[_WOOD] * 3, "4.s.l..g..s.l.3"),
    ],
}
KITS = {  # a match, and the choices that go with it
    "standard deck": (scripted("castles"), ()),
    "standard board": (scripted("greed", **FIRST_FALL), ()),
    "largest deck": (scripted("castles", edition=LARGEST_DECK), ("players:6",)),
    "largest board": (scripted("greed", edition=LARGEST_BOARD, rounds=999, ending="first"), ()),
}

# Makes the choices, taps Download PDF, and takes the file in place of the browser's downloads.
# It also gives the longest time for which the page could not have answered a tap.
DOWNLOAD = """async choices => {
    const control = action => document.querySelector(`[data-do="${action}"]`);
    const pause = () => new Promise(resume => setTimeout(resume, 20));
    while (!control("download-pdf")) await pause();
    for (const choice of choices) control(`choose:${choice}`).click();
    let file, longest = 0;
    URL.createObjectURL = made => { file = made; };
    HTMLAnchorElement.prototype.click = () => {};
    control("download-pdf").click();
    while (document.querySelector(".print-download progress")) {
        const before = performance.now();
        await pause();
        longest = Math.max(longest, performance.now() - before - 20);
    }
    if (!file) throw Error(document.querySelector(".print-download").textContent);
    const reader = new FileReader();
    await new Promise(done => { reader.onload = done; reader.readAsDataURL(file); });
    return [reader.result.split(",")[1], longest];
}"""


def downloaded(browser, *choices):
    """From a Playwright page or a Selenium driver: the file, and the longest stall in ms."""
    if hasattr(browser, "evaluate"):
        data, stall = browser.evaluate(DOWNLOAD, choices)
    else:
        browser.set_script_timeout(110)
        data, stall = browser.execute_script(f"return ({DOWNLOAD})(arguments[0])", choices)
    return b64decode(data), stall
