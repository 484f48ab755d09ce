"""The choices beside the pages. In print, only the pages are left."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal

from game.app.rulebook.book import rulebook
from game.app.shell.actions import Close
from game.app.shell.address import linked_record
from game.app.shell.screen import Screen
from game.app.workshop.printing.pages import SCALE_BAR, aid_page, leaf_page, name_of, outlined_art
from game.core.errors import Refusal
from game.core.words import counted
from game.registry import kit_of, view_of
from game.ui.actions import Action
from game.ui.markup import Child, Html, group, h
from game.ui.widgets import button, heading, labelled, toggle, tool
from game.ui.workshop.printing import HEIGHT, Wishes

SIZE = (
    "Print at 100%, or “Actual size”, and not fitted to the page. "
    f"The bar at the foot of each page to cut up should measure {SCALE_BAR} mm."
)
EMBEDDED = "If Print does nothing, this post forbids printing: open the game in a tab of its own."

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}  # width and height
AID, RULES = "Player aid", "Rules"  # the parts that every game has
# Within the markup, since it is for printing this screen alone.
_STYLE = Html(Path(__file__).with_name("print.css").read_text("utf-8"))


class PrintOn(Action):
    paper: str


class PrintIn(Action):
    ink: Literal["colour", "lines"]


class PrintSides(Action):
    sides: int


class PrintFor(Action):
    players: int


class PrintPart(Action):
    """Leaves a part out, or takes it in again."""

    name: str


class PrintNow(Action):
    pass


class Printing(Screen):
    is_detour = True

    def open(self) -> None:
        self._game, seats, self._options, *_ = linked_record(self.place.subject, self.shell.games)
        self.title = f"Print {self._game.edition.name or self._game.title}"
        self._paper, left_out, wishes = json.loads(self.draft or f'["A4", [], [{len(seats)}]]')
        self._left_out: set[str] = set(left_out)
        self._wish(Wishes(*wishes))
        self._rules = rulebook(self._game, self._opening)

    def art(self) -> Mapping[str, Html]:
        art = {self._game.id: group(self._kit.art, view_of(self._game).art(self._opening))}
        return art | {"shared": outlined_art()} if self._wishes.sparing else art

    def act(self, action: Action) -> None:
        match action:
            case PrintOn(paper):
                self._paper = paper
            case PrintIn(ink):
                self._wish(self._wishes._replace(sparing=ink == "lines"))
            case PrintSides(sides):
                self._wish(self._wishes._replace(backs=sides == 2))
            case PrintFor(players):
                self._wish(self._wishes._replace(players=players))
            case PrintPart(name):
                if self._left_out ^ {name} == set(self._part_names):
                    raise Refusal("At least one part must be printed.")
                self._left_out ^= {name}
            case PrintNow():
                self.host.print_page()
            case _:
                super().act(action)
        self.draft = json.dumps([self._paper, sorted(self._left_out), self._wishes])

    def markup(self) -> Html:
        width, height = PAPERS[self._paper]
        margin, back = (height - HEIGHT) // 2, tool(Close(), "previous", "Back")
        panel = h(
            "div.print-screen.print-choices",
            h("h2", name_of(self._game)),
            self._choices(),
            button(PrintNow(), "Print, or save as PDF", kind="primary"),
            h("p", EMBEDDED) if self.host.embedded else None,
            h("p", SIZE),
            h("p", self._kit.needs),
        )
        return h(
            "div.library.printing",
            h("style", f"@page {{ size: {self._paper}; margin: {margin:g}mm 8mm; }}"),
            h("style", _STYLE),
            h("header.print-screen", back, heading("Print and play")),
            panel,
            h("div.print-parts", self._parts(), data_game=self._game.id),
            id="printing",
            data_sparing=self._wishes.sparing,
            style=f"--paper-width:{width};--paper-height:{height}",
        )

    def _wish(self, wishes: Wishes) -> None:
        self._wishes, self._opening = wishes, self._game.start(wishes.players, self._options)
        self._kit = kit_of(self._game, self._opening, wishes)
        self._part_names = [*(part.name for part in self._kit.parts), AID, RULES]

    def _choices(self) -> Iterator[Html]:
        wishes, counts = self._wishes, self._game.seat_counts
        yield labelled("Paper", {PrintOn(name): name for name in PAPERS}, PrintOn(self._paper))
        inks = {PrintIn("colour"): "Colour", PrintIn("lines"): "Sparing"}
        yield labelled("Ink", inks, PrintIn("lines" if wishes.sparing else "colour"))
        if self._kit.has_backs:
            sides = {PrintSides(2): "With backs", PrintSides(1): "Faces only"}
            yield labelled("Cards", sides, PrintSides(2 if wishes.backs else 1))
        if len(counts) > 1:
            yield labelled("Players", {PrintFor(n): n for n in counts}, PrintFor(wishes.players))
        toggles = (_ticked(name, is_on=name not in self._left_out) for name in self._part_names)
        yield h("div.row.wrap", toggles, role="group", aria_label="Parts to print")

    def _parts(self) -> Iterator[Html]:
        """What is cut up comes first, so that each back is on the reverse of its faces."""
        game = self._game
        for part in self._kit.parts:
            if part.name not in self._left_out:
                pages = h("ol.print-leaves", (leaf_page(game, leaf) for leaf in part.leaves))
                yield _part(part.name, counted(len(part.leaves), "page"), part.advice, pages)
        if AID not in self._left_out:
            aid = aid_page(game, self._options, self._opening, self._kit)
            yield _part(AID, "1 page", "To keep on the table.", aid)
        if RULES not in self._left_out:
            reading = {"tabindex": 0, "role": "region", "aria_label": "The full rules"}
            book = h("div.paper.print-rules.scroll", h("p", name_of(game)), self._rules, **reading)
            yield _part(RULES, "several pages", "With this edition’s numbers and pictures.", book)


def _ticked(name: str, *, is_on: bool) -> Html:
    tick = h("span.print-tick", "✓" if is_on else None, aria_hidden="true")
    return toggle(PrintPart(name), is_on, tick, name)


def _part(name: str, length: str, advice: str, pages: Child) -> Html:
    words = h("div.print-screen", h("h2", name, " ", h("small", length)), h("p", advice))
    return h("section", words, pages, id=f"print-{name.lower().replace(' ', '-')}")
