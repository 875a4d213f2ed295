"""How the playtest lab measures an operational game, and evens it out."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

from engine.play.dice import Dice
from engine.rulesets.operational.board.setup import starting_position
from engine.rulesets.operational.game import OperationalGame
from engine.rulesets.operational.schema.board import Formation
from engine.rulesets.operational.schema.scenario import OperationalScenario
from engine.yardsticks import Yardsticks, shares
from model.edits.items import unused_id


class OperationalYardsticks(Yardsticks[OperationalScenario]):
    """A bid is in units, since points buy nothing where purchases are off or the pool is empty."""

    tracks = ("Objectives", "Units", "Steps lost")
    purchases = frozenset({"rebuilt", "raised", "replaced"})
    contests = frozenset({"overrun", "overrun_fails"})
    triumphs = frozenset({"overrun", "hex_cleared"})
    currency = "extra units"

    def prices(self, scenario: OperationalScenario) -> Mapping[str, int]:
        """Of a step, in points of any kind."""
        prices = scenario.prices
        by_kind = {"headquarters": prices.headquarters, "air": prices.aircraft}
        found = {}
        for key, unit in scenario.units.items() if scenario.options.purchases else ():
            step = prices.heavy_step if unit.is_heavy else prices.light_step
            if price := step if unit.kind == "combat" else by_kind.get(unit.kind):
                found[key] = math.ceil(sum(price.purse))
        return found

    def bid_step(self, scenario: OperationalScenario) -> int:
        return 1

    def with_bid(
        self, scenario: OperationalScenario, side: str, amount: int
    ) -> OperationalScenario:
        """Of each faction's commonest type, in and round its stacks, nearest the enemy first."""
        game = OperationalGame(scenario, starting_position(scenario), Dice(0))
        forces = dict(scenario.forces)
        for power, share in shares(scenario, side, amount).items():
            for kind, _ in Counter(unit.type for unit in game.units_of(power)).most_common(1):
                for area in islice(_sites(game, power, kind), share):
                    game.put(game.new_unit(power, kind)._replace(hex=area))
                    forces[unused_id(forces, "bid")] = Formation(power=power, unit=kind, area=area)
        return scenario.changed(forces=forces)


def _sites(game: OperationalGame, power: str, kind: str) -> Iterator[str]:
    """A hex is given again for as long as it has room, but only after the others of its ring."""
    board = game.board
    own = board.where(lambda area: game.are_friends(power, area.owner)) & ~game.front(power).bits
    for ring in board.ground.rings(game.held_by(power), own):
        hexes = [
            area
            for near in board.sky.rings(game.front(power).bits or ring)
            for area in board.hexes(near & ring)
        ]
        while hexes := [area for area in hexes if game.has_room(area, kind)]:
            yield from hexes
