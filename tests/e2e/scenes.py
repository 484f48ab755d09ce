"""The screens that are hardest to lay out, for the tests that go over all of them."""

from functools import cache

from game.app.daily.others import packed, par
from game.app.shell.address import new_game_link
from game.core.friends.shared import read_shared
from game.core.link import unpack
from game.core.reading import read_fields
from game.core.seats import Seat, stock_seats
from game.core.thought import finish
from game.registry import GAMES
from tests.apart import among_people
from tests.e2e.harness import offered, play, settle, tap
from tests.e2e.probes import do, follow
from tests.e2e.trials import await_games, try_out
from tests.greed_games import POSITIONS, recorded
from tests.support import FIRST_FALL, QUICK, finished, link, reach, scripted
from tests.workshop import FOXES, KEY, LISTS, record

EVERYONE = range(6)
LONG_NAME = "Wilhelmina Maximiliana von Oberhausen, {}"
# Controls that offer a further choice.
CHOOSERS = ", ".join(f'[data-do^="select:{topic}"]' for topic in ("rival", "fork", "whom-to-copy"))
LONG = "W" * 40
LATTICE = ["." * 15, ".#" * 7 + "."] * 7 + ["." * 15]
EDITIONS = {
    "deck": record("castles", FOXES | {"name": LONG, "looks": {"crest-fox": {"title": LONG}}}),
    "board": record("greed", {"name": "لوح", "board": ["1#" + "." * 13, "#" * 15, *LATTICE[2:]]}),
    "newer": '{"format": 4}',
}
SHORT_DECK = {"stacks": [{"castle-a": 2}, {"princess-a": 2}, {"defeat-c": 2}], "hand": {}}
LONG_DECK = FOXES | {"name": LONG, "looks": {"crest-fox": {"title": LONG[:24]}}}


def long_named(match):
    match.seats = tuple(Seat(LONG_NAME.format(seat)) for seat in range(len(match.seats)))
    return link(match)


@cache
def crowded_turns(game):
    """The fullest turns of each kind, with the longest names."""

    def first(wanted, **setup):
        def is_wanted(state):
            return wanted(state, [move.partition(":")[0] for move in GAMES[game].choices(state)])

        return long_named(reach(game, is_wanted, people=EVERYONE, **setup))

    if game == "castles":
        late = {
            "potions": lambda v: v.count("copy") >= 3 and len(set(v)) >= 5,
            "pick": lambda v: v == ["take"] * 3,
        }
        return {
            name: first(lambda s, v, wanted=wanted: s.round > 8 and wanted(v), seats=6)
            for name, wanted in late.items()
        }
    fullest = {
        "foes": lambda s, v: (
            "duel" in v and v.count("connect") >= 2 and len(s.in_sight(s.seat)) == 3
        ),
        "routes": lambda s, v: v.count("move") > 25,
        "defence": lambda s, v: v.count("defend") == 5,
        "rematch": lambda s, v: v.count("rematch") >= 4,
    }
    kept = {path.stem: link(recorded(path.stem)) for path in sorted(POSITIONS.glob("*.json"))}
    return {name: first(wanted, dice=2) for name, wanted in fullest.items()} | kept


def turn_screens(page, turns):
    """Brings up each turn, with a tip, and then its chooser. Yields their names."""
    for name, fragment in turns.items():
        follow(page, fragment)
        yield name
        if page.locator(CHOOSERS).count():
            page.locator(CHOOSERS).first.press("Enter")
            yield f"{name}, choosing"


