"""The battle phase: rockets, raids, battles at sea, landings, and then battles on land."""

from dataclasses import dataclass

from engine.play.steps import Step
from engine.rulesets.conquest.board.units import Unit, by_type, without
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.battle import BeginBattle, attackers_in
from engine.rulesets.conquest.combat.capture import can_be_captured
from engine.rulesets.conquest.combat.raids import BeginRaid


@dataclass(frozen=True)
class FightBattles(Step[War]):
    name = "fight_battles"
    power: str

    def run(self, game: War) -> None:
        raids = [
            BeginRaid(self.power, area)
            for area, units in game.forces_of(self.power)
            if any(unit.mission == "raid" for unit in units)
        ]
        game.push(*raids, *_battles(game, self.power, at_sea=True), StormBeaches(self.power))


@dataclass(frozen=True)
class StormBeaches(Step[War]):
    name = "storm_beaches"
    power: str

    def run(self, game: War) -> None:
        for area in game.board.areas:
            if area in game.board.seas and game.position.units[area]:
                self._land_from(game, area)
        game.push(*_battles(game, self.power, at_sea=False))

    def _land_from(self, game: War, sea: str) -> None:
        shores: dict[str, list[Unit]] = {}
        is_clear = not game.enemy_units(self.power, sea)
        for ship in game.position.units[sea]:
            troops = [unit for unit in ship.cargo if unit.power == self.power and unit.unloads_in]
            for unit in troops:
                ashore = unit.rested()._replace(spent=True, came_from=sea, mission="landing")
                shores.setdefault(unit.unloads_in[0], []).append(ashore)
            if troops and is_clear:
                game.exchange_units(sea, [ship], [ship._replace(cargo=without(ship.cargo, troops))])
        for shore, troops in shores.items():
            if is_clear:
                game.add_units(shore, troops)
            kind = "land" if is_clear else "landing_blocked"
            game.note(kind, power=self.power, units=by_type(troops), area=shore, path=[sea, shore])


def _battles(game: War, power: str, at_sea: bool) -> list[BeginBattle]:
    return [
        BeginBattle(power, area)
        for area, _ in game.forces_of(power)
        if (area in game.board.seas) == at_sea
        and (game.enemy_units(power, area) or can_be_captured(game, power, area))
        and attackers_in(game, power, area)
    ]
