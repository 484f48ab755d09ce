"""A seeded tour of the whole app that reads no words, so that it goes alike in every language.

It runs in a process of its own (see tests/speaking.py). What its players type is Greek.
"""

import random
import re
from html import escape, unescape
from itertools import product
from types import SimpleNamespace
from unittest.mock import patch

from game.app.keeping.editions import built_in
from game.app.keeping.saves import GAME
from game.app.shell.address import fragment_of
from game.app.shell.page import failure
from game.app.workshop.trial import sides
from game.core import language
from game.core.link import pack
from game.core.protocol import CHANCE
from game.core.reading import read_edition
from game.core.seats import stock_seats
from game.core.words import Names
from game.registry import GAMES, lists_of
from game.site import first_page, rule_pages
from tests import friends
from tests.greed_games import POSITIONS, recorded
from tests.stand_in import BASE, Storage, Tab
from tests.support import (
    FIRST_FALL,
    OPENING,
    QUICK,
    link,
    play_on,
    play_out,
    record_bytes,
    scripted,
)
from tests.workshop import KEY, VALLEY, read, record

INSTANT = "?pace=instant"
NAME = "Ζωή"
SHORT = {
    "name": NAME,
    "stacks": [
        {"princess-fox": 2, "copy": 1},
        {"castle-fox": 2, "minus": 1},
        {"defeat-troll": 3},
    ],
}
SMALL = {"name": NAME, "board": VALLEY}
EDITIONS = {"castles": (SHORT, {}), "greed": (SMALL, FIRST_FALL | {"rounds": 4})}
FIRST_ROUND = f"{OPENING}{' roll dice:4,4 stop' * 3} take:princess-rose take:castle-rose"
FAULTY_LIST = """Stack,Kind,Card,Count,Points,Colour,Icon
1,princess,Ζωή,ω,ω,ω,ω ω
9,castle,Ζωή,,99,,
,ω,Ζωή,2,,,
hand,castle,Ζωή,2,,,
2,potion,Ζωή,2,,,"""

_NO_PROSE = re.compile(r"<(style|code|kbd|textarea)\b.*?</\1>", re.DOTALL)
_TAG = re.compile(r"<(\w+)")
_TEXT = re.compile(r">([^<]+)")
_LABEL = re.compile(r' (?:aria-(?:label|\w*description|valuetext)|title|placeholder|alt)="([^"]*)')
_LINK = re.compile(rf'{re.escape(BASE)}[^\s"]*')
# Of the controls that `wander` leaves alone, since they lead away or destroy something.
_AWAY = re.compile(
    r"close|go:|move|play|start|continue|face|rematch|step-up|replay|watch|learn|branch|confirm"
    r"|leave|speak|skip|undo|keep-edition|use-edition|take-seat|release-seat|just-watch|set:"
    r"|trial:(play|go-on|reseed)|open:(rules|ladder|setup|calendar)"
)


class Notes:
    """Of one chapter: all that could be read, and all that the app kept or handed out."""

    def __init__(self):
        self.texts, self.places, self.tabs, self.tried = set(), set(), [], set()
        self.tags, self._read = set(), set()
        self.own = set()  # the cells of a file that the player has picked

    def read(self, markup):
        if markup in self._read:
            return
        self._read.add(markup)
        self.tags.update(_TAG.findall(markup))
        self.texts.update(_TEXT.findall(_NO_PROSE.sub("<br>", markup)), _LABEL.findall(markup))

    def painted(self, tab):
        if tab not in self.tabs:
            self.tabs.append(tab)
            tab.can_send = True
        for markup in (tab.page.markup, *tab.page.art.values()):
            self.read(markup)
        self.texts.add(tab.page.title)
        self.places.update(place.name for place in tab.shell.where if place)

    def result(self):
        kept = []
        for tab in self.tabs:
            pictures = [one for one in tab.downloads if one[:1] == "<"]
            for markup in (*pictures, *(page for one in tab.booklets for page in one.pages)):
                self.read(markup)
            for text in tab.copied:
                self.read(text if text.startswith("<iframe") else f"<p>{escape(text)}")
            self.texts.update(tab.announced, tab.messages)
            self.texts.update(one.title for one in tab.booklets)
            kept += *tab.storage.items(), *tab.history.entries, *tab.file_names
            kept += (one for one in tab.downloads if one not in pictures)
            links = _LINK.findall(unescape(" ".join([*tab.copied, *tab.sent])))
            kept += (re.sub(r"[?&]lang=[\w-]+", "", one) for one in links)  # an embed's has it
        texts = {unescape(text).strip() for text in self.texts} - self.own
        return SimpleNamespace(texts=texts, places=self.places, tags=self.tags, kept=kept)


