"""A saved game as a row of a list: which game, how it stands, who plays, and when."""

import time

from game.app.keeping.saves import GAME, TABLE, Summary
from game.app.keeping.store import SetAside
from game.app.shell import actions as do
from game.app.shell import places as at
from game.core.language import tr, trc, trn
from game.core.record import edition_title
from game.core.seats import emblems_of, names_of, people_of
from game.core.words import Names
from game.registry import view_of
from game.ui.markup import Html, group, h, kinds
from game.ui.widgets import beast, button, icon, sentence, tool, two_lines

DUES = {
    "turn": tr("Your turn"),
    "end": tr("See how it ended"),
    "rematch": tr("A rematch has begun"),
    "send": tr("Send the link"),
}
CROSSED = tr("A copy of moves that crossed at a table")


def row(save: Summary | SetAside) -> Html:
    ask = do.Open(at.CONFIRM_DELETE(save.id))
    if isinstance(save, SetAside):
        rescue = tool(do.Rescue(GAME + save.id), "file", tr("Download this save"))
        delete = tool(ask, "delete", tr("Delete this save"))
        return h("li", h("div.save", described(save)), rescue, delete)
    # Translators: as in "Delete Mask of Greed, Round 3, 2 hours ago".
    name = tr(
        "Delete {game}, {progress}, {age}",
        game=save.setup.game.title,
        progress=_progress(save),
        age=age(save),
    )
    resume = button(
        do.Go(at.PLAYING(save.id)), described(save), kind=kinds(save=True, gold=save.due)
    )
    return h("li", resume, tool(ask, "delete", name))


def described(save: Summary | SetAside) -> Html:
    if isinstance(save, SetAside):
        title = (
            tr("A save from a newer version, set aside")
            if save.is_newer
            else tr("A damaged save, set aside")
        )
        return group(icon("lock"), two_lines(title, sentence(save.why)))
    ahead, game = _ahead(save), save.setup.game
    leader = beast(emblems_of(save.setup.seats)[ahead[0]])
    players = _names(save).several(range(len(save.setup.seats)))
    return group(
        leader if len(ahead) == 1 else icon("laurels" if save.state.winners else "dice"),
        h(
            "span.lines",
            h("b", " · ".join(filter(None, (game.title, edition_title(game), _progress(save))))),
            " ",
            h("span", CROSSED if save.is_crossed else turn(save) or _standing(save)),
            " ",
            h(
                "small",
                players,
                " · ",
                h("span", age(save), kind=None if save.is_saved else "loss"),
            ),
        ),
    )


def turn(save: Summary) -> str:
    """What a table with friends waits for."""
    actor = save.state.to_act
    is_waiting = save.id.startswith(TABLE) and actor in people_of(save.setup.seats)
    waiting = tr("Waiting for {whom}", whom=_names(save)[actor or 0]) if is_waiting else ""
    return DUES.get(save.due, waiting)


def age(save: Summary) -> str:
    if not save.is_saved:
        return trc("a game", "not saved")
    if not save.saved:
        return trc("a game", "saved")
    minutes = int(max(time.time() - save.saved, 0) // 60)
    if days := minutes // (24 * 60):
        return trn("{count} day ago", "{count} days ago", days)
    if hours := minutes // 60:
        return trn("{count} hour ago", "{count} hours ago", hours)
    return trn("{count} minute ago", "{count} minutes ago", minutes) if minutes else tr("just now")


def _names(save: Summary) -> Names:
    return names_of(save.setup.seats, save.here)


def _progress(save: Summary) -> str:
    if save.state.winners:
        return trc("a game", "Finished")
    return view_of(save.setup.game).progress(save.state)


def _ahead(save: Summary) -> list[int]:
    """The winners, or else those who lead."""
    game, state = save.setup.game, save.state
    scores = game.standing(state)
    seats = [seat for seat in range(len(scores)) if not view_of(game).is_out(state, seat)]
    best = max(scores[seat] for seat in seats)
    return list(state.winners) or [seat for seat in seats if scores[seat] == best]


def _standing(save: Summary) -> str:
    names, ahead, game = _names(save), _ahead(save), save.setup.game
    first, *others = ahead
    if save.state.winners and others:
        return tr("{players} shared the win", players=names.several(ahead))
    if save.state.winners:
        return tr("{who} won", who=names[first])
    score = tr(
        "{label}: {value}", label=view_of(game).standing, value=game.standing(save.state)[first]
    )
    if len(ahead) == len(names):
        # Translators: the score is such as "Points: 24".
        return tr("All are level ({score})", score=score)
    if others:
        return tr("{players} lead ({score})", players=names.several(ahead), score=score)
    if first == names.you:
        return tr("You lead ({score})", score=score)
    return tr("{name} leads ({score})", name=names[first], score=score)
