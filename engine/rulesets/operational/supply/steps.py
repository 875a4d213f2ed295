"""The steps of logistics that run by themselves: supply, attrition and countdowns."""

from dataclasses import dataclass

from engine.play.steps import Step
from engine.rulesets.operational.board.war import DIE, War
from engine.rulesets.operational.campaign.industry import evacuate_factories
from engine.rulesets.operational.combat.losses import lose_step
from engine.rulesets.operational.supply.headquarters import dissolve
from engine.rulesets.operational.supply.lines import Lines


@dataclass(frozen=True)
class TraceSupply(Step[War]):
    name = "trace_supply"
    power: str

    def run(self, game: War) -> None:
        lines = Lines(game, self.power)
        states = [(unit, lines.state_of(unit)) for unit in game.units_of(self.power)]
        for headquarters in game.units_of(self.power, "headquarters"):
            if headquarters not in lines.headquarters:
                dissolve(game, headquarters, next(iter(game.enemies_of(self.power)), None))
        for area in game.board.industry if game.options.factory_capture else ():
            is_cut_off = not game.board.bit(area) & (lines.supplied_cities | lines.connected())
            if is_cut_off and game.owner(area) == self.power:
                evacuate_factories(game, area, self.power)
        for unit, state in states:
            if state != unit.supply:
                game.tell(state, game.put(unit._replace(supply=state)))
            elif state == "isolated" and not unit.is_hardened:
                roll = game.dice.roll(DIE)
                game.tell("attrition", unit, roll=roll)
                if roll <= game.options.attrition_roll:
                    lose_step(game, unit)
        self._abandon_defences(game)

    def _abandon_defences(self, game: War) -> None:
        board, defences = game.board, game.position.defences
        for area in [area for area in defences if area not in game.stacks]:
            if defences[area] == "improved" and game.owner(area) == self.power:
                near = board.sky.flood(board.bit(area), steps=game.options.abandoned_distance)
                if not near & game.front(self.power).bits:
                    del defences[area]
                    game.note("defences_lost", area=area)


@dataclass(frozen=True)
class CountDown(Step[War]):
    name = "count_down"
    power: str

    def run(self, game: War) -> None:
        countdowns = game.position.countdowns
        for area in [area for area in countdowns if game.owner(area) == self.power]:
            countdowns[area] -= 1
            if not countdowns[area]:
                del countdowns[area]
                game.note("city_functions", power=self.power, area=area)
        for unit in list(game.position.units.values()):
            if unit.countdown and unit.power == self.power:
                game.put(unit._replace(countdown=unit.countdown - 1))
                if unit.countdown == 1:
                    game.tell("ready", unit)
