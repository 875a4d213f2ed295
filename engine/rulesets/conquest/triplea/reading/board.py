"""Territories, their effects, and the connections and canals between them."""

from collections import Counter, defaultdict
from typing import Any

from engine.rulesets.conquest.schema.board import ConquestLink
from engine.rulesets.conquest.schema.catalogues import ConquestLinkType, ConquestTerrain
from engine.rulesets.conquest.schema.limits import MAX_DIE, MAX_MONEY
from engine.rulesets.conquest.triplea.reading.game import MONEY, Attachment, Game
from engine.rulesets.conquest.triplea.reading.units import Catalogue, is_number
from model.geometry.shapes import Pair, pair
from model.schema.board import MAX_COUNT

CANAL = "canal"
LINK_TYPES = {CANAL: ConquestLinkType().changed(name="Canal", canal=True)}

_LOOKS = {
    "mountain": ("mountains", "#b8ab98"),
    "hill": ("hills", "#c9bb92"),
    "forest": ("forest", "#a3b78a"),
    "jungle": ("forest", "#8fb283"),
    "desert": ("desert", "#e3d29c"),
    "swamp": ("swamp", "#a9bba5"),
    "marsh": ("swamp", "#a9bba5"),
    "snow": ("snow", "#e6e9ea"),
    "tundra": ("snow", "#d5dad3"),
    "urban": ("city", "#bdb6ae"),
    "city": ("city", "#bdb6ae"),
}


def read_areas(game: Game) -> dict[str, dict[str, Any]]:
    """The fields of each area, by its TripleA name."""
    owners = {
        game.named(each, "territory", "territory"): game.named(each, "owner", "player")
        for each in game.xml.all("initialize/ownerInitialize/territoryOwner")
    }
    return {name: _area(game, name, owners.get(name)) for name in game.names["territory"]}


def _area(game: Game, name: str, owner: str | None) -> dict[str, Any]:
    territory, is_sea = game.own("Territory", name), name in game.seas
    value = territory.number("productionOnly", territory.number("production"))
    fields: dict[str, Any] = {
        "name": name,
        "imported_as": name,
        "kind": "sea" if is_sea else "land",
        "owner": owner and game.id("powers", owner),
        "value": game.within(value, 0, MAX_MONEY, f"production of {name}"),
        "capital_of": next(iter(game.powers(territory.words("capital")[-1:], territory)), None),
        "resources": {},
    }
    order = [option.get("name") for option in territory.element]
    output = territory.number("unitProduction", value)
    is_overwritten = (
        "unitProduction" in order and "production" in order[order.index("unitProduction") :]
    )
    if output != value and not is_overwritten and not is_sea:
        fields["output"] = game.within(output, 0, MAX_COUNT, f"unitProduction of {name}")
    points = territory.text("victoryCity").lower()
    if points == "true" or (is_number(points) and int(points) > 0):
        fields["city"] = name
        if points not in ("true", "1"):
            game.note("kept", "Victory cities that count more than once", name)
    if territory.flag("isImpassable"):
        fields["neutral"] = "impassable"
        if is_sea or (owner and value):
            game.note("kept", "Impassable seas, and impassable land that pays an owner", name)
        elif owner:
            fields["owner"] = None
            game.note("changed", "Impassable land now has no owner", name)
    first = territory.text("originalOwner")
    if first in game.names["player"] and first != owner:
        fields["liberated_for"] = game.id("powers", first)
    elif first not in ("", owner):
        territory.give_back("originalOwner")
    if effects := effects_of(game, territory):
        fields["terrain"] = game.id("terrains", ":".join(effects))
    for words in territory.lists("resources"):
        if len(words) == 2 and is_number(words[0]) and int(words[0]) > 0 and words[1] != MONEY:
            resource = game.id("resources", game.known(words[1], "resource", territory.element))
            fields["resources"][resource] = min(int(words[0]), MAX_COUNT)
        else:
            territory.give_back("resources")
    return fields


