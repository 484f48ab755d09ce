"""A position, and what can be read off it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from game.core.protocol import CHANCE
from game.greed.board import Board
from game.greed.weapons import MASK, NOTHING, SPECIAL, THE_MASK, Weapons, total_power

SEATS = range(4)

# "turn" is both before the roll and after the move; "dice" and "clash" are chance's.
Phase = Literal["turn", "dice", "move", "defend", "clash", "rematch", "over"]


class Rules(NamedTuple):
    """The game's options."""

    dice: int
    all_at_stake: bool
    rounds: int
    first_out_ends: bool
    duels_break_ties: bool
    takes_on_landing: bool
    either_steps_in: bool

    def taken_from(self, path: Sequence[str]) -> Sequence[str]:
        """G8, G36: the tiles of a route whose weapons the piece takes."""
        return path[-1:] if self.takes_on_landing else path

    @property
    def is_won_on_power(self) -> bool:
        """G34, G35: whether the game can end with several players on the board."""
        return self.first_out_ends or self.rounds > 0

    @property
    def can_be_won_on_duels(self) -> bool:
        """G38, which has no effect unless power can decide."""
        return self.duels_break_ties and self.is_won_on_power


class Duel(NamedTuple):
    attacker: int
    defender: int
    attack: str
    defence: str = ""  # until it is named
    is_rematch: bool = False
    attacker_won: bool = False  # noted only while a rematch is on offer

    @property
    def seats(self) -> tuple[int, int]:
        return self.attacker, self.defender

    @property
    def winner(self) -> int:
        return self.attacker if self.attacker_won else self.defender

    @property
    def loser(self) -> int:
        return self.foe_of(self.winner)

    def weapon_of(self, seat: int) -> str:
        return self.attack if seat == self.attacker else self.defence

    def foe_of(self, seat: int) -> int:
        return self.defender if seat == self.attacker else self.attacker


class State(NamedTuple):
    board: Board
    rules: Rules
    tiles: tuple[str | None, ...]  # None once eliminated
    ground: Mapping[str, Weapons]  # copied on every change, like all the rest
    held: tuple[Weapons, ...] = (NOTHING,) * 4  # partners both hold the pool; no basic weapons
    partners: tuple[int | None, ...] = (None,) * 4
    duels_won: tuple[int, ...] = (0,) * 4
    untouched: Weapons = SPECIAL  # never picked up so far
    used_this_turn: Weapons = NOTHING
    used_last_turn: Weapons = NOTHING
    phase: Phase = "turn"
    round: int = 1
    seat: int = 0  # whose turn it is
    steps: int = 0  # rolled in this turn
    duelled: bool = False
    connected: bool = False
    duel: Duel | None = None  # under way, or just lost while a rematch is on offer
    winners: tuple[int, ...] = ()

    @property
    def to_act(self) -> int | None:
        if self.phase in ("turn", "move"):
            return self.seat
        if self.phase in ("dice", "clash"):
            return CHANCE
        if self.duel is None:
            return None
        return self.duel.defender if self.phase == "defend" else self.partners[self.duel.loser]

    @property
    def resting(self) -> Weapons:
        """G24: a weapon rests through the turn of its duel and the one after it."""
        return self.used_this_turn | self.used_last_turn

    @property
    def on_board(self) -> list[int]:
        return [seat for seat in SEATS if self.tiles[seat]]

    @property
    def mask_holder(self) -> int | None:
        return next((seat for seat in SEATS if MASK in self.held[seat]), None)

    def tile(self, seat: int) -> str:
        """Where a seat that is still on the board stands."""
        tile = self.tiles[seat]
        assert tile is not None
        return tile

    def loot(self, tile: str) -> Weapons:
        """G9: what can be taken from a tile, which is the Mask only once it is free."""
        lying = self.ground.get(tile, NOTHING)
        return lying - THE_MASK if self.untouched else lying

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.on_board if other not in (seat, self.partners[seat])]

    def in_sight(self, seat: int) -> dict[int, int]:
        """G11: each other seat that this one sees, with the number of tiles between."""
        seen = self.board.sight(self.tile(seat))
        tiles = enumerate(self.tiles)
        return {other: seen[at] for other, at in tiles if at and other != seat and at in seen}

    def rivals_in_sight(self, seat: int) -> dict[int, int]:
        """G19: those of them that it may attack, which is all but its partner."""
        seen = self.in_sight(seat)
        if (partner := self.partners[seat]) in seen:
            del seen[partner]
        return seen

    def turns_until(self, seat: int) -> int:
        """Ranks seats by whose next turn comes sooner. The turn under way is not the next."""
        return (seat - self.seat - 1) % len(SEATS)

    @property
    def next_seat(self) -> int:
        """G4: play goes 1, 2, 3, 4, passing over the eliminated."""
        return min(self.on_board, key=self.turns_until)

    @property
    def most_powerful(self) -> tuple[int, ...]:
        """G34: those on the board with the most power in hand."""
        most = max(map(self.power, self.on_board))
        return tuple(seat for seat in self.on_board if self.power(seat) == most)

    @property
    def leaders(self) -> tuple[int, ...]:
        """G34, G38: who would win if the game ended now."""
        level = self.most_powerful
        if not self.rules.duels_break_ties:
            return level
        most = max(self.duels_won[seat] for seat in level)
        return tuple(seat for seat in level if self.duels_won[seat] == most)

    def power(self, seat: int) -> float:
        """G34: a partner counts half the pool's power, and the Mask counts for its holder."""
        held = self.held[seat]
        share = 1 if self.partners[seat] is None else 0.5
        return total_power(held & SPECIAL) * share + total_power(held & THE_MASK)
