"""A simulated game, move by move."""

from game.simulate.play import steps_of


def moves_of(plan, number):
    """Each with the state and the events that it leads to."""
    return filter(None, steps_of(plan, number))
