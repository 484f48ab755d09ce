"""The sheet that gives a snippet for a blog post."""

from game.app.sharing.picture import SAVE_PICTURE, Picturing
from game.app.shell import places as at
from game.app.shell.actions import Go
from game.app.shell.address import fragment_of, new_game_link, share_link
from game.app.shell.sheets import Copy
from game.app.table.asked import MAX_CAPTION, NOT_YET, PLAIN_QUESTION, preview, why_no_question
from game.core.language import spoken, tr, trc, trn
from game.core.protocol import State
from game.registry import has_composer
from game.ui.actions import Action, Choose
from game.ui.markup import Html, h
from game.ui.view import Frame
from game.ui.widgets import button, labelled, text_field

TITLE = tr("Embed in a blog post")
STYLE = "display:block;width:100%;max-width:680px;height:780px;margin:auto;border:0"


class Embed(Picturing):
    usual = {"poster": "off"}

    def open(self) -> None:
        self.choices.setdefault("show", "question" if self.table.asks else "new")

    @property
    def asks(self) -> bool:
        return self.choices["show"] == "question"

    def text(self, what: str) -> str:
        if what == "link":
            return self.question_link()
        base, record, poster = self.shell.base, self.frame().record, self.choices["poster"] == "on"
        title = record.game.title
        if self.asks:
            source, title = self.question_link(poster=poster), tr("{game}: a question", game=title)
        elif self.choices["show"] == "position":
            source = share_link(base, record, "?poster=1" if poster else "")
        else:
            source = new_game_link(base, record._replace(deal=""), poster=poster)
        source, allow = _with_language(source), "clipboard-write; web-share"
        return str(h("iframe", src=source, title=title, loading="lazy", allow=allow, style=STYLE))

    def act(self, action: Action) -> None:
        if isinstance(action, Choose) and action.name == "caption":
            self.table.act(action)
        else:
            super().act(action)

    def markup(self) -> Html:
        frame, asks, caption = self.frame(), self.asks, self.caption
        position = tr("This position") if frame.is_last else tr("Move {number}", number=frame.index)
        shows = {"new": tr("A new game"), "position": position, "question": tr("As a question")}
        show = labelled(trc("what an embed shows", "Show"), *self.offer("show", shows))
        if asks and (why := why_no_question(frame) if self.table.sitting.may_coach else NOT_YET):
            return self.dialog(TITLE, (show, h("p", why, role="status"), _by_hand(frame)))
        snippet, rows = self.text("snippet"), 2 if asks else 6
        body = (
            show,
            (_caption(caption), preview(frame, caption, "preview")) if asks else None,
            labelled(
                trc("when an embed loads", "Load"),
                *self.offer("poster", {"off": tr("At once"), "on": tr("When tapped")}),
            ),
            h("p", tr("Paste this into your post’s HTML.")),
            h(
                "textarea",
                snippet,
                id="snippet",
                readonly=True,
                rows=rows,
                aria_label=tr("Snippet"),
            ),
            h("div.row", button(Copy("snippet"), tr("Copy the snippet"), kind="primary")),
            h("p.status", self.status(snippet, self.text("link"))),
            h(
                "div.row.wrap",
                button(Copy("link"), tr("Copy the link")) if asks else None,
                None if self.choices["show"] == "new" else SAVE_PICTURE,
                _by_hand(frame) if asks else None,
            ),
        )
        return self.dialog(TITLE, body)


def _with_language(link: str) -> str:
    """So that an embed matches its post. A shared link opens in its reader's language instead."""
    address, mark, fragment = link.partition("#")
    return f"{address}{'&' if '?' in address else '?'}lang={spoken().code}{mark}{fragment}"


def _caption(caption: str) -> Html:
    box = text_field(
        Choose("caption", caption), "caption", MAX_CAPTION, placeholder=PLAIN_QUESTION, dir="auto"
    )
    label = trn(
        "Your caption, of up to {count} character",
        "Your caption, of up to {count} characters",
        MAX_CAPTION,
    )
    return h("label.stacked", label, box)


def _by_hand(frame: Frame[State]) -> Html | None:
    if not has_composer(frame.match.game):
        return None
    blank = fragment_of(frame.record._replace(moves=(), deal=""))
    return button(Go(at.COMPOSING(blank)), tr("Set one up by hand"), id="by-hand")
