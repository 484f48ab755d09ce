"""Links that reach the app by being pasted, or in a file."""

import textwrap
from urllib.parse import quote

import pytest

from tests.stand_in import BASE, Tab
from tests.support import QUICK, finished, link

MATCH = finished("greed", **QUICK)
LINK = BASE + link(MATCH)


def wrapped(text, joint):
    return joint.join(textwrap.wrap(text, 72, break_on_hyphens=False))


FORMS = {
    "bare": LINK,
    "fragment": LINK.partition("#")[2],
    "message": f"Look at game #1 ({LINK}), and then call me",
    "words that could be digits": f"{LINK} and a great one too",
    "wrapped": "Hello\r\n" + wrapped(LINK, "\r\n") + "\r\nBest\r\nSam",
    "quoted": "> " + wrapped(LINK, "\n> ") + "\n> hello",
    "mail source": wrapped(LINK, "=\r\n"),
    "soft breaks": wrapped(LINK, "\u200b"),
    "small letters": LINK.lower(),
    "with tracking": LINK.replace("#", "?utm_source=chat&poster=1#"),
    "filtered": f"https://filter.example/?url={quote(LINK, safe='')}&data=05",
    "markdown": f"[my game]({LINK})",
    "shortcut": f"[InternetShortcut]\r\nURL={LINK}\r\n",
    "webloc": f"<plist><dict><key>URL</key><string>{LINK}</string></dict></plist>",
    "rich text": "{\\rtf1 " + LINK + "}",
}


def paste(text):
    return Tab().tap("open:import").act(f"paste:{text}").tap("open-pasted")


@pytest.mark.parametrize("form", FORMS)
def test_a_link_opens_however_it_came(form):
    assert paste(FORMS[form]).moves == MATCH.moves
    for encoding in ("utf-8-sig", "utf-16"):
        tab = Tab()
        tab.app.import_file(FORMS[form].encode(encoding))
        assert tab.moves == MATCH.moves


def test_a_link_to_a_new_game_starts_it():
    tab = paste(f"Try {BASE}?game=greed&amp;dice=2, it is good.")
    assert tab.match.options["dice"] == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "Paste a link"),
        ("Hello", "neither a link"),
        (BASE, "holds no game"),
        (LINK[:-40], "damaged"),
        (LINK[:100] + LINK[110:], "damaged"),
        (BASE + "#saved-0123", "not saved in this browser"),
        ('{"format": 1', "not valid JSON"),
    ],
)
def test_what_cannot_be_opened_says_why_and_stays_in_the_box(text, cause):
    tab = paste(text)
    assert cause in tab.front.text
    assert text in tab.front.text
    assert tab.storage == {}
