"""A browser tab for the app on plain CPython, with a clock that tests move."""

import heapq
import itertools
import json
from html.parser import HTMLParser
from urllib.parse import parse_qsl, urlencode, urlsplit

from game.ui.app import App
from game.ui.host import Address

BASE = "https://example.org/games/"


class Storage(dict):
    full = False

    def names(self):
        return list(self)

    def read(self, name):
        return self.get(name)

    def write(self, name, text):
        if self.full:
            raise OSError("full")
        self[name] = text

    def remove(self, name):
        self.pop(name, None)

    def games(self):
        """The moves of each saved game."""
        return [json.loads(text)["moves"] for name, text in self.items() if ":game:" in name]


class Document(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.text += data

    def values(self, attribute):
        enabled = (element for element in self.elements if "aria-disabled" not in element)
        return [element[attribute] for element in enabled if attribute in element]


class Tab:
    offline = ""
    installs_by_hand = False

    def __init__(self, url="", storage=None, embedded=False, on_paint=None):
        self.storage = Storage() if storage is None else storage
        self.url, self.embedded, self.on_paint = url, embedded, on_paint
        self.clock, self.timers, self.order = 0.0, [], itertools.count()
        self.announced, self.sounds, self.downloads, self.copied = [], [], [], []
        self.app = App(self)
        self.app.act("address")

    # What tests do

    @property
    def document(self):
        return Document(self.page.markup)

    @property
    def moves(self):
        return self.app.table.match.moves

    def tick(self):
        self.clock, _, callback = heapq.heappop(self.timers)
        callback()

    def settle(self):
        while self.timers:
            self.tick()
        return self

    def tap(self, action):
        verb, _, move = action.partition(":")
        if verb == "move":
            assert move in self.document.values("data-move")
        else:
            assert action in self.document.values("data-do")
        self.app.act(action)
        return self

    def reloaded(self):
        return Tab(self.url, self.storage, self.embedded)

    # What the app does

    def address(self):
        parts = urlsplit(self.url)
        return Address(BASE, tuple(parse_qsl(parts.query, True)), parts.fragment)

    def replace_address(self, address):
        self.url = f"?{urlencode(address.query)}#{address.fragment}"

    def add_history(self):
        pass

    def paint(self, page):
        self.page = page
        if self.on_paint:
            self.on_paint(self)

    def add_art(self, symbols):
        pass

    def announce(self, text):
        self.announced.append(text)

    def sound(self, name):
        self.sounds.append(name)

    def now(self):
        self.clock += 0.001  # work takes time, so that long work is sliced
        return self.clock

    def later(self, seconds, callback):
        heapq.heappush(self.timers, (self.clock + seconds, next(self.order), callback))

    def download(self, name, text):
        self.downloads.append(text)

    def copy(self, text, then):
        self.copied.append(text)
        then(True)

    def load_qr(self, then):
        then(True)
