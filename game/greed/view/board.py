"""The board: real buttons over the landscape, with the lines, the pieces and the action."""

from game.core.language import tr
from game.greed.board import STANDARD
from game.greed.state import State
from game.greed.view.beats import on_show
from game.greed.view.callouts import callout, callouts
from game.greed.view.duel import Fight, fight_of, scene, unmasking
from game.greed.view.ending import before_the_gift
from game.greed.view.landscape import view_box
from game.greed.view.lines import line_of_fire, lines
from game.greed.view.pieces import pieces
from game.greed.view.places import SCENE, Places
from game.greed.view.players import FEW_KEYS
from game.greed.view.routes import destinations
from game.greed.view.targets import chosen
from game.greed.view.tiles import tiles
from game.greed.view.topics import Mask, Sight, Tile
from game.ui.markup import Child, Html, h, kinds
from game.ui.view import Beat, Frame
from game.ui.widgets import picture


def stage(frame: Frame[State]) -> Html:
    frame = before_the_gift(frame)
    board, beat, places = frame.state.board, on_show(frame), Places(frame)
    eyes, fight = viewer(frame), fight_of(frame, beat)
    # What is over fades away, for whoever has to see the board to move.
    is_past = bool(frame.moves or frame.is_question) and not frame.state.duel
    fire, grand = _fire(frame, None if is_past else fight, places), _grand(frame, fight, beat)
    name = tr("The board. Arrow keys move along the paths.")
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
            grand or _beside(frame, fight, beat, places),
            kind=kinds(past=is_past, grand=grand),
            id=f"action-{'grand' if grand else 'duel' if fight else 'turn'}",
        ),
        h("div.pieces", pieces(frame, places, fight), aria_hidden="true"),
        kind=kinds(
            choosing=destinations(frame),
            duelling=fire,
            staged=grand,
            keyed=frame.selected == Mask() or len(frame.state.untouched) <= FEW_KEYS,
            large=max(board.width, board.height) > STANDARD.width,
        ),
        data_moment=beat.name,
        style=f"--columns:{board.width};--rows:{board.height};--beat:{beat.seconds:.2f}s",
    )


def _fire(frame: Frame[State], fight: Fight | None, places: Places) -> Html | None:
    state = frame.unspoilt().state
    if fight:
        return line_of_fire(places, state, *fight.duel.seats)
    target = chosen(frame)
    return target and line_of_fire(places, state, state.seat, target.seat)


def _grand(frame: Frame[State], fight: Fight | None, beat: Beat) -> Child:
    """The scene that takes the whole stage: a person's duel, a knock-out, or the Mask."""
    state = frame.state
    if frame.live and beat.name == "mask" and state.mask_holder is not None:
        return unmasking(frame, state.mask_holder)
    if fight is None or beat.name == "land":
        return None
    is_personal = any(map(frame.is_here, fight.duel.seats))
    if frame.live:
        is_grand = is_personal or beat.name == "fall"
    elif isinstance(frame.selected, Tile | Sight | Mask):  # the board is asked about
        is_grand = False
    else:
        is_grand = is_personal and frame.is_last and state.phase in ("defend", "clash")
    return scene(frame, fight, beat) if is_grand else None


def _beside(frame: Frame[State], fight: Fight | None, beat: Beat, places: Places) -> Child:
    """What stands beside a piece: any other duel, in small, or else a plaque."""
    if fight is None:
        return callouts(frame, beat, places)
    attacker, defender = fight.duel.seats
    middle = places.callout(places.tiles[defender], places.tiles[attacker], size=SCENE)
    return callout(middle, places.pieces[defender].point, scene(frame, fight, beat), kind="brief")


def viewer(frame: Frame[State]) -> int:
    """Whose eyes to see through: the only person's, or else those of whoever's turn it is."""
    state = frame.unspoilt().state
    people = [seat for seat in state.on_board if frame.is_here(seat)]
    if len(people) == 1:
        return people[0]
    return state.seat if state.tiles[state.seat] else state.next_seat
