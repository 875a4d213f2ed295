"""The editions and their variants, as edits that a designer can make to any scenario.

An edition is whatever sets its template apart from the other edition's.
"""

import functools
from collections.abc import Callable, Mapping

from engine import library
from engine.rulesets.conquest.schema.options import ConquestOptions
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.schema.units import ConquestUnit, Technology
from model.edits.items import delete_items
from model.schema.record import AnyRecord

_SWITCHES_OF_1941 = ("factory_sites", "home_share", "captured_factories_idle")
_MODERN_SWITCHES = ("air_opening_fire", "dogfight", "scramble", "raid_tags_along")
_MODERN_ABILITIES: Mapping[str, Mapping[str, int]] = {
    "aa-gun": {"missile_range": 3, "missile_attack": 2},
    "battleship": {"missile_range": 1, "missile_attack": 4, "cruise_missile": True},
}
_AIRLIFTER, _SHIP_OF_THE_SAME_SIZE = "bomber", "transport"
_RESTRAINED_SIDE = "allies"
_SIZES_OF_CARGO = ("tank", "infantry")


def classic(scenario: ConquestScenario) -> ConquestScenario:
    return _as_edition(scenario, _template("classic"), _template("revised"))


def revised(scenario: ConquestScenario) -> ConquestScenario:
    return _as_edition(scenario, _template("revised"), _template("classic"))


def with_1941_variant(scenario: ConquestScenario) -> ConquestScenario:
    """Its first-round rules name powers and areas, and so are left to the designer."""
    return scenario.changed(
        options=scenario.options.changed(**dict.fromkeys(_SWITCHES_OF_1941, True))
    )


def with_modern_variant(scenario: ConquestScenario) -> ConquestScenario:
    units = {
        key: unit.changed(**_MODERN_ABILITIES.get(key, {})) for key, unit in scenario.units.items()
    }
    if _AIRLIFTER in units and _SHIP_OF_THE_SAME_SIZE in units:
        units[_AIRLIFTER] = units[_AIRLIFTER].changed(airlift=units[_SHIP_OF_THE_SAME_SIZE].hold)
    allies = [key for key, power in scenario.powers.items() if power.side == _RESTRAINED_SIDE]
    options = scenario.options.changed(
        restrained_powers=scenario.options.restrained_powers or tuple(allies),
        **dict.fromkeys(_MODERN_SWITCHES, True),
    )
    return scenario.changed(options=options, units=units)


PRESETS: Mapping[str, Callable[[ConquestScenario], ConquestScenario]] = {
    "Classic": classic,
    "Revised": revised,
    "Add the 1941 variant": with_1941_variant,
    "Add the modern variant": with_modern_variant,
}


@functools.cache
def _template(name: str) -> ConquestScenario:
    template = library.load(library.templates()[name])
    assert isinstance(template, ConquestScenario)
    return template


def _as_edition(
    scenario: ConquestScenario, edition: ConquestScenario, other: ConquestScenario
) -> ConquestScenario:
    """Types that the edition lacks are kept if they are on the map."""
    scenario = _without_variants(scenario)
    scenario = scenario.changed(
        options=_converted(scenario.options, edition.options, other.options),
        units=_units(scenario, edition, other),
    )
    scenario = scenario.changed(technologies=_technologies(scenario, edition, other))
    on_the_map = {force.unit for force in scenario.forces.values()}
    scenario = delete_items(
        scenario, "units", other.units.keys() - edition.units.keys() - on_the_map
    )
    return delete_items(
        scenario, "technologies", other.technologies.keys() - edition.technologies.keys()
    )


def _without_variants(scenario: ConquestScenario) -> ConquestScenario:
    switches = (*_SWITCHES_OF_1941, *_MODERN_SWITCHES, "restrained_powers")
    abilities = {**_MODERN_ABILITIES, _AIRLIFTER: {"airlift": 0}}
    plain_options, plain_unit = ConquestOptions(), ConquestUnit()
    return scenario.changed(
        options=scenario.options.changed(
            **{name: getattr(plain_options, name) for name in switches}
        ),
        units={
            key: unit.changed(
                **{name: getattr(plain_unit, name) for name in abilities.get(key, ())}
            )
            for key, unit in scenario.units.items()
        },
    )


def _converted(record: AnyRecord, wanted: AnyRecord, other: AnyRecord) -> AnyRecord:
    return record.changed(
        **{name: value for name, value in wanted if value != getattr(other, name)}
    )


def _units(
    scenario: ConquestScenario, edition: ConquestScenario, other: ConquestScenario
) -> dict[str, ConquestUnit]:
    """The designer's own land types stay as easy to ship as the standard type of their size."""
    units = dict(scenario.units)
    berths = {
        units[key].berths: edition.units[key].berths for key in _SIZES_OF_CARGO if key in units
    }
    for key, unit in scenario.units.items():
        if key in edition.units and key in other.units:
            units[key] = _converted(unit, edition.units[key], other.units[key])
        elif unit.element == "land":
            units[key] = unit.changed(berths=berths.get(unit.berths, unit.berths))
    if units.keys().isdisjoint(edition.units):
        return units
    return units | {
        key: new for key, new in edition.units.items() if key not in {*units, *other.units}
    }


def _technologies(
    scenario: ConquestScenario, edition: ConquestScenario, other: ConquestScenario
) -> dict[str, Technology]:
    """One that the edition replaces is followed by its successor, which so gets its number."""
    successors = dict(zip(other.technologies, edition.technologies, strict=True))
    technologies = {}
    for key, technology in scenario.technologies.items():
        technologies[key] = technology
        successor = successors.get(key)
        if successor == key:
            technologies[key] = _converted(
                technology, edition.technologies[key], other.technologies[key]
            )
        elif successor and scenario.units.keys() >= {*edition.technologies[successor].units}:
            technologies.setdefault(successor, edition.technologies[successor])
    return technologies
