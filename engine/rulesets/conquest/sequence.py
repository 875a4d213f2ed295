"""The steps of a round: each power's turn, phase by phase."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.play.rounds import Checkpoint, PhaseEvents
from engine.play.steps import Step
from engine.rulesets.conquest.board.position import Turn
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.missiles import FireMissile
from engine.rulesets.conquest.combat.phase import FightBattles
from engine.rulesets.conquest.combat.raids import FireRocket
from engine.rulesets.conquest.combat.retreat import surface
from engine.rulesets.conquest.economy.buying import Buy, recruit
from engine.rulesets.conquest.economy.income import Collect
from engine.rulesets.conquest.economy.placing import Place
from engine.rulesets.conquest.economy.repairs import repair
from engine.rulesets.conquest.economy.research import Research
from engine.rulesets.conquest.elimination import eliminate_the_beaten, is_out
from engine.rulesets.conquest.movement.landing import land_aircraft
from engine.rulesets.conquest.movement.phase import Move
from engine.rulesets.conquest.schema.scenario import Phase
from engine.rulesets.conquest.special import review_special_rules, total_truce


def round_steps(phases: Sequence[tuple[str, Phase]]) -> list[Step[War]]:
    """A power's turn runs on until its last phase, or until one of its phases comes again."""
    steps: list[Step[War]] = []
    played: dict[str, list[Phase]] = {}
    for index, (power, phase) in enumerate(phases):
        played.setdefault(power, []).append(phase)
        steps.append(BeginPhase(power, phase))
        following = next((later for who, later in phases[index + 1 :] if who == power), None)
        if following is None or following in played[power]:
            del played[power]
            steps += [EndTurn(power), Checkpoint("turn_end")]
    return steps


@dataclass(frozen=True)
class BeginPhase(Step[War]):
    name = "begin_phase"
    power: str
    phase: Phase

    def run(self, game: War) -> None:
        position, power = game.position, self.power
        is_new_turn = power not in position.turns
        position.turns.setdefault(power, Turn())
        if is_out(game, power):
            return
        review_special_rules(game)
        if position.acting != power and (game.areas_of(power) or any(game.forces_of(power))):
            game.note("turn", power=power)
        position.acting, position.phase = power, self.phase
        if is_new_turn and game.options.repairs == "at_a_base":
            repair(game, power)
        if self.phase == "buy":
            recruit(game, power)
        truce = total_truce(game, power) if self.phase in ("combat_move", "battles") else None
        if truce and self.phase == "combat_move":
            game.note("no_attack", power=power, rule=truce)
        game.push(PhaseEvents(self.phase, power), *([] if truce else self._steps()))

    def _steps(self) -> list[Step[War]]:
        power = self.power
        match self.phase:
            case "research":
                return [Research(power)]
            case "buy":
                return [Buy(power)]
            case "combat_move" | "non_combat_move":
                return [Move(power, combat=self.phase == "combat_move")]
            case "battles":
                return [FireRocket(power), FireMissile(power), FightBattles(power)]
            case "place":
                return [Place(power)]
            case "collect":
                return [Collect(power)]


@dataclass(frozen=True)
class EndTurn(Step[War]):
    name = "end_turn"
    power: str

    def run(self, game: War) -> None:
        position = game.position
        surface(game)
        land_aircraft(game, self.power)
        for area, units in position.units.items():
            if any(unit.power == self.power or unit.cargo for unit in units):
                position.units[area] = tuple(map(self._rested, units))
        del position.turns[self.power]
        position.acting, position.phase = None, ""
        eliminate_the_beaten(game, self.power)

    def _rested(self, unit: Unit) -> Unit:
        cargo = tuple(map(self._rested, unit.cargo)) if unit.cargo else ()
        if unit.power == self.power:
            return Unit(unit.power, unit.type, cargo, unit.damage)
        return unit._replace(cargo=cargo) if cargo else unit
