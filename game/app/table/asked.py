"""A position as a question: its link, its wording, and its preview."""

import json
import re
from contextlib import suppress

from game.app.presets import box_of, house_rules
from game.core.errors import Refusal
from game.core.language import tr
from game.core.link import pack, unpack
from game.core.protocol import CHANCE, State
from game.core.reading import read_fields
from game.core.record import Record, compact, write_record
from game.core.words import printable, sentences
from game.registry import view_of
from game.ui.markup import Child, Html, h
from game.ui.view import Frame

MAX_CAPTION = 200  # code points; static/js/briefing.js has both too
PLAIN_QUESTION = tr("What is the best move?")
NOT_YET = tr("This would give a hint for your first try at a day’s deal: finish that game first.")
_HOOKS = re.compile(r' (id|data-move|data-do|data-choice|aria-keyshortcuts)="[^"<>]*"(?=[^<]*>)')


def tidy(caption: str) -> str:
    """One line, without control characters or half an emoji."""
    line = " ".join(caption.split())[:MAX_CAPTION]
    return "".join(letter for letter in line if printable(letter) == letter)


def caption_in(fragment: str) -> str:
    with suppress(Refusal):
        caption = read_fields(unpack(fragment)).get("caption")
        return tidy(caption) if isinstance(caption, str) else ""
    return ""


def question_link(base: str, record: Record[State], caption: str, *, poster: bool = False) -> str:
    """The caption comes first, where the poster finds it."""
    fields = json.loads(write_record(record._replace(deal="")))
    fragment = pack(compact({"caption": caption} | fields if caption else fields))
    return f"{base}?ask=1{'&poster=1' * poster}#{fragment}"


def why_no_question(frame: Frame[State]) -> str:
    state, game = frame.state, frame.match.game
    if state.to_act is None:
        return tr("There is nothing to decide here: the game is over.")
    if state.to_act == CHANCE:
        return tr("There is nothing to decide here: chance moves next.")
    if len(game.choices(state)) == 1:
        return tr("There is nothing to decide here: only one move can be made.")
    return ""


def wording(frame: Frame[State], caption: str, role: str = "") -> Child:
    """With the options that differ from the rule sheet's, which a reader could not know."""
    game = frame.match.game
    asks = box_of(game).options
    rules = (
        asks[name].setting(value)
        for name, value in house_rules(game, frame.match.options).items()
        if str(value) in asks[name].answers
    )
    small = sentences(role, " · ".join(rules))
    question = h("b", caption or PLAIN_QUESTION, dir="auto")
    return h("span.lines", question, " ", h("small", small) if small else None)


def offering(frame: Frame[State], *, is_question: bool = True) -> Frame[State]:
    """With the choices of whoever is to move, and no hint."""
    moves = () if why_no_question(frame) else frame.match.game.choices(frame.state)
    return Frame(frame.match, frame.index, frame.seating, moves=moves, is_question=is_question)


def preview(frame: Frame[State], caption: str, id_: str) -> Html:
    """It may stand in front of the same table, so it has none of its ids or moves."""
    stage = Html(_HOOKS.sub("", view_of(frame.match.game).stage(offering(frame))))
    return h(
        "figure.foretaste",
        h("figcaption.note", h("p", wording(frame, caption))),
        h("div.stage", stage, inert=True),
        data_game=frame.match.game.id,
        aria_label=tr("Preview"),
        id=id_,
        style=f"--seats:{len(frame.names)}",
    )