notes = Notes()


def tour(*chapters):
    """The notes of each chapter, by its name. With none named, of all."""
    global notes
    sides.FIRST, sides.BATCH = 2, 4
    paint, addressed, found = Tab.paint, language.addressed, {}

    def noted(tab, page):
        paint(tab, page)
        notes.painted(tab)

    def to_the_reader(english, blank):
        assert blank in language.PEOPLE, f"The reader fills `{blank}` of {english!r}."
        return addressed(english, blank)

    Tab.paint, language.addressed = noted, to_the_reader
    for name in chapters or CHAPTERS:
        notes = Notes()
        random.seed(name)
        with patch("os.urandom", random.randbytes), patch("time.time", lambda: Storage.moment.time):
            CHAPTERS[name]()
        found[name] = notes.result()
    return found


def do(tab, *actions):
    for action in actions:
        tab.act(action).settle()
    return tab


def offered(tab, start):
    return [one for one in tab.front.values("data-do") if one.startswith(start)]


def wander(tab, only=""):
    """Taps one of each kind of control that has not been tried here, and so in each sheet."""
    here = tab.shell.where
    while tab.shell.where == here:
        place = (here.sheet or here.screen).name, tab.document.values("data-game")[:1]
        kinds = {
            (str(place), *re.sub(r"[a-z]?\d+", "", one).split(":")[:2]): one
            for one in reversed(offered(tab, only))
            if not _AWAY.match(one)
        }
        if not (kind := next((one for one in reversed(kinds) if one not in notes.tried), None)):
            break
        notes.tried.add(kind)
        if do(tab, kinds[kind]).shell.where.sheet not in (None, here.sheet):
            wander(tab)
        if tab.shell.where != here and tab.shell.where.screen == here.screen:
            do(tab, f"open:{here.sheet}" if here.sheet else "close")
    return tab


def play(tab, hints=0):
    """To the end, by the coach's advice for so many moves, and then at random."""
    while tab.settle().page.state == "turn":
        move = random.choice(tab.screen.flow.offered)
        if hints := max(hints - 1, 0):
            do(tab, "hint", "every-option", f"compare:{move}")
            move = tab.screen.hint.choices.best if tab.screen.hint.choices else move
        if topics := offered(tab, "select:"):
            do(tab, random.choice(topics))
        do(tab, f"move:{move}")
    return tab


def short_game(game, **setup):
    edition, options = EDITIONS[game]
    return scripted(game, edition=edition, **options, **setup)


def at_home():
    tab = wander(Tab(INSTANT, Storage({GAME + "damaged": "{", GAME + "newer": '{"format": 99}'})))
    for game in GAMES:
        for sheet in ("ladder", "calendar", "setup"):
            do(wander(do(tab, f"open:{sheet}:{game}")), "close")
    do(tab, "open:setup:castles", f"name:0:{NAME}", "player:1:human", f"name:1:{NAME}", "start")
    do(tab, "go:start-screen", "play:greed", "skip-guide", "go:start-screen")
    for match in (short_game("castles"), short_game("greed")):
        do(play_on(friends.paste(tab, link(match))), "go:start-screen")
    friends.paste(tab, link(scripted("castles", FIRST_ROUND)))
    wander(do(tab, "go:saved-games:0"))
    do(tab, "back-up", "open:confirm-clear", "confirm", "go:start-screen")
    friends.paste(tab, tab.downloads[-1])
    friends.paste(tab, tab.downloads[-1])
    tab.is_online, tab.offline, tab.storage.full = False, "update", True
    do(tab, "open:languages", "speak:de", "close", "play:castles", "open:confirm-leave:update")
    do(Tab(embedded=True), "play:castles", "confined")
    notes.read(failure(holds_unsaved=False).markup)


def games():
    """Whole ones, acted out: as "you" among rivals, and between people with names."""
    for query in (
        "castles&seats=human,bear,stag",
        "greed&seats=human,stag,bear,wolf&dice=2&rounds=4&ending=first",
    ):
        tab = do(wander(do(Tab(f"?game={query}"), "move:roll")), "undo")
        do(play(tab, hints=4), "open:log", "close", "open:dice", "close", "inspect:1")
    for game in GAMES:
        play(Tab(INSTANT + link(short_game(game, people=range(4)))), hints=3)
    for path in sorted(POSITIONS.glob("*.json")):
        notes.tried.clear()
        match = recorded(path.stem)
        match.seats = stock_seats([None] * 4)
        tab = wander(Tab(INSTANT + link(match)).settle(), "select:")
        do(tab, "hint", "open:log")


