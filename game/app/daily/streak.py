"""How many days in a row a person has finished a day's deal."""

from collections.abc import Mapping

from game.app.keeping.tries import day_number
from game.app.shell.screen import Shell

SUMMER_TIME = 1  # hour; any more of a change is a journey


def streak_of(shell: Shell) -> int:
    now = shell.host.moment()
    return streak(shell.tries.finished(), now.day, now.zone)


def streak(zones: Mapping[str, float], today: str, zone: float) -> int:
    """Of the days on which a first try was finished, each with its time zone.

    It stands until a whole day has been missed. A journey east may swallow one date, and a clock
    that is put back leaves the latest days in the future.
    """
    played = {n: zones[day] for day in zones if (n := day_number(day)) is not None}
    now = day_number(today) or 0
    days = sorted(played, reverse=True)
    # Days beyond a gap in the future were played by a clock that was wrong.
    while days and days[0] > now + 1 and not set(range(now + 1, days[0])) <= set(days):
        del days[0]

    def run(days: list[int]) -> int:
        count, later, later_zone = 0, now, zone
        for day in days:
            if later - day > (2 if later_zone - played[day] > SUMMER_TIME else 1):
                break
            count, later, later_zone = count + 1, day, played[day]
        return count

    # Tomorrow's deal, played early, does not make today a missed day.
    return max(run(days), run([day for day in days if day <= now]))
