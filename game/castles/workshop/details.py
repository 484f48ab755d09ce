"""The sheets of the deck's editor: adding cards, moving one, and how a crest or monster looks."""

from game.castles.cards import cards_of, look_key
from game.castles.edition import MAX_TITLE
from game.castles.looks import CREST_ICONS, ICONS, MONSTER_ICONS, PALETTE
from game.castles.view.art import face
from game.castles.workshop import edits
from game.castles.workshop.draft import Draft
from game.castles.workshop.spread import new_look
from game.core.words import counted
from game.ui.markup import Child, Html, h
from game.ui.widgets import button, icon, picture, text_field, toggle


def detail(draft: Draft, subject: str) -> tuple[Child, Child] | None:
    samples, stacks = draft.samples(), [str(index) for index in range(len(draft.stacks))]
    match subject.split():
        case ["add", stack] if stack in stacks:
            return f"Add to stack {int(stack) + 1}", _adding(draft, int(stack))
        case ["card", stack, card] if stack in stacks and card in samples.cards:
            moving, key = _moving(draft, int(stack), card), look_key(card)
            body = _look(draft, key, [card], moving) if key else _beside([card], moving)
            return samples.title(card), body
        case ["look", key] if key in set(draft.keys()):
            cards = cards_of(key)
            return samples.emblem_name(cards[0]), _look(draft, key, cards, None)
    return None


def _adding(draft: Draft, index: int) -> Child:
    stack, samples = draft.stacks[index], draft.samples()

    def offer(card: str) -> Html:
        add = button(
            edits.CountCard(index, 1, card),
            face(card),
            h("b.count", data_count=stack[card]) if stack[card] else None,
            id=f"offer-{card}",
            kind="bare",
            aria_label=f"Add {samples.title(card)}: {stack[card]} so far",
            aria_disabled=not draft.has_room(index) and "true",
            data_repeats=True,
        )
        return h("li", add)

    has = counted(stack.total(), "card")
    words = f"Tap a card to add one. The stack has {has}."
    return (
        h("p", words if draft.has_room(index) else f"With {has}, the stack is full."),
        h("ul.faces.offers", map(offer, samples.cards)),
        h("div.row.wrap", new_look(draft, "crest", "crest"), new_look(draft, "monster", "monster")),
    )


def _moving(draft: Draft, index: int, card: str) -> Child:
    count = draft.stacks[index][card]
    moves = (
        button(
            edits.MoveCard(index, to, card),
            f"Move one to stack {to + 1}",
            aria_disabled=not (count and draft.has_room(to)) and "true",
        )
        for to in range(len(draft.stacks))
        if to != index
    )
    lying = (
        f"{stack[card]} in stack {n}" for n, stack in enumerate(draft.stacks, 1) if stack[card]
    )
    return h("p.aid", ", ".join(lying) or "In no stack"), moves


def _beside(cards: list[str], *controls: Child) -> Html:
    return h("div.sitting", map(face, cards), h("div.stacked", controls))


def _look(draft: Draft, key: str, cards: list[str], moving: Child) -> Child:
    look, family = draft.look(key), key.partition("-")[0]
    name = text_field(edits.SetLook(key, "title", look.title), f"name-{key}", MAX_TITLE, dir="auto")
    colours = (
        _choice(edits.SetLook(key, "colour", colour), word, None, look.colour, f"--hue:{colour}")
        for word, colour in PALETTE.items()
    )
    names = ICONS if family == "crest" else (*MONSTER_ICONS, *CREST_ICONS)
    icons = (
        _choice(edits.SetLook(key, "icon", one), one, picture(f"x-{one}", "icon"), look.icon, None)
        for one in names
    )
    return (
        _beside(cards, h("label.stacked", f"The {family}’s name", name), moving),
        h("div.swatches", colours, role="group", aria_label="Colour"),
        h("div.swatches", icons, role="group", aria_label="Icon"),
        button(edits.RemoveLook(key), icon("delete"), f"Remove this {family} and its cards"),
    )


def _choice(edit: edits.SetLook, name: str, label: Child, chosen: str, style: str | None) -> Html:
    attributes = {"aria_label": name.capitalize(), "title": name.capitalize(), "style": style}
    return toggle(edit, edit.value == chosen, label, data_repeats=True, **attributes)
