"""A conquest game: its rounds, what it shows, and what must always be true of it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.play.steps import Step
from engine.play.view import AreaView, Piece, Table, View
from engine.rulesets.conquest.board.stowage import free_berths, free_deck
from engine.rulesets.conquest.board.units import Unit, stacks
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.stranded import is_stranded
from engine.rulesets.conquest.economy.bids import SpendBid
from engine.rulesets.conquest.economy.prices import price_in_words
from engine.rulesets.conquest.economy.upkeep import upkeep_of
from engine.rulesets.conquest.odds.plan import BattlePlan
from engine.rulesets.conquest.odds.planning import planned_battle
from engine.rulesets.conquest.schema.scenario import damaged_face
from engine.rulesets.conquest.sequence import round_steps
from model.schema.record import name_of
from model.sentences import unit_list


class ConquestGame(War):
    def round_steps(self) -> Sequence[Step[War]]:
        powers = self.scenario.powers if self.round == 1 else {}
        bids = [SpendBid(power, record.bid) for power, record in powers.items() if record.bid]
        return [*bids, *round_steps(self.scenario.steps_of_a_round())]

    def round_name(self) -> str:
        calendar = self.scenario.calendar
        date = calendar[self.round - 1] if 0 < self.round <= len(calendar) else ""
        return f"{super().round_name()}: {date}" if date else super().round_name()

    def view(self, seat: str | None = None) -> View:
        position = self.position
        areas = {
            area: AreaView(
                position.owners[area], position.bases[area], _pieces(self.units_in(area))
            )
            if area in self.board.areas
            else AreaView(record.owner, record.bases)
            for area, record in self.scenario.areas.items()
        }
        phase = self.scenario.phases().get(position.phase, "")
        return View(
            areas, self._tracks(), self.round_name(), position.acting, phase, self._orders()
        )

    def planned_battle(self, area: str) -> BattlePlan | None:
        return planned_battle(self, area)

    def _orders(self) -> tuple[str, ...]:
        scenario = self.scenario
        damage = tuple(
            f"The factory in {self.board.names[area]} has {amount} damage."
            for area, amount in sorted(self.position.factory_damage.items())
        )
        return damage + tuple(
            f"{name_of(scenario.powers, power)} has {unit_list(scenario, Counter(units))} to place."
            for power, units in self.position.ordered_units.items()
            if units
        )

    def _tracks(self) -> Table:
        scenario = self.scenario
        stocked = scenario.stocked_resources()
        columns = ["Money", "Income", *(name_of(scenario.resources, key) for key in stocked)]
        columns += ["Upkeep"] if self.board.has_upkeep else []
        rows = {}
        for power in scenario.powers:
            row: list[int | str] = [self.position.money[power], self.income(power)]
            row += [self.stock(power, resource) for resource in stocked]
            if self.board.has_upkeep:
                row.append(price_in_words(scenario, upkeep_of(self, power)))
            if scenario.technologies:
                known = self.position.technologies[power]
                row.append(", ".join(name_of(scenario.technologies, key) for key in known))
            rows[power] = tuple(row)
        return Table((*columns, *(["Technologies"] if scenario.technologies else [])), rows)

    def broken_invariants(self) -> Iterator[str]:
        position = self.position
        for power in self.scenario.powers:
            if min([position.money[power], *position.stocks[power].values()]) < 0:
                yield f"{power} is in debt"
        for area, units in position.units.items():
            for unit in dict.fromkeys(units):
                for fault in self._faults(unit, area):
                    yield f"{unit.type} of {unit.power} in {area} {fault}"

    def _faults(self, unit: Unit, area: str) -> Iterator[str]:
        board, position = self.board, self.position
        in_turn = unit.power in position.turns
        is_airborne = in_turn and unit.type in board.aircraft_types
        if area not in board.standing[unit.type] and not is_airborne:
            yield "may not stand there"
        if min(free_berths(board.types, unit), free_deck(board.types, unit)) < 0:
            yield "is overloaded"
        if unit.damage >= board.types[unit.type].hits:
            yield "should have been destroyed"
        if not in_turn and unit != unit.rested():
            yield "is still marked by its last turn"
        if area in board.seas and position.battle is None and is_stranded(self, unit, area):
            yield "has no carrier"


def _pieces(units: Sequence[Unit]) -> tuple[Piece, ...]:
    return tuple(
        Piece(
            unit.power,
            unit.type,
            count,
            aboard,
            face=damaged_face(unit.damage) if unit.damage else None,
        )
        for unit, count, aboard in stacks(units)
    )