def other_screens(page):
    """Brings up every other screen and sheet in turn, and yields its name."""
    follow(page, crowded_turns("greed")["rematch"])
    for sheet in ("log", "dice", "share", "embed"):
        do(page, "open:menu")
        do(page, f"open:{sheet}")
        if sheet == "share":
            page.locator("p.qr", has_text="…").wait_for(state="detached")
        yield sheet
        page.keyboard.press("Escape")
    yield from _sheets(page, "open:menu", "inspect:0", "open:rules:greed")
    yield from _finished_review(page)
    endings = (
        finished("greed", **QUICK),
        finished("greed", **FIRST_FALL),
        reach("greed", lambda state: len(state.winners) == 3, dice=2, rounds=3),
        finished("castles", seats=6),
    )
    for match in endings:
        follow(page, long_named(match))
        page.locator("button.turning").wait_for()
        yield f"{match.game.id} result"
        do(page, "watch")
        page.locator(".gold[data-do=watch]").wait_for()
        yield f"{match.game.id} turning point"
        do(page, "choose:moment:")
        page.wait_for_selector("#review")
        yield f"{match.game.id} review"
        do(page, "close")
    yield from _sheets(page, "inspect:0", "open:rules:castles")
    follow(page, "#G1DAMAGED")
    yield "start screen"
    yield from _sheets(
        page, "open:setup:greed", "open:setup:castles", "open:settings", "open:import"
    )
    yield from _sheets(page, "open:family", "open:more", "open:languages")
    do(page, "open:setup:castles")
    do(page, "choose:emblem:1")
    yield "emblems"
    page.keyboard.press("Escape")
    do(page, "go:saved-games:0")
    yield "saved games"
    yield from _sheets(page, "open:confirm-clear")
    page.locator('[data-do^="open:confirm-delete"]').first.click()
    yield "delete"


def ritual_screens(page):
    """The ladder and a rival's defeat; a day's result with par and a friend, and its sheets."""
    yield from _sheets(page, "open:ladder:castles")
    match = finished("greed", **FIRST_FALL)
    bots = ["raven", "fox", "wolf"]
    bots.insert(match.state.winners[0], None)
    match.seats = stock_seats(bots)
    follow(page, link(match))
    page.locator("button.turning").wait_for()
    yield "a beaten rival"
    yield from _sheets(page, f"inspect:{bots.index('raven')}")
    setup = scripted("castles", edition=SHORT_DECK).record._replace(deal="20261201")
    match = finish(par(setup)).match
    do(page, "go:start-screen")
    do(page, "open:import")
    page.fill(
        "#pasted", new_game_link("/", match.record, beat=packed(match, LONG, is_practice=True))
    )
    do(page, "open-pasted")
    play(page)
    page.locator("button.entry").nth(1).wait_for()
    page.locator("button.turning").wait_for()
    yield "par"
    friend = page.locator("button.entry").last.get_attribute("data-do")
    yield from _sheets(page, friend, "open:calendar:castles", "open:challenge")


def _finished_review(page):
    """Of a short game, since its moments and tables wait for all of the work."""
    stacks = [{"princess-rose": 1}, {"castle-rose": 1}, {"defeat-troll": 1}]
    follow(page, long_named(finished("castles", seats=6, edition={"stacks": stacks})))
    do(page, "replay")
    page.wait_for_selector("#moments")
    yield "key moments"
    do(page, "choose:panel:accounting")
    yield "luck and grades"


def friends_screens(page):
    """Making a table, joining one of six with long names, waiting, its sheets and its end."""
    yield from _sheets(page, "open:new-table")
    for game, setup in (("castles", {"seats": 6}), ("greed", FIRST_FALL)):
        invitation, last = _table_links(game, **setup)
        follow(page, invitation)
        page.wait_for_selector("[data-seat]")
        yield f"{game} joining"
        do(page, "take-seat:0")
        play(page)
        yield f"{game} waiting"
        yield from _sheets(page, "open:seats")
        if game == "castles":
            do(page, "open:invite")
            page.wait_for_selector("svg.qr")
            yield "invitation"
            page.keyboard.press("Escape")
            follow(page, last)
            page.locator("button.turning").wait_for()
            yield "a table's result, with news"


def _table_links(game, **setup):
    links, _ = among_people(game, game, [LONG_NAME.format(seat) for seat in EVERYONE], **setup)
    last = read_shared(read_fields(unpack(links[-1].partition("#")[2])), GAMES)
    return last._replace(line=last.line.until(0)).fragment(), last.fragment()


def _sheets(page, *actions):
    for action in actions:
        do(page, action)
        yield action
        page.keyboard.press("Escape")