def effects_of(game: Game, territory: Attachment) -> list[str]:
    names = dict.fromkeys(territory.words("territoryEffect"))
    return [game.known(name, "territoryEffect", territory.element) for name in names]


def read_terrains(game: Game, catalogue: Catalogue) -> dict[str, ConquestTerrain]:
    """An area has one terrain, so each combination of effects becomes one."""
    used = (effects_of(game, game.own("Territory", name)) for name in game.names["territory"])
    combinations = [*((name,) for name in game.names["territoryEffect"]), *map(tuple, used)]
    return {
        game.id("terrains", ":".join(effects)): _terrain(game, catalogue, effects)
        for effects in dict.fromkeys(combinations)
        if effects
    }


def _terrain(game: Game, catalogue: Catalogue, effects: tuple[str, ...]) -> ConquestTerrain:
    name, attachments = ":".join(effects), [game.own("TerritoryEffect", each) for each in effects]
    for option, field in (("combatOffenseEffect", "attack"), ("combatDefenseEffect", "defence")):
        bonuses: Counter[str] = Counter()
        for effect in attachments:
            bonuses.update(
                {
                    unit: game.integer(amount, effect.element, option)
                    for amount, *units in effect.lists(option)
                    for unit in units
                }
            )
        for unit, bonus in bonuses.items():
            if bonus and unit in catalogue.units:
                by_terrain = catalogue.units[unit].setdefault(f"terrain_{field}", {})
                by_terrain[game.id("terrains", name)] = game.within(bonus, -MAX_DIE, MAX_DIE, name)
    slowed = {unit for effect in attachments for unit in effect.words("noBlitz")}
    if slowed and not slowed >= {
        key for key, each in catalogue.units.items() if each.get("blitzes")
    }:
        game.note("changed", "Terrain that stops the blitz of some types now stops all", *effects)
    barred = [unit for effect in attachments for unit in effect.words("unitsNotAllowed")]
    looks = [look for word, look in _LOOKS.items() if word in name.lower()]
    return ConquestTerrain().changed(
        name=" + ".join(effects),
        imported_as=name,
        stops_blitz=bool(slowed),
        barred=catalogue.ids(barred),
        **dict(zip(("pattern", "colour"), looks[0] if looks else (), strict=False)),
    )


def read_connections(game: Game) -> set[Pair]:
    connections = set()
    for element in game.xml.all("map/connection"):
        first, second = (game.named(element, end, "territory") for end in ("t1", "t2"))
        if first == second:
            raise game.error(element, f"{first} is connected to itself")
        connections.add(pair(game.id("areas", first), game.id("areas", second)))
    return connections


def read_canals(game: Game, connections: set[Pair]) -> dict[str, ConquestLink]:
    """As added links, until the shapes say which of them lie on a border."""
    ends: dict[str, list[Attachment]] = defaultdict(list)
    for attachment in game.of_kind("Canal"):
        ends[attachment.text("canalName")].append(attachment)
    canals: dict[Pair, ConquestLink] = {}
    keys = {}
    for name, (first, *others) in ends.items():
        shores = [game.areas(each.words("landTerritories"), each) for each in (first, *others)]
        between = pair(
            game.id("areas", first.target), game.id("areas", (others or [first])[0].target)
        )
        if len(others) != 1 or between not in connections:
            game.note("mistake", "These canals do not join two connected territories", name)
        elif not {first.target, others[0].target} <= game.seas:
            game.note("kept", "Canals that do not join two seas", name)
        elif between in canals:
            game.note("kept", "A second canal between the same seas", name)
        else:
            keys[between] = key = game.id("links", name)
            game.origins["links", key] = [first.key, others[0].key]
            canals[between] = ConquestLink(between=between).changed(
                name=name, types=(CANAL,), controlled_by=shores[0]
            )
    return {keys[between]: link for between, link in canals.items()}
