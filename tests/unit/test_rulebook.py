"""The players' rule books: whole, free of notation, and true in every figure."""

import re
import subprocess
import sys
from collections import Counter
from functools import cache
from html import unescape

import pytest

from game.app.presets import first_setup, opening
from game.app.rulebook.book import rulebook
from game.app.rulebook.markdown import BLANK, END, for_players
from game.castles.deck import STANDARD, Deck, Points
from game.castles.game import castles
from game.castles.rulebook.book import ROLLS, first_round, whole_game
from game.core.language import phrase
from game.core.reading import read_options
from game.greed import rules
from game.greed.board import Board
from game.greed.game import greed
from game.greed.rulebook.example import scenes
from game.greed.weapons import BASIC, CATALOGUE, POWER
from game.registry import GAMES, book_of, view_of
from game.site import first_page
from game.site.tools import ROOT
from game.ui.book import Book
from game.ui.markup import group
from tests.stand_in import Document, Tab

ANN, BEN, CAT, DAN = range(4)
NAMES = ("Ann", "Ben", "Cat", "Dan")
every_game = pytest.mark.parametrize("game_id", GAMES)


def source(game_id):
    return (ROOT / "docs" / "rules" / f"{game_id}.md").read_text("utf-8").partition(END)[0]


@cache
def markup(game_id):
    return rulebook(GAMES[game_id], opening(GAMES[game_id]))


def figure(game_id, name, **options):
    game = GAMES[game_id]
    return book_of(game, opening(game, read_options(game, options.items()))).figures[name]


def words(markup):
    """All that is read or heard."""
    document = Document(markup)
    return " ".join([document.text, *document.values("aria-label")])


def caption(markup):
    return Document(markup.partition("<figcaption>")[2]).text


def weapons_in(text):
    return {weapon for weapon, facts in CATALOGUE.items() if f"the {facts.title}" in text}


@every_game
def test_every_rule_is_there_with_its_number_and_its_mark(game_id):
    written = re.findall(r"^- \*\*([CG]\d+)\*\*(.*)", source(game_id), re.MULTILINE)
    shown = re.findall(r'<li id="(\w+)"><b>\1</b>(.*?)</li>', markup(game_id))
    letter, numbers = ("C", range(1, 25)) if game_id == "castles" else ("G", range(1, 39))
    assert [number for number, _ in shown] == [f"{letter}{n}" for n in numbers]
    for (_, text), (number, rule) in zip(written, shown, strict=True):
        marks = re.findall(r'class="ruling"><b>(\w+):', rule)
        assert marks == re.findall(r"\*\*(Ruling|Added):", text), number


def rule(text, **blanks):
    names = {"plus": phrase("Trank", {"acc": "den Trank"})}
    return group(for_players(f"# T\n- **C1** {text}", Book(names, blanks, {}, {})))


@pytest.mark.parametrize("mark", ["Festlegung:", "Décision\N{NO-BREAK SPACE}:", "裁定："])
def test_what_we_decided_is_found_by_its_mark_in_any_language(mark):
    assert f'<b>b</b> c:<span class="ruling"><b>{mark}</b> d' in rule(f"a **b** c:**{mark}** d")


def test_a_book_may_ask_for_a_form_and_a_blank_stays_text():
    text = "`plus:Acc`, `plus`, <!--n:dat-->x<!--/-->, <!--n-->x<!--/--> (<<)"
    shown = rule(text, n=phrase("*a* `b` <i>", {"dat": "Runden"}))
    assert "Den Trank, Trank, Runden, *a* `b` &lt;i&gt; (&lt;&lt;)" in shown


@every_game
def test_no_notation_reaches_a_player(game_id):
    text = words(markup(game_id))
    ids = [name for name in (*CATALOGUE, *STANDARD.cards) if "-" in name]
    assert [name for name in ids if name in text] == []
    assert re.findall(r'[`*|"%]|<!--|\w:\w|percentile|median', text) == []


@every_game
def test_the_text_in_docs_is_that_of_the_standard_edition(game_id):
    book = book_of(GAMES[game_id], opening(GAMES[game_id]))
    blanks = [
        (name, re.sub("`(.+?)`", lambda code: book.names[code[1]], text))
        for name, text in BLANK.findall(source(game_id))
    ]
    assert blanks
    assert [(name, book.blanks[name]) for name, _ in blanks] == blanks
    assert set(book.figures) <= set(re.findall(r"<!-- figure: (\S+)", source(game_id)))


@every_game
def test_every_picture_has_words(game_id):
    pictures = [one for one in Document(markup(game_id)).elements if one.get("role") == "img"]
    assert len(pictures) >= 3
    assert all(picture["aria-label"] for picture in pictures)


@every_game
def test_presets_and_options_are_those_of_the_set_up(game_id):
    box, text = view_of(GAMES[game_id]).box(opening(GAMES[game_id])), words(markup(game_id))
    assert all(question.text in text for question in box.options.values())
    assert len(box.presets) == 1 or all(preset.name in text for preset in box.presets)