def narration():
    """All that befalls in longer games, and why a move is refused, as told to each seat."""
    moves = {
        "castles": "roll stop plus minus back copy:1 copy:2 take:plus dice:1,1 ω",
        "greed": "roll end move:E move:EW move:SS move:NNN connect:2 connect:3 duel:2:ice-spear "
        "duel:3:steel-sword duel:1:mask defend:mask defend:steel-sword rematch:mask dice:1 ω",
    }
    for game, options in (("castles", {}), ("greed", FIRST_FALL), ("greed", QUICK)):
        *_, match = play_out(scripted(game, **options), 0, "easy")
        seats, rules = match.seats, match.game
        everyone = [Names([NAME] * len(seats), you) for you in (None, *range(len(seats)))]
        for step, names in product(match.steps, everyone):
            notes.texts.update(rules.narrate(event, names) for event in step.events)
        for step, move in product(match.steps[::3], moves[game].split()):
            seat = step.state.to_act
            if seat not in (None, CHANCE) and move not in rules.legal_moves(step.state):
                for names in (everyone[0], everyone[seat + 1]):
                    notes.texts.add(rules.why_not(step.state, move, names))


def reviews():
    for game in GAMES:
        tab = wander(play(Tab(INSTANT + link(short_game(game)))))
        wander(do(tab, "watch", "choose:moment:"))
        do(tab, "learn")
        wander(do(tab, f"move:{tab.document.values('data-move')[0]}"))


def guide():
    tab = Tab().tap("play:greed").tap("go:guide:greed")
    while tab.settle().page.state == "turn":
        marked = next(one for one in tab.document.elements if "data-marked" in one)
        tab.tap(f"move:{marked['data-move']}")


def daily():
    tab = play_on(Tab(INSTANT).tap("play-today:castles"))
    do(tab, "open:challenge", f"sign-as:{NAME}", "copy:challenge", "close")
    challenge = _LINK.search(tab.copied[-1])[0].removeprefix(BASE + "?")
    wander(do(tab, "go:start-screen", "open:your-record"))
    other = play_on(Tab(f"{INSTANT}&{challenge}"))
    for entry in offered(other, "open:side-by-side"):
        do(other, entry, "close")


def questions():
    tab = Tab(INSTANT).tap("go:questions")
    for game in GAMES:
        do(tab, offered(tab, f"go:solving:{game}")[0])
        wander(do(tab, f"move:{tab.document.values('data-move')[0]}"), "every-option")
        do(tab, "choose:ended:yes", "close")
    do(wander(do(tab, *offered(tab, "go:composing"))), "choose:round:9", "try-composed")
    asked = Tab("?ask=1" + link(scripted("castles", f"{OPENING} roll dice:6,6")), embedded=True)
    do(asked.settle(), "move:roll", "answer-again", "move:stop", "play-it-out")


def with_friends():
    do(Tab(INSTANT), "open:new-table", "start", "send:link")
    Tab("?game=castles&seats=human,friend,easy", embedded=True)
    for table in (friends.CASTLES, ("greed", "human,friend,easy,easy", "&dice=2&rounds=2")):
        host = friends.play_turn(friends.table(*table))
        guest = friends.join(friends.link_of(wander(host)), 2, NAME)
        for _ in range(2):
            friends.paste(host, friends.link_of(friends.play_turn(guest)))
            friends.paste(guest, friends.link_of(friends.play_turn(host)))
        do(host, "open:confirm-seat:1", "close", "open:confirm-bot:1", "confirm")
        friends.paste(guest, friends.link_of(play_on(host)))
    relays = friends.Relays()
    host = friends.play_turn(friends.table(more="&live=1", relays=relays))
    guest = friends.join(friends.link_of(host), 2, NAME, relays)
    friends.settle_all(host, guest)
    relays.switch(False)
    friends.settle_all(host, friends.play_turn(guest))
    do(host, "go:start-screen")


