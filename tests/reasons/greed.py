"""Whether a hint in Greed is true, by playing out what it names. Only the rules are asked."""

import re
from fractions import Fraction

from game.coach.claims import Plain
from game.greed.coach.sayings import Say
from game.greed.events import Clashed, PickedUp
from game.greed.weapons import CATALOGUE, MASK, POWER, SPECIAL
from tests.reasons.reading import NAMES, faces, shows_rolls

__all__ = ["Say", "holds"]

WEAPONS = {f"the {facts.title}": weapon for weapon, facts in CATALOGUE.items()}
PASSES = {"roll now": "roll", "end the turn": "end", "stay out of it": "decline"}
FOR_DUELS = (Say.TRIUMPHS, Say.TRIUMPHS_JOINTLY, Say.KNOCKS_OUT, Say.DISARMS, Say.IS_FREE)
FOR_DUELS += (Say.COUNTS, Say.DUELS, Say.OUTGUNS, Say.RISKS_LESS, Say.RESTS)
AGAINST_DUELS = (Say.HANDS_OVER, Say.WAITS, Say.LONG_ODDS, Say.FATAL, Say.AVENGED, Say.EMPTY)
AGAINST_DUELS += (Say.TOO_DEAR, Say.HANDS_OVER_JOINTLY)


def holds(game, state, move, other, said):
    seat, before, after = state.to_act, None, state
    for order in re.split(r", then | and (?=connect)", said.advice.split(" for ")[0]):
        step = _move(game, after, order, move)
        if step not in game.legal_moves(after) or (before is None and step != move):
            return False
        before, after = after, game.apply(after, step)[0]
    match said.saying:
        case Plain.EITHER:
            is_named = _move(game, state, said.other.split(" for ")[0], other) == other
            return is_named or state.phase == "move"
        case Plain.ANY | Plain.LIKELIEST | Say.QUICKER:
            return True  # these are of the chances, against which `check` holds them
        case Say.WINS | Say.SHARES:
            return seat in after.winners and (after.winners == (seat,)) == (said.saying == Say.WINS)
        case Say.POOLS | Say.ALLIES:
            return _of_connecting(before, after, said)
        case Say.DILUTES | Say.ENRICHES:
            is_named = other == f"connect:{NAMES.index(said.whom) + 1}"
            return is_named and _of_connecting(state, game.apply(state, other)[0], said)
        case saying if saying in FOR_DUELS:
            return _for_duel(Duel(game, before, step), said, lambda: Duel(game, state, other))
        case saying if saying in AGAINST_DUELS:
            return _against_duel(game, state, move, Duel(game, state, other), said)
    return _of_walks(game, state, move, other, said)


def _move(game, state, order, walk):
    """A walk is named by its end, so that is all that can be compared."""
    match re.split(r" with |(?<=^attack) |(?<=^connect to) |(?<=^walk to) ", order):
        case ["walk to", tile]:
            return walk if game.apply(state, walk)[0].tiles[state.seat] == tile else None
        case ["connect to", name]:
            return f"connect:{NAMES.index(name) + 1}"
        case ["attack", name, weapon]:
            return f"duel:{NAMES.index(name) + 1}:{WEAPONS[weapon]}"
        case [verb, weapon]:
            return f"{'defend' if verb == 'defend' else 'rematch'}:{WEAPONS[weapon]}"
    return PASSES.get(order)


def _are(words, weapons):
    """Whether the words are true of just these weapons: "the Mask and 2 weapons"."""
    if counted := re.fullmatch(r"(the Mask and )?(\d+|a) weapons?", words):
        count = int(counted[2].replace("a", "1"))
        return (MASK in weapons, len(weapons - {MASK})) == (bool(counted[1]), count)
    return {WEAPONS.get(title) for title in re.split(", | and ", words)} == weapons


