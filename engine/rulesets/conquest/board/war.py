"""A conquest game as the rules see it: what they may ask of it, and its simplest changes."""

import sys
from abc import ABC
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from engine.play.dice import Dice
from engine.play.game import Game
from engine.rulesets.conquest.board.board import board_of
from engine.rulesets.conquest.board.position import Position
from engine.rulesets.conquest.board.scopes import Scope
from engine.rulesets.conquest.board.stowage import spare_decks
from engine.rulesets.conquest.board.units import Unit, with_cargo, without
from engine.rulesets.conquest.schema.board import NeutralRule
from engine.rulesets.conquest.schema.catalogues import ConquestBase
from engine.rulesets.conquest.schema.options import ConquestOptions
from engine.rulesets.conquest.schema.scenario import MONEY, TECHNOLOGY_PREFIX, ConquestScenario
from engine.rulesets.conquest.schema.special_rules import IncomeModifier, NoEntry, RuleEffect, Truce
from engine.rulesets.conquest.schema.units import ConquestUnit, Technology

UNLIMITED = sys.maxsize

AnyEffect = TypeVar("AnyEffect", bound=RuleEffect)


class War(Game[ConquestScenario, Position], ABC):
    options: ConquestOptions

    def __init__(self, scenario: ConquestScenario, position: Position, dice: Dice) -> None:
        super().__init__(scenario, position, dice)
        self.board = board_of(scenario)

    def roll(self, count: int) -> list[int]:
        return self.dice.rolls(count, self.options.die_sides)

    # Special rules.

    def special(
        self, kind: type[AnyEffect], power: str | None, area: str | None, unit_type: str | None
    ) -> list[tuple[AnyEffect, Scope]]:
        """The rules of this kind that now cover the power's units of that type in that area."""
        return [
            (scope.effect, scope)
            for rule, bound in self.position.in_force
            if bound == power and isinstance((scope := self.board.scopes[rule]).effect, kind)
            if scope.covers(area, unit_type) and self._is_aimed_at(scope.against, area)
        ]

    def _is_aimed_at(self, foes: frozenset[str] | None, area: str | None) -> bool:
        if foes is None or area is None:
            return True
        present = with_cargo(self.position.units[area])
        return self.owner(area) in foes or any(unit.power in foes for unit in present)

    def truce(self, power: str, area: str, unit_type: str | None = None) -> str | None:
        """The rule that keeps this type of the power's, or else all its types, from attacking."""
        for rule, bound in self.position.in_force:
            scope = self.board.scopes[rule]
            if not isinstance(scope.effect, Truce) or not scope.covers(area, unit_type):
                continue
            is_reply = scope.effect.mutual and power in (scope.against or ())
            if (bound == power or is_reply) and (unit_type or scope.units is None):
                spared = scope.against if bound == power else frozenset([bound])
                foes = spared and spared.difference(self.board.friends[power])
                if self._is_hostile(power, area) and self._is_aimed_at(foes, area):
                    return rule
        return None

    def is_barred(self, power: str, area: str, unit_type: str) -> bool:
        """Whether a special rule keeps this type of the power's out of the area."""
        return self.board.has_barred_areas and bool(self.special(NoEntry, power, area, unit_type))

    def _is_hostile(self, power: str, area: str) -> bool:
        is_open_sea = area in self.board.seas and self.owner(area) is None
        return not (is_open_sea or self.is_friendly(power, area)) or bool(
            self.enemy_units(power, area)
        )

    # Units.

    def types_of(self, power: str | None) -> Mapping[str, ConquestUnit]:
        """The unit types as this power's technologies have improved them."""
        return self.board.improved_types(self.position.technologies[power] if power else ())

    def technologies_of(self, power: str) -> list[Technology]:
        return [self.scenario.technologies[key] for key in self.position.technologies[power]]

    def kind(self, unit: Unit) -> ConquestUnit:
        if unit.power and self.position.technologies[unit.power]:
            return self.types_of(unit.power)[unit.type]
        return self.board.types[unit.type]

    def own_units(self, power: str, area: str) -> list[Unit]:
        return [unit for unit in self.position.units[area] if unit.power == power]

    def unmoved(self, power: str, unit_type: str, area: str) -> list[Unit]:
        """Those that have done nothing in this turn, the least damaged first."""
        units = (unit for unit in self.own_units(power, area) if unit.type == unit_type)
        return sorted(
            (unit for unit in units if unit == unit.rested()), key=lambda unit: unit.damage
        )

    def friendly_units(self, power: str | None, area: str) -> list[Unit]:
        friends = self.board.friends[power]
        return [unit for unit in self.position.units[area] if unit.power in friends]

    def enemy_units(self, power: str | None, area: str) -> list[Unit]:
        friends = self.board.friends[power]
        return [unit for unit in self.position.units[area] if unit.power not in friends]

    def defenders(self, power: str | None, area: str) -> list[Unit]:
        """The enemies of this power that would fight for the area."""
        fighting = self.board.fighting_types
        friends, units = self.board.friends[power], self.position.units[area]
        return [unit for unit in units if unit.power not in friends and unit.type in fighting]

    def forces_of(self, power: str) -> Iterator[tuple[str, list[Unit]]]:
        """Each area where the power has units, with those of them that are not aboard a ship."""
        units = self.position.units
        for area in self.board.areas:
            if units[area] and (own := [unit for unit in units[area] if unit.power == power]):
                yield area, own

    def units_in(self, area: str) -> tuple[Unit, ...]:
        """With those that are submerged."""
        return self.position.units[area] + self.position.submerged.get(area, ())

    def unit_counts(self, area: str) -> Iterable[tuple[str | None, str, int]]:
        counts = Counter((unit.power, unit.type) for unit in with_cargo(self.units_in(area)))
        return [(power, unit, count) for (power, unit), count in counts.items()]

    def add_units(self, area: str, units: Iterable[Unit]) -> None:
        self.position.units[area] += tuple(units)

    def remove_units(self, area: str, units: Iterable[Unit]) -> None:
        self.position.units[area] = without(self.position.units[area], units)

    def exchange_units(self, area: str, old: Iterable[Unit], new: Iterable[Unit]) -> None:
        self.position.units[area] = (*without(self.position.units[area], old), *new)

    def gun_room(self, unit_type: str, area: str) -> int:
        """How many more of this type fit there, as far as the rule on stacking guns goes."""
        if self.options.aa_stacking or not self._is_gun(unit_type):
            return UNLIMITED
        return 0 if any(self._is_gun(unit.type) for unit in self.position.units[area]) else 1

    def gun_value(self, power: str, area: str) -> int:
        """The roll at or below which enemy guns there hit what flies over."""
        guns = self.enemy_units(power, area)
        return max((self.kind(gun).anti_air for gun in guns), default=0)

    def _is_gun(self, unit_type: str) -> bool:
        kind = self.board.types[unit_type]
        return kind.anti_air > 0 and not kind.fights

    def spare_decks(self, power: str | None, area: str) -> int:
        return spare_decks(self.board.types, self.friendly_units(power, area))

    def place_units(self, power: str | None, area: str, units: Mapping[str, int]) -> dict[str, int]:
        placed = {}
        # Carriers come first, so that aircraft placed with them have a deck.
        for unit_type in sorted(units, key=self.board.aircraft_types.__contains__):
            room = self.gun_room(unit_type, area) if area in self.board.standing[unit_type] else 0
            if unit_type in self.board.aircraft_types and area in self.board.seas:
                room = min(room, self.spare_decks(power, area))
            if room > 0:
                placed[unit_type] = min(room, units[unit_type])
                self.add_units(area, [Unit(power, unit_type)] * placed[unit_type])
        return placed

    # Areas.

    def owner(self, area: str) -> str | None:
        return self.position.owners.get(area)

    def areas_of(self, power: str) -> list[str]:
        owners = self.position.owners
        return [area for area in self.board.areas if owners[area] == power]

    def is_friendly(self, power: str | None, area: str) -> bool:
        return self.position.owners[area] in self.board.friends[power]

    def is_enemy_held(self, power: str, area: str) -> bool:
        return self.position.owners[area] is not None and not self.is_friendly(power, area)

    def held_all_turn(self, power: str, area: str) -> bool:
        """Whether the power's side has held the area since the power's turn began."""
        turn = self.position.turns.get(power)
        return self.owner(area) in self.board.friends[power] and not (turn and area in turn.gained)

    def canal_is_open(self, power: str, here: str, there: str) -> bool:
        controllers = self.board.canals.get((here, there))
        return not controllers or all(self.held_all_turn(power, area) for area in controllers)

    def neutral_rule(self, area: str) -> NeutralRule | None:
        """How the area may be entered, if it is land that nobody owns."""
        if self.position.owners[area] is not None or area in self.board.seas:
            return None
        rule = self.board.areas[area].neutral or self.options.neutrals
        garrisoned = any(unit.power is None for unit in self.position.units[area])
        return "free" if rule == "toll" and garrisoned else rule

    def toll_of(self, area: str) -> int:
        toll = self.board.areas[area].toll
        return self.options.neutral_toll if toll is None else toll

    def bases_serving(self, power: str | None, area: str) -> list[ConquestBase]:
        """The friendly bases in a land area, or on the shores of a sea."""
        sites = (area, *self.board.lands_beside[area]) if area in self.board.seas else (area,)
        return [
            base for site in sites if self.is_friendly(power, site) for base in self.bases_in(site)
        ]

    def remove_base(self, area: str, base: str) -> None:
        self.position.bases[area] = without(self.position.bases[area], [base])
        if not any(left.produces for left in self.bases_in(area)):
            self.position.factory_builders.pop(area, None)

    def bases_in(self, area: str) -> list[ConquestBase]:
        return [self.scenario.bases[base] for base in self.position.bases[area]]

    def has_factory(self, area: str) -> bool:
        return area in self.position.factory_builders and area not in self.board.seas

    def change_owner(self, area: str, power: str | None) -> None:
        turns = self.position.turns
        for acting, turn in list(turns.items()):
            if not self.is_friendly(acting, area):
                turns[acting] = turn._replace(gained=(*turn.gained, area))
        self.position.owners[area] = power

    # Powers.

    def in_exile(self, power: str) -> bool:
        """Whether the power has too few of its capitals left, or it has been eliminated."""
        if power in self.eliminated:
            return True
        capitals = self.board.capitals[power]
        kept = sum(not self.is_enemy_held(power, area) for area in capitals)
        return kept < min(len(capitals), self.scenario.powers[power].capitals_needed)

    def mark_attacked(self, attacker: str, victims: Iterable[str | None]) -> None:
        for victim in victims:
            if victim and victim not in self.board.friends[attacker]:
                self.record_attack(attacker, victim)

    def income(self, power: str) -> int:
        return self.earnings(power, None)

    def earnings(self, power: str, resource: str | None) -> int:
        """What the power collects of a resource each turn. None stands for money."""
        yields = self.board.yields[resource]
        areas = self.areas_of(power)
        total = sum(map(yields.__getitem__, areas))
        for effect, scope in self.special(IncomeModifier, power, None, None):
            if effect.resource == resource:
                held = [yields[area] for area in areas if scope.covers(area, None)]
                total += effect.amount * (1 if scope.areas is None else len(held))
                total += int(sum(held) * effect.percent / 100)
        return max(0, total)

    def change_money(self, power: str, amount: int) -> None:
        self.position.money[power] = max(0, self.position.money[power] + amount)

    def stock(self, power: str, resource: str) -> int:
        return self.position.stocks[power].get(resource, 0)

    def change_stock(self, power: str, resource: str, amount: int) -> None:
        stocks = self.position.stocks
        stocks[power] = {**stocks[power], resource: self.stock(power, resource) + amount}

    def measure(self, power: str, measure: str) -> int:
        if measure == MONEY:
            return self.position.money[power]
        return int(measure.removeprefix(TECHNOLOGY_PREFIX) in self.position.technologies[power])
