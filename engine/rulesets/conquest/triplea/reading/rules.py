"""A game's XML as a scenario that has everything but its picture."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from engine.rulesets.conquest.schema.board import ConquestArea
from engine.rulesets.conquest.schema.catalogues import ConquestPower, ConquestResource
from engine.rulesets.conquest.schema.limits import MAX_DIE, MAX_MONEY
from engine.rulesets.conquest.schema.options import ConquestOptions
from engine.rulesets.conquest.schema.scenario import PHASES, ConquestScenario, SequenceStep
from engine.rulesets.conquest.triplea.reading import board, forces
from engine.rulesets.conquest.triplea.reading.game import MONEY, TOKENS, Game
from engine.rulesets.conquest.triplea.reading.goals import Goals
from engine.rulesets.conquest.triplea.reading.options import read_options
from engine.rulesets.conquest.triplea.reading.production import read_prices
from engine.rulesets.conquest.triplea.reading.sequence import (
    Sequence,
    in_playing_order,
    read_sequence,
)
from engine.rulesets.conquest.triplea.reading.technologies import read_technologies
from engine.rulesets.conquest.triplea.reading.units import Catalogue, is_number
from model.schema.board import MAX_COUNT
from model.schema.catalogues import Side
from model.schema.scenario import FORMAT

_USUAL_RECRUIT = "infantry"
_USUAL_RESEARCH_COST = 5
NOT_STOCKED = (MONEY, TOKENS, "SuicideAttackTokens", "VPs")


def read_rules(game: Game, messages: Mapping[str, str]) -> ConquestScenario:
    """Its only links are its canals."""
    sequence, catalogue, areas = read_sequence(game), Catalogue(game), board.read_areas(game)
    terrains = board.read_terrains(game, catalogue)
    prices = read_prices(game, catalogue, sequence.having("buy"))
    forces.place_bases(game, catalogue, areas)
    options = _options(game, sequence, areas)
    technologies = read_technologies(game, catalogue, options.research)
    sides = _sides(game)
    players = dict.fromkeys([*(step.player for step in sequence.steps), *game.names["player"]])
    powers = {
        game.id("powers", name): ConquestPower().changed(
            name=name,
            imported_as=name,
            side=game.id("sides", sides[name]) if name in sides else None,
            prices=prices.get(name, {}),
            technologies=tuple(
                game.id("technologies", technology.name)
                for key, technology in technologies.items()
                if game.own("Tech", name).flag(key)
            ),
            **_treasury(game, name, sequence),
            **_capitals(game, name),
            **_mustering(game, name, catalogue, sequence),
        )
        for name in players
    }
    canals = board.read_canals(game, board.read_connections(game))
    scenario = ConquestScenario(format=FORMAT, ruleset="conquest").changed(
        options=options,
        sides={game.id("sides", name): Side(name=name) for name in sides.values()},
        powers=powers,
        terrains=terrains,
        bases=catalogue.base_types(),
        units=catalogue.unit_types(),
        resources=_resources(game, catalogue, areas),
        link_types=board.LINK_TYPES,
        areas={
            game.id("areas", key): ConquestArea().changed(**each) for key, each in areas.items()
        },
        links=canals,
        technologies={game.id("technologies", each.name): each for each in technologies.values()},
        sequence=_custom_sequence(game, sequence, list(players), options.research),
    )
    goals = Goals(game, catalogue, scenario, sequence, messages)
    scenario = scenario.changed(
        forces=forces.read_forces(game, catalogue, scenario),
        special_rules=goals.special_rules,
        events=goals.events,
        victory=goals.victory,
    )
    _note_wider_support(game, scenario)
    return scenario


def _note_wider_support(game: Game, scenario: ConquestScenario) -> None:
    placed = {(force.power, force.unit) for force in scenario.forces.values()}
    for unit, kind in scenario.units.items():
        for key in game.origins.get(("units", unit), ()):
            helped = game.attachments[key].words("players")
            others = (power for power, each in scenario.powers.items() if each.name not in helped)
            if any((each, unit) in placed or scenario.list_price(each, unit) for each in others):
                game.note("changed", "Support for only some players now holds for all", kind.name)


def _options(game: Game, sequence: Sequence, areas: dict[str, dict[str, Any]]) -> ConquestOptions:
    """With those that attachments decide."""
    options = read_options(game)
    researchers = sequence.having("research") if options.research else set()
    costs = Counter(
        game.own("Tech", name).number("techCost", _USUAL_RESEARCH_COST)
        for name in game.names["player"]
        if name in researchers
    )
    for attachment in game.of_kind("Tech"):
        attachment.used.add("techCost")
    if len(costs) > 1:
        game.note("kept", "Players' own prices for research. Here all pay the commonest")
    cost = costs.most_common(1)[0][0] if costs else _USUAL_RESEARCH_COST
    factories = [game.own("Territory", name) for name in areas if areas[name].get("bases")]
    unlimited = [factory.flag("originalFactory") for factory in factories]
    for factory in () if all(unlimited) else factories:
        factory.give_back("originalFactory")
    if options.scramble:
        values = [each.number("airDefense") for each in game.of_kind("Unit")]
        options = options.changed(dogfight_value=min(max([1, *values]), MAX_DIE))
    return options.changed(
        research=bool(researchers),
        research_cost=game.within(cost, 1, MAX_MONEY, "techCost"),
        factory_limit="new_and_captured" if unlimited and all(unlimited) else "every_factory",
    )


def _sides(game: Game) -> dict[str, str]:
    """By player. An alliance of one that bears its own name is no side."""
    sides: dict[str, str] = {}
    for element in game.xml.all("playerList/alliance"):
        player, alliance = game.named(element, "player", "player"), element.get("alliance", "")
        if sides.setdefault(player, alliance) != alliance:
            game.note("kept", "A second alliance for", player)
    if game.xml.all("initialize/relationshipInitialize/relationship"):
        sentence = (
            "Relationships. Here the players of an alliance are allies, and all others are at"
        )
        game.note("kept", f"{sentence} war from the start")
    sizes = Counter(sides.values())
    return {player: side for player, side in sides.items() if side != player or sizes[side] > 1}


def _treasury(game: Game, player: str, sequence: Sequence) -> dict[str, Any]:
    given: Counter[str] = Counter()
    for element in game.xml.all("initialize/resourceInitialize/resourceGiven"):
        if game.named(element, "player", "player") == player:
            given[game.named(element, "resource", "resource")] += game.quantity(element)
    bid = game.figure(f"{player} bid", 0) * (player in sequence.bidders)
    for name in NOT_STOCKED[1:]:
        if given[name]:
            game.note("kept", f"The {name} that players start with", player)
    return {
        "money": game.within(given[MONEY], 0, MAX_MONEY, f"the money of {player}"),
        "bid": game.within(bid, 0, MAX_MONEY, f"the bid of {player}"),
        "stocks": {
            game.id("resources", name): min(amount, MAX_COUNT)
            for name, amount in (+given).items()
            if name not in NOT_STOCKED
        },
    }


def _capitals(game: Game, player: str) -> dict[str, Any]:
    rules = game.own("Player", player)
    needed = rules.number("retainCapitalProduceNumber", 1)
    if rules.number("retainCapitalNumber", 1) != needed:
        rules.give_back("retainCapitalNumber")
    return {
        "capitals_needed": game.within(needed, 0, MAX_COUNT, f"the capitals of {player}"),
        "burns_its_money": rules.flag("destroysPUs"),
    }


def _mustering(game: Game, player: str, catalogue: Catalogue, sequence: Sequence) -> dict[str, Any]:
    rules = game.own("Rules", player)
    fields: dict[str, Any] = {"recruits": {}}
    is_on = game.switch("Production Per X Territories Restricted") and player in sequence.recruiters
    for count, *names in rules.lists("productionPerXTerritories"):
        units = catalogue.ids(names or [_USUAL_RECRUIT])
        if is_on and units and is_number(count) and int(count) > 0:
            fields["recruits"][units[0]] = min(int(count), MAX_COUNT)
        elif is_on:
            rules.give_back("productionPerXTerritories")
    anywhere, captured = (
        rules.flag("placementAnyTerritory"),
        rules.flag("placementCapturedTerritory"),
    )
    most = rules.number("placementPerTerritory", -1)
    if game.switch("Place in Any Territory") and anywhere:
        fields["musters"] = "on_all_its_land" if captured else "on_land_held_all_turn"
        rules.used.add("unlimitedProduction")
        if game.switch("Unit Placement Per Territory Restricted") and 0 < most <= MAX_COUNT:
            fields["muster_limit"] = most
    elif captured:
        rules.give_back("placementCapturedTerritory")
    return fields


def _resources(
    game: Game, catalogue: Catalogue, areas: dict[str, dict[str, Any]]
) -> dict[str, ConquestResource]:
    kinds = (*catalogue.units.values(), *catalogue.bases.values())
    used = {key for kind in kinds for key in kind.get("resource_cost", ())}
    used |= {key for area in areas.values() for key in area["resources"]}
    return {
        game.id("resources", name): ConquestResource(name=name, imported_as=name, stocked=True)
        for name in game.names["resource"]
        if name not in NOT_STOCKED or game.id("resources", name) in used
    }


def _custom_sequence(
    game: Game, sequence: Sequence, players: list[str], has_research: bool
) -> tuple[SequenceStep, ...]:
    """Empty where it is the usual one."""
    order = in_playing_order(game, sequence.steps)
    usual = [(player, phase) for player in players for phase in PHASES]
    if [step for step in usual if has_research or step[1] != "research"] == [
        step for step in order if has_research or step[1] != "research"
    ]:
        return ()
    return tuple(SequenceStep(power=game.id("powers", who), phase=phase) for who, phase in order)
