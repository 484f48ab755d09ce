"""What a board may leave unused: weapons that nobody fights with, and tiles that nobody visits."""

from game.core.events import Event
from game.core.language import tr, trn
from game.core.usage import Supply, Usage, Use, Wording
from game.greed.board import tile_at
from game.greed.events import Defended, Moved
from game.greed.state import State
from game.greed.weapons import BASIC, CATALOGUE

_WEAPONS = Wording(
    question=tr("Are all weapons fought with?"),
    caption=tr("Games in which each was fought with, the rarest first."),
    all_used=lambda share: tr(
        "Yes. Even the rarest was fought with in {share} of games.", share=share
    ),
    never_used=lambda games, weapons: trn(
        "Never fought with in {count} game: {weapons}.",
        "Never fought with in {count} games: {weapons}.",
        games,
        weapons=weapons,
    ),
    used_more=lambda side, weapons: tr(
        "Some weapons are fought with more often in {side}: {weapons}.", side=side, weapons=weapons
    ),
    folds=(tr("Show all weapons"), tr("Show only the rarest weapons")),
)
_TILES = Wording(
    question=tr("Are all tiles stepped on?"),
    caption=tr("Games in which each was stepped on, the rarest first."),
    all_used=lambda share: tr(
        "Yes. Even the rarest was stepped on in {share} of games.", share=share
    ),
    never_used=lambda games, tiles: trn(
        "Never stepped on in {count} game: {tiles}.",
        "Never stepped on in {count} games: {tiles}.",
        games,
        tiles=tiles,
    ),
    map=tr("A map of the tiles, shaded by how many games saw each stepped on."),
)


def _supplies(state: State) -> list[Supply]:
    board = state.board
    grid = [[tile_at(x, y) for x in range(board.width)] for y in range(board.height)]
    weapons = {
        _id(one): tr("Basic weapons") if one in BASIC else CATALOGUE[one].title for one in CATALOGUE
    }
    return [
        Supply("weapons", _WEAPONS, weapons),
        Supply("tiles", _TILES, {tile: tile for tile in board.tiles}, grid),
    ]


def _fought_with(event: Event) -> list[str]:
    return [event.duel.attack, event.duel.defence] if isinstance(event, Defended) else []


def _used(event: Event) -> list[Use]:
    if isinstance(event, Moved):
        return [("tiles", tile) for tile in (event.start, *event.path)]
    return [("weapons", _id(weapon)) for weapon in _fought_with(event)]


def _id(weapon: str) -> str:
    """The basic weapons are one choice, of which a bot always names the same."""
    return "basic" if weapon in BASIC else weapon


USAGE = Usage(_supplies, _used, tuple(CATALOGUE), _fought_with)
