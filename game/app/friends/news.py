"""A table's news in words."""

from game.app.friends.kept import KeptTable
from game.app.friends.live import contacts
from game.app.friends.making import MADE_FOR_FRIENDS
from game.app.friends.notes import News
from game.app.friends.waiting import NO_RELAYS
from game.app.shell.screen import Shell
from game.core.fields import whole_number
from game.core.language import tr
from game.core.seats import names_of


def told(shell: Shell, table: KeptTable, item: str) -> str:
    news, _, figure = item.partition(":")
    number, names = whole_number(figure) or 0, names_of(table.shared.seats, ())
    name = names[(number - 1) % len(names)]
    words: dict[str, str] = {
        News.MADE: MADE_FOR_FRIENDS,
        News.LIVE: contacts(shell) if shell.host.relays else NO_RELAYS,
        News.REMATCH: tr("A rematch has begun."),
        News.OURS_TO_BOT: tr("A bot now plays your seat. You can take it back under Seats."),
        News.BOT_MEANWHILE: tr(
            "A bot has played for you meanwhile. It stops once the others hear from you."
        ),
        News.OURS_GAVE_WAY: tr(
            "Moves crossed in round {round}, and the table goes on with those from the other "
            "device. The ones that were here are kept as a copy, in Saved games.",
            round=number,
        ),
        News.THEIRS_GAVE_WAY: tr(
            "Moves crossed in round {round}, and the table goes on with the ones that are here. "
            "Those from the other device are kept as a copy, in Saved games.",
            round=number,
        ),
        News.JOINED: tr("{name} has taken seat {seat}.", name=name, seat=number),
        News.OUSTED: tr(
            "{name} has seat {seat} already. "
            "Under Seats you can take another, or say that it is you.",
            name=name,
            seat=number,
        ),
        News.GIVEN: tr(
            "A bot now plays seat {seat}. The others learn that from the next link that you send.",
            seat=number,
        ),
        News.TO_BOT: tr("A bot now plays for {name}.", name=name),
        News.FROM_BOT: tr(
            "{name} has seat {seat} again, in place of the bot.", name=name, seat=number
        ),
    }
    return words.get(news, item)  # earlier releases stored whole sentences