@every_game
def test_the_sheet_holds_the_book_and_links_to_its_page(game_id):
    sheet = Tab().tap(f"open:rules:{game_id}").front
    game, _, options, *_ = first_setup(GAMES[game_id])
    assert Document(rulebook(game, opening(game, options))).text in sheet.text
    assert f"rules/{game_id}.html" in sheet.values("href")


@every_game
def test_the_smallest_table_has_all_the_books_art(game_id):
    tab = Tab(f"?game={game_id}").settle().tap(f"open:rules:{game_id}")
    drawn = Document("".join([*tab.page.art.values(), first_page.drawn()])).values("id")
    assert set(re.findall(r'href="#([\w-]+)', markup(game_id))) <= set(drawn)


def test_the_book_is_loaded_only_when_it_is_opened():
    program = r"""if True:
        import re, sys
        from tests.stand_in import Tab
        ours = re.compile(r"game\.(app|castles|greed)\.rulebook\.|game\.ui\.book").match
        for game in ("castles", "greed"):
            tab = Tab(f"?game={game}").settle().tap("open:menu").tap("close")
        print(len(list(filter(ours, sys.modules))))
        tab.tap("open:rules:greed")
        print(len(list(filter(ours, sys.modules))))
    """
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).split() == [
        b"0",
        b"6",
    ]


def test_the_cards_pictured_are_the_deck():
    pictured = re.findall(r'#card-([\w-]+)".*?<b>(\d+) ×</b> ([\w ]+)', figure("castles", "cards"))
    assert all(name == STANDARD.title(card) for card, _, name in pictured)
    assert Counter(card for card, n, _ in pictured for _ in range(int(n))) == Counter(
        STANDARD.cards
    )


def test_the_roll_too_many():
    assert "Cat could have stopped on 8, but rolls again, and is left with 4." in caption(
        figure("castles", "turn")
    )
    match = first_round(opening(GAMES["castles"]))
    offers = [
        (state.attempts[CAT].roll, "roll" in match.game.choices(state))
        for (state, _), move in zip(match.steps[1:], match.moves, strict=True)
        if move.removeprefix("dice:") in ROLLS[CAT]
    ]
    assert offers == [(6, True), (8, True), (4, False)]


@pytest.mark.parametrize(("ties", "first", "second"), [("earlier", ANN, BEN), ("later", BEN, ANN)])
def test_the_ranking_follows_the_rule_for_ties(ties, first, second):
    shown = words(figure("castles", "ranking", ties=ties))
    assert f"both have 9. {NAMES[first]} rolled {ties}, and so picks first." in shown
    start = GAMES["castles"].start(4, {"ties": ties})
    hands = first_round(start).state.hands
    won = [list(Counter(hand) - Counter(STANDARD.hand)) for hand in hands]
    assert (
        f"1st: {NAMES[first]}, with 9. Picks the {GAMES['castles'].edition.title(*won[first])}."
        in shown
    )
    assert (
        f"2nd: {NAMES[second]}, with 9. Picks the {GAMES['castles'].edition.title(*won[second])}."
        in shown
    )
    assert ("3rd: Dan, with 7. Gets nothing." in shown, won[DAN]) == (True, [])
    assert f"4th: Cat, with 4. Is left the {GAMES['castles'].edition.title(*won[CAT])}." in shown


def test_the_hand_adds_up_to_its_score():
    shown, end = figure("castles", "hand"), whole_game(STANDARD).state
    name, score = re.search(r"(\w+) scores (\d+)", caption(shown)).groups()
    points = re.findall(r"<strong>([+−]\d+)", shown)
    assert sum(int(n.replace("−", "-")) for n in points) == int(score)
    assert end.scores[NAMES.index(name)] == int(score)
    assert sorted(re.findall(r"#card-([\w-]+)", shown)) == sorted(end.hands[NAMES.index(name)])


@pytest.mark.parametrize("hand", [(), ("minus", "minus")])
def test_another_deck_has_its_own_numbers(hand):
    stacks = (("princess-sun",) * 2, ("castle-sun",) * 2, ("defeat-troll",) * 2)
    game = castles(Deck(stacks, hand, Points(5, 4, 2, -3, 7, -1)))
    text = words(rulebook(game, opening(game)))
    for part in (
        "the 6 cards",
        "lasts 2 rounds",
        "scores 5 and a castle 4",
        "three alike score −10",
    ):
        assert part in text
    assert ("starts with 2 Minus Potions." if hand else "starts with no potion.") in text
    assert "Rose" not in text


def test_another_board_has_no_diagram_of_the_standard_one():
    rows = ["1ls.ls.2", ".wgwgwg.", "sl.Mwgls", "4......3"]
    game = greed(Board(rows))
    shown = rulebook(game, opening(game))
    assert "the board is 8 × 4" in words(shown)
    assert "the Mask waits on d3" in words(shown)
    assert shown.count("book-diagram") == 1


