"""The choices beside the pages."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from game.app.shell.actions import Close
from game.app.shell.address import linked_record
from game.app.shell.screen import Screen
from game.app.workshop.printing.download import Download, DownloadPdf
from game.app.workshop.printing.pages import (
    PAPERS,
    SCALE_BAR,
    aid_page,
    leaf_page,
    name_of,
    outlined_art,
    rule_pages,
    rules,
)
from game.core.errors import Refusal
from game.core.language import tr, trc, trn
from game.core.protocol import Game, State
from game.core.record import edition_title
from game.registry import kit_of, view_of
from game.ui.actions import Action, Choose
from game.ui.markup import Child, Html, group, h
from game.ui.widgets import heading, labelled, toggle, tool
from game.ui.workshop.printing import HEIGHT, Leaf, Wishes

SIZE = tr(
    "Print at 100%, or “Actual size”, and not fitted to the page. "
    "The bar at the foot of each page to cut up should measure {length} mm.",
    length=SCALE_BAR,
)
UNTRUE = tr(
    "This browser would not print the pages at their true size: use Download PDF, and print that."
)
PAPER_NAMES = {"A4": "A4", "Letter": trc("a size of paper", "Letter")}

AID, RULES = "aid", "rules"  # the parts that every game has
# Within the markup, since it is for printing this screen alone.
_STYLE = Html(Path(__file__).with_name("print.css").read_text("utf-8"))


class Printing(Screen):
    is_detour = True
    usual = {"paper": "A4", "ink": "colour", "backs": "on"}  # and "off" for a part that is left out

    def open(self) -> None:
        self._game, seats, self._options, *_ = linked_record(self.place.subject, self.shell.games)
        title = edition_title(self._game) if self._game.edition.name else self._game.title
        self.title = tr("Print {title}", title=title)
        self.choices.setdefault("players", str(len(seats)))
        self._wishes = Wishes(0)
        self.sync()
        self._rules = rules(self._game, self._options, self._opening)
        self._download = Download(self.shell)

    def leave(self) -> None:
        self._download.discard()

    def art(self) -> Mapping[str, Html]:
        art = {self._game.id: group(self._kit.art, view_of(self._game).art(self._opening))}
        return art | {"shared": outlined_art()} if self._wishes.sparing else art

    def act(self, action: Action) -> None:
        if action == DownloadPdf():
            pages = map(self._on_paper, self._pages())
            self._download.ask(self._game, self.choices["paper"], pages)
            return
        if not self._printed()[1:] and action == Choose(self._printed()[0], "off"):
            raise Refusal(tr("At least one part must be printed."))
        chosen = dict(self.choices)
        super().act(action)
        if self.choices != chosen:
            self._download.discard()

    def sync(self) -> None:
        chosen = self.choices
        wishes = Wishes(int(chosen["players"]), chosen["ink"] == "lines", chosen["backs"] == "on")
        if wishes != self._wishes:
            self._wishes, self._opening = wishes, self._game.start(wishes.players, self._options)
            self._kit = kit_of(self._game, self._opening, wishes)
            self._part_names = {part.id: part.name for part in self._kit.parts}
            self._part_names |= {AID: tr("Player aid"), RULES: tr("Rules")}

    def markup(self) -> Html:
        width, height = PAPERS[paper := self.choices["paper"]]
        margin, back = (
            (height - HEIGHT) // 2,
            tool(Close(), "previous", trc("to the screen before", "Back")),
        )
        panel = h(
            "div.print-screen.print-choices",
            h("h2", name_of(self._game)),
            self._settings(),
            self._download.markup(),
            h("p", SIZE),
            h("p", self._kit.needs),
        )
        return h(
            "div.library.printing",
            h("style", f"@page {{ size: {paper}; margin: {margin:g}mm 8mm; }}"),
            h("style", _STYLE),
            h("header.print-screen", back, heading(tr("Print and play"))),
            panel,
            h("p.print-untrue", UNTRUE),
            h("div.print-parts", self._parts(), data_game=self._game.id),
            id="printing",
            data_sparing=self._wishes.sparing,
            style=f"--paper-width:{width};--paper-height:{height}",
        )

    def _printed(self) -> list[str]:
        return [part for part in self._part_names if self.choices.get(part) != "off"]

    def _settings(self) -> Iterator[Html]:
        yield labelled(tr("Paper"), *self.offer("paper", PAPER_NAMES))
        yield labelled(
            tr("Ink"),
            *self.offer(
                "ink", {"colour": trc("of ink", "Colour"), "lines": trc("of ink", "Sparing")}
            ),
        )
        if self._kit.has_backs:
            yield labelled(
                tr("Cards"), *self.offer("backs", {"on": tr("With backs"), "off": tr("Faces only")})
            )
        if len(counts := self._game.seat_counts) > 1:
            yield labelled(tr("Players"), *self.offer("players", {str(n): n for n in counts}))
        toggles = (
            _ticked(part, name, is_on=part in self._printed())
            for part, name in self._part_names.items()
        )
        yield h("div.row.wrap", toggles, role="group", aria_label=tr("Parts to print"))

    def _parts(self) -> Iterator[Html]:
        """What is cut up comes first, so that each back is on the reverse of its faces."""
        game = self._game
        for part in self._kit.parts:
            if part.id in self._printed():
                pages = h("ol.print-leaves", (_captioned(game, leaf) for leaf in part.leaves))
                yield self._part(part.id, len(part.leaves), part.advice, pages)
        if AID in self._printed():
            aid = aid_page(game, self._options, self._opening, self._kit)
            yield self._part(AID, 1, tr("To keep on the table."), aid)
        if RULES in self._printed():
            reading = {"tabindex": 0, "role": "region", "aria_label": tr("The full rules")}
            book = h("div.paper.print-rules.scroll", self._rules, **reading)
            length = len(self._kit.page_starts) + 1
            yield self._part(
                RULES, length, tr("With this edition’s numbers, pictures and options."), book
            )

    def _part(self, part: str, count: int, advice: str, pages: Child) -> Html:
        length = h("small", trn("{count} page", "{count} pages", count))
        words = h("div.print-screen", h("h2", self._part_names[part], " ", length), h("p", advice))
        return h("section", words, pages, id=f"print-{part}")

    def _pages(self) -> Iterator[Html]:
        game, kit, printed = self._game, self._kit, self._printed()
        for part in kit.parts:
            if part.id in printed:
                yield from (leaf_page(game, leaf) for leaf in part.leaves)
        if AID in printed:
            yield aid_page(game, self._options, self._opening, kit)
        if RULES in printed:
            yield from rule_pages(game, self._rules, kit)

    def _on_paper(self, page: Html) -> Html:
        width, height = PAPERS[self.choices["paper"]]
        marks = {"data_game": self._game.id, "data_sparing": self._wishes.sparing}
        return h("div.pdf-page", page, style=f"width:{width}mm;height:{height}mm", **marks)


def _captioned(game: Game[State], leaf: Leaf) -> Html:
    return h("li", leaf_page(game, leaf), h("p.print-screen", leaf.name, aria_hidden="true"))


def _ticked(part: str, name: str, *, is_on: bool) -> Html:
    tick = h("span.print-tick", "✓" if is_on else None, aria_hidden="true")
    return toggle(Choose(part, "off" if is_on else "on"), is_on, tick, name, id=f"tick-{part}")
