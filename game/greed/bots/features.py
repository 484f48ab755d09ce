"""A position before the roll, as a row of numbers for each player on the board."""

from math import sqrt

from game.greed.bots.prospects import Prospect, prospects
from game.greed.state import State
from game.greed.weapons import SPECIAL

FAR_OFF = 160  # turns, beyond which a round limit makes no difference


def features(state: State, players: list[Prospect] | None = None) -> dict[int, tuple[float, ...]]:
    """Each is scaled to about 0 to 1. Any change here needs the weights learned again."""
    players = players or prospects(state)
    by_seat = {player.seat: player for player in players}
    powers = [_expected_power(player, by_seat) for player in players]
    *_, second, first = sorted(powers)
    deadline = deadline_of(state, len(players))
    table = (
        len(players) == 2,
        len(players) == 3,
        bool(state.untouched),
        len(state.untouched) / len(SPECIAL),
        state.rules.dice - 1,
        deadline,
    )
    races = _races(state, players, powers, deadline) if state.rules.first_out_ends else {}
    rows = {}
    for place, (player, power) in enumerate(zip(players, powers, strict=True)):
        lead = power - (second if power == first else first)
        partner = None if player.partner is None else by_seat[player.partner]
        rows[player.seat] = (
            *table,
            place == 0,
            place / 3,
            power / 12,
            lead / 12,
            deadline * lead / 3,
            deadline * lead / (1 + abs(lead)),
            *_holdings(player, partner),
            *_outlook(player),
            *races.get(player.seat, ()),
        )
    return rows


def deadline_of(state: State, players: int) -> float:
    """G34: near 1 in the last turn, falling as the spread of a random walk grows."""
    if not state.rules.rounds:
        return 0
    this_round = sum(tile is not None for tile in state.tiles[state.seat :])
    turns = (state.rules.rounds - state.round) * players + this_round
    return max(0, 1 / sqrt(turns) - 1 / sqrt(FAR_OFF))


def _expected_power(player: Prospect, by_seat: dict[int, Prospect]) -> float:
    power = player.arms.power + player.finds + player.strong_finds
    if player.partner is not None:
        partner = by_seat[player.partner]
        power = (power + partner.finds + partner.strong_finds) / 2
    return power + 3 * (player.arms.mask + player.mask_find)


def _races(
    state: State, players: list[Prospect], powers: list[float], deadline: float
) -> dict[int, tuple[float, ...]]:
    """G35: who would win if somebody fell, and how soon that may be. All four are on the board."""
    leaders = state.most_powerful  # the weights were learned without G38
    by_seat = {player.seat: player for player in players}
    expected = dict(zip(by_seat, powers, strict=True))
    actual = {seat: state.power(seat) for seat in by_seat}
    rows: dict[int, tuple[float, ...]] = {}
    for seat, player in by_seat.items():
        rivals = [other for other in by_seat if other not in (seat, player.partner)]
        lead = actual[seat] - max(actual[other] for other in rivals)
        coming_lead = expected[seat] - max(expected[other] for other in rivals)
        safety = coming_lead / (1 + abs(coming_lead))
        weakest = min(len(state.held[other]) for other in rivals)
        share = (seat in leaders) / len(leaders)
        ally = player if player.partner is None else by_seat[player.partner]
        rows[seat] = (
            state.rules.all_at_stake,
            share,
            lead / (2 + abs(lead)),
            safety,
            safety * deadline * 2,
            share * deadline * 2,
            1 / (1 + weakest),
            safety / (1 + weakest),
            share * player.kill,
            share * ally.kill,
            (1 + safety) * player.kill / 2,
            ally.mask_find,
            not state.untouched and not any(other.arms.mask for other in players),
        )
    return rows


def _holdings(player: Prospect, partner: Prospect | None) -> tuple[float, ...]:
    size, strong, _, mask, best, best_far = player.arms
    share = 0.5 if partner else 1
    coming = player.finds + player.later_finds + (partner.finds if partner else 0)
    return (
        size * share / 6,
        strong * share / 3,
        1 / (1 + size + mask),
        1 / (1 + size + mask + coming),
        1 / (1 + strong + player.strong_finds + player.later_strong_finds),
        best == 0,
        best >= 2,
        strong >= 2,
        best_far >= 1,
        best_far >= 2,
        mask,
        partner is not None,
        partner is not None and partner.arms.mask,
        partner.killed + partner.losses / 4 if partner else 0,
        min(1, player.finds + player.mask_find) if best == 0 else 0,
        min(1, player.strong_finds + player.mask_find) if best < 2 else 0,
    )


def _outlook(player: Prospect) -> tuple[float, ...]:
    return (
        player.finds / 3,
        player.strong_finds / 2,
        player.later_finds / 3,
        player.later_strong_finds / 2,
        player.mask_find,
        player.ambush,
        player.plunder,
        player.charge,
        player.kill,
        player.ambushed,
        player.plundered,
        player.charged,
        player.killed,
        player.spoils / 3,
        player.losses / 3,
        player.pool_gain / 2,
        player.pool_loss / 2,
        player.nearest_rival / 10,
        player.nearest_weaker / 20,
    )
