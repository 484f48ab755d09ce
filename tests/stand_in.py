"""A browser tab for the app on plain CPython, with a clock that tests move."""

import heapq
import itertools
import json
import random
import re
from collections import Counter
from functools import cached_property, lru_cache
from html import unescape
from types import MappingProxyType
from urllib.parse import parse_qsl, urlencode, urlsplit

from game.app.host import Address, Moment
from game.app.shell.app import App
from game.registry import GAMES
from game.ui.actions import Action
from game.ui.tokens import parse
from tests.doors import door_to

BASE = "https://example.org/games/"
_TAG = re.compile(r"<([a-zA-Z][\w-]*)([^>]*)>")
_ATTRIBUTE = re.compile(r'([\w:-]+)="([^"]*)"')


class Storage(dict):
    full = blocked = False
    moment = Moment("20261225", 1_798_200_000, 0)  # on the device that has this storage
    relays = None  # the `Relays` that this device can reach
    room = None  # characters in all, where there is a limit

    def __init__(self, *items):
        super().__init__(*items)
        self.reads = self.writes = 0
        self.dice = random.Random(1).random  # for every tab on it, so that tests repeat

    def names(self):
        return [] if self.blocked else list(self)

    def read(self, name):
        self.reads += 1
        if self.blocked:
            raise OSError("blocked")
        return self.get(name)

    def write(self, name, text):
        size = self.room and sum(map(len, (self | {name: text}).values()))
        if self.full or self.blocked or (size and size > self.room):
            raise OSError("full")
        self.writes += 1
        self[name] = text

    def remove(self, name):
        self.pop(name, None)

    def skim(self, prefix, keys):
        def fields(text):
            try:
                return dict(json.loads(text))
            except (ValueError, TypeError):
                return {}

        ours = {name: fields(text) for name, text in self.items() if name.startswith(prefix)}
        ours = {} if self.blocked else ours
        return {name: [found.get(key) for key in keys] for name, found in ours.items()}

    def games(self):
        """The moves of each saved game."""
        return [json.loads(text)["moves"] for name, text in self.items() if ":game:" in name]


class History:
    """As in a browser, a step that the page asks for arrives only after its present work."""

    def __init__(self, url):
        self.entries, self.index, self.steps_asked = [(url, "")], 0, 0

    def address(self):
        parts = urlsplit(self.entries[self.index][0])
        return Address(BASE, tuple(parse_qsl(parts.query, True)), parts.fragment)

    def note(self):
        return self.entries[self.index][1]

    def push(self, address, note):
        self.index += 1
        self.entries[self.index :] = [None]
        self.replace(address, note)

    def replace(self, address, note):
        self.entries[self.index] = f"?{urlencode(address.query)}#{address.fragment}", note

    def back(self):
        self.steps_asked += 1


@lru_cache(maxsize=8192)  # most tags are the same from one page to the next
def _element(tag, attributes):
    pairs = _ATTRIBUTE.findall(attributes)
    return {"tag": tag.lower(), **{name.lower(): unescape(value) for name, value in pairs}}


class Document:
    """Reads what `h()` writes, which quotes every attribute and escapes every other < and >."""

    def __init__(self, markup):
        self.markup = markup

    @cached_property
    def elements(self):
        return [_element(*found) for found in _TAG.findall(self.markup)]

    @cached_property
    def text(self):
        return unescape(re.sub(r"</?[a-zA-Z][^>]*>", "", self.markup))

    def values(self, attribute):
        enabled = (element for element in self.elements if "aria-disabled" not in element)
        return [element[attribute] for element in enabled if attribute in element]

    def by_id(self, id_):
        return next(element for element in self.elements if element.get("id") == id_)


document_of = lru_cache(4)(Document)