class Duel:
    """Every throw of the dice, against the answer that is worst for the mover."""

    def __init__(self, game, state, move):
        self.state, self.seat, named = state, state.to_act, game.apply(state, move)[0]
        answers = game.legal_moves(named) if named.phase == "defend" else []
        clashes = [game.apply(named, answer)[0] for answer in answers] or [named]
        self.foe = next(one for one in named.duel[:2] if one != self.seat)
        self.weapon = move.rpartition(":")[2]
        every = [self._throws(game, clash) for clash in clashes]
        self.throws = min(every, key=self._odds)
        self.odds = f"{float(self._odds(self.throws)):.0%}"
        ends = [(clash.winner, end) for throws in every for clash, end in throws]
        self.wins = [end for winner, end in ends if winner == self.seat]
        self.losses = [end for winner, end in ends if winner == self.foe]

    def _throws(self, game, clash):
        results = (game.apply(clash, dice) for dice in game.odds(clash))
        return [(next(e for e in events if isinstance(e, Clashed)), end) for end, events in results]

    def _odds(self, throws):
        winners = [clash.winner for clash, _ in throws]
        return Fraction(winners.count(self.seat), len(winners) - winners.count(None))

    def lost_by(self, seat):
        """What the seat may drop as the loser."""
        ends = self.losses if seat == self.seat else self.wins
        return {self.state.held[seat] - end.held[seat] for end in ends}

    def is_shown(self, said):
        signs = {self.seat: ("✓", True), None: ("=", False), self.foe: ("", False)}
        cells, edges = {}, {}
        for clash, _ in self.throws:
            down, along = clash.faces
            cells[along, down] = signs[clash.winner]
            edges[0, down], edges[along, 0] = clash.totals
        won, tied, lost = map(list(cells.values()).count, signs.values())
        told = (
            f"Winning throws: {won}. Losing throws: {lost}. Ties, which are thrown again: {tied}."
        )
        is_told = told in said.alternative
        return (said.odds, said.cells, said.edges) == (self.odds, cells, edges) and is_told


def _for_duel(duel, said, other_duel):
    seat, foe = duel.seat, duel.foe
    if hasattr(said, "odds") and not duel.is_shown(said):
        return False
    if getattr(said, "whom", NAMES[foe]) != NAMES[foe]:
        return False
    match said.saying:
        case Say.TRIUMPHS:
            return all(end.winners == (seat,) for end in duel.wins)
        case Say.TRIUMPHS_JOINTLY:
            return all(seat in end.winners and len(end.winners) > 1 for end in duel.wins)
        case Say.KNOCKS_OUT:
            return all(end.tiles[foe] is None for end in duel.wins)
        case Say.DISARMS:
            is_mask = said.weapons == "the Mask"
            return all(MASK in d if is_mask else _are(said.weapons, d) for d in duel.lost_by(foe))
        case Say.IS_FREE:
            return not any(duel.lost_by(seat)) and all(end.tiles[seat] for end in duel.losses)
        case Say.COUNTS:
            return duel.state.rules.duels_break_ties
        case Say.OUTGUNS:
            other = other_duel()
            told = WEAPONS[said.weapon], said.less, foe
            return told == (other.weapon, other.odds, other.foe) and other.odds < duel.odds
        case Say.RISKS_LESS:
            [own], [dearer] = duel.lost_by(seat), other_duel().lost_by(seat)
            return _are(said.weapons, own) and _are(said.dearer, dearer)
        case Say.RESTS:
            spared = WEAPONS[said.weapon]
            is_ready = all(spared not in end.resting for end in duel.wins)
            return is_ready and spared == other_duel().weapon and spared in SPECIAL
    return said.saying == Say.DUELS


def _against_duel(game, state, move, duel, said):
    seat, foe = duel.seat, duel.foe
    if getattr(said, "whom", NAMES[foe]) != NAMES[foe]:
        return False
    match said.saying:
        case Say.HANDS_OVER | Say.HANDS_OVER_JOINTLY:
            named = tuple(
                map(NAMES.index, re.split(", | and ", getattr(said, "third", "") or said.players))
            )
            return all(end.winners == named and not end.tiles[foe] for end in duel.wins)
        case Say.WAITS:
            return move == "roll" and all(end.duelled for end in duel.wins)
        case Say.LONG_ODDS:
            return WEAPONS[said.weapon] == duel.weapon and duel.is_shown(said) and duel.odds < "50"
        case Say.FATAL:
            return any(end.tiles[seat] is None for end in duel.losses)
        case Say.AVENGED:
            partner = NAMES.index(said.third)
            return all(end.to_act == partner and game.legal_moves(end)[1:] for end in duel.wins)
        case Say.EMPTY:
            return all(
                (end.held, end.on_board) == (state.held, state.on_board) for end in duel.wins
            )
    return all(_are(said.weapons, dropped) for dropped in duel.lost_by(seat))


