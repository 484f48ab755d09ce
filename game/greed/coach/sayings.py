"""All that the coach can say of a move. `advice` names every step that the claim depends on."""

from enum import StrEnum

# The advice itself, where another move is likelier to win by a hair.
HASTILY = "{advice} for a quicker win"


class Say(StrEnum):
    QUICKER = "{advice} for a quicker win, or {other} for a likelier one."
    WINS = "{advice}: time is up, and that wins the game."
    SHARES = "{advice}: time is up, and that shares the win."

    # A walk. `tile` is where the other one ends.
    FINDS = "{advice}: that picks up {weapons}."
    SNATCHES = "{advice}: that picks up {weapons} before {rival} can."
    REACHES = "{advice}: from there, {count} rolls in {all} reach {weapons}."
    NEARS = "{advice}: that ends {steps} from {weapons}."
    UNSEEN = "{advice}: no roll lets {rival} get a clear view of that tile."
    SHELTERS = "{advice}: it is harder for {rival} to attack there than on {tile}."
    HIDES = "{advice}: it is harder for {rival} to force a connection there than on {tile}."
    HUNTS = "{advice}: that ends {steps} from {rival}, whose best weapon is weaker."
    SHUNS = "{advice}: that is further than {tile} from {rival}, whose best weapon is stronger."
    MINGLES = "{advice}: that is closer to a rival than {tile} is."
    RETIRES = "{advice}: that keeps the nearest rival further off than {tile} does."

    # A connection.
    POOLS = "{advice}: sharing weapons raises {whose} power from {before} to {after}."
    ALLIES = "{advice}: partners share their weapons, and cannot attack each other."
    DILUTES = "{advice}: connecting to {rival} would cut {whose} power from {before} to {after}."
    ENRICHES = "{advice}: connecting would make {rival} stronger."

    # For a duel. The odds are against the rival's best weapon, unless another is named already.
    TRIUMPHS = "{advice}: {odds} of the time, that wins the whole game."
    TRIUMPHS_JOINTLY = "{advice}: {odds} of the time, that earns a shared win."
    KNOCKS_OUT = "{advice}: {odds} of the time, that knocks {rival} out."
    DISARMS = "{advice}: {odds} to win, which costs {rival} {weapons}."
    IS_FREE = "{advice}: {odds} to win, with nothing to lose."
    COUNTS = "{advice}: {odds} to win, and duels won break a tie."
    DUELS = "{advice}: {odds} to win the duel."
    OUTGUNS = "{advice}: {odds} to win, against {less} with {weapon}."
    RISKS_LESS = "{advice}: losing then costs {weapons}, not {dearer}."
    RESTS = "{advice}: a used weapon must rest, so keep {weapon} ready."

    # Against a duel.
    HANDS_OVER = "{advice}: knocking {rival} out would hand the game to {winners}."
    WAITS = "{advice}: a turn has only one duel, so keep it for after the move."
    LONG_ODDS = "{advice}: against {rival}, {weapon} wins only {odds} of the time."
    FATAL = "{advice}: losing to {rival} could mean being knocked out."
    AVENGED = "{advice}: even after beating {rival}, {partner} could step in."
    EMPTY = "{advice}: beating {rival} would win nothing worth having."
    TOO_DEAR = "{advice}: a duel with {rival} is not worth risking {weapons}."
