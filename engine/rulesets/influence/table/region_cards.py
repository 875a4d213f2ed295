"""The card that lies on the map for each region."""

from collections.abc import Sequence

from engine.play.view import Panel, PanelRow
from engine.rulesets.influence.board.position import LOCAL, Arena
from engine.rulesets.influence.board.setup import starting_arenas
from engine.rulesets.influence.schema.scenario import InfluenceScenario
from engine.rulesets.influence.turn.military import armies_text
from model.schema.faces import Token
from model.schema.record import name_of
from model.sentences import joined, names


def set_up_cards(scenario: InfluenceScenario) -> dict[str, Panel]:
    arenas = starting_arenas(scenario).items()
    return {key: region_card(scenario, key, arena, ()) for key, arena in arenas}


def cube(scenario: InfluenceScenario, power: str) -> Token:
    if power == LOCAL:
        return Token("Local cube", "cube")
    return Token(f"Cube of {name_of(scenario.powers, power)}", "cube", power)


def _slot(points: int) -> Token:
    return Token(f"Open slot, worth {points} VP", "slot", text=str(points))


def region_card(
    scenario: InfluenceScenario, key: str, arena: Arena, engaged: Sequence[str]
) -> Panel:
    region, powers = scenario.regions[key], scenario.powers
    zone = [power for power in region.zone_of if power in powers]
    permanent = [cube(scenario, power) for power in arena.permanent]
    permanent += [_slot(scenario.options.permanent_points)] * arena.open_slots
    temporary = [cube(scenario, power) for power in arena.temporary]
    temporary += map(_slot, region.temporary_slots[len(arena.temporary) :])
    armies = [
        Token(f"{armies_text(count)} of {name_of(powers, power)}", "army", power, str(count))
        for power in powers
        if (count := arena.armies.get(power))
    ]
    flags = [Token(f"Zone of interest of {name_of(powers, each)}", "flag", each) for each in zone]
    tokens = [Token(f"Engage token of {name_of(powers, each)}", "engage", each) for each in engaged]
    bonuses = list(map(str, region.bonuses))
    rows = (
        PanelRow(
            "Permanent",
            tokens=tuple(permanent),
            tip="The region scores only once every permanent slot is filled.",
        ),
        PanelRow(
            "Temporary",
            tokens=tuple(temporary),
            tip="Filled from the left. In a full row, a new cube pushes out the first.",
        ),
        PanelRow(
            "Majority",
            tokens=tuple(Token(f"Bonus of {each} VP", text=each) for each in bonuses),
            tip=f"The most cubes earn {joined(bonuses) or 0} VP, in order. Armies break ties.",
        ),
        PanelRow(
            "Zone of",
            tokens=tuple(flags),
            tip=f"Threats here cost {names(powers, zone) or 'nobody'} VP.",
        ),
        PanelRow(
            f"Engage {region.engage_cost}",
            tokens=tuple(tokens),
            tip=f"Engaging here costs {region.engage_cost} diplomacy, and leaves a token.",
        ),
        PanelRow("Armies", tokens=tuple(armies)),
    )
    return Panel(name_of(scenario.regions, key), rows)
