"""Items and rule options, in TripleA's words."""

from collections import defaultdict
from typing import TypeAlias

from engine.rulesets.conquest.schema.costs import Costly
from engine.rulesets.conquest.schema.options import ConquestOptions
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.schema.special_rules import NoEntry
from engine.rulesets.conquest.triplea.game_xml import as_text
from engine.rulesets.conquest.triplea.reading.game import Key
from engine.rulesets.conquest.triplea.reading.options import (
    CHOICES,
    DENIALS,
    REVISED,
    SWITCHES,
    THIRD,
)
from engine.rulesets.conquest.triplea.reading.technologies import BUILT_IN
from engine.rulesets.conquest.triplea.reading.units import PLACEMENT_RULES
from engine.rulesets.conquest.triplea.writing.names import Naming

Value: TypeAlias = tuple[str | None, str]
"""An option's count and value."""
Options: TypeAlias = dict[str, list[Value]]

NEEDED_PROPERTIES = {
    **dict.fromkeys(("unitPlacementOnlyAllowedIn", "unitPlacementRestrictions"), PLACEMENT_RULES),
    **dict.fromkeys(("canOnlyBePlacedInTerritoryValuedAtX", "requiresUnits"), PLACEMENT_RULES),
    "destroyedWhenCapturedBy": "Units Can Be Destroyed Instead Of Captured",
    "movementRestrictionTerritories": "Movement By Territory Restricted",
    "productionPerXTerritories": "Production Per X Territories Restricted",
    "placementAnyTerritory": "Place in Any Territory",
    "placementPerTerritory": "Unit Placement Per Territory Restricted",
    "objectiveValue": "National Objectives",
    "victory": "Triggered Victory",
    "when": "Use Triggers",
}
"""The property without which an option does nothing."""


def options_of(**values: object) -> Options:
    """None, False and empty values are left out. A list holds counts and values."""
    return {
        name: [(count and as_text(count), as_text(each)) for count, each in value]
        if isinstance(value, list)
        else [(None, as_text(value))]
        for name, value in values.items()
        if value is not None and value is not False and value not in ("", [])
    }


