"""Links that reach the app by being pasted, or in a file."""

import re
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
    "after another address": f"https://example.com/?game=chess&x=1 and https://a.org/#top {LINK}",
    "after a tag": f"#g2g but look #G1 {LINK}",
    "after a long tag": f"#g2g see you all at the big game on friday\n{LINK}",
    "after a cut link": f"{LINK[:-40]}\nSorry, again: {LINK}",
    "after a question": "Which one?\n" + "colour=red\n" * 40 + LINK,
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


@pytest.mark.parametrize("before", ["", "https://example.com/?q=1 ", "#g2g ", "Ok?\ncolour=red\n"])
def test_a_link_to_a_new_game_starts_it(before):
    tab = paste(f"{before}Try {BASE}?game=greed&amp;dice=2, it is good.")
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


@pytest.fixture(scope="module")
def challenge():
    """The match, and the link in its message."""
    tab = Tab().tap("open:setup:greed").tap("choose:luck:deal").reloaded().tap("start")
    message = tab.tap("open:menu").tap("open:challenge").tap("copy:challenge").copied[0]
    return tab.match, message.split()[-1]


def as_released(address):
    return re.sub("dealsum=.*?&", "", address)


@pytest.mark.parametrize("written", [str, as_released])
@pytest.mark.parametrize("joint", ["\n", "\r\n> ", "=\r\n", "\u200b"])
def test_a_challenge_that_is_wrapped_anywhere_deals_the_same_luck(challenge, written, joint):
    match, address = challenge[0], written(challenge[1])
    for at in range(len(BASE) - 3, len(address)):
        tab = paste(f"Try it: {address[:at]}{joint}{address[at:]}\nBest\nSam")
        assert tab.match.record == match.record, at


def test_a_challenge_that_is_cut_anywhere_deals_no_other_luck(challenge):
    address = challenge[1]
    for at in range(address.index("=") + 1, len(address)):
        for tab in (paste(address[:at]), Tab(address[:at])):
            assert ("cut short" in tab.shell.notice, tab.storage) == (True, {}), at


def test_a_released_challenge_that_may_have_been_cut_names_the_doubt(challenge):
    match, address = challenge[0], as_released(challenge[1])
    assert not paste(address).shell.notice
    assert f"its deal `{match.deal[:-2]}` is not" in paste(address[:-2]).shell.notice
