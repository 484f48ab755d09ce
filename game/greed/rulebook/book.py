"""The rule book's names, numbers and figures. What a diagram marks, it asks of the rules."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import groupby
from typing import TypeVar

from game.core.events import Event
from game.core.match import Step
from game.core.reading import read_options
from game.core.words import Names, counted, listed
from game.greed import rules
from game.greed.board import STANDARD, Board, is_far, tile_at
from game.greed.events import Attacked, Clashed, Connected, Dropped, PickedUp, picked_up
from game.greed.game import GREED
from game.greed.narration import the, weapons_named
from game.greed.rulebook.diagram import arrow, diagram, line, lit, numeral, verdict
from game.greed.rulebook.example import scenes
from game.greed.state import Rules, State
from game.greed.view.art import token
from game.greed.weapons import BASIC, CATALOGUE, MASK, NOTHING, POWER, duel_die, in_order
from game.ui.book import PLAYERS, Book, drawing, figure, player
from game.ui.markup import Child, Html, h
from game.ui.widgets import die

E = TypeVar("E", bound=Event)
NAMES = Names([seat.name for seat in PLAYERS])


def book(state: State) -> Book:
    return state.board.derived(_books)(state.rules)


def _books(board: Board) -> Callable[[Rules], Book]:
    return cache(partial(_book, board))


def _book(board: Board, in_force: Rules) -> Book:
    at = scenes()
    diagrams = {
        "move": _move(at["move"].state._replace(rules=in_force)),
        "sight": _sight(at["sight"].state),
        "range": _range(at["range"].state),
        "connection": _connection(at["range"].state, at["connected"]),
        "step-in": _step_in(at["lost"], at["stepped in"], at["won back"], in_force),
    }
    return Book(
        names={weapon: facts.title for weapon, facts in CATALOGUE.items()},
        blanks={"size": f"{board.width} × {board.height}"},
        figures={
            "board": _board(board),
            "weapons": _weapons(board),
            "duel": _duel(_event(at["lost"], Clashed)),
            # On another board's landscape the example's positions would be false.
            **(diagrams if board == STANDARD else dict.fromkeys(diagrams)),
        },
    )


def _event(step: Step[State], kind: type[E]) -> E:
    return next(event for event in step.events if isinstance(event, kind))


def _beside(*parts: Child) -> Html:
    """Where there is room, the caption stands beside this."""
    return h("div.book-beside", parts)


def _panels(*panels: Child) -> Html:
    return h("div.book-panels", (h("div", panel) for panel in panels))


def _armed(seat: int, note: str, weapons: Iterable[str]) -> Html:
    """A player, with some weapons that concern them."""
    ordered = in_order(weapons)
    tokens = drawing("book-tokens", weapons_named(ordered, len(ordered)), map(token, ordered))
    return h("div.book-armed", player(seat), " ", h("i", note), tokens)


def _board(board: Board) -> Html:
    state = rules.start(board, len(PLAYERS), read_options(GREED, ()))
    caption = ["Pieces keep to the paths, and the forest is closed to them."]
    if board.rows == STANDARD.rows:
        caption.append(f"The Mask waits on the centre hill, at {board.weapons[MASK]}.")
    else:
        starts = listed([state.tile(seat) for seat in state.on_board])
        caption.append(
            f"In this edition the players start on {starts}, the Mask waits on "
            f"{board.weapons[MASK]}, and the weapons lie as shown, whatever G1 and G2 say."
        )
    whole = diagram(state, tile_at(board.width - 1, board.height - 1), "")
    return figure("The board at the start.", caption, _beside(whole))


def _weapons(board: Board) -> Html:
    def entry(weapon: str) -> Html:
        where = f"on {board.weapons[weapon]}" if weapon in board.weapons else "always in hand"
        return h("li", token(weapon), h("span", h("b", CATALOGUE[weapon].title), " ", where))

    def heading(weapon: str) -> str:
        if weapon in BASIC:
            return f"Power {POWER[weapon]}, basic"
        return f"Power {POWER[weapon]}, {CATALOGUE[weapon].range}\N{NO-BREAK SPACE}range"

    kinds = [
        h("div.book-kind", h("p.book-label", name), h("ul.book-weapons", map(entry, weapons)))
        for name, weapons in groupby(CATALOGUE, key=heading)
    ]
    caption = "A token’s number is its power. Round ones are long range, and square ones short."
    return figure("The weapons, in catalogue order.", caption, kinds)


def _move(state: State) -> Html:
    board, start, routes = state.board, state.tile(state.seat), rules.open_routes(state)
    ends = [path[-1] for path in routes.values()]
    finds = {move: picked_up(rules.apply(state, move)[1]) for move in routes}
    best = max(routes, key=lambda move: len(state.ground.keys() & routes[move]))
    passed = NOTHING.union(*map(state.loot, routes[best])) - finds[best]
    marks = [lit(board, end) for end in ends], line(board, (start, *routes[best]), "book-route")
    caption = [
        f"{NAMES[state.seat]} rolls {state.steps}, and can end on {listed(ends, 'or')}.",
        f"The route to {routes[best][-1]} picks up {weapons_named(finds[best])}.",
    ]
    if passed:
        caption.append(f"With G36, as in this game, it leaves {weapons_named(passed)} behind.")
    says = f"A route runs over {listed(routes[best])}."
    return figure("A move.", caption, _beside(diagram(state, "h5", says, marks)))


def _sight(state: State) -> Html:
    board, seat = state.board, state.seat
    seen, others = board.sight(state.tile(seat)), [s for s in state.on_board if s != seat]

    def sentence(other: int) -> str:
        if other in state.in_sight(seat):
            return f"{NAMES[other]} is in sight."
        if hills := [t for t in _between(state, seat, other) if board.is_hilltop(t)]:
            return f"{NAMES[other]} is hidden by the hilltop on {hills[0]}."
        return f"{NAMES[other]} is in neither the same row nor the same column."

    signs = [verdict(board, state.tile(other), other in state.in_sight(seat)) for other in others]
    says = f"{NAMES[seat]} sees {listed(seen)}."
    picture = diagram(state, "h6", says, [lit(board, tile) for tile in seen], over=signs)
    caption = [f"{NAMES[seat]} sees the marked tiles.", *map(sentence, others)]
    return figure("Sight.", caption, _beside(picture))


def _between(state: State, seat: int, other: int) -> Sequence[str]:
    """The tiles between two pieces of one row or column, or else none."""
    (x, y), (to_x, to_y) = sorted(state.board.position[state.tile(one)] for one in (seat, other))
    if x == to_x:
        return [tile_at(x, row) for row in range(y + 1, to_y)]
    return [tile_at(column, y) for column in range(x + 1, to_x)] if y == to_y else []


def _range(state: State) -> Html:
    board, seat, legal = state.board, state.seat, rules.legal_moves(state)
    marks: list[Child] = []
    rows, caption = [], []
    for other, gap in state.rivals_in_sight(seat).items():
        for count, tile in enumerate(_between(state, seat, other), 1):
            marks += (
                lit(board, tile, "book-far" if is_far(gap) else ""),
                numeral(board, tile, count),
            )
        weapons = [weapon for weapon in CATALOGUE if f"duel:{other + 1}:{weapon}" in legal]
        rows.append(_armed(other, "can be attacked with", weapons))
        name, tiles = NAMES[other], counted(gap, "tile")
        caption.append(
            f"With {tiles} between, {name} is far: only long range reaches."
            if is_far(gap)
            else f"With {tiles} between, {name} is not far: either range will do."
        )
    picture = diagram(state, "h3", "The tiles between the pieces are counted.", marks)
    words = [f"It is {NAMES.whose(seat)} turn.", *caption]
    return figure("Range.", words, _beside(picture, rows))


def _connection(before: State, step: Step[State]) -> Html:
    event = _event(step, Connected)
    pair, pool = (event.seat, event.other), step.state.held[event.seat]

    def panel(label: str, state: State) -> Child:
        says = f"{NAMES.several(pair)} are partners." if _bonds(state) else ""
        rows = [_armed(seat, "holds", state.held[seat]) for seat in pair]
        return h("p.book-label", label), diagram(state, "e3", says, _bonds(state)), rows

    caption = (
        f"{NAMES[event.seat]} sees {NAMES[event.other]}, and connects. Their "
        f"{counted(len(pool), 'special weapon')} are now one pool: what either drops, both lose."
    )
    return figure(
        "A connection.", caption, _panels(panel("Before", before), panel("After", step.state))
    )


def _bonds(state: State) -> list[Html]:
    return [
        line(state.board, (state.tile(seat), state.tile(partner)), kind)
        for seat, partner in enumerate(state.partners)
        if partner is not None and seat < partner
        for kind in ("book-bond", "book-links")
    ]


def _duel(clash: Clashed) -> Html:
    duel, (attack, defence) = clash.duel, clash.totals
    rows, words = [], []
    for seat, face, total in zip(duel.seats, clash.faces, clash.totals, strict=True):
        weapon = duel.weapon_of(seat)
        sum_ = die(face, duel_die(weapon)), "+", token(weapon), "=", h("strong", total)
        rows.append(h("div.book-cloth", player(seat), sum_, data_won=seat == clash.winner))
        words.append(f"{NAMES[seat]} rolls {face} and adds {POWER[weapon]}, which makes {total}.")
    caption = (
        f"{NAMES[duel.attacker]} attacks with {the(duel.attack)}, and "
        f"{NAMES[duel.defender]} defends with {the(duel.defence)}. "
        f"The higher sum wins: here, {max(attack, defence)} beats {min(attack, defence)}."
    )
    return figure("A duel.", caption, drawing("book-duel", " ".join(words), rows))


def _step_in(lost: Step[State], stepped_in: Step[State], won: Step[State], in_force: Rules) -> Html:
    board, first = lost.state.board, _event(lost, Dropped)
    rematch = _event(stepped_in, Attacked).duel
    found, second = _event(won, PickedUp), _event(won, Dropped)
    loser, partner, rival = NAMES[first.seat], NAMES[rematch.attacker], NAMES[rematch.defender]
    home, target = lost.state.tile(rematch.attacker), lost.state.tile(rematch.defender)

    def panel(number: int, state: State, words: str, *marks: Child) -> Child:
        return diagram(state, "f3", "", marks), h("p", h("b", f"{number}."), " ", words)

    panels = _panels(
        panel(
            1,
            lost.state,
            f"{rival} attacks {loser}, who loses and drops {weapons_named(first.weapons)}.",
            _bonds(lost.state),
            arrow(board, target, first.tile, "book-attack"),
        ),
        panel(
            2,
            stepped_in.state,
            f"{partner}, the partner, is placed on {first.tile} and attacks {rival}.",
            lit(board, home, "book-far"),
            arrow(board, home, first.tile, "book-leap"),
            arrow(board, first.tile, target, "book-attack"),
        ),
        panel(
            3,
            won.state,
            f"{partner} wins, and takes back {weapons_named(found.weapons)}. "
            f"{rival} drops {weapons_named(second.weapons)}.",
        ),
    )
    caption = [f"{partner} needs no sight of {rival} beforehand, and stays on {first.tile}."]
    if in_force.either_steps_in:
        caption.append(f"With G37, as in this game, the same holds if {loser} attacks and loses.")
    return figure("A step-in.", caption, panels)
