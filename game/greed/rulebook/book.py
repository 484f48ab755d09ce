"""The rule book's names, numbers and figures. What a diagram marks, it asks of the rules."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import chain, groupby
from typing import TypeVar

from game.core.events import Event
from game.core.language import tr, trn
from game.core.match import Step
from game.core.reading import read_options
from game.core.words import Names, listed, sentences
from game.greed import rules
from game.greed.board import STANDARD, Board, is_far, tile_at
from game.greed.events import Attacked, Clashed, Connected, Dropped, PickedUp, picked_up
from game.greed.game import GREED
from game.greed.narration import the, weapons_named
from game.greed.rulebook.diagram import arrow, diagram, line, lit, numeral, verdict
from game.greed.rulebook.example import scenes
from game.greed.state import Rules, State
from game.greed.view.art import token
from game.greed.weapons import (
    BASIC,
    CATALOGUE,
    LONG_RANGE,
    MASK,
    NOTHING,
    POWER,
    duel_die,
    in_order,
)
from game.ui.book import PLAYERS, Book, drawing, figure, player
from game.ui.markup import Child, Html, filled, h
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
        blanks={"size": tr("{width} × {height}", width=board.width, height=board.height)},
        figures={
            "board": _board(board),
            "weapons": _weapons(board),
            "duel": _duel(_event(at["lost"], Clashed)),
            # On another board's landscape the example's positions would be false.
            **(diagrams if board == STANDARD else dict.fromkeys(diagrams)),
        },
        remarks=_remarks(in_force),
    )


def _remarks(in_force: Rules) -> dict[str, str]:
    changes: Iterable[tuple[bool, str, list[str]]] = (
        (in_force.all_at_stake, "G33", ["G25"]),
        (in_force.rounds > 0, "G34", ["G32"]),
        (in_force.first_out_ends, "G35", ["G32"]),
        (in_force.takes_on_landing, "G36", ["G8", "G10"]),
        (in_force.either_steps_in, "G37", ["G27"]),
        (in_force.duels_break_ties and in_force.is_won_on_power, "G38", []),
    )
    chosen = {rule: changed for is_chosen, rule, changed in changes if is_chosen}
    remarks = dict.fromkeys(chosen, tr("In force in this game."))
    for old in chain(*chosen.values()):
        new = listed(rule for rule, changed in chosen.items() if old in changed)
        remarks[old] = tr("In this game, changed by {rules}.", rules=new)
    return remarks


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
    caption = [tr("Pieces keep to the paths, and the forest is closed to them.")]
    if board.rows == STANDARD.rows:
        caption.append(
            tr("The Mask waits on the centre hill, at {tile}.", tile=board.weapons[MASK])
        )
    else:
        starts = listed([state.tile(seat) for seat in state.on_board])
        caption.append(
            tr(
                "In this edition the players start on {starts}, the Mask waits on {tile}, "
                "and the weapons lie as shown, whatever G1 and G2 say.",
                starts=starts,
                tile=board.weapons[MASK],
            )
        )
    whole = diagram(state, tile_at(board.width - 1, board.height - 1), "")
    return figure(tr("The board at the start."), caption, _beside(whole))


def _weapons(board: Board) -> Html:
    def entry(weapon: str) -> Html:
        tile = board.weapons.get(weapon)
        where = tr("{what} on {tile}") if tile else tr("{what} always in hand")
        title = h("b", CATALOGUE[weapon].title)
        return h("li", token(weapon), h("span", filled(where, what=title, tile=tile)))

    def heading(weapon: str) -> str:
        if weapon in BASIC:
            return tr("Power {power}, basic", power=POWER[weapon])
        if weapon in LONG_RANGE:
            return tr("Power {power}, long\N{NO-BREAK SPACE}range", power=POWER[weapon])
        return tr("Power {power}, short\N{NO-BREAK SPACE}range", power=POWER[weapon])

    kinds = [
        h("div.book-kind", h("p.book-label", name), h("ul.book-weapons", map(entry, weapons)))
        for name, weapons in groupby(CATALOGUE, key=heading)
    ]
    caption = tr("A token’s number is its power. Round ones are long range, and square ones short.")
    return figure(tr("The weapons, in catalogue order."), caption, kinds)


def _move(state: State) -> Html:
    board, start, routes = state.board, state.tile(state.seat), rules.open_routes(state)
    ends = [path[-1] for path in routes.values()]
    finds = {move: picked_up(rules.apply(state, move)[1]) for move in routes}
    best = max(routes, key=lambda move: len(state.ground.keys() & routes[move]))
    passed = NOTHING.union(*map(state.loot, routes[best])) - finds[best]
    marks = [lit(board, end) for end in ends], line(board, (start, *routes[best]), "book-route")
    caption = [
        tr(
            "{name} rolls {face}, and can end on {tiles}.",
            name=NAMES[state.seat],
            face=state.steps,
            tiles=listed(ends, "or"),
        ),
        tr(
            "The route to {tile} picks up {weapons}.",
            tile=routes[best][-1],
            weapons=weapons_named(finds[best]),
        ),
    ]
    if passed:
        left = weapons_named(passed)
        caption.append(tr("With G36, as in this game, it leaves {weapons} behind.", weapons=left))
    says = tr("A route runs over {tiles}.", tiles=listed(routes[best]))
    return figure(tr("A move."), caption, _beside(diagram(state, "h5", says, marks)))


def _sight(state: State) -> Html:
    board, seat = state.board, state.seat
    seen, others = board.sight(state.tile(seat)), [s for s in state.on_board if s != seat]

    def sentence(other: int) -> str:
        name = NAMES[other]
        if other in state.in_sight(seat):
            return tr("{name} is in sight.", name=name)
        if hills := [t for t in _between(state, seat, other) if board.is_hilltop(t)]:
            return tr("{name} is hidden by the hilltop on {tile}.", name=name, tile=hills[0])
        return tr("{name} is in neither the same row nor the same column.", name=name)

    signs = [verdict(board, state.tile(other), other in state.in_sight(seat)) for other in others]
    says = tr("{name} sees {tiles}.", name=NAMES[seat], tiles=listed(seen))
    picture = diagram(state, "h6", says, [lit(board, tile) for tile in seen], over=signs)
    caption = [tr("{name} sees the marked tiles.", name=NAMES[seat]), *map(sentence, others)]
    return figure(tr("Sight."), caption, _beside(picture))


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
        # Translators: a label between a player's name and pictures of weapons.
        rows.append(_armed(other, tr("can be attacked with"), weapons))
        caption.append(
            trn(
                "With {count} tile between, {name} is far: only long range reaches.",
                "With {count} tiles between, {name} is far: only long range reaches.",
                gap,
                name=NAMES[other],
            )
            if is_far(gap)
            else trn(
                "With {count} tile between, {name} is not far: either range will do.",
                "With {count} tiles between, {name} is not far: either range will do.",
                gap,
                name=NAMES[other],
            )
        )
    picture = diagram(state, "h3", tr("The tiles between the pieces are counted."), marks)
    words = [tr("It is {name}’s turn.", name=NAMES[seat]), *caption]
    return figure(tr("Range."), words, _beside(picture, rows))


def _connection(before: State, step: Step[State]) -> Html:
    event = _event(step, Connected)
    pair, pool = (event.seat, event.other), step.state.held[event.seat]

    def panel(label: str, state: State) -> Child:
        says = tr("{players} are partners.", players=NAMES.several(pair)) if _bonds(state) else ""
        # Translators: a label between a player's name and pictures of weapons.
        rows = [_armed(seat, tr("holds"), state.held[seat]) for seat in pair]
        return h("p.book-label", label), diagram(state, "e3", says, _bonds(state)), rows

    caption = (
        tr("{name} sees {other}, and connects.", name=NAMES[event.seat], other=NAMES[event.other]),
        trn(
            "Their {count} special weapon is now one pool: what either drops, both lose.",
            "Their {count} special weapons are now one pool: what either drops, both lose.",
            len(pool),
        ),
    )
    panels = _panels(panel(tr("Before"), before), panel(tr("After"), step.state))
    return figure(tr("A connection."), caption, panels)


def _bonds(state: State) -> list[Html]:
    return [
        line(state.board, (state.tile(seat), state.tile(partner)), kind)
        for seat, partner in enumerate(state.partners)
        if partner is not None and seat < partner
        for kind in ("book-bond", "book-links")
    ]


def _duel(clash: Clashed) -> Html:
    duel, (low, high) = clash.duel, sorted(clash.totals)
    rows, words = [], []
    for seat, face, total in zip(duel.seats, clash.faces, clash.totals, strict=True):
        weapon = duel.weapon_of(seat)
        sum_ = die(face, duel_die(weapon)), "+", token(weapon), "=", h("strong", total)
        rows.append(h("div.book-cloth", player(seat), sum_, data_won=seat == clash.winner))
        words.append(
            tr(
                "{name} rolls {face} and adds {power}, which makes {total}.",
                name=NAMES[seat],
                face=face,
                power=POWER[weapon],
                total=total,
            )
        )
    caption = (
        tr(
            "{attacker} attacks with {attack}, and {defender} defends with {defence}.",
            attacker=NAMES[duel.attacker],
            attack=the(duel.attack),
            defender=NAMES[duel.defender],
            defence=the(duel.defence),
        ),
        tr("The higher sum wins: here, {high} beats {low}.", high=high, low=low),
    )
    return figure(tr("A duel."), caption, drawing("book-duel", sentences(*words), rows))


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
            tr(
                "{rival} attacks {loser}, who loses and drops {weapons}.",
                rival=rival,
                loser=loser,
                weapons=weapons_named(first.weapons),
            ),
            _bonds(lost.state),
            arrow(board, target, first.tile, "book-attack"),
        ),
        panel(
            2,
            stepped_in.state,
            tr(
                "{partner}, the partner, is placed on {tile} and attacks {rival}.",
                partner=partner,
                tile=first.tile,
                rival=rival,
            ),
            lit(board, home, "book-far"),
            arrow(board, home, first.tile, "book-leap"),
            arrow(board, first.tile, target, "book-attack"),
        ),
        panel(
            3,
            won.state,
            tr(
                "{partner} wins, and takes back {weapons}. {rival} drops {dropped}.",
                partner=partner,
                weapons=weapons_named(found.weapons),
                rival=rival,
                dropped=weapons_named(second.weapons),
            ),
        ),
    )
    caption = [
        tr(
            "{partner} needs no sight of {rival} beforehand, and stays on {tile}.",
            partner=partner,
            rival=rival,
            tile=first.tile,
        )
    ]
    if in_force.either_steps_in:
        caption.append(
            tr(
                "With G37, as in this game, the same holds if {loser} attacks and loses.",
                loser=loser,
            )
        )
    return figure(tr("A step-in."), caption, panels)
