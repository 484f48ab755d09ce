"""Registers every game with OpenSpiel, as `python_castles` and `python_greed`.

    python -m tests.bench.spiel     runs OpenSpiel's random_sim_test on each

A game's parameters are its options, `players`, and `distinct`, which leaves out every move that
has the same effect as another. An action is an index into the moves of its position.
"""

import pyspiel

from game.core.protocol import CHANCE
from game.core.record import MAX_MOVES
from game.registry import GAMES

MOST_ACTIONS = 1000  # in any one position
TESTED = {
    "castles": [{"players": 3}, {"players": 4, "ties": "later"}, {"players": 6}],
    "greed": [{}, {"dice": 2}, {"dice": 2, "stakes": "all"}, {"rounds": 5, "distinct": True}],
}


class Position:
    """A state with its moves. It never changes, so OpenSpiel's clones can share it."""

    def __init__(self, game_id, distinct, state):
        self.game_id, self.distinct, self.state = game_id, distinct, state
        merged = distinct and state.to_act not in (CHANCE, None)
        self.moves = (self.game.choices if merged else self.game.legal_moves)(state)

    @property
    def game(self):
        return GAMES[self.game_id]

    def after(self, move):
        return Position(self.game_id, self.distinct, self.game.apply(self.state, move)[0])

    def __deepcopy__(self, memo):
        return self


def shares(state, players):
    """The win is worth 1, and a shared win is split."""
    return [1 / len(state.winners) if seat in state.winners else 0.0 for seat in range(players)]


class SpielState(pyspiel.State):
    def __init__(self, game, position):
        super().__init__(game)
        self.position = position

    def current_player(self):
        actor = self.position.state.to_act
        return {CHANCE: pyspiel.PlayerId.CHANCE, None: pyspiel.PlayerId.TERMINAL}.get(actor, actor)

    def is_terminal(self):
        return self.position.state.to_act is None

    def returns(self):
        return shares(self.position.state, self.num_players())

    def chance_outcomes(self):
        odds = self.position.game.odds(self.position.state)
        return [(action, odds[move]) for action, move in enumerate(self.position.moves)]

    def _legal_actions(self, player):
        return list(range(len(self.position.moves)))

    def _apply_action(self, action):
        self.position = self.position.after(self.position.moves[action])

    def _action_to_string(self, player, action):
        moves = self.position.moves
        return moves[action] if action < len(moves) else f"action {action}"

    def __str__(self):
        state = self.position.state
        return f"round {state.round}, to act {state.to_act}: {self.position.game.trace(state)}"


def register(game):
    defaults = {name: values[0] for name, values in game.options.items()}
    defaults |= {"players": game.seat_counts[0], "distinct": False}
    kind = pyspiel.GameType(
        short_name=f"python_{game.id}",
        long_name=game.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.PERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.CONSTANT_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=game.seat_counts[-1],
        min_num_players=game.seat_counts[0],
        provides_information_state_string=False,
        provides_information_state_tensor=False,
        provides_observation_string=False,
        provides_observation_tensor=False,
        parameter_specification=defaults,
    )

    class SpielGame(pyspiel.Game):
        def __init__(self, parameters=None):
            given = defaults | (parameters or {})
            facts = pyspiel.GameInfo(
                num_distinct_actions=MOST_ACTIONS,
                max_chance_outcomes=MOST_ACTIONS,
                num_players=given["players"],
                min_utility=0.0,
                max_utility=1.0,
                utility_sum=1.0,
                max_game_length=MAX_MOVES,
            )
            super().__init__(kind, facts, given)
            start = game.start(given["players"], {name: given[name] for name in game.options})
            self.start = Position(game.id, given["distinct"], start)

        def new_initial_state(self):
            return SpielState(self, self.start)

    pyspiel.register_game(kind, SpielGame)


def load(game_id, **parameters):
    return pyspiel.load_game(f"python_{game_id}", parameters)


for _game in GAMES.values():
    register(_game)


def main():
    for game_id, variants in TESTED.items():
        for parameters in variants:
            game = load(game_id, **parameters)
            pyspiel.random_sim_test(game, num_sims=3, serialize=True, verbose=False)
            print(f"random_sim_test passed: {game}", flush=True)


if __name__ == "__main__":
    main()
