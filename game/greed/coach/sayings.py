"""All that the coach can say of a move. `advice` names every step that the claim depends on."""

from enum import Enum, member

from game.core.language import tr, trn


def _hands_over(**it: object) -> str:
    if "third" in it:
        return tr("{advice}: knocking {whom} out would hand the game to {third}.", **it)
    return tr("{advice}: knocking {whom} out would hand the game to {players}.", **it)


class Say(Enum):
    """Each is a function of its blanks, which decide its plural and whom it addresses."""

    def __call__(self, **blanks: object) -> str:
        return str(self.value(**blanks))

    # Translators: in all of these, {advice} and {other} are orders, such as "walk to c3".
    QUICKER = member(
        lambda **it: tr("{advice} for a quicker win, or {other} for a likelier one.", **it)
    )
    WINS = member(lambda **it: tr("{advice}: time is up, and that wins the game.", **it))
    SHARES = member(lambda **it: tr("{advice}: time is up, and that shares the win.", **it))

    # A walk. `tile` is where the other one ends.
    FINDS = member(lambda **it: tr("{advice}: that picks up {weapons}.", **it))
    SNATCHES = member(lambda **it: tr("{advice}: that picks up {weapons} before {whom} can.", **it))
    REACHES = member(
        lambda count, **it: trn(
            "{advice}: from there, {count} rolls in {all} reach {weapons}.",
            "{advice}: from there, {count} rolls in {all} reach {weapons}.",
            count,
            **it,
        )
    )
    NEARS = member(
        lambda count, **it: trn(
            "{advice}: that ends {count} step from {weapons}.",
            "{advice}: that ends {count} steps from {weapons}.",
            count,
            **it,
        )
    )
    UNSEEN = member(
        lambda **it: tr("{advice}: no roll lets {whom} get a clear view of that tile.", **it)
    )
    SHELTERS = member(
        lambda **it: tr("{advice}: it is harder for {whom} to attack there than on {tile}.", **it)
    )
    HIDES = member(
        lambda **it: tr(
            "{advice}: it is harder for {whom} to force a connection there than on {tile}.", **it
        )
    )
    HUNTS = member(
        lambda count, **it: trn(
            "{advice}: that ends {count} step from {whom}, whose best weapon is weaker.",
            "{advice}: that ends {count} steps from {whom}, whose best weapon is weaker.",
            count,
            **it,
        )
    )
    SHUNS = member(
        lambda **it: tr(
            "{advice}: that is further than {tile} from {whom}, whose best weapon is stronger.",
            **it,
        )
    )
    MINGLES = member(lambda **it: tr("{advice}: that is closer to a rival than {tile} is.", **it))
    RETIRES = member(
        lambda **it: tr(
            "{advice}: that keeps the nearest rival further off than {tile} does.", **it
        )
    )

    # A connection.
    POOLS = member(
        lambda **it: tr(
            "{advice}: sharing weapons raises {who}’s power from {before} to {after}.", **it
        )
    )
    ALLIES = member(
        lambda **it: tr(
            "{advice}: partners share their weapons, and cannot attack each other.", **it
        )
    )
    DILUTES = member(
        lambda **it: tr(
            "{advice}: connecting to {whom} would cut {who}’s power from {before} to {after}.", **it
        )
    )
    ENRICHES = member(lambda **it: tr("{advice}: connecting would make {whom} stronger.", **it))

    # For a duel. The odds are against the rival's best weapon, unless another is named already.
    TRIUMPHS = member(
        lambda **it: tr("{advice}: {odds} of the time, that wins the whole game.", **it)
    )
    TRIUMPHS_JOINTLY = member(
        lambda **it: tr("{advice}: {odds} of the time, that earns a shared win.", **it)
    )
    KNOCKS_OUT = member(
        lambda **it: tr("{advice}: {odds} of the time, that knocks {whom} out.", **it)
    )
    DISARMS = member(
        lambda **it: tr("{advice}: {odds} to win, which costs {whom} {weapons}.", **it)
    )
    IS_FREE = member(lambda **it: tr("{advice}: {odds} to win, with nothing to lose.", **it))
    COUNTS = member(lambda **it: tr("{advice}: {odds} to win, and duels won break a tie.", **it))
    DUELS = member(lambda **it: tr("{advice}: {odds} to win the duel.", **it))
    OUTGUNS = member(
        lambda **it: tr("{advice}: {odds} to win, against {less} with {weapon}.", **it)
    )
    RISKS_LESS = member(
        lambda **it: tr("{advice}: losing then costs {weapons}, not {dearer}.", **it)
    )
    RESTS = member(
        lambda **it: tr("{advice}: a used weapon must rest, so keep {weapon} ready.", **it)
    )

    # Against a duel.
    HANDS_OVER = member(_hands_over)
    WAITS = member(
        lambda **it: tr("{advice}: a turn has only one duel, so keep it for after the move.", **it)
    )
    LONG_ODDS = member(
        lambda **it: tr("{advice}: against {whom}, {weapon} wins only {odds} of the time.", **it)
    )
    FATAL = member(
        lambda **it: tr("{advice}: losing to {whom} could mean being knocked out.", **it)
    )
    AVENGED = member(
        lambda **it: tr("{advice}: even after beating {whom}, {third} could step in.", **it)
    )
    EMPTY = member(
        lambda **it: tr("{advice}: beating {whom} would win nothing worth having.", **it)
    )
    TOO_DEAR = member(
        lambda **it: tr("{advice}: a duel with {whom} is not worth risking {weapons}.", **it)
    )
