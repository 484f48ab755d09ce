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
from game.core.words import counted, signed
from game.ui.markup import Html, h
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
        label = f"{count} × {deck.title(card)}"
        return h("div", face(card), h("b", f"×{count}"), role="img", aria_label=label)

    def pile(name: str, counts: Counter[str]) -> Html:
        title = h("h4", name, " ", h("small", counted(counts.total(), "card")))
        return h("section", title, h("div", starmap(entry, (+counts).items())))

    stacks = (pile(f"Stack {number}", stack) for number, stack in enumerate(draft.stacks, 1))
    points = (f"{SCORED[key]} {signed(value)}" for key, value in draft.points._asdict().items())
    return h("div.piles", stacks, pile("Hand", draft.hand), h("p.aid", " · ".join(points)))


def badge(look: Look) -> Html:
    return h("span.arms", picture(f"x-{look.icon}", "icon"), style=f"background:{look.colour}")


def new_look(draft: Draft, family: Literal["crest", "monster"], id_: str) -> Html:
    cannot = not draft.may_add(family) and "true"
    label = icon("add"), f"New {family}"
    return button(edits.NewLook(family), label, id=id_, kind="quiet", aria_disabled=cannot)


def _rounds(draft: Draft) -> Html:
    rounds = draft.rounds
    may = rounds > ROUNDS[0], rounds < ROUNDS[-1]
    is_even = all(stack.total() == rounds for stack in draft.stacks)
    even_out = button(
        edits.CountRounds(0), f"Make every stack {rounds}", aria_disabled=is_even and "true"
    )
    count = stepper("Rounds", rounds, edits.CountRounds(-1), edits.CountRounds(1), may)
    aid = h("p.aid", "Each round turns up a card from every stack.")
    return panel("Rounds", h("div.setting", count, even_out), aid)


def _family(
    draft: Draft, samples: Deck, family: Literal["crest", "monster"], *, is_flawed: bool
) -> Html:
    def chip(key: str) -> Html:
        card = cards_of(key)[0]
        label = badge(look_of(samples, card)), h("span.lines", h("bdi", samples.emblem_name(card)))
        return button(edits.ShowDetail(f"look {key}"), label)

    chips = h("div.chips", map(chip, draft.keys(family)), new_look(draft, family, f"new-{family}"))
    count = draft.unshown(family)
    more = h("p.aid", f"More without cards are kept, but not shown: {count:,}.") if count else None
    return panel(f"{family.capitalize()}s", chips, more, is_flawed=is_flawed)


def _stack(draft: Draft, samples: Deck, index: int, is_flawed: bool) -> Html:
    stack, name = draft.stacks[index], f"stack {index + 1}"

    def entry(card: str) -> Html:
        title = f"{samples.title(card)} in {name}"
        less, more = (edits.CountCard(index, by, card) for by in (-1, 1))
        show = edits.ShowDetail(f"card {index} {card}")
        return h(
            "li",
            button(show, face(card), kind="bare", aria_label=f"{title}: change or move"),
            stepper(title, stack[card], less, more, (stack[card] > 0, draft.has_room(index))),
            kind=None if stack[card] else "absent",
        )

    add = button(
        edits.ShowDetail(f"add {index}"),
        icon("add"),
        "Add a card",
        h("span.sr-only", f" to {name}"),
        kind="quiet blank",
    )
    size, gap = stack.total(), stack.total() - draft.rounds
    off = f": {abs(gap)} too {'many' if gap > 0 else 'few'}" if gap else ""
    title = name.capitalize(), " ", h("small", counted(size, "card"), off, kind=off and "fault")
    cards = h("ul.faces", map(entry, stack), h("li", add))
    return panel(title, cards, is_flawed=is_flawed, kind="whole")


def _hand(draft: Draft, samples: Deck, is_flawed: bool) -> Html:
    def entry(potion: str) -> Html:
        count, title = draft.hand[potion], f"{samples.title(potion)} to start with"
        less, more = (edits.CountPotion(by, potion) for by in (-1, 1))
        counter = stepper(title, count, less, more, (count > 0, draft.hand.total() < MOST_IN_HAND))
        return h("li", face(potion), counter, kind=None if count else "absent")

    title = "Everyone starts with ", h("small", f"{draft.hand.total()} of at most {MOST_IN_HAND}")
    return panel(title, h("ul.faces", map(entry, POTIONS)), is_flawed=is_flawed, kind="half")


def _points(draft: Draft) -> Html:
    def entry(key: str, points: int) -> Html:
        less, more = (edits.CountPoints(by, key) for by in (-1, 1))
        may = points > POINTS[0], points < POINTS[-1]
        counter = stepper(SCORED[key], signed(points), less, more, may)
        return h("div.setting", h("span", SCORED[key]), counter)

    return panel("Points", (entry(*pair) for pair in draft.points._asdict().items()), kind="half")
