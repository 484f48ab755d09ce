"""A `Value` takes and refuses the very calls that a dataclass does."""

from dataclasses import astuple, dataclass
from itertools import combinations, product

import pytest

from game.core.value import Value


class Bare(Value):
    pass


class Throw(Value):
    seat: int
    face: int
    sides: int = 6


@dataclass
class BareModel:
    pass


@dataclass
class ThrowModel:
    seat: int
    face: int
    sides: int = 6


NAMES = ("seat", "face", "sides", "side", "self")
EVERY_CHOICE = [chosen for size in range(len(NAMES) + 1) for chosen in combinations(NAMES, size)]


@pytest.mark.parametrize(("kind", "model"), [(Bare, BareModel), (Throw, ThrowModel)])
def test_every_call_goes_as_with_a_dataclass(kind, model):
    for count, names in product(range(6), EVERY_CHOICE):
        values, named = range(count), {name: name.upper() for name in names}
        try:
            expected = astuple(model(*values, **named))
        except TypeError:
            with pytest.raises(TypeError):
                kind(*values, **named)
        else:
            made = kind(*values, **named)
            assert tuple(getattr(made, name) for name in kind.__match_args__) == expected


def test_a_refusal_shows_the_fields_and_the_call():
    with pytest.raises(TypeError) as refusal:
        Throw(1, side=4)
    assert (
        str(refusal.value) == "Throw('seat', 'face', 'sides') cannot be made of (1,) {'side': 4}."
    )


def test_a_default_left_out_equals_one_given():
    assert len({Throw(0, 3), Throw(0, 3, 6), Throw(face=3, seat=0)}) == 1


def test_a_value_cannot_be_changed():
    with pytest.raises(AttributeError):
        Throw(0, 3).face = 4
