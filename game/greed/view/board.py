"""The board: real buttons over the landscape, with the lines, the pieces and the action."""

from game.greed.board import STANDARD
from game.greed.state import State
from game.greed.view.beats import on_show
from game.greed.view.callouts import callouts
from game.greed.view.duel import fight_of, line_of_fire, scene
from game.greed.view.landscape import view_box
from game.greed.view.lines import lines
from game.greed.view.pieces import pieces
from game.greed.view.places import Places
from game.greed.view.routes import destinations
from game.greed.view.tiles import tiles
from game.ui.markup import Html, h, kinds
from game.ui.view import Frame
from game.ui.widgets import picture


def stage(frame: Frame[State]) -> Html:
    board, beat = frame.state.board, on_show(frame)
    eyes, fight = viewer(frame), fight_of(frame, beat)
    # What is over fades away, for whoever has to see the board to move.
    is_past = bool(frame.moves) and not frame.state.duel
    places = Places(frame, fight.duel.seats if fight and not is_past else ())
    fire = line_of_fire(fight, places) if fight and not is_past else None
    is_personal = fight and any(map(frame.is_here, (*fight.duel.seats, fight.helper)))
    name = "The board. Arrow keys move along the paths."
    return h(
        "div.board",
        picture("landscape", "land"),
        h(
            "svg.lines",
            lines(frame, places, eyes),
            fire,
            viewBox=view_box(board),
            aria_hidden="true",
        ),
        h("div.tiles-on-board", tiles(frame, places, eyes), role="group", aria_label=name),
        h(
            "div.action",
            scene(frame, fight, beat, places) if fight else callouts(frame, beat, places),
            kind=kinds(past=is_past),
            id=f"action-{'duel' if fight else 'turn'}",
        ),
        h("div.pieces", pieces(frame, beat, places, fight), aria_hidden="true"),
        kind=kinds(
            choosing=destinations(frame),
            duelling=fire,
            personal=fire and is_personal,
            large=max(board.width, board.height) > STANDARD.width,
        ),
        data_moment=beat.name,
        style=f"--columns:{board.width};--rows:{board.height};--beat:{beat.seconds:.2f}s",
    )


def viewer(frame: Frame[State]) -> int:
    """Whose eyes to see through: the only person's, or else those of whoever's turn it is."""
    state = frame.unspoilt().state
    people = [seat for seat in state.on_board if frame.is_here(seat)]
    if len(people) == 1:
        return people[0]
    return state.seat if state.tiles[state.seat] else state.next_seat
