"""An operational game: its turns, what it shows, and what must always be true of it."""

from collections.abc import Iterator, Mapping, Sequence

from engine.play.steps import Step
from engine.play.view import View
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.campaign.industry import season_yield
from engine.rulesets.operational.capture import evict_markers
from engine.rulesets.operational.combat.engagement import Engagement
from engine.rulesets.operational.combat.muster import engagement
from engine.rulesets.operational.organisation.arrivals import arrive, can_stand, set_down
from engine.rulesets.operational.schema.points import Purse
from engine.rulesets.operational.schema.scenario import CAPTURED_GOVERNMENTS
from engine.rulesets.operational.sequence import BeginGameTurn, BeginTurn
from engine.rulesets.operational.supply.lines import Lines
from engine.rulesets.operational.table.view import view_of

_SHARED_BY_A_SIDE = ("enemy_steps_lost", "collapsed_enemies")


class OperationalGame(War):
    def round_steps(self) -> Sequence[Step[War]]:
        return [BeginGameTurn(), *map(BeginTurn, self.scenario.seats())]

    def round_name(self) -> str:
        return f"Turn {self.round}: {self.date}"

    def view(self, seat: str | None = None) -> View:
        return view_of(self)

    def planned_battle(self, area: str) -> Engagement | None:
        battle, power = self.position.battles.get(area), self.position.acting
        return engagement(self, power, battle) if battle and power else None

    def broken_invariants(self) -> Iterator[str]:
        for area in self.stacks:
            stack = self.stack_in(area)
            if not self.has_room(area):
                yield f"{area} is overstacked"
            if not all(self.are_friends(unit.power, self.owner(area)) for unit in stack):
                yield f"{area} holds units of a side that does not control it"
            if any(unit.hex != area for unit in stack):
                yield f"the stack in {area} lists a unit that is elsewhere"
        for unit in self.position.units.values():
            if bool(unit.hex) == bool(unit.box):
                yield f"{unit.id} is not in exactly one place"
            if self.kinds[unit.type] == "combat" and unit.lost >= len(self.types[unit.type].steps):
                yield f"{unit.id} has no steps left"
        yield from (
            f"{key} is in debt" for key, own in self.position.points.items() if min(own) < 0
        )

    # What conditions read.

    def income(self, power: str) -> int:
        per_turn = self.scenario.powers[power].income.purse
        return int(sum(season_yield(self, power) if self.options.seasons else per_turn))

    def unit_counts(self, area: str) -> list[tuple[str | None, str, int]]:
        units = self.position.units.values()
        return [(unit.power, unit.type, 1) for unit in units if unit.hex == area]

    def measure(self, power: str, measure: str) -> int:
        position, nations_of = self.position, self.scenario.nations_of
        match measure:
            case "objectives":
                found = self.board.hexes(self.board.objectives)
                return sum(self.owner(area) == power for area in found)
            case "supplied_objectives" | "connected_objectives":
                lines = Lines(self, power)
                linked = lines.supplied_cities
                if measure == "connected_objectives":
                    linked |= self._connected(lines)
                found = self.board.hexes(linked & self.board.objectives)
                return sum(self.owner(area) == power for area in found)
            case "steps_lost":
                return position.steps_lost[power]
            case "enemy_steps_lost":
                return sum(position.steps_lost[enemy] for enemy in self.enemies_of(power))
            case "collapsed_enemies":
                nations = (each for enemy in self.enemies_of(power) for each in nations_of(enemy))
                return sum(nation in position.collapsed for nation in nations)
            case "morale":
                return sum(position.morale[nation] for nation in nations_of(power))
            case _ if measure == CAPTURED_GOVERNMENTS:
                return position.captured_governments.get(power, 0)
            case _:
                return int(getattr(position.points[power], measure))

    def _connected(self, lines: Lines) -> int:
        """A hex has the line that the units in it have, and an empty one that of infantry."""
        units = (
            each for each in self.on_map("combat") if self.are_friends(lines.power, each.power)
        )
        held = self.board.bits(each.hex for each in units if lines.state_of(each) != "isolated")
        return held | lines.connected() | lines.overland.spread(lines.connected()) & lines.own

    def side_measure(self, who: str, measure: str) -> int:
        figures = [self.measure(power, measure) for power in self.scenario.powers_of(who)]
        return max(figures, default=0) if measure in _SHARED_BY_A_SIDE else sum(figures)

    # What events do.

    def place_units(self, power: str | None, area: str, units: Mapping[str, int]) -> dict[str, int]:
        placed: dict[str, int] = {}
        for unit_type, count in units.items():
            for _ in range(count):
                if power and self._place(power, area, unit_type):
                    placed[unit_type] = placed.get(unit_type, 0) + 1
        return placed

    def _place(self, power: str, area: str, unit_type: str) -> bool:
        unit = self.new_unit(power, unit_type)
        if unit.nation in self.position.collapsed:
            return False
        if self.kinds[unit_type] == "air":
            arrive(self, unit)
        elif can_stand(self, unit, area):
            set_down(self, unit, area)
        return unit.id in self.position.units

    def change_owner(self, area: str, power: str | None) -> None:
        """Ground units keep their hex."""
        if all(self.are_friends(power, unit.power) for unit in self.stack_in(area)):
            self.position.owners[area] = power
            evict_markers(self, area, power)

    def change_money(self, power: str, amount: int) -> None:
        self.gain(power, Purse(personnel=max(amount, -self.position.points[power].personnel)))