def _visit(page, *actions, until):
    """Taps each action, even one that is scrolled away, and waits for the screen to come."""
    for action in actions:
        page.locator(f'[data-do^="{action}"]:not([inert] *)').first.dispatch_event("click")
    page.locator(until).first.wait_for(state="attached")
    return actions[-1]


def _sheet(page, *actions):
    """Opens it, and closes it afterwards."""
    yield _visit(page, *actions, until="[role=dialog]")
    _leave(page)


def _leave(page):
    """Closes the topmost thing, whose step back in the history arrives later."""
    entry = page.evaluate("history.state")
    do(page, "close")
    page.wait_for_function("entry => history.state !== entry", arg=entry)


def open_shelf(page):
    stored = {KEY + id_: text for id_, text in EDITIONS.items()}
    page.evaluate("items => Object.assign(localStorage, items)", stored)
    return _visit(page, "open:more", "go:workshop", until="#shelf")


def workshop_screens(page):
    """The shelf, both editors and their sheets, from the start screen."""
    yield open_shelf(page)
    for game, file in (
        ("castles", "costs-in-colours.csv"),
        ("greed", "board-with-spaces-for-paths.txt"),
    ):
        _visit(page, f"open:import-edition:{game}", until="[role=dialog]")
        page.set_input_files("#file", LISTS / file)
        page.wait_for_selector(".doubts li")
        yield file
        _leave(page)
    yield _visit(page, "go:editing:deck", until="#bench")
    yield _visit(page, "count-card:0:-1:plus", until="[data-flawed]")
    for subject in ("card 0 princess-fox", "add 1", "look crest-fox"):
        yield from _sheet(page, f"show-detail:{subject}")
    yield from _sheet(page, "retrace:undo", "open:edition-menu:deck")
    for sheet in ("share", "delete"):
        yield from _sheet(page, "open:edition-menu:deck", f"open:{sheet}-edition:deck")
    _leave(page)
    yield _visit(page, "go:editing:board", until="#cell-a1")
    yield _visit(page, "zoom-board", until='[data-do="zoom-board"][aria-pressed="true"]')


def question_screens(page):
    """The list, a question of each game with its verdict, and one that is set up by hand."""
    yield _visit(page, "open:more", "go:questions", until=".quiz")
    for game in GAMES:
        page.locator(f'[data-do^="go:solving:{game}"]').last.click()
        page.wait_for_selector("#question")
        settle(page)
        yield f"{game} question"
        tap(page, offered(page)[0])
        page.wait_for_selector("[data-verdict]")
        yield f"{game} verdict"
        page.click("#way-back")
    _visit(page, "go:composing", until="#composed")
    page.select_option("#choose-players", "6")
    page.select_option("#choose-round", "9")
    page.wait_for_selector("#composed")
    yield "by hand"
    yield from _sheet(page, "open:embed")
    yield _visit(page, "try-composed", until="#question")


def guide_screens(page):
    """Its offer, each step that is more than a roll, and its result."""
    yield _visit(page, "play:greed", until="#sheet-offer")
    _visit(page, "go:guide", until="#lesson")
    while settle(page) == "turn":
        move = page.locator("[data-marked]").first.get_attribute("data-move")
        if move != "roll":
            yield page.inner_text("#lesson p")
        tap(page, move)
    yield "the guide's result"


def trial_screens(page):
    """Try it out, with its findings: alone, with the sheet of a second side, and side by side."""
    for match in (scripted("castles", edition=LONG_DECK), scripted("greed", **QUICK)):
        game = match.game.id
        try_out(page, match)
        await_games(page, 2)
        do(page, "trial:stop:0")
        yield f"{game} trial"
        _visit(page, "trial:compare:0", until="[role=dialog]")
        yield f"{game} second side"
        _leave(page)
        await_games(page, 2)
        do(page, "trial:stop:0")
        yield f"{game} comparison"
        _leave(page)


def printing_screens(page):
    open_shelf(page)
    for key in ("castles-standard", "greed-standard"):
        opening = f"open:edition-menu:{key}", f"use-edition:print:{key}"
        yield _visit(page, *opening, until="#printing")
        _leave(page)
