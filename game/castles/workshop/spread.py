"""A deck laid out for editing: its stacks, its crests and monsters, the hand and the points."""

from collections import Counter
from itertools import starmap
from typing import Literal

from game.castles.cards import POTIONS, cards_of
from game.castles.deck import Deck, Look
from game.castles.edition import MOST_IN_HAND, POINTS, ROUNDS
from game.castles.looks import look_of
from game.castles.view.art import face
from game.castles.wording import SCORED
from game.castles.workshop import edits
from game.castles.workshop.draft import Draft
from game.core.language import tr, trn
from game.core.words import decimal, number, signed
from game.ui.markup import Html, filled, h
from game.ui.widgets import button, icon, picture
from game.ui.workshop.editor import panel, stepper

THUMBNAIL = 9  # crests and monsters


def spread(draft: Draft) -> Html:
    samples = draft.samples()
    flawed = {place for flaw in draft.flaws() for place in flaw.places}
    return h(
        "div.spread",
        _rounds(draft),
        _family(draft, samples, "crest", is_flawed="crests" in flawed),
        _family(draft, samples, "monster", is_flawed="monsters" in flawed),
        (_stack(draft, samples, n, f"stack-{n + 1}" in flawed) for n in range(len(draft.stacks))),
        _hand(draft, samples, "hand" in flawed),
        _points(draft),
    )


def thumbnail(draft: Draft) -> Html:
    deck = draft.deck()
    cards = (*(f"castle-{one}" for one in deck.crests), *(f"defeat-{one}" for one in deck.monsters))
    return h("div.badges", (badge(look_of(deck, card)) for card in cards[:THUMBNAIL]))


def preview(draft: Draft) -> Html:
    deck = draft.deck()

    def entry(card: str, count: int) -> Html:
        label = tr("{number} × {card}", number=count, card=deck.title(card))
        return h("div", face(card), h("b", f"×{number(count)}"), role="img", aria_label=label)

    def pile(name: str, counts: Counter[str]) -> Html:
        title = h("h4", name, " ", h("small", _cards(counts)))
        return h("section", title, h("div", starmap(entry, (+counts).items())))

    stacks = (
        pile(tr("Stack {number}", number=n), stack) for n, stack in enumerate(draft.stacks, 1)
    )
    points = (f"{SCORED[key]} {signed(value)}" for key, value in draft.points._asdict().items())
    return h("div.piles", stacks, pile(tr("Hand"), draft.hand), h("p.aid", " · ".join(points)))


def badge(look: Look) -> Html:
    return h("span.arms", picture(f"x-{look.icon}", "icon"), style=f"background:{look.colour}")


def new_look(draft: Draft, family: Literal["crest", "monster"], id_: str) -> Html:
    cannot = not draft.may_add(family) and "true"
    label = icon("add"), tr("New crest") if family == "crest" else tr("New monster")
    return button(edits.NewLook(family), label, id=id_, kind="quiet", aria_disabled=cannot)


def _cards(pile: Counter[str]) -> str:
    return trn("{count} card", "{count} cards", pile.total())


def _rounds(draft: Draft) -> Html:
    rounds = draft.rounds
    may = rounds > ROUNDS[0], rounds < ROUNDS[-1]
    is_even = all(stack.total() == rounds for stack in draft.stacks)
    even_out = button(
        edits.CountRounds(0),
        tr("Make every stack {size}", size=rounds),
        aria_disabled=is_even and "true",
    )
    count = stepper(tr("Rounds"), number(rounds), edits.CountRounds(-1), edits.CountRounds(1), may)
    aid = h("p.aid", tr("Each round turns up a card from every stack."))
    return panel(tr("Rounds"), h("div.setting", count, even_out), aid)


def _family(
    draft: Draft, samples: Deck, family: Literal["crest", "monster"], *, is_flawed: bool
) -> Html:
    def chip(key: str) -> Html:
        card = cards_of(key)[0]
        label = badge(look_of(samples, card)), h("span.lines", h("bdi", samples.emblem_name(card)))
        return button(edits.ShowDetail(f"look {key}"), label)

    chips = h("div.chips", map(chip, draft.keys(family)), new_look(draft, family, f"new-{family}"))
    count = draft.unshown(family)
    more = tr("More without cards are kept, but not shown: {number}.", number=decimal(count))
    title = tr("Crests") if family == "crest" else tr("Monsters")
    return panel(title, chips, h("p.aid", more) if count else None, is_flawed=is_flawed)


def _stack(draft: Draft, samples: Deck, index: int, is_flawed: bool) -> Html:
    stack = draft.stacks[index]

    def entry(card: str) -> Html:
        title = tr("{card} in stack {stack}", card=samples.title(card), stack=index + 1)
        label = tr("{what}: change or move", what=title)
        less, more = (edits.CountCard(index, by, card) for by in (-1, 1))
        may = stack[card] > 0, draft.has_room(index)
        show = edits.ShowDetail(f"card {index} {card}")
        return h(
            "li",
            button(show, face(card), kind="bare", aria_label=label),
            stepper(title, number(stack[card]), less, more, may),
            kind=None if stack[card] else "absent",
        )

    add = button(
        edits.ShowDetail(f"add {index}"),
        icon("add"),
        tr("Add a card"),
        aria_label=tr("Add a card to stack {stack}", stack=index + 1),
        kind="quiet blank",
    )
    size, gap = _cards(stack), stack.total() - draft.rounds
    if gap > 0:
        size = trn("{cards}: {count} too many", "{cards}: {count} too many", gap, cards=size)
    elif gap < 0:
        size = trn("{cards}: {count} too few", "{cards}: {count} too few", -gap, cards=size)
    title = (
        tr("Stack {number}", number=index + 1),
        " ",
        h("small", size, kind="fault" if gap else None),
    )
    cards = h("ul.faces", map(entry, stack), h("li", add))
    return panel(title, cards, is_flawed=is_flawed, kind="whole")


def _hand(draft: Draft, samples: Deck, is_flawed: bool) -> Html:
    def entry(potion: str) -> Html:
        count, title = (
            draft.hand[potion],
            tr("{potion} to start with", potion=samples.title(potion)),
        )
        less, more = (edits.CountPotion(by, potion) for by in (-1, 1))
        may = count > 0, draft.hand.total() < MOST_IN_HAND
        counter = stepper(title, number(count), less, more, may)
        return h("li", face(potion), counter, kind=None if count else "absent")

    held = tr("{number} of at most {most}", number=draft.hand.total(), most=MOST_IN_HAND)
    # Translators: a heading above the potions, as in “Everyone starts with 2 of at most 4”.
    title = filled(tr("Everyone starts with {how_many}"), how_many=h("small", held))
    return panel(title, h("ul.faces", map(entry, POTIONS)), is_flawed=is_flawed, kind="half")


def _points(draft: Draft) -> Html:
    def entry(key: str, points: int) -> Html:
        less, more = (edits.CountPoints(by, key) for by in (-1, 1))
        may = points > POINTS[0], points < POINTS[-1]
        counter = stepper(SCORED[key], signed(points), less, more, may)
        return h("div.setting", h("span", SCORED[key]), counter)

    return panel(
        tr("Points"), (entry(*pair) for pair in draft.points._asdict().items()), kind="half"
    )
