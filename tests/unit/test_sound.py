"""What is heard and felt, by the settings."""

import json

import pytest

from game.app.keeping.settings import SETTINGS
from game.app.shell.sound import VIBRATIONS
from tests.stand_in import Storage, Tab


class Phone(Tab):
    can_vibrate = True


def chosen(tab):
    """In the one control for sound."""
    pressed = (one["data-do"] for one in tab.front.elements if one.get("aria-pressed") == "true")
    return [action for action in pressed if action.startswith(("set:sound", "set:volume"))]


def roll(storage=None, **options):
    return Tab("?game=greed", storage, **options).tap("move:roll").settle()


def watch(device, people, storage=None):
    """A game of Greed to its end, with any move for the people."""
    seats = ",".join("human" if seat in people else "normal" for seat in range(4))
    tab = device(f"?game=greed&seats={seats}&dice=2&rounds=6", storage).settle()
    while tab.page.state == "turn":
        tab.act(f"move:{tab.screen.flow.offered[0]}").settle()
    assert tab.page.state == "over"
    return tab


def test_sound_is_on_at_first_but_not_in_an_embed():
    assert (roll().sounds, roll().gains) == (["dice"], [0.5])
    assert not roll(embedded=True).sounds


@pytest.mark.parametrize(("volume", "gain"), [("quiet", 0.25), ("medium", 0.5), ("loud", 1)])
def test_a_volume_turns_sound_on_is_heard_at_once_and_is_kept(volume, gain):
    tab = Tab().tap("open:settings").tap("set:sound:off")
    assert (chosen(tab), tab.sounds) == (["set:sound:off"], [])
    assert not roll(tab.storage).sounds
    tab.tap(f"set:volume:{volume}")
    assert (chosen(tab), tab.gains) == ([f"set:volume:{volume}"], [gain])
    assert json.loads(tab.storage[SETTINGS]) | {"seen": []} == {
        "format": 1,
        "sound": "on",
        "volume": volume,
        "seen": [],
    }
    assert roll(tab.storage).gains == [gain]


@pytest.mark.parametrize(
    ("stored", "gains"),
    [({"sound": "off", "volume": "loud"}, []), ({"sound": "on"}, [0.5]), ({"volume": 11}, [0.5])],
)
def test_what_another_release_stored_keeps_its_meaning(stored, gains):
    assert roll(Storage({SETTINGS: json.dumps(stored)})).gains == gains


def test_only_what_happens_to_a_person_is_felt():
    among_bots, among_people = watch(Phone, ()), watch(Phone, range(4))
    assert (among_bots.sounds[-1], among_bots.vibrations) == ("fanfare", [])
    assert among_people.vibrations[-1] == VIBRATIONS["fanfare"]
    assert len(among_people.vibrations) < len(among_people.sounds) / 4


def test_vibration_has_its_own_switch_where_the_device_has_it():
    assert "Vibration" not in Tab().tap("open:settings").front.text
    assert not watch(Tab, range(4)).vibrations
    tab = Phone().tap("open:settings").tap("set:sound:off")
    assert watch(Phone, range(4), Storage(tab.storage)).vibrations
    assert not watch(Phone, range(4), tab.tap("set:vibration:off").storage).vibrations
