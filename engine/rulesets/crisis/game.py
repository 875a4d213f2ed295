"""A crisis game: its turns, what it shows, and how conditions and events meet it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from engine.play.dice import Dice
from engine.play.steps import Step
from engine.play.view import View
from engine.rulesets.crisis.board.counters import force_pool, in_storage, spare
from engine.rulesets.crisis.board.occupation import first_misplaced, room
from engine.rulesets.crisis.board.position import Position, Unit
from engine.rulesets.crisis.board.relations import enemies, opposes, score
from engine.rulesets.crisis.board.routes import reachable_resources
from engine.rulesets.crisis.board.setup import starting_position
from engine.rulesets.crisis.board.world import World, without
from engine.rulesets.crisis.combat.battle import Battle
from engine.rulesets.crisis.combat.engagement import battle_of, foreseen
from engine.rulesets.crisis.military.retreats import evict
from engine.rulesets.crisis.politics.civil_wars import end_if_a_faction_is_gone
from engine.rulesets.crisis.politics.control import end_civil_war
from engine.rulesets.crisis.politics.stability import SurrenderIfHomeless
from engine.rulesets.crisis.schema.scenario import CrisisScenario
from engine.rulesets.crisis.schema.tables import LEVELS
from engine.rulesets.crisis.table.view import view_of
from engine.rulesets.crisis.turn.sequence import turn_steps
from model.caching import remember_by_identity


class CrisisGame(World):
    def __init__(self, scenario: CrisisScenario, position: Position, dice: Dice) -> None:
        super().__init__(scenario, position, dice)
        self.eliminated = tuple(power for power in scenario.powers if power not in position.cards)

    def round_steps(self) -> Sequence[Step[World]]:
        return turn_steps()

    def round_name(self) -> str:
        return self.options.turn_name(max(self.round, 1))

    def view(self, seat: str | None = None) -> View:
        return view_of(self)

    def planned_battle(self, area: str) -> Battle | None:
        operation = self.position.operation
        if not (operation and operation.target == area and operation.attackers):
            return None
        return battle_of(self, foreseen(self, operation))

    def broken_invariants(self) -> Iterator[str]:
        game, position = self.afresh(), self.position
        for area in position.units:
            if unit := first_misplaced(game, area):
                yield f"{unit.type} of {unit.power} may not stand in {area}"
        for power in position.cards:
            if extra := force_pool(game, power) - Counter(self.scenario.powers[power].mix):
                yield f"{power} has more {min(extra)} than its mix"
            if min(spare(game, power, "flag"), spare(game, power, "offensive")) < 0:
                yield f"{power} has more markers than it owns"
        for war in position.wars:
            if not (opposes(game, *war) and set(war) <= set(position.cards)):
                yield f"{war[0]} and {war[1]} cannot be at war"
        for area, controller in position.control.items():
            if controller and controller not in position.cards:
                yield f"{area} is controlled by {controller}, which has surrendered"

    def income(self, power: str) -> int:
        return len(list(reachable_resources(self, power)))

    def measure(self, power: str, measure: str) -> int:
        card = self.position.cards.get(power)
        if measure == "score":
            return score(self, power)
        if card is None:
            return int(measure == "surrendered")
        return {
            "commitment": LEVELS.index(card.commitment),
            "instability": card.instability,
            "enemies": len(enemies(self, power)),
        }.get(measure, 0)

    def side_measure(self, who: str, measure: str) -> int:
        if measure == "turns_left":
            return self.position.last_turn - self.round
        return super().side_measure(who, measure)

    def place_units(self, power: str | None, area: str, units: Mapping[str, int]) -> dict[str, int]:
        """They come from the force pool, or else from the rest of the mix."""
        placed: Counter[str] = Counter()
        for unit_type in Counter(units).elements() if area in self.board.areas else ():
            kind = self.board.kinds[unit_type]
            unit = Unit(None if kind.role == "minor_army" else power, unit_type)
            if not room(self, unit, area):
                continue
            if unit.power and kind.plain in (pool := self.card(unit.power).pool):
                self.mark(unit.power, pool=without(pool, kind.plain))
            elif unit.power and not in_storage(self, unit.power)[kind.plain]:
                continue
            self.put(area, unit)
            placed[unit_type] += 1
        return dict(placed)

    def remove_units(
        self, power: str | None, area: str, units: Mapping[str, int]
    ) -> dict[str, int]:
        removed: Counter[str] = Counter()
        for unit in (Unit(power, unit_type) for unit_type in Counter(units).elements()):
            if unit in self.units_in(area):
                self.lift(area, unit)
                self.to_pool(unit)
                removed[unit.type] += 1
        end_if_a_faction_is_gone(self)
        evict(self)
        return dict(removed)

    def change_owner(self, area: str, power: str | None) -> None:
        if area not in self.position.control:
            return
        if loser := self.owner(area):
            self.push(SurrenderIfHomeless(loser))
        self.set_control(area, power if power in self.position.cards else None)
        end_civil_war(self, area)
        evict(self)

    def change_money(self, power: str, amount: int) -> None:
        if power in self.position.cards:
            self.mark(power, extra_builds=self.card(power).extra_builds + amount)


@remember_by_identity
def set_up_game(scenario: CrisisScenario) -> CrisisGame:
    """The scenario before any rule has run, to be looked at only. It may be unfinished."""
    return CrisisGame(scenario, starting_position(scenario), Dice(0))
