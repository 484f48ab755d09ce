"""Random editions within the limits, as a record would give them."""

import random
from collections import Counter

from game.castles.cards import POTIONS
from game.castles.deck import Points
from game.core.reading import read_edition
from game.greed.edition import flaws
from game.registry import GAMES

NAMES = "fox owl elk yew bee ash lynx swan hare 7 rose abcdefghijklmnop".split()  # noqa: SIM905


def random_deck(rng):
    crests, monsters = (rng.sample(NAMES, rng.choice([1, 2, 3, 4, 6, 12])) for _ in range(2))
    kinds = [
        [f"princess-{crest}" for crest in crests] * 2 + list(POTIONS),
        [f"castle-{crest}" for crest in crests] * 2 + list(POTIONS),
        [f"defeat-{monster}" for monster in monsters],
    ]
    if rng.random() < 0.4:  # any card may lie in any stack
        kinds = [[card for kind in kinds for card in kind]] * 3
    rounds = rng.choice([1, 2, 24, *range(3, 17)])
    wild = {key: rng.randint(-9, 9) for key in Points._fields}
    mild = {key: value + rng.randint(-1, 2) for key, value in Points()._asdict().items()}
    return {
        "stacks": [dict(Counter(rng.choices(kind, k=rounds))) for kind in kinds],
        "hand": dict(Counter(rng.choices(POTIONS, k=rng.randint(0, 4)))),
        "points": rng.choice([wild, mild, {}]),
    }


def random_board(rng):
    """Paths grow from one tile, so there are dead ends, loops and now and then a clearing."""
    while True:
        width, height = rng.randint(5, 15), rng.randint(5, 15)
        tiles = [(rng.randrange(width), rng.randrange(height))]
        taken = set(tiles)
        loops = rng.choice([0.01, 0.05, 0.2])
        for _ in range(rng.randint(5, 25) * width * height):
            x, y = rng.choice(tiles)
            dx, dy = rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
            x, y = x + dx, y + dy
            joins = len(taken & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)})
            is_free = 0 <= x < width and 0 <= y < height and (x, y) not in taken
            if is_free and (joins == 1 or rng.random() < loops):
                tiles.append((x, y))
                taken.add((x, y))
        rng.shuffle(tiles)
        letters = dict(zip(tiles, "1234M" + "lsgw" * 4 + "." * len(tiles), strict=False))
        rows = ["".join(letters.get((x, y), "#") for x in range(width)) for y in range(height)]
        if not any(flaws(rows)):
            return {"board": rows}


def random_edition(game_id, seed):
    make = {"castles": random_deck, "greed": random_board}[game_id]
    return make(random.Random(f"{game_id} {seed}"))


def random_game(game_id, seed):
    return read_edition(GAMES[game_id], random_edition(game_id, seed))


def _deck(*stacks, hand=(), **points):
    return {"stacks": list(stacks), "hand": dict(Counter(hand)), "points": points}


def _snake():
    """One corridor of 127 tiles, with the starts at one end and the weapons at the other."""
    turns = ("#" * 14 + ".", "." + "#" * 14)
    rows = [turns[row // 2 % 2] if row % 2 else "." * 15 for row in range(15)]
    return ["1234" + "." * 11, *rows[1:12], "." * 13 + "Ml", turns[0], "lllssssggggwwww"]


_PAIRS = {"princess-fox": 24}, {"castle-fox": 24}, {"defeat-elk": 24}
_POTIONS = {"plus": 12}, {"minus": 12}, {"copy": 6, "back": 6}

# At the limits, where random editions seldom go.
EXTREMES = {
    "castles": {
        "no points": _deck(*_POTIONS, hand=POTIONS, **dict.fromkeys(Points._fields, 0)),
        "most points": _deck(*_PAIRS, princess=9, castle=9, defeat=-9, match=9, defeats=-9),
        "least points": _deck(*_PAIRS, hand=POTIONS, **dict.fromkeys(Points._fields, -9)),
        "dear potions": _deck(*_POTIONS, hand=["plus"] * 4, potion=9),
        "hoards": _deck(*_POTIONS[:2], {"defeat-elk": 12}, hand=POTIONS, potion=9, defeat=8),
        "one round": _deck({"back": 1}, {"back": 1}, {"back": 1}, hand=["copy"] * 4, potion=-9),
    },
    "greed": {
        "corridor": {"board": _snake()},
        "cramped": {"board": ["1234l", "l#s#l", "sgMgs", "l#g#s", "wwgww"]},
        "clearing": {"board": ["wg3#s", "M4#lw", "1swlg", "##wsl", "sgg2l"]},  # 4,529 routes
        "nooks": {
            "board": [
                "1#l#l#l#l#s#s#2",
                "...............",
                "s#s#g#g.g#g#w#w",
                "#######.#######",
                "3.w.....M...w.4",
            ]
        },
    },
}
