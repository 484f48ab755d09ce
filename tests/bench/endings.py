"""Whether games of Greed with no limit of rounds end under G36 and G37.

    python -m tests.bench.endings [--bots easy,normal] [--games 1]

Four of one bot play each mix of the options on each board: the shipped ones, the extremes of
tests/editions.py, and a new random one every time.
"""

import argparse
import json
from itertools import product
from statistics import median

from game.core.reading import read_edition, read_options
from game.greed.game import GREED
from game.registry import FOLDER
from game.simulate.play import Plan, edition_of, play
from tests.editions import EXTREMES, random_edition

BOTS = "random,easy,normal,expert,stag,bear,wolf,fox,raven"  # the owl is the expert
MIXES = [
    read_options(GREED, (readings | {"dice": dice, "stakes": stakes, "ending": ending}).items())
    for readings, dice, stakes, ending in product(
        [{"pickup": "landing"}, {"rematch": "either"}, {"pickup": "landing", "rematch": "either"}],
        *(GREED.options[name] for name in ("dice", "stakes", "ending")),
    )
]
SHIPPED = sorted((FOLDER / "greed" / "editions").glob("*.json"))
BOARDS = {"standard": {}, **EXTREMES["greed"]} | {
    path.stem: json.loads(path.read_text("utf-8"))["edition"] for path in SHIPPED
}


def results(bot, games):
    for seed, options in enumerate(MIXES * games):
        for name, board in (BOARDS | {"random": random_edition("greed", seed)}).items():
            edition = edition_of(read_edition(GREED, board))
            result = play(Plan("greed", (bot,) * 4, options, 1, seed, edition=edition), 0)
            yield result, f"{name}, seed {seed}, {options}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--bots", default=BOTS)
    parser.add_argument("--games", type=int, default=1, help="for each mix and board")
    asked = parser.parse_args()
    for bot in asked.bots.split(","):
        played = sorted(results(bot, asked.games), key=lambda game: game[0].turns)
        turns = [result.turns for result, _ in played]
        print(
            f"{bot}: {sum(bool(result.winners) for result, _ in played)} of {len(played)} ended; "
            f"turns {median(turns):.0f}, p95 {turns[len(turns) * 95 // 100]}, "
            f"most {turns[-1]} ({played[-1][1]})",
            flush=True,
        )


if __name__ == "__main__":
    main()
