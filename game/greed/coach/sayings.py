"""All that the coach can say of a move. `advice` names every step that the claim depends on."""

from game.coach.claims import Saying
from game.core.language import deferred


class Say(Saying):
    # Translators: in all of these, {advice} and {other} are orders, such as "walk to c3".
    QUICKER = deferred("{advice} for a quicker win, or {other} for a likelier one.")
    WINS = deferred("{advice}: time is up, and that wins the game.")
    SHARES = deferred("{advice}: time is up, and that shares the win.")

    # A walk. `tile` is where the other one ends.
    FINDS = deferred("{advice}: that picks up {weapons}.")
    SNATCHES = deferred("{advice}: that picks up {weapons} before {whom} can.")
    REACHES = deferred(
        "{advice}: from there, {count} rolls in {all} reach {weapons}.",
        "{advice}: from there, {count} rolls in {all} reach {weapons}.",
    )
    NEARS = deferred(
        "{advice}: that ends {count} step from {weapons}.",
        "{advice}: that ends {count} steps from {weapons}.",
    )
    UNSEEN = deferred("{advice}: no roll lets {whom} get a clear view of that tile.")
    SHELTERS = deferred("{advice}: it is harder for {whom} to attack there than on {tile}.")
    HIDES = deferred(
        "{advice}: it is harder for {whom} to force a connection there than on {tile}."
    )
    HUNTS = deferred(
        "{advice}: that ends {count} step from {whom}, whose best weapon is weaker.",
        "{advice}: that ends {count} steps from {whom}, whose best weapon is weaker.",
    )
    SHUNS = deferred(
        "{advice}: that is further than {tile} from {whom}, whose best weapon is stronger."
    )
    MINGLES = deferred("{advice}: that is closer to a rival than {tile} is.")
    RETIRES = deferred("{advice}: that keeps the nearest rival further off than {tile} does.")

    # A connection.
    POOLS = deferred("{advice}: sharing weapons raises {who}’s power from {before} to {after}.")
    ALLIES = deferred("{advice}: partners share their weapons, and cannot attack each other.")
    DILUTES = deferred(
        "{advice}: connecting to {whom} would cut {who}’s power from {before} to {after}."
    )
    ENRICHES = deferred("{advice}: connecting would make {whom} stronger.")

    # For a duel. The odds are against the rival's best weapon, unless another is named already.
    TRIUMPHS = deferred("{advice}: {odds} of the time, that wins the whole game.")
    TRIUMPHS_JOINTLY = deferred("{advice}: {odds} of the time, that earns a shared win.")
    KNOCKS_OUT = deferred("{advice}: {odds} of the time, that knocks {whom} out.")
    DISARMS = deferred("{advice}: {odds} to win, which costs {whom} {weapons}.")
    IS_FREE = deferred("{advice}: {odds} to win, with nothing to lose.")
    COUNTS = deferred("{advice}: {odds} to win, and duels won break a tie.")
    DUELS = deferred("{advice}: {odds} to win the duel.")
    OUTGUNS = deferred("{advice}: {odds} to win, against {less} with {weapon}.")
    RISKS_LESS = deferred("{advice}: losing then costs {weapons}, not {dearer}.")
    RESTS = deferred("{advice}: a used weapon must rest, so keep {weapon} ready.")

    # Against a duel.
    HANDS_OVER = deferred("{advice}: knocking {whom} out would hand the game to {third}.")
    HANDS_OVER_JOINTLY = deferred("{advice}: knocking {whom} out would hand the game to {players}.")
    WAITS = deferred("{advice}: a turn has only one duel, so keep it for after the move.")
    LONG_ODDS = deferred("{advice}: against {whom}, {weapon} wins only {odds} of the time.")
    FATAL = deferred("{advice}: losing to {whom} could mean being knocked out.")
    AVENGED = deferred("{advice}: even after beating {whom}, {third} could step in.")
    EMPTY = deferred("{advice}: beating {whom} would win nothing worth having.")
    TOO_DEAR = deferred("{advice}: a duel with {whom} is not worth risking {weapons}.")