class Settings:
    """The attachment that each item of a scenario has to itself."""

    def __init__(self, scenario: ConquestScenario, naming: Naming) -> None:
        self._scenario, self._name = scenario, naming

    def all(self) -> dict[Key, Options]:
        scenario = self._scenario
        makers = (
            ("units", "unitType", "unitAttachment", self._unit),
            ("bases", "unitType", "unitAttachment", self._base),
            ("areas", "territory", "territoryAttachment", self._area),
            ("terrains", "territoryEffect", "territoryEffectAttachment", self._terrain),
            ("powers", "player", "techAttachment", self._technologies),
            ("powers", "player", "rulesAttachment", self._rules),
            ("powers", "player", "playerAttachment", self._player),
        )
        return {
            (kind, name, attachment): make(key)
            for collection, kind, attachment, make in makers
            for key, name in self._name.all(collection).items()
            if key in scenario.collection(collection)
        }

    def _unit(self, key: str) -> Options:
        scenario, unit = self._scenario, self._scenario.units[key]
        is_land, is_ship, flies = (unit.element == each for each in ("land", "sea", "air"))
        is_gun, is_raised = unit.anti_air > 0, is_land and unit.raised > 0
        factories = {each: base for each, base in scenario.bases.items() if base.produces}
        builders = [each for each, base in factories.items() if key in (base.builds or [key])]
        in_air_battles = flies and scenario.options.scramble
        return (
            options_of(
                movement=unit.move,
                attack=unit.attack,
                defense=unit.defence,
                isSea=is_ship,
                isAir=flies,
                attackRolls=unit.dice > 1 and unit.dice,
                defenseRolls=unit.defence_dice > 1 and unit.defence_dice,
                hitPoints=unit.hits > 1 and unit.hits,
                isSub=is_ship and (unit.escapes or unit.strikes_first),
                isDestroyer=unit.hunts_submarines,
                canBlitz=is_land and unit.blitzes,
                isMarine=(is_land and unit.landing_bonus) or None,
                transportCost=(is_land and unit.berths) or None,
                transportCapacity=(is_ship and unit.hold) or None,
                isCombatTransport=is_ship and unit.hold > 0 and unit.attack > 0,
                carrierCapacity=(is_ship and unit.deck) or None,
                carrierCost=flies and unit.lands_on_carriers and 1,
                canBombard=is_ship and unit.bombard > 0,
                bombard=is_ship and unit.bombard not in (0, unit.attack) and unit.bombard,
                isStrategicBomber=flies and unit.raids,
                canIntercept=in_air_battles and unit.is_fighter,
                canEscort=in_air_battles and unit.is_fighter,
                airAttack=in_air_battles and unit.is_fighter and scenario.options.dogfight_value,
                airDefense=in_air_battles and unit.is_fighter and scenario.options.dogfight_value,
                isInfrastructure=not unit.fights,
                canNotMoveDuringCombatMove=not unit.fights,
                destroyedWhenCapturedBy=self._everyone(is_land and unit.role == "is_destroyed"),
                isAAforCombatOnly=is_gun,
                isAAforBombingThisUnitOnly=is_gun,
                isAAforFlyOverOnly=is_gun,
                attackAA=unit.anti_air > 1 and unit.anti_air,
                isRocket=any(
                    each.rocket_range and key in each.units
                    for each in scenario.technologies.values()
                ),
                requiresUnits=[(None, self._name("bases", each)) for each in builders]
                if len(builders) < len(factories) and not is_raised
                else None,
            )
            | self._terms(unit)
            | (
                self._construction(self._name("units", key), unit.raised, unit.most_in_area)
                if is_raised
                else {}
            )
        )

    def _base(self, key: str) -> Options:
        base = self._scenario.bases[key]
        own = options_of(
            isFactory=base.produces,
            isInfrastructure=not base.produces,
            canProduceXUnits=base.produces and base.output,
            destroyedWhenCapturedBy=self._everyone(base.when_captured == "is_razed"),
        )
        built = {} if base.produces else self._construction(self._name("bases", key), 1, 1)
        return own | built | self._terms(base)

    def _construction(self, name: str, each_turn: int, most: int | None) -> Options:
        return options_of(
            isConstruction=True,
            constructionType=name,
            constructionsPerTerrPerTypePerTurn=each_turn,
            maxConstructionsPerTypePerTerr=max(most or 999, each_turn),
        )

    def _terms(self, kind: Costly) -> Options:
        return options_of(
            maxBuiltPerPlayer=kind.limit,
            unitPlacementOnlyAllowedIn=self._name.listed("areas", kind.only_in),
            unitPlacementRestrictions=self._name.listed("areas", kind.never_in),
            canOnlyBePlacedInTerritoryValuedAtX=kind.least_value or None,
        )

    def _everyone(self, wanted: bool) -> str:
        return self._name.listed("powers", self._scenario.powers) if wanted else ""

    def _area(self, key: str) -> Options:
        scenario, area, name = self._scenario, self._scenario.areas[key], self._name
        is_unlimited = scenario.options.factory_limit == "new_and_captured"
        return options_of(
            production=scenario.income_of(key),
            unitProduction=area.output,
            capital=area.capital_of and name("powers", area.capital_of),
            originalOwner=area.liberated_for and name("powers", area.liberated_for),
            victoryCity=bool(area.city) and 1,
            isImpassable=area.neutral == "impassable" and not area.owner and area.kind != "sea",
            originalFactory=is_unlimited and bool(scenario.factories_in(key)),
            territoryEffect=[(None, each) for each in name.effects(area.terrain)]
            if area.terrain
            else None,
            resources=[
                (amount, name("resources", resource))
                for resource, amount in area.resources.items()
                if scenario.resources[resource].stocked
            ],
        )

    def _terrain(self, key: str) -> Options:
        scenario, terrain = self._scenario, self._scenario.terrains[key]
        units = [each for each in scenario.units if each in self._name.all("units")]

        def bonuses(field: str) -> list[tuple[int, str]]:
            groups = defaultdict(list)
            for unit in units:
                groups[terrain_bonus(scenario, key, unit, field)].append(unit)
            return [
                (bonus, self._name.listed("units", each)) for bonus, each in groups.items() if bonus
            ]

        blitzers = (each for each in units if scenario.units[each].blitzes and terrain.stops_blitz)
        # TripleA needs an attachment, and that needs an option.
        nothing = [(0, self._name("units", unit)) for unit in units[:1]]
        return options_of(
            combatOffenseEffect=bonuses("attack") or nothing,
            combatDefenseEffect=bonuses("defence"),
            noBlitz=self._name.listed("units", blitzers),
            unitsNotAllowed=self._name.listed("units", terrain.barred),
        )

    def _technologies(self, key: str) -> Options:
        scenario, cost = self._scenario, self._scenario.options.research_cost
        known = {scenario.technologies[each].name for each in scenario.powers[key].technologies}
        return options_of(
            techCost=cost, **{name: title in known for name, title in BUILT_IN.items()}
        )

    def _rules(self, key: str) -> Options:
        scenario, power = self._scenario, self._scenario.powers[key]
        rule = scenario.special_rules.get(movement_limit(scenario, key) or "")
        areas = rule.listed_areas(scenario) or () if rule else ()
        anywhere = power.musters != "at_factories"
        return options_of(
            movementRestrictionTerritories=self._name.listed("areas", sorted(areas)),
            movementRestrictionType=rule
            and ("allowed" if rule.effect == NoEntry(outside=True) else "disallowed"),
            productionPerXTerritories=[
                (areas_each, self._name("units", unit))
                for unit, areas_each in power.recruits.items()
            ],
            placementAnyTerritory=anywhere,
            placementCapturedTerritory=power.musters == "on_all_its_land",
            placementPerTerritory=anywhere and power.muster_limit,
        )

    def _player(self, key: str) -> Options:
        power = self._scenario.powers[key]
        needed = power.capitals_needed != 1 and power.capitals_needed
        return options_of(
            retainCapitalNumber=needed,
            retainCapitalProduceNumber=needed,
            destroysPUs=power.burns_its_money,
        )


