"""All that the coach can say of a move. `advice` names every potion that the claim depends on."""

from enum import StrEnum


class Say(StrEnum):
    HOPELESS = "{advice}: the win looks out of reach, so play for points."

    # Rolling again. To do better is to roll higher, or for the last to roll, to gain a place.
    HIGHER = "{advice}: {count} rolls in 36 come out higher."
    CLIMBS = "{advice}: {count} rolls in 36 reach a better place."
    LAST_ANYWAY = "{advice}: stopping comes last, and {count} rolls in 36 do better."
    RESCUED = "{advice}: {count} rolls in 36 do better, and potions can rescue any other."
    INSURED = "{advice}: {count} rolls in 36 do better, and the Back Potion can undo a bad one."
    WORTH_THE_RISK = "{advice}: {count} rolls in 36 do better, which is worth the risk."
    WITH_HELP = "{advice}: with a potion’s help, a good roll still reaches a better place."
    POTION_WAITS = "{advice}: {potions} will still be there afterwards."

    # Stopping, perhaps after potions.
    LOWER = "{advice}: another roll would be lower {count} times in 36."
    SLIPS = "{advice}: another roll would drop to a worse place {count} times in 36."
    FIRST = "{advice}: that wins the round, and first pick of the cards."
    SECOND = "{advice}: that comes second, and gets second pick of the cards."
    NOT_LAST = "{advice}: that stays out of last place, which gets the leftover card."
    LEADS = "{advice}: that leads the round so far."
    AHEAD = "{advice}: that is ahead of {rival} so far."
    HARDER = "{advice}: that leaves the next player {count} rolls in 36 to beat it."
    UNBEATEN = "{advice}: nobody still to roll can beat that without a potion."
    AS_WELL = "{advice}: that does just as well, and saves {potions}."
    SAVES = "{advice}: better to save {potions} for a later round."
    KEEPS = "{advice}: better to keep {potions}, since unused potions score at the end."
    SHEDS = "{advice}: in this deck, unused potions cost points at the end."
    NOT_FIRST = "{advice}: better not to win this round, since its winner must roll first next."
    NO_CARD = "{advice}: none of these cards scores, so aim for a middle place."

    # Taking a card.
    WINS = "{advice}: that wins the game."
    SHARES = "{advice}: that makes sure of at least a shared win."
    PAIRS = "{advice}: it makes a pair, and scores {points}."
    SCORES = "{advice}: it scores {points}, against {less} for the {card}."
    USEFUL = "{advice}: drunk at the right moment, it is worth more than the {card}."
    AWAITS = "{advice}: the {card} is still to come, and would make a pair with it."
    FEARS = "{advice}: the {card} could make a costly pair later."
    BREAKS_PAIR = "{advice}: otherwise {rival} could make a pair with it."
    DENIES = "{advice}: otherwise {rival} could get it."
    LEAVES = "{advice}: that should leave {rival} with the {card}."