def _of_connecting(alone, joined, said):
    seat = alone.seat
    if said.saying == Say.ALLIES:
        return alone.partners[seat] is None and joined.partners[seat] is not None
    if said.saying == Say.ENRICHES:
        return joined.power(NAMES.index(said.whom)) > alone.power(NAMES.index(said.whom))
    before, after = alone.power(seat), joined.power(seat)
    is_told = (float(said.before), float(said.after)) == (before, after)
    return is_told and (after > before if said.saying == Say.POOLS else after < before)


def _walks(game, state, seat):
    """For each roll, the position after every route that the seat could take, and its finds."""
    rolling = state._replace(seat=seat, phase="dice", steps=0)
    by_total = {}
    for dice in game.odds(rolling):
        if (total := sum(faces(dice))) not in by_total:
            rolled = game.apply(rolling, dice)[0]
            results = (game.apply(rolled, move) for move in game.legal_moves(rolled))
            by_total[total] = [(end, _finds(events)) for end, events in results]
        yield dice, by_total[total]


def _finds(events):
    return frozenset().union(*(event.weapons for event in events if isinstance(event, PickedUp)))


def _sightings(game, state, seat, rival):
    """How many of the rival's rolls let them see the seat in their next turn."""
    is_seen = seat in state.in_sight(rival)
    return sum(
        is_seen or any(seat in end.in_sight(rival) for end, _ in ends)
        for _, ends in _walks(game, state, rival)
    )


def _of_walks(game, state, move, other, said):
    (here, events), (there, _) = game.apply(state, move), game.apply(state, other)
    seat, rival = state.seat, NAMES.index(said.whom) if hasattr(said, "whom") else None
    if getattr(said, "tile", there.tile(seat)) != there.tile(seat):
        return False
    steps, other_steps = (state.board.distances(end.tile(seat)) for end in (here, there))
    piles = [tile for tile in here.ground if _are(getattr(said, "weapons", ""), here.loot(tile))]
    match said.saying:
        case Say.FINDS:
            return _are(said.weapons, _finds(events))
        case Say.SNATCHES:
            finds = (found for _, ends in _walks(game, there, rival) for _, found in ends)
            return _are(said.weapons, _finds(events)) and any(_finds(events) <= f for f in finds)
        case Say.REACHES:
            walks = dict(_walks(game, here, seat))

            def reaching(pile):
                return [dice for dice in walks if any(pile <= found for _, found in walks[dice])]

            is_told = any(shows_rolls(said, reaching(here.loot(tile)), walks) for tile in piles)
            return is_told and int(said.all) == len(walks)
        case Say.NEARS:
            return any(steps[tile] == int(said.count) for tile in piles)
        case Say.UNSEEN | Say.SHELTERS | Say.HIDES:
            now, otherwise = (_sightings(game, end, seat, rival) for end in (here, there))
            return now < otherwise and (now == 0) == (said.saying == Say.UNSEEN)
        case Say.HUNTS | Say.SHUNS:
            own, theirs = (max(map(POWER.get, here.held[s]), default=0) for s in (seat, rival))
            tile = here.tile(rival)
            if said.saying == Say.HUNTS:
                return theirs < own and steps[tile] == int(said.count)
            return theirs > own and steps[tile] > other_steps[tile]
    near, other_near = (
        min(s[here.tile(r)] for r in here.rivals(seat)) for s in (steps, other_steps)
    )
    return {Say.MINGLES: near < other_near, Say.RETIRES: near > other_near}[said.saying]
