"""The sequence of play."""

from dataclasses import dataclass

from engine.play.game import DEFAULT_MAX_ROUNDS
from engine.play.rounds import Checkpoint, PhaseEvents
from engine.play.steps import Step
from engine.rulesets.operational.air import launching, resolving
from engine.rulesets.operational.air.recovery import RecoverAircraft
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.campaign.government import NO_COMBAT
from engine.rulesets.operational.campaign.morale import tally
from engine.rulesets.operational.campaign.seasons import StartSeason
from engine.rulesets.operational.combat.battle import FightBattles
from engine.rulesets.operational.combat.declaring import DeclareBattles
from engine.rulesets.operational.movement.phases import RegularMovement, SpecialMovement
from engine.rulesets.operational.movement.reserves import ReleaseReserves
from engine.rulesets.operational.organisation.arrivals import PlaceArrivals, Reinforce
from engine.rulesets.operational.organisation.cards import SelectCard
from engine.rulesets.operational.organisation.purchases import MakePurchases
from engine.rulesets.operational.supply.headquarters import DirectHeadquarters, Rebalance
from engine.rulesets.operational.supply.steps import CountDown, TraceSupply
from engine.rulesets.operational.weather import roll_weather


@dataclass(frozen=True)
class BeginGameTurn(Step[War]):
    name = "begin_game_turn"

    def run(self, game: War) -> None:
        # The usual limit is for games without an end. Only one that was asked for cuts this short.
        turns = game.scenario.calendar.turns
        is_usual = game.round == 1 and game.max_rounds == DEFAULT_MAX_ROUNDS
        game.max_rounds = turns if is_usual else min(game.max_rounds, turns)
        game.position.fleets_used = ()
        roll_weather(game)
        if game.date.starts_season:
            game.position.acting, game.position.phase = None, "season"
            game.push(PhaseEvents("season"), StartSeason())


@dataclass(frozen=True)
class BeginTurn(Step[War]):
    name = "begin_turn"
    power: str

    def run(self, game: War) -> None:
        position, power = game.position, self.power
        position.cuts = {area: by for area, by in position.cuts.items() if by != power}
        if power in game.eliminated:
            return
        position.acting, position.used, position.cards_in_force = power, {}, ()
        game.note("turn", power=power)
        phases = ("logistics", "special_movement", "combat", "regular_movement")
        game.push(
            *(BeginPhase(power, phase) for phase in phases), EndTurn(), Checkpoint("turn_end")
        )


@dataclass(frozen=True)
class BeginPhase(Step[War]):
    name = "begin_phase"
    power: str
    phase: str

    def run(self, game: War) -> None:
        position = game.position
        position.phase, position.spent, position.missions = self.phase, {}, ()
        game.push(PhaseEvents(self.phase, self.power), *self._steps(game))

    def _steps(self, game: War) -> list[Step[War]]:
        power, seats = self.power, game.scenario.seats()
        enemies = [
            key for key in game.enemies_of(power) if key in seats and key not in game.eliminated
        ]
        match self.phase:
            case "logistics":
                return [
                    *(TraceSupply(power), CountDown(power), RecoverAircraft(power)),
                    *(SelectCard(power), Reinforce(power), MakePurchases(power)),
                    *(PlaceArrivals(power), Rebalance(power), DirectHeadquarters(power)),
                ]
            case "special_movement":
                return [SpecialMovement(power)]
            case "combat":
                fighting: list[Step[War]] = [
                    *(DeclareBattles(power), launching.LaunchMissions(power)),
                    *map(launching.AnswerMissions, enemies),
                    *(launching.InterceptSupport(power), resolving.FlyMissions()),
                    FightBattles(power),
                ]
                return [*([] if game.used(NO_COMBAT) else fighting), *map(ReleaseReserves, enemies)]
            case _:
                return [RegularMovement(power)]


@dataclass(frozen=True)
class EndTurn(Step[War]):
    name = "end_turn"

    def run(self, game: War) -> None:
        tally(game)