def workshop():
    for game, (edition, _) in EDITIONS.items():
        stored = {KEY + "mine": record(game, edition), KEY + "newer": '{"format": 99}'}
        tab = do(Tab(INSTANT, Storage(stored)), "go:workshop", "go:editing:mine")
        do(tab, "use-edition:list:mine", "use-edition:export:mine", "open:share-edition:mine")
        do(wander(tab), "close", "open:delete-edition:mine", "close", "close")
        do(tab, f"open:import-edition:{game}").app.import_file(tab.downloads[0])
        notes.own.update(re.findall('"(.*?)"', tab.downloads[0].decode("utf-16")))
        assert do(tab, "open-pasted").screen.place.name == "editing"


def editors():
    """Here the app also makes up names, in the language, that a person could have typed."""
    for game in GAMES:
        tab = do(Tab(INSTANT), "go:workshop", f"use-edition:copy:{game}-standard")
        do(wander(tab), "retrace:undo", "close", f"open:import-edition:{game}")
        notes.own.update(re.split("[,\n]", FAULTY_LIST))
        for text in ("", "α", "α,β\nγ,δ", FAULTY_LIST, "1.λ.2\n.# #.\n4...4"):
            do(tab, f"paste:{text}", "open-pasted")
            if not tab.sheet:
                do(tab, "close", f"open:import-edition:{game}")
        for data in (b"PK\x03\x04", b"\xff\xff\xfa", b"1,\x01", b"1\n" * 1001, b"1," * 101):
            tab.app.import_file(data)


def trials():
    for game in GAMES:
        tab = do(Tab(), f"go:trying:{fragment_of(short_game(game).record)}")
        tab.act("trial:compare:0")
        do(tab, f"choose-edition:{game}-standard" if game == "greed" else "option:ties:later")
        do(tab, "close", "trial:download:0")


def books():
    for game in GAMES:
        tab = do(Tab(), f"open:rules:{game}", "close")
        do(tab, f"go:printing:{fragment_of(scripted(game).record)}", "download-pdf")
        assert tab.booklets[0].pages


def variants():
    """The books and kits of other editions, and what the build draws."""
    for game in GAMES:
        do(Tab(), f"go:printing:{fragment_of(short_game(game).record)}", "choose:ink:lines")
        for entry in built_in(game)[1:]:
            tab = do(Tab(INSTANT), "go:workshop", f"use-edition:print:{entry.key}", "download-pdf")
            tab = do(Tab(INSTANT), "go:workshop", f"use-edition:play:{entry.key}", "open:menu")
            do(tab, "open:share", "save-picture", "send:link", f"open:rules:{game}")
    for markup in first_page.parts().values():
        notes.read(markup)
    for page in rule_pages.contents().values():
        notes.read(page["body"] + page["symbols"])
        notes.read(f"<p>{page['title']}<p>{page['description']}")


def refusals():
    queries = "game=ω pace=ω ask=1 ask=ω seats=ω game=greed&game=greed"
    wrong = (
        "seats=ω seats=human dice=9 rounds=ω deal=! dealsum=0 seats=human,friend,easy,easy&live=ω"
    )
    for query in (*queries.split(), *(f"game=greed&{one}" for one in wrong.split())):
        assert Tab(f"?{query}").shell.notice
    for fragment in ("G1000", "G9000", "saved-0", pack("[]"), link(scripted("greed"))[1:-4]):
        assert Tab(f"#{fragment}").shell.notice
    tab = Tab()
    odd = (None, "ω", -1, 1.5, [], ["ω"], {}, {"ω": 0}, [{"ω": 0}] * 3)
    files = [b"", b"{", b"\xff", "ω".encode(), b'{"greed-and-glory-backup": 9}']
    for value in odd:
        for key in ("format", "game", "seats", "moves", "options", "deal"):
            files.append(record_bytes(**{key: value}))
        for game, keys in (("castles", "stacks hand looks points"), ("greed", "board weapons")):
            files += (record(game, {key: value}, seats=[{}] * 4).encode() for key in keys.split())
    for data in files:
        tab.app.import_file(data)
        do(tab, "go:start-screen")


def join(invitation):
    """Plays the second seat's turn, and returns the link that it would send."""
    with patch("os.urandom", random.Random(0).randbytes):
        return friends.link_of(friends.play_turn(friends.join(invitation, 2, NAME)))


def imports(files):
    """By game: the edition that comes of this file, and that of the example on the sheet."""
    return {
        id_: [
            read_edition(game, read(game, data)).edition.fields()
            for data in (files[id_], lists_of(game).example)
        ]
        for id_, game in GAMES.items()
    }


CHAPTERS = {
    chapter.__name__: chapter
    for chapter in (
        *(at_home, games, narration, reviews, guide, daily, questions, with_friends),
        *(workshop, editors, trials, books, variants, refusals),
    )
}
