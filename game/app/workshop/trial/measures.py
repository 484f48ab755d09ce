"""What is counted in each game, and the sentences about it."""

from collections.abc import Callable

from game.core.value import Value
from game.core.words import amount, percent


class Measure(Value):
    key: str  # of the tally's sample
    question: str
    caption: str
    usually: str
    always: str  # where every game gave the same
    more: str  # in one side than in the other
    never: str = ""
    is_share: bool = False

    @property
    def write(self) -> Callable[[float], str]:
        return percent if self.is_share else amount


LENGTH = Measure(
    "turns",
    question="How long is a game?",
    caption="Turns in a game, of all players together.",
    usually="Games last {mean} turns on average, and seldom more than {most}.",
    always="Every game lasted {mean} turns.",
    more="Games are longer in {side}: {high} turns on average, against {low}.",
)
LEAD_CHANGES = Measure(
    "lead_changes",
    question="Does the lead change hands?",
    caption="Times in a game that another player takes the sole lead.",
    usually="It does in {some} of games. Changes of lead average {mean} a game.",
    always="Changes of lead came to {mean} in every game.",
    never="The lead never changed hands.",
    more="The lead changes more often in {side}: the average is {high} a game, against {low}.",
)
LULLS = Measure(
    "longest_lull",
    question="Are there dull stretches?",
    caption="The most turns in a row, in a game, with no find and no fight.",
    usually="The longest lull, in turns, averages {mean} and is seldom more than {most}.",
    always="The longest lull, in turns, was {mean} in every game.",
    never="Something happened in every turn.",
    more="Lulls are longer in {side}: a game’s longest, in turns, averages {high} against {low}.",
)
OUT_OF_PLAY = Measure(
    "out_of_play",
    question="Does anyone sit out?",
    caption="The part of a game that the first player out can only watch.",
    usually="The first player out watches {mean} of the game, on average.",
    always="The first player out watched {mean} of every game.",
    never="Nobody had to sit and watch.",
    more="The first player out sits longer in {side}: {high} of the game, against {low}.",
    is_share=True,
)
MEASURES = LENGTH, LEAD_CHANGES, LULLS, OUT_OF_PLAY
