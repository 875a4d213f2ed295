"""Plays a battle through the game's own steps with every possible number of hits.

It shares nothing with the solver: dice come from the log, and endings from the position.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from engine.play.dice import Dice
from engine.rulesets.conquest.combat.fire import Fire


class Ending(NamedTuple):
    attackers: tuple
    defenders: tuple
    """The units that each side has lost."""
    owner: str | None
    outcome: str


def endings_of(game, area):
    """The chance of each ending of the battle that the steps on the stack will fight."""
    positions, moves = {}, defaultdict(float)

    def visit(game):
        key = _play_to_next_volley(game, area)
        if key not in positions:
            positions[key] = len(positions)
            for chance, after in () if isinstance(key, Ending) else _volleys(game):
                moves[visit(after), positions[key]] += chance
        return positions[key]

    visit(game)
    system = np.eye(len(positions))
    for place, chance in moves.items():
        system[place] -= chance
    visits = np.linalg.solve(system, np.eye(len(positions))[0])
    return {key: visits[index] for key, index in positions.items() if isinstance(key, Ending)}


def _play_to_next_volley(game, area):
    """Every decision takes its default."""
    while game.stack and not isinstance(game.stack[-1], Fire):
        battle = game.position.battle
        game.stack.pop().run(game)
    if game.stack:
        return game.position.battle.engagement, tuple(game.stack)
    kinds = [entry.kind for entry in game.log]
    outcome = next((kind for kind in ("battle_won", "battle_drawn") if kind in kinds), "held")
    lost = (tuple(sorted(losses)) for losses in (battle.attacker_losses, battle.defender_losses))
    return Ending(*lost, game.owner(area), outcome)


def _volleys(game):
    trial = _fired(game, Dice(0))
    needs = [need for entry in trial.log for need in entry.details.get("needs", ())]
    sides = game.options.die_sides
    chances = np.ones(1)
    for need in needs:
        chances = np.convolve(chances, [1 - min(1, need / sides), min(1, need / sides)])
    likeliest = sorted(range(len(needs)), key=lambda die: -needs[die])
    for hits in np.flatnonzero(chances):
        rolls = [1 if die in likeliest[:hits] else sides for die in range(len(needs))]
        yield chances[hits], _fired(game, Dice(0, script=rolls))


def _fired(game, dice):
    twin = game.copy()
    twin.dice = dice
    twin.stack.pop().run(twin)
    return twin