def terrain_bonus(scenario: ConquestScenario, terrain: str, unit: str, field: str) -> int:
    """To the attack or the defence."""
    kind = scenario.units[unit]
    common: int = getattr(scenario.terrains[terrain], field) * (kind.element != "air")
    own: int = getattr(kind, f"terrain_{field}").get(terrain, 0)
    return common + own


def movement_limit(scenario: ConquestScenario, power: str) -> str | None:
    """The one rule of no entry that TripleA can hold for the power."""
    for key, rule in scenario.special_rules.items():
        is_plain = not (rule.units or rule.last_round or rule.until or rule.provided)
        is_plain = is_plain and rule.first_round == 1 and bool(rule.listed_areas(scenario))
        if isinstance(rule.effect, NoEntry) and is_plain and power in rule.bound_powers(scenario):
            return key
    return None


def changed_properties(
    old: ConquestOptions, new: ConquestOptions, was_revised: bool
) -> dict[str, object]:
    """Revised is claimed exactly while all that it implies holds."""
    is_revised = all(getattr(new, name) in values for name, values in _implied_by_revised().items())
    is_third = new.research_dice_kept
    properties: dict[str, object] = {}
    flips = is_revised != was_revised and old != new and not (is_third and is_revised)
    if flips:
        properties[REVISED] = is_revised
    for name in (name for name, value in new if flips or value != getattr(old, name)):
        value = getattr(new, name)
        if name in CHOICES:
            ways = CHOICES[name][1]
            wanted, others = ways.get(value, ()), [each for way in ways.values() for each in way]
        else:
            others = list(SWITCHES.get(name) or DENIALS.get(name, ()))
            wanted = tuple(others) if bool(value) == (name in SWITCHES) else ()
        properties |= {each: False for each in others if each not in (REVISED, THIRD, *wanted)}
        properties |= dict.fromkeys(wanted[:1], True)
    if (old.neutrals, old.neutral_toll) != (new.neutrals, new.neutral_toll):
        properties["Neutrals Are Impassable"] = new.neutrals == "impassable"
        properties["neutralCharge"] = new.neutral_toll * (new.neutrals == "toll")
    return properties


def _implied_by_revised() -> dict[str, tuple[object, ...]]:
    implied: dict[str, tuple[object, ...]] = {
        **{name: (True,) for name, each in SWITCHES.items() if REVISED in each},
        **{name: (False,) for name, each in DENIALS.items() if REVISED in each},
    }
    for name, (_, ways) in CHOICES.items():
        if any(REVISED in each for each in ways.values()):
            implied[name] = tuple(ways)
    return implied
