"""A conquest scenario, with its sequence of play and its calendar."""

from collections.abc import Mapping
from typing import Literal, get_args

from engine.rulesets.conquest.schema.board import ConquestArea, ConquestLink
from engine.rulesets.conquest.schema.catalogues import (
    ConquestBase,
    ConquestLinkType,
    ConquestPower,
    ConquestResource,
    ConquestTerrain,
)
from engine.rulesets.conquest.schema.options import ConquestOptions
from engine.rulesets.conquest.schema.units import ConquestUnit, Technology
from model.schema.ids import EssentialPowerId
from model.schema.record import Id, Record, field, name_of
from model.schema.scenario import Scenario

Phase = Literal["research", "buy", "combat_move", "battles", "non_combat_move", "place", "collect"]
PHASES: tuple[Phase, ...] = get_args(Phase)

MONEY = "money"
TECHNOLOGY_PREFIX = "technology."


class SequenceStep(Record):
    power: EssentialPowerId | None = field(None, "Power")
    phase: Phase = field("buy", "Phase")


class ConquestScenario(Scenario):
    options: ConquestOptions = field(ConquestOptions(), "Rule options")
    powers: Mapping[Id, ConquestPower] = field({}, "Powers", "They take their turns in this order.")
    terrains: Mapping[Id, ConquestTerrain] = field({}, "Terrains")
    bases: Mapping[Id, ConquestBase] = field({}, "Base types")
    resources: Mapping[Id, ConquestResource] = field({}, "Resources")
    units: Mapping[Id, ConquestUnit] = field({}, "Unit types")
    link_types: Mapping[Id, ConquestLinkType] = field({}, "Link types")
    areas: Mapping[Id, ConquestArea] = field({}, "Areas")
    links: Mapping[Id, ConquestLink] = field(
        {}, "Links", "Only the exceptions: areas that share a border are adjacent already."
    )
    technologies: Mapping[Id, Technology] = field(
        {}, "Technologies", "A breakthrough rolls for one of these, numbered in this order."
    )
    calendar: tuple[str, ...] = field(
        (), "Calendar", "A name for each round, such as Fall 1941.", group="Sequence of play"
    )
    sequence: tuple[SequenceStep, ...] = field(
        (),
        "Steps of a round",
        "Left empty, each power in turn researches, buys, makes its combat move, fights, makes "
        "its non-combat move, places and collects.",
        group="Sequence of play",
    )

    def measures(self) -> Mapping[str, str]:
        technologies = {
            TECHNOLOGY_PREFIX + technology: f"{name_of(self.technologies, technology)} technology"
            for technology in self.technologies
        }
        return {MONEY: "money", **technologies}

    def steps_of_a_round(self) -> list[tuple[str, Phase]]:
        if not self.sequence:
            return [(power, phase) for power in self.powers for phase in PHASES]
        return [(step.power, step.phase) for step in self.sequence if step.power]

    def income_of(self, area_id: str) -> int:
        """What the area pays its owner each turn."""
        area = self.areas[area_id]
        return area.value + sum(
            self.resources[resource].income * amount
            for resource, amount in area.resources.items()
            if resource in self.resources
        )

    def starting_areas(self, power: str) -> list[str]:
        return [area_id for area_id, area in self.playable_areas().items() if area.owner == power]

    def starting_income(self, power: str) -> int:
        return sum(map(self.income_of, self.starting_areas(power)))

    def starting_money(self, power: str) -> int:
        money = self.powers[power].money
        return self.starting_income(power) if money is None else money

    def list_price(self, power: str, unit: str) -> int | None:
        """What the power pays before any discount, or None if the type is not for sale to it."""
        return self.powers[power].prices.get(unit, self.units[unit].cost)

    def stocked_resources(self) -> list[str]:
        """Those that a power can come to have in stock."""
        return [
            resource
            for resource, record in self.resources.items()
            if record.stocked or any(resource in power.stocks for power in self.powers.values())
        ]

    def factories_in(self, area_id: str) -> list[str]:
        bases = self.areas[area_id].bases
        return [base for base in bases if base in self.bases and self.bases[base].produces]

    def is_canal(self, link: ConquestLink) -> bool:
        return any(self.link_types[kind].canal for kind in link.types if kind in self.link_types)
