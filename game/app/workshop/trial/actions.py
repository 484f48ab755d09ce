"""All that a person can ask of a trial. A side is 0 for A, and 1 for B."""

from typing import Literal

from game.ui.actions import Action

Contest = Literal["normal", "expert"]  # the level of the one stronger bot


class TrialStop(Action):
    pass


class TrialGoOn(Action):
    pass


class TrialReseed(Action):
    pass


class TrialCompare(Action):
    pass


class TrialRemove(Action):
    side: int


class TrialPlay(Action):
    side: int


class TrialSeats(Action):
    count: int


class TrialContest(Action):
    level: Contest


class TrialUnfold(Action):
    """Shows all the things of a supply, or only the rarest again."""

    supply: str


class TrialDownload(Action):
    side: int
