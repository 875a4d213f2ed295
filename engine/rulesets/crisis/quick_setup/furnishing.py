"""Gives powers that have only land their homes, status cards, forces and a way to win."""

from collections.abc import Mapping

from engine.rulesets.crisis.board.board import board_of
from engine.rulesets.crisis.quick_setup.kit import Kit, with_kit
from engine.rulesets.crisis.schema.board import CrisisArea
from engine.rulesets.crisis.schema.powers import STANDINGS, Standing
from engine.rulesets.crisis.schema.scenario import VICTORY_RULES, CrisisScenario
from model.edits.items import add_item, new_item, unused_id
from model.schema.board import Force
from model.starts.territories.realms import Realm

_MIX = {
    "army": 6,
    "fortress": 1,
    "fleet": 3,
    "submarine": 1,
    "air_force": 4,
    "logistics": 1,
    "upgrade": 2,
}
_LEVELS = {**STANDINGS, "civilian": Standing(effectiveness=2, pool_limit=6)}
_FLAGS_PER_TURN = 2
_CLEARED = ("home_of", "colony", "resistance", "divided", "civil_war", "aid", "damaged")


def furnish(scenario: CrisisScenario, realms: Mapping[str, Realm]) -> CrisisScenario:
    scenario, kit = with_kit(scenario.changed(options=_options_at_peace(scenario)))
    scenario = _with_ideologies(scenario)
    scenario = scenario.changed(areas=_areas(scenario, realms, kit))
    mix = {kit.units[role]: count for role, count in _MIX.items()}
    powers = {
        power: record.changed(
            levels=_LEVELS,
            mix=mix,
            flags_per_turn=_FLAGS_PER_TURN,
            provokes=tuple(
                other for other in realms if scenario.side_of(other) != scenario.side_of(power)
            ),
        )
        for power, record in scenario.powers.items()
    }
    return scenario.changed(
        powers=powers,
        forces=_forces(scenario, realms, kit),
        victory=VICTORY_RULES,
        crisis_table=tuple(row.changed(prefers=None) for row in scenario.crisis_table),
    )


def _options_at_peace(scenario: CrisisScenario) -> object:
    return scenario.options.changed(war_status="peace", theatres=())


def _with_ideologies(scenario: CrisisScenario) -> CrisisScenario:
    """For a fair game, all are aggressors and none keeps the status quo."""
    powers = dict(scenario.powers)
    for power, record in powers.items():
        if not record.side:
            bloc = new_item(scenario, "sides", name=f"{record.name} Bloc")
            scenario, side = add_item(scenario, "sides", bloc)
            powers[power] = record.changed(side=side)
    sides = {side: record.changed(aggressor=True) for side, record in scenario.sides.items()}
    return scenario.changed(powers=powers, sides=sides)


def _areas(
    scenario: CrisisScenario, realms: Mapping[str, Realm], kit: Kit
) -> dict[str, CrisisArea]:
    board, usual = board_of(scenario), CrisisArea()
    blank = {name: getattr(usual, name) for name in _CLEARED}
    areas = {key: area.changed(**blank) for key, area in scenario.areas.items()}
    has_riches = any(areas[key].resources for key in board.lands if not areas[key].owner)
    for key in board.seas:
        areas[key] = areas[key].changed(resources={})
    for key in (key for key in board.lands if not areas[key].owner):
        # The count of neighbours is as good as chance, and keeps a symmetric map fair.
        is_rich = areas[key].resources if has_riches else len(board.adjacent[key]) % 3 == 0
        resources = areas[key].resources or ({kit.natural: 1} if is_rich else {})
        resistance = int(bool(is_rich) or key in board.adverse)
        areas[key] = areas[key].changed(resources=resources, resistance=resistance)
    for power, realm in realms.items():
        for key in realm.lands:
            areas[key] = areas[key].changed(home_of=power, resources={})
        # Each industrial area is a production site, and so needs no line of communications.
        capital, second = realm.lands[0], realm.lands[:2][-1]
        areas[second] = areas[second].changed(resources={kit.industry: 1})
        wealth = {
            kit.industry: 1 + (second == capital),
            kit.natural: max(1, round(3 * realm.share) - 2),
        }
        areas[capital] = areas[capital].changed(resources=wealth)
    return areas


def _forces(scenario: CrisisScenario, realms: Mapping[str, Realm], kit: Kit) -> dict[str, Force]:
    board, areas = board_of(scenario), scenario.areas
    posts: list[tuple[str | None, str, str]] = [
        (None, "minor_army", key)
        for key in board.lands
        if areas[key].resistance and areas[key].resources
    ]
    for power, realm in realms.items():
        fronts = [
            key
            for key in realm.lands[1:]
            if any(areas[there].owner != power for there in board.by_land[key])
        ]
        coasts = [key for key in realm.lands if key in board.coasts]
        posts += [
            (power, "army", key) for key in [realm.lands[0], *(fronts or realm.lands[1:])[:1]]
        ]
        posts += [(power, "air_force", realm.lands[0])]
        posts += [(power, "fleet", key) for key in coasts[:1]]
    forces: dict[str, Force] = {}
    for owner, role, area in posts:
        unit = kit.units[role]
        force = Force(unit=unit, area=area).changed(power=owner)
        forces[unused_id(forces, f"{area}-{unit}")] = force
    return forces