class Tab:
    offline = ""
    looks_for_update = 0
    languages, lacked_language, is_online = (
        MappingProxyType({"en": "English", "de": "Deutsch"}),
        "",
        True,
    )
    installs_by_hand = is_installed = can_send = can_vibrate = False

    def __init__(
        self,
        url="",
        storage=None,
        embedded=False,
        on_paint=None,
        games=GAMES,
        history=None,
        early="",
    ):
        self.storage = Storage() if storage is None else storage
        self.history, self.games = history or History(url), games
        self.embedded, self.on_paint = embedded, on_paint
        self.clock, self.timers, self.order = 0.0, [], itertools.count()
        self.announced, self.sounds, self.downloads, self.copied = [], [], [], []
        self.gains, self.vibrations, self.messages, self.file_names = [], [], [], []
        self.sent, self.booklets, self.left_for = [], [], None
        self.relays = self.storage.relays.addresses if self.storage.relays else ()
        self.app = App(self, games, self.storage.dice)
        self.shell = self.app.shell
        self.app.arrive(early)
        self.deliver_steps()

    # What tests do

    @property
    def url(self):
        return self.history.entries[self.history.index][0]

    @property
    def document(self):
        return document_of(self.page.markup)

    @property
    def front(self):
        """What can be tapped: the sheet, if there is one."""
        return Document(self.page.markup.rpartition("</main>")[2]) if self.sheet else self.document

    @property
    def sheet(self):
        return self.shell.sheet

    @property
    def screen(self):
        return self.shell.screen

    @property
    def match(self):
        return self.screen.sitting.match

    @property
    def moves(self):
        return self.match.moves

    def tick(self):
        self.clock, _, callback = heapq.heappop(self.timers)
        callback()

    def settle(self):
        while self.timers:
            self.tick()
        return self

    def act(self, action):
        """Whether or not it is on the page."""
        self.app.act(parse(action, Action))
        return self.deliver_steps()

    def tap(self, action):
        verb, _, move = action.partition(":")
        if verb == "move":
            assert move in self.front.values("data-move")
        else:
            if action not in self.front.values("data-do") and (door := door_to(action)):
                self.tap(door)
            assert action in self.front.values("data-do")
        return self.act(action)

    def back(self):
        return self._step(-1)

    def forward(self):
        return self._step(1)

    def deliver_steps(self):
        while self.history.steps_asked:
            self.history.steps_asked -= 1
            self.back()
        return self

    def _step(self, direction):
        self.history.index += direction
        assert 0 <= self.history.index < len(self.history.entries), "That leaves the site."
        self.app.arrive()
        return self.deliver_steps()

    def reloaded(self):
        return Tab("", self.storage, self.embedded, games=self.games, history=self.history)

    def twin(self):
        """Another tab on the same address."""
        return Tab(self.url, self.storage, self.embedded)

    # What the app does

    def paint(self, page):
        self.page = page
        ids = Counter(re.findall(r' id="([^"]*)"', page.markup))
        assert ids.total() == len(ids), f"Ids that occur twice: {list(ids - Counter(set(ids)))}"
        if self.on_paint:
            self.on_paint(self)

    def announce(self, text):
        self.announced.append(text)

    def sound(self, name, gain):
        self.sounds.append(name)
        self.gains.append(gain)

    def vibrate(self, pattern):
        self.vibrations.append(pattern)

    def moment(self):
        return self.storage.moment

    def now(self):
        self.clock += 0.001  # work takes time, so that long work is sliced
        return self.clock

    def later(self, seconds, callback):
        heapq.heappush(self.timers, (self.clock + seconds, next(self.order), callback))

    def download(self, name, text):
        self.downloads.append(text)
        self.file_names.append(name)

    def save_picture(self, name, markup, then):
        self.downloads.append(markup)
        self.file_names.append(name)
        then(True)

    def pick_file(self):
        pass

    def make_pdf(self, booklet):
        self.booklets.append(booklet)
        return lambda: self.booklets.remove(booklet)

    def copy(self, text, then):
        self.copied.append(text)
        then(True)

    def send(self, link, title, then):
        self.sent.append(link)
        self.messages.append(title)
        then(True)

    def load(self, download, then):
        then(True)

    def fetch_language(self, code, then):
        self.later(0, lambda: then(self.is_online))

    def look_for_update(self):
        self.looks_for_update += 1

    def tune(self, key, signer, heard, changed, then):
        then(self.storage.relays.channel(self, key, signer, heard, changed))

    def leave(self, exit_):
        self.left_for = exit_