def test_the_weapons_pictured_lie_where_the_game_starts_them():
    ground = opening(GAMES["greed"]).ground
    pictured = re.findall(r'#weapon-([\w-]+)".*?<b>(.*?)</b> (.*?)<', figure("greed", "weapons"))
    assert [weapon for weapon, *_ in pictured] == list(CATALOGUE)
    for weapon, name, where in pictured:
        assert name == CATALOGUE[weapon].title
        assert weapon in (BASIC if where == "always in hand" else ground[where.removeprefix("on ")])


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        *((name, [name]) for name in ("move", "sight", "range")),
        ("connection", ["range", "connected"]),
        ("step-in", ["lost", "stepped in", "won back"]),
    ],
)
def test_a_diagram_draws_and_names_the_pieces_of_its_position(name, shown):
    diagrams = figure("greed", name).split('<svg class="book-diagram"')[1:]
    for diagram, scene in zip(diagrams, shown, strict=True):
        state = scenes()[scene].state
        label = unescape(re.search(r'aria-label="(.*?)"', diagram)[1])
        drawn = re.findall(r'#seat-(\d)" x="(.+?)" y="(.+?)" width="(\d+)', diagram)
        assert drawn
        for seat, *corner, size in drawn:
            tile = state.tile(int(seat))
            assert f"{NAMES[int(seat)]} on {tile}" in label
            middle = tuple((float(edge) + int(size) / 2) // 100 for edge in corner)
            assert middle == state.board.position[tile]


def test_the_move():
    text, state = caption(figure("greed", "move")), scenes()["move"].state
    ends = {s.tile(ANN): s for s in (rules.apply(state, m)[0] for m in rules.legal_moves(state))}
    assert "Ann rolls 4, and can end on e1, c3 or a5. The route to c3 picks up" in text
    assert (state.steps, set(ends)) == (4, {"e1", "c3", "a5"})
    assert weapons_in(text) == ends["c3"].held[ANN]


def test_sight():
    text, state = caption(figure("greed", "sight")), scenes()["sight"].state
    assert text.endswith(
        "Ben is in sight. Cat is in neither the same row nor the same column. "
        "Dan is hidden by the hilltop on c3."
    )
    assert (list(state.in_sight(ANN)), state.tiles) == ([BEN], ("c1", "g1", "f3", "c5"))
    assert state.board.is_hilltop("c3")
    assert figure("greed", "sight").count("book-lit") == len(state.board.sight("c1"))


def test_range():
    shown, state = figure("greed", "range"), scenes()["range"].state
    assert "With 4 tiles between, Ben is far: only long range reaches." in caption(shown)
    assert "With 1 tile between, Dan is not far: either range will do." in caption(shown)
    assert (state.to_act, state.in_sight(ANN)) == (ANN, {BEN: 4, DAN: 1})
    at_ben, at_dan = map(weapons_in, Document(shown).values("aria-label")[1:])
    assert at_dan == state.held[ANN] | BASIC
    assert at_ben == {weapon for weapon in at_dan if CATALOGUE[weapon].range == "long"}


def test_the_connection():
    shown, at = figure("greed", "connection"), scenes()
    before, after = at["range"].state, at["connected"].state
    assert "Ann sees Dan, and connects. Their 3 special weapons are now one pool" in caption(shown)
    pool = before.held[ANN] | before.held[DAN]
    assert (before.partners[ANN], after.partners[ANN], len(pool)) == (None, DAN, 3)
    _, ann, dan, _, *shared = map(weapons_in, Document(shown).values("aria-label"))
    assert [ann, dan, *shared] == [before.held[ANN], before.held[DAN], pool, pool]


def test_the_duel():
    text, duel = words(figure("greed", "duel")), scenes()["lost"].state.duel
    assert "Ben attacks with the Iron Scythe, and Ann defends with the Dragon Sword." in text
    assert duel[:4] == (BEN, ANN, "iron-scythe", "dragon-sword")
    assert f"Ben rolls 5 and adds {POWER[duel.attack]}, which makes 6." in text
    assert f"Ann rolls 2 and adds {POWER[duel.defence]}, which makes 4." in text


def test_the_step_in():
    text, at = words(figure("greed", "step-in")), scenes()
    lost, stepped_in, won = (at[name].state for name in ("lost", "stepped in", "won back"))
    assert "Ben attacks Ann, who loses and drops the Dragon Sword." in text
    assert lost.ground[lost.tile(ANN)] == {"dragon-sword"}
    assert "Dan, the partner, is placed on b1 and attacks Ben." in text
    assert (lost.partners[ANN], lost.tile(ANN), stepped_in.duel[:2]) == (DAN, "b1", (DAN, BEN))
    assert "Dan wins, and takes back the Dragon Sword. Ben drops the Iron Scythe." in text
    assert "dragon-sword" in won.held[DAN] - stepped_in.held[DAN]
    assert won.ground[won.tile(BEN)] == {"iron-scythe"}
    assert "Dan needs no sight of Ben beforehand, and stays on b1." in text
    assert (BEN in lost.in_sight(DAN), won.tile(DAN)) == (False, "b1")
