"""The editor of decks."""

from collections.abc import Sequence
from functools import lru_cache

from game.castles.deck import Deck
from game.castles.edition import MOST_IN_HAND, POINTS, ROUNDS
from game.castles.view.art import symbols
from game.castles.wording import SCORED
from game.castles.workshop import details, edits, spread
from game.castles.workshop.draft import Draft
from game.core.errors import Flaw
from game.core.language import tr, trn
from game.core.words import listed, number, signed, whole_letters
from game.ui.markup import Child, Html
from game.ui.workshop.editor import Edit, Editor, Outcome, Wording
from game.ui.workshop.lists import Fields


class DeckEditor(Editor):
    wording = Wording(
        tr("New deck"),
        tr("My deck"),
        tr("Edit a deck"),
        tr("The deck’s name"),
        tr("It replaces the deck in the editor, which keeps its name and options."),
    )

    def load(self, fields: Fields) -> None:
        self._draft = Draft(fields)

    def fields(self) -> dict[str, object]:
        return self._draft.fields()

    def flaws(self) -> Sequence[Flaw]:
        return self._draft.flaws()

    def summary(self) -> str:
        deck = self._draft.deck()
        cards = trn("{count} card", "{count} cards", len(deck.cards))
        rounds = trn("{count} round", "{count} rounds", deck.rounds)
        crests = trn("{count} crest", "{count} crests", len(deck.crests))
        monsters = trn("{count} monster", "{count} monsters", len(deck.monsters))
        return listed((cards if self.flaws() else rounds, crests, monsters))

    def thumbnail(self) -> Html:
        return spread.thumbnail(self._draft)

    def preview(self) -> Html:
        return spread.preview(self._draft)

    def art(self) -> Html:
        return _symbols(self._draft.samples())

    def markup(self) -> Html:
        return spread.spread(self._draft)

    def detail(self, subject: str) -> tuple[Child, Child] | None:
        return details.detail(self._draft, subject)

    def change(self, edit: Edit) -> Outcome:
        draft = self._draft
        match edit:
            case edits.CountCard(stack, by, card):
                if draft.has_room(stack) if by > 0 else draft.stacks[stack][card]:
                    draft.stacks[stack][card] += by
                return self._told(stack, card)
            case edits.MoveCard(stack, to, card):
                if draft.stacks[stack][card] and draft.has_room(to):
                    draft.stacks[stack][card] -= 1
                    draft.stacks[to][card] += 1
                return self._told(to, card)
            case edits.CountPotion(by, potion):
                if draft.hand.total() < MOST_IN_HAND if by > 0 else draft.hand[potion]:
                    draft.hand[potion] += by
                return _stands_at(draft.samples().title(potion), number(draft.hand[potion]))
            case edits.CountPoints(by, key):
                if (points := getattr(draft.points, key) + by) in POINTS:
                    draft.points = draft.points._replace(**{key: points})
                return _stands_at(SCORED[key], signed(getattr(draft.points, key)))
            case edits.CountRounds(by):
                if draft.rounds + by in ROUNDS:
                    draft.even_out(draft.rounds + by)
                return Outcome(trn("{count} round.", "{count} rounds.", draft.rounds))
            case edits.NewLook(family):
                return Outcome(
                    opens=f"look {draft.add_look(family)}" if draft.may_add(family) else ""
                )
            case edits.SetLook(key, part, value):
                draft.set_look(key, part, whole_letters(value))
                return Outcome(typing=key if part == "title" else "")
            case edits.RemoveLook(key):
                draft.remove_look(key)
                return Outcome(tr("Removed."), closes=True)
            case edits.ShowDetail(subject):
                return Outcome(opens=subject)
        return Outcome()

    def _told(self, stack: int, card: str) -> Outcome:
        title, count = self._draft.samples().title(card), self._draft.stacks[stack][card]
        return _stands_at(title, details.in_stack(count, stack))


def _stands_at(label: str, value: str) -> Outcome:
    return Outcome(tr("{label}: {value}.", label=label, value=value))


@lru_cache(maxsize=1)
def _symbols(deck: Deck) -> Html:
    return symbols(deck)


EDITOR = DeckEditor
