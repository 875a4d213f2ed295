"""A conquest scenario, with its sequence of play and its calendar."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self, get_args

from engine.rulesets.conquest.schema.board import ConquestArea, ConquestForce, ConquestLink
from engine.rulesets.conquest.schema.catalogues import (
    ConquestBase,
    ConquestLinkType,
    ConquestPower,
    ConquestResource,
    ConquestTerrain,
)
from engine.rulesets.conquest.schema.costs import Costly
from engine.rulesets.conquest.schema.imported import Source
from engine.rulesets.conquest.schema.options import ConquestOptions
from engine.rulesets.conquest.schema.special_rules import IncomeModifier, SpecialRule
from engine.rulesets.conquest.schema.units import ConquestUnit, Technology
from model.schema.board import Force
from model.schema.catalogues import Power
from model.schema.faces import Face
from model.schema.goals import ChangeStock
from model.schema.ids import EssentialPowerId
from model.schema.markers import Hidden
from model.schema.record import Id, Record, field, name_of
from model.schema.scenario import Scenario
from model.sentences import counted

Phase = Literal["research", "buy", "combat_move", "battles", "non_combat_move", "place", "collect"]
PHASES: tuple[Phase, ...] = get_args(Phase)

_PHASE_TITLES = (
    "Research",
    "Buying",
    "Combat move",
    "Battles",
    "Non-combat move",
    "Placing",
    "Income",
)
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
    forces: Mapping[Id, ConquestForce] = field({}, "Forces")
    special_rules: Mapping[Id, SpecialRule] = field(
        {}, "Special rules", "Truces, surprises and modifiers, for some powers, places and rounds."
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
    triplea: Annotated[Source | None, Hidden()] = field(None, "Kept from TripleA")

    def measures(self) -> Mapping[str, str]:
        technologies = {
            TECHNOLOGY_PREFIX + technology: f"{name_of(self.technologies, technology)} technology"
            for technology in self.technologies
        }
        return {MONEY: "money", **technologies}

    def phases(self) -> Mapping[str, str]:
        return dict(zip(PHASES, _PHASE_TITLES, strict=True))

    def for_a_new_map(self) -> Self:
        own = ConquestPower.model_fields.keys() - Power.model_fields.keys()
        usual = {name: getattr(ConquestPower(), name) for name in own}
        powers = {key: power.changed(**usual) for key, power in self.powers.items()}
        return self.changed(powers=powers, special_rules={}, triplea=None)

    def face_of(self, force: Force) -> Face:
        assert isinstance(force, ConquestForce)
        return damaged_face(self.starting_damage(force))

    def starting_damage(self, force: ConquestForce) -> int:
        kind = self.units.get(force.unit)
        return (
            min(force.damage, kind.hits - 1) if kind and self.options.repairs == "at_a_base" else 0
        )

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
        buyer, kind = self.powers[power], self.units[unit]
        if buyer.limits.get(unit) == 0:
            return None
        return buyer.prices.get(unit, kind.cost if kind.is_sold_to(power) else None)

    def resource_worth(self, kind: Costly) -> int:
        """The resources in its price, as money."""
        costs = kind.resource_cost.items()
        return sum(self.resources[key].worth * each for key, each in costs if key in self.resources)

    def has_upkeep(self) -> bool:
        kinds: list[Costly] = [*self.units.values(), *self.bases.values()]
        return any(kind.dues() for kind in kinds)

    def granted_resources(self) -> set[str | None]:
        """Those that come from somewhere other than the map."""
        effects = [
            *(effect for event in self.events.values() for effect in event.effects),
            *(rule.effect for rule in self.special_rules.values()),
        ]
        gifts = (each for each in effects if isinstance(each, ChangeStock | IncomeModifier))
        saved = (resource for power in self.powers.values() for resource in power.stocks)
        return {*saved, *(gift.resource for gift in gifts if gift.amount > 0)}

    def stocked_resources(self) -> list[str]:
        """Those that a power can come to have in stock."""
        granted = self.granted_resources()
        return [key for key, record in self.resources.items() if record.stocked or key in granted]

    def factories_in(self, area_id: str) -> list[str]:
        bases = self.areas[area_id].bases
        return [base for base in bases if base in self.bases and self.bases[base].produces]

    def is_canal(self, link: ConquestLink) -> bool:
        return any(self.link_types[kind].canal for kind in link.types if kind in self.link_types)


def damaged_face(damage: int) -> Face:
    return Face(is_reduced=True, status=f"{counted(damage, 'hit')} taken") if damage else Face()
