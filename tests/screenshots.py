"""Makes the README's pictures from the built site: python -m tests.screenshots"""

from pathlib import Path

from tests.e2e.harness import Visitor, served
from tests.e2e.probes import do
from tests.support import FIRST_FALL, finished, link, reach

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"


def castles_choice(state):
    own = state.attempts[0]
    is_my_turn = state.round >= 8 and state.to_act == 0 and state.phase == "turn"
    return (
        is_my_turn and state.starter == 1 and own.roll and own.may_roll and "plus" in state.hands[0]
    )


def greed_route(state):
    is_my_move = state.to_act == 0 and state.phase == "move"
    return is_my_move and state.round == 3 and len(set(state.tiles)) == 4 and any(state.partners)


def greed_defence(state):
    return state.to_act == 0 and state.phase == "defend" and len(state.held[0]) > 3


def main():
    scenes = {
        "castles": (reach("castles", castles_choice, seats=4), "light"),
        "greed": (reach("greed", greed_route, **FIRST_FALL), "light"),
        "duel": (reach("greed", greed_defence, **FIRST_FALL), "dark"),
        "review": (finished("castles"), "dark"),
    }
    with served() as (browser, address):
        for name, (match, scheme) in scenes.items():
            page = Visitor(browser, address, scheme=scheme).open("?pace=instant" + link(match))
            if match.state.winners:
                do(page, "replay")
                page.locator("#moments > button").first.click()
            page.evaluate("document.fonts.ready")
            page.screenshot(path=FOLDER / f"{name}.jpg", quality=82)
            page.context.close()


if __name__ == "__main__":
    main()
