"""The sheets of the deck's editor: adding cards, moving one, and how a crest or monster looks."""

from game.castles.cards import cards_of, emblem, look_key
from game.castles.edition import MAX_TITLE
from game.castles.looks import CREST_ICONS, ICONS, MONSTER_ICONS, PALETTE
from game.castles.titles import SHIPPED_TITLES, mark_name
from game.castles.view.art import face
from game.castles.workshop import edits
from game.castles.workshop.draft import Draft
from game.castles.workshop.spread import new_look
from game.core.language import tr, trc, trn
from game.core.words import listed
from game.ui.markup import Child, Html, h
from game.ui.widgets import button, icon, picture, text_field, toggle

_COLOURS = {
    "rose": trc("a colour", "Rose"),
    "amber": trc("a colour", "Amber"),
    "indigo": trc("a colour", "Indigo"),
    "green": trc("a colour", "Green"),
    "teal": trc("a colour", "Teal"),
    "violet": trc("a colour", "Violet"),
    "rust": trc("a colour", "Rust"),
    "sky": trc("a colour", "Sky"),
    "olive": trc("a colour", "Olive"),
    "magenta": trc("a colour", "Magenta"),
    "brown": trc("a colour", "Brown"),
    "slate": trc("a colour", "Slate"),
}


def detail(draft: Draft, subject: str) -> tuple[Child, Child] | None:
    samples, stacks = draft.samples(), [str(index) for index in range(len(draft.stacks))]
    match subject.split():
        case ["add", stack] if stack in stacks:
            return tr("Add to stack {stack}", stack=int(stack) + 1), _adding(draft, int(stack))
        case ["card", stack, card] if stack in stacks and card in samples.cards:
            moving, key = _moving(draft, int(stack), card), look_key(card)
            body = _look(draft, key, [card], moving) if key else _beside([card], moving)
            return samples.title(card), body
        case ["look", key] if key in set(draft.keys()):
            cards = cards_of(key)
            return samples.emblem_name(cards[0]), _look(draft, key, cards, None)
    return None


def in_stack(count: int, index: int) -> str:
    # Translators: how many of one card lie in that stack.
    return tr("{number} in stack {stack}", number=count, stack=index + 1)


def _adding(draft: Draft, index: int) -> Child:
    stack, samples = draft.stacks[index], draft.samples()

    def offer(card: str) -> Html:
        add = button(
            edits.CountCard(index, 1, card),
            face(card),
            h("b.count", data_count=stack[card]) if stack[card] else None,
            id=f"offer-{card}",
            kind="bare",
            aria_label=tr(
                "Add {card}: {number} so far", card=samples.title(card), number=stack[card]
            ),
            aria_disabled=not draft.has_room(index) and "true",
            data_repeats=True,
        )
        return h("li", add)

    if draft.has_room(index):
        words = trn(
            "Tap a card to add one. The stack has {count} card.",
            "Tap a card to add one. The stack has {count} cards.",
            stack.total(),
        )
    else:
        words = trn(
            "With {count} card, the stack is full.",
            "With {count} cards, the stack is full.",
            stack.total(),
        )
    return (
        h("p", words),
        h("ul.faces.offers", map(offer, samples.cards)),
        h("div.row.wrap", new_look(draft, "crest", "crest"), new_look(draft, "monster", "monster")),
    )


def _moving(draft: Draft, index: int, card: str) -> Child:
    count = draft.stacks[index][card]
    moves = (
        button(
            edits.MoveCard(index, to, card),
            tr("Move one to stack {stack}", stack=to + 1),
            aria_disabled=not (count and draft.has_room(to)) and "true",
        )
        for to in range(len(draft.stacks))
        if to != index
    )
    lying = [in_stack(stack[card], n) for n, stack in enumerate(draft.stacks) if stack[card]]
    return h("p.aid", listed(lying) if lying else tr("In no stack")), moves


def _beside(cards: list[str], *controls: Child) -> Html:
    return h("div.sitting", map(face, cards), h("div.stacked", controls))


def _look(draft: Draft, key: str, cards: list[str], moving: Child) -> Child:
    look, is_crest = draft.look(key), key.startswith("crest")
    is_ours = look.title in (emblem(key).capitalize(), look.icon.capitalize())
    title = mark_name(look.title.lower()) if is_ours else SHIPPED_TITLES.get(look.title, look.title)
    name = text_field(edits.SetLook(key, "title", title), f"name-{key}", MAX_TITLE, dir="auto")
    colours = (
        _choice(
            edits.SetLook(key, "colour", colour),
            _COLOURS[word],
            None,
            look.colour,
            f"--hue:{colour}",
        )
        for word, colour in PALETTE.items()
    )
    names = ICONS if is_crest else (*MONSTER_ICONS, *CREST_ICONS)
    icons = (
        _choice(
            edits.SetLook(key, "icon", one),
            mark_name(one),
            picture(f"x-{one}", "icon"),
            look.icon,
            None,
        )
        for one in names
    )
    if is_crest:
        label, remove = tr("The crest’s name"), tr("Remove this crest and its cards")
    else:
        label, remove = tr("The monster’s name"), tr("Remove this monster and its cards")
    return (
        _beside(cards, h("label.stacked", label, name), moving),
        h("div.swatches", colours, role="group", aria_label=tr("Colour")),
        h("div.swatches", icons, role="group", aria_label=tr("Icon")),
        button(edits.RemoveLook(key), icon("delete"), remove),
    )


def _choice(edit: edits.SetLook, name: str, label: Child, chosen: str, style: str | None) -> Html:
    attributes = {"aria_label": name, "title": name, "style": style}
    return toggle(edit, edit.value == chosen, label, data_repeats=True, **attributes)
