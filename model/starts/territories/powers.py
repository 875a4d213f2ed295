"""Replaces a scenario's set-up with new powers that own their territories."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from model.edits.creating import POWER_COLOURS
from model.edits.items import add_item, delete_items, new_item
from model.edits.values import AnyScenario
from model.progress import Progress
from model.references import refers_to
from model.schema.scenario import Scenario
from model.starts.default_names import has_own_name
from model.starts.territories.dividing import divide
from model.starts.territories.growing import Growth
from model.starts.territories.realms import Realm, realms_of
from model.starts.territories.wishes import Wishes

_TEAM_NAMES = ("{} League", "{} Pact")
_TEAM_COLOURS = ((0, 2, 7, 4), (1, 3, 6, 8))
"""Places in POWER_COLOURS: warm against cool."""
_COLOUR_NAMES = ("Red", "Blue", "Yellow", "Teal", "Purple", "Olive", "Violet", "Orange", "Green")
"""In the order of POWER_COLOURS."""
_SET_UP = ("forces", "victory", "powers", "sides")


def share_out(
    scenario: AnyScenario, wishes: Wishes, progress: Progress, leaves_none: bool = False
) -> tuple[AnyScenario, dict[str, Realm]]:
    """The scenario with powers, owners and capitals but no forces or victory rule."""
    growth, teams, shares = divide(scenario, wishes, progress)
    realms = realms_of(growth, shares)
    if leaves_none:
        _hand_out_the_rest(growth, realms)
    progress(0.75, "Founding")
    scenario = _without_set_up(scenario)
    seats: Sequence[tuple[Realm, str | None, int]]
    if teams:
        scenario, seats = _seated_in_teams(scenario, realms, teams)
    else:
        seats = [(realm, None, colour) for colour, realm in enumerate(realms)]
    by_power = {}
    for realm, side, colour in seats:
        name = _power_name(scenario, realm, colour)
        power = new_item(scenario, "powers", name=name, side=side, colour=POWER_COLOURS[colour])
        scenario, power_id = add_item(scenario, "powers", power)
        by_power[power_id] = realm
    return _with_owners(scenario, by_power), by_power


def _hand_out_the_rest(growth: Growth, realms: list[Realm]) -> None:
    """Land that is cut off, or that lies on a symmetric map's axis, goes to the nearest realm."""
    ground = growth.ground
    away = [ground.distances(ground.number[key] for key in realm.lands) for realm in realms]
    for area, is_land in enumerate(ground.is_land):
        if is_land and area not in growth.owners:
            claims = [
                (far[area], len(realm.lands)) for far, realm in zip(away, realms, strict=True)
            ]
            realms[claims.index(min(claims))].lands.append(ground.ids[area])


def _power_name(scenario: Scenario, realm: Realm, colour: int) -> str:
    capital = scenario.areas[realm.lands[0]]
    return capital.name if has_own_name(capital) else _COLOUR_NAMES[colour]


def _without_set_up(scenario: AnyScenario) -> AnyScenario:
    """Events go too if they name a power or side, since they would mean something else."""
    events = [key for key in scenario.events if refers_to(scenario.events[key], _SET_UP)]
    scenario = delete_items(scenario, "events", events)
    for collection in _SET_UP:
        scenario = delete_items(scenario, collection, scenario.collection(collection))
    return scenario


def _seated_in_teams(
    scenario: AnyScenario, realms: list[Realm], teams: list[int]
) -> tuple[AnyScenario, list[tuple[Realm, str | None, int]]]:
    """The teams take turns, the larger first."""
    benches = []
    for team, (form, colours) in enumerate(zip(_TEAM_NAMES, _TEAM_COLOURS, strict=True)):
        members = [realm for realm, its in zip(realms, teams, strict=True) if its == team]
        name = form.format(_power_name(scenario, members[0], colours[0]))
        scenario, side = add_item(scenario, "sides", new_item(scenario, "sides", name=name))
        benches.append([(realm, side, colours[seat]) for seat, realm in enumerate(members)])
    turns = zip_longest(*sorted(benches, key=len, reverse=True))
    return scenario, [seat for turn in turns for seat in turn if seat]


def _with_owners(scenario: AnyScenario, realms: Mapping[str, Realm]) -> AnyScenario:
    areas = dict(scenario.areas)
    for power, (lands, *_) in realms.items():
        areas |= {area_id: areas[area_id].changed(owner=power) for area_id in lands}
        areas[lands[0]] = areas[lands[0]].changed(capital_of=power)
    return scenario.changed(areas=areas)
