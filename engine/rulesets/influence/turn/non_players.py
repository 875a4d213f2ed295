"""The cubes and armies that the rules place for the powers that nobody plays."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import accumulate

from engine.play.steps import Step
from engine.rulesets.influence.board.world import World
from engine.rulesets.influence.schema.options import ARMY_DIE
from engine.rulesets.influence.turn.cubes import add_cube, open_slots


@dataclass(frozen=True)
class NonPlayers(Step[World]):
    name = "non_players"

    def run(self, game: World) -> None:
        for power in game.scenario.powers:
            if power not in game.position.players:
                for _ in range(game.options.non_player_cubes):
                    _spread(game, power)


def _spread(game: World, power: str) -> None:
    regions = game.scenario.regions
    thresholds = list(accumulate(region.weights.get(power, 1) for region in regions.values()))
    if not any(thresholds):
        return
    region = list(regions)[bisect_left(thresholds, game.dice.roll(thresholds[-1]))]
    if slots := list(open_slots(game, region)):
        add_cube(game, power, region, slots[0])
    if game.dice.roll(ARMY_DIE) <= game.options.non_player_armies:
        game.add_armies(power, region, 1)
        game.note("non_player_army", power=power, region=region)
