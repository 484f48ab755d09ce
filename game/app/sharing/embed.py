"""The sheet that gives a snippet for a blog post."""

import json
from typing import Literal

from game.app.sharing.picture import SAVE_PICTURE, Picturing
from game.app.shell import places as at
from game.app.shell.actions import Go
from game.app.shell.address import fragment_of, new_game_link, share_link
from game.app.shell.sheets import Copy
from game.app.table.asked import (
    MAX_CAPTION,
    NOT_YET,
    PLAIN_QUESTION,
    preview,
    tidy,
    why_no_question,
)
from game.core.protocol import State
from game.registry import has_composer
from game.ui.actions import Action
from game.ui.markup import Html, h
from game.ui.view import Frame
from game.ui.widgets import button, field, labelled

TITLE = "Embed in a blog post"
STYLE = "display:block;width:100%;max-width:680px;height:780px;margin:auto;border:0"


class Embeds(Action):
    what: Literal["new", "position", "question"]


class Caption(Action):
    text: str


class Poster(Action):
    poster: Literal["off", "on"]


class Embed(Picturing):
    def open(self) -> None:
        usual = json.dumps(["question" if self.table.asks else "new", "off", self.table.caption])
        embeds, poster, self.table.caption = json.loads(self.draft or usual)
        self._embeds, self._poster, self.asks = Embeds(embeds), Poster(poster), embeds == "question"

    def text(self, what: str) -> str:
        if what == "link":
            return self.question_link()
        base, record, poster = self.shell.base, self.frame().record, self._poster == Poster("on")
        title = record.game.title
        if self.asks:
            source, title = self.question_link(poster=poster), f"{title}: a question"
        elif self._embeds == Embeds("position"):
            source = share_link(base, record, "?poster=1" if poster else "")
        else:
            source = new_game_link(base, record._replace(deal=""), poster=poster)
        allow = "clipboard-write; web-share"
        return str(h("iframe", src=source, title=title, loading="lazy", allow=allow, style=STYLE))

    def act(self, action: Action) -> None:
        match action:
            case Caption(text):
                self.table.caption = text
            case Embeds(what):
                self._embeds, self.asks = action, what == "question"
            case Poster():
                self._poster = action
            case _:
                super().act(action)
                return
        self.picture_status = ""
        self.draft = json.dumps([self._embeds.what, self._poster.poster, self.table.caption])

    def markup(self) -> Html:
        frame, asks, caption = self.frame(), self.asks, tidy(self.table.caption)
        shows = {
            Embeds("new"): "A new game",
            Embeds("position"): "This position" if frame.is_last else f"Move {frame.index}",
            Embeds("question"): "As a question",
        }
        show = labelled("Show", shows, self._embeds)
        if asks and (why := why_no_question(frame) if self.table.sitting.may_coach else NOT_YET):
            return self.dialog(TITLE, (show, h("p", why, role="status"), _by_hand(frame)))
        snippet, rows = self.text("snippet"), 2 if asks else 6
        body = (
            show,
            (_caption(caption), preview(frame, caption, "preview")) if asks else None,
            labelled("Load", {Poster("off"): "At once", Poster("on"): "When tapped"}, self._poster),
            h("p", "Paste this into your post’s HTML."),
            h("textarea", snippet, id="snippet", readonly=True, rows=rows, aria_label="Snippet"),
            h("div.row", button(Copy("snippet"), "Copy the snippet", kind="primary")),
            h("p.status", self.status(snippet, self.text("link"))),
            h(
                "div.row.wrap",
                button(Copy("link"), "Copy the link") if asks else None,
                None if self._embeds == Embeds("new") else SAVE_PICTURE,
                _by_hand(frame) if asks else None,
            ),
        )
        return self.dialog(TITLE, body)


def _caption(caption: str) -> Html:
    box = field(
        Caption(caption),
        type="text",
        id="caption",
        maxlength=MAX_CAPTION,
        placeholder=PLAIN_QUESTION,
        dir="auto",
        autocomplete="off",
    )
    return h("label.stacked", f"Your caption, of up to {MAX_CAPTION} characters", box)


def _by_hand(frame: Frame[State]) -> Html | None:
    if not has_composer(frame.match.game):
        return None
    blank = fragment_of(frame.record._replace(moves=(), deal=""))
    return button(Go(at.COMPOSING(blank)), "Set one up by hand", id="by-hand")
