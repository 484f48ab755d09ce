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
from game.core.words import counted, listed, signed, whole_letters
from game.ui.markup import Child, Html
from game.ui.workshop.editor import Edit, Editor, Outcome
from game.ui.workshop.lists import Fields


class DeckEditor(Editor):
    noun = "deck"

    def load(self, fields: Fields) -> None:
        self._draft = Draft(fields)

    def fields(self) -> dict[str, object]:
        return self._draft.fields()

    def flaws(self) -> Sequence[Flaw]:
        return self._draft.flaws()

    def summary(self) -> str:
        deck = self._draft.deck()
        size = counted(len(deck.cards), "card") if self.flaws() else counted(deck.rounds, "round")
        marks = counted(len(deck.crests), "crest"), counted(len(deck.monsters), "monster")
        return listed((size, *marks))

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
                return Outcome(f"{draft.samples().title(potion)}: {draft.hand[potion]}.")
            case edits.CountPoints(by, key):
                if (points := getattr(draft.points, key) + by) in POINTS:
                    draft.points = draft.points._replace(**{key: points})
                return Outcome(f"{SCORED[key]}: {signed(getattr(draft.points, key))}.")
            case edits.CountRounds(by):
                if draft.rounds + by in ROUNDS:
                    draft.even_out(draft.rounds + by)
                return Outcome(f"{counted(draft.rounds, 'round')}.")
            case edits.NewLook(family):
                return Outcome(
                    opens=f"look {draft.add_look(family)}" if draft.may_add(family) else ""
                )
            case edits.SetLook(key, part, value):
                draft.set_look(key, part, whole_letters(value))
                return Outcome(typing=key if part == "title" else "")
            case edits.RemoveLook(key):
                draft.remove_look(key)
                return Outcome("Removed.", closes=True)
            case edits.ShowDetail(subject):
                return Outcome(opens=subject)
        return Outcome()

    def _told(self, stack: int, card: str) -> Outcome:
        title, count = self._draft.samples().title(card), self._draft.stacks[stack][card]
        return Outcome(f"{title}: {count} in stack {stack + 1}.")


@lru_cache(maxsize=1)
def _symbols(deck: Deck) -> Html:
    return symbols(deck)


EDITOR = DeckEditor
