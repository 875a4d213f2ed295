"""Unit types. One that stands still and produces becomes a base type."""

import re
from collections import Counter
from typing import Any

from engine.rulesets.conquest.schema import limits
from engine.rulesets.conquest.schema.catalogues import ConquestBase
from engine.rulesets.conquest.schema.units import ConquestUnit, Support
from engine.rulesets.conquest.triplea.reading.game import Attachment, Game
from engine.rulesets.conquest.triplea.reading.symbols import base_symbol, unit_symbol
from model.schema.board import MAX_COUNT

PLACEMENT_RULES = "Unit Placement Restrictions"

_CONSTRUCTION = (
    "isConstruction",
    "constructionType",
    "constructionsPerTerrPerTypePerTurn",
    "maxConstructionsPerTypePerTerr",
)
_TECHNOLOGY_FLAGS = ("isLandTransportable", "isLandTransport", "isAirTransportable")
_OTHER_FIRE = ("isAAforBombingThisUnitOnly", "isAAforFlyOverOnly")
_AIR_BATTLE = ("airAttack", "airDefense", "canIntercept", "canEscort", "canAirBattle")
_WHOLE_NUMBER = re.compile(r"-?\d{1,9}")


def is_number(word: str) -> bool:
    return _WHOLE_NUMBER.fullmatch(word) is not None


class Catalogue:
    """The fields of each type, by its TripleA name, while other parts of the game add to them."""

    def __init__(self, game: Game) -> None:
        self._game = game
        attachments = {name: game.own("Unit", name) for name in game.names["unitType"]}
        self.bases = {
            name: _base(game, each) for name, each in attachments.items() if _is_base(each)
        }
        decks = {each.number("carrierCost", -1) for each in attachments.values()} - {-1, 0}
        if len(decks) > 1:
            game.note("kept", "Aircraft differ in carrierCost. Here each takes the least room")
        self.units = {
            name: _unit(game, name, each, min(decks, default=1))
            for name, each in attachments.items()
            if name not in self.bases
        }
        for name, fields in (self.units | self.bases).items():
            fields |= {"name": name, "imported_as": name, **_terms(game, attachments[name])}
        raised = [name for name, fields in self.units.items() if fields.get("raised")]
        kinds = Counter(attachments[name].text("constructionType") for name in raised)
        for kind in (kind for kind, count in kinds.items() if count > 1):
            game.note("kept", "Limits that the constructions of one kind share", kind)
        self._aim_guns(attachments)
        self._add_support(attachments)
        if game.switch(PLACEMENT_RULES):
            self._share_out(attachments)

    def ids(self, names: list[str]) -> tuple[str, ...]:
        """Of the unit types among these."""
        units = (name for name in dict.fromkeys(names) if name in self.units)
        return tuple(self._game.id("units", name) for name in units)

    def with_flag(self, *flags: str) -> tuple[str, ...]:
        own = self._game.own
        return self.ids([name for name in self.units if any(map(own("Unit", name).flag, flags))])

    def unit_types(self) -> dict[str, ConquestUnit]:
        return {
            self._game.id("units", name): ConquestUnit().changed(**fields)
            for name, fields in self.units.items()
        }

    def base_types(self) -> dict[str, ConquestBase]:
        return {
            self._game.id("bases", name): ConquestBase().changed(**fields)
            for name, fields in self.bases.items()
        }

    def _aim_guns(self, attachments: dict[str, Attachment]) -> None:
        aircraft = {name for name, fields in self.units.items() if fields["element"] == "air"}
        for name, fields in self.units.items():
            targets = set(attachments[name].words("targetsAA")) or aircraft
            if targets != aircraft:
                attachments[name].give_back("targetsAA")
            if fields["anti_air"] and aircraft and targets.isdisjoint(aircraft):
                fields["anti_air"] = 0
                attachments[name].give_back("isAAforCombatOnly", "attackAA")

    def _add_support(self, attachments: dict[str, Attachment]) -> None:
        game, helped = self._game, self.with_flag("artillerySupportable")
        for name, fields in self.units.items():
            if attachments[name].flag("artillery") and helped:
                count = game.within(attachments[name].number("unitSupportCount", 1), 1, 99, name)
                fields["support"] = (Support().changed(units=helped, count=count),)
        stacking = set()
        for rule in game.of_kind("UnitSupport"):
            if support := self._support(rule):
                fields = self.units[rule.target]
                fields["support"] = (*fields.get("support", ()), support)
                game.origins["units", game.id("units", rule.target)].append(rule.key)
                stacking.add(rule.text("bonusType"))
            else:
                kinds = "Support that weakens, adds dice or waits for a trigger"
                game.note("kept", kinds, f"{rule.name} of {rule.target}")
            rule.used.update(rule.options)
        if len(stacking) > 1:
            game.note("kept", "Different kinds of support add up. Here a unit takes only the best")

    def _support(self, rule: Attachment) -> Support | None:
        bonus, count, sides = rule.number("bonus"), rule.number("number"), rule.words("side")
        helped = self.ids(rule.words("unitType"))
        is_plain = rule.words("faction") == ["allied"] and rule.words("dice") == ["strength"]
        if not (is_plain and helped and min(bonus, count) > 0 and rule.target in self.units):
            return None
        if not rule.words("players"):
            return None
        bonus = self._game.within(bonus, 1, limits.MAX_DIE, rule.name)
        return Support().changed(
            units=helped,
            count=min(count, limits.MAX_ROOM),
            attack=bonus * ("offence" in sides),
            defence=bonus * ("defence" in sides),
        )

    def _share_out(self, attachments: dict[str, Attachment]) -> None:
        """A type that requires one of some factories is built by those alone."""
        needs: dict[str, set[str]] = {}
        for name, fields in self.units.items():
            ways = attachments[name].lists("requiresUnits")
            factories = {way[0] for way in ways if len(way) == 1 and way[0] in self.bases}
            if factories and not fields.get("raised"):
                needs[name] = factories
            if len(needs.get(name, ())) < len(ways):
                attachments[name].give_back("requiresUnits")
        for base, fields in self.bases.items():
            built = [name for name in self.units if base in needs.get(name, [base])]
            if len(built) < len(self.units):
                fields["builds"] = self.ids(built)


def _is_base(unit: Attachment) -> bool:
    is_base = (
        unit.flag("isFactory") or (unit.flag("canProduceUnits") and unit.flag("isInfrastructure"))
    ) and not (unit.number("movement") or unit.flag("isSea") or unit.flag("isAir"))
    unit.give_back(*unit.options)
    return is_base


def _is_always_destroyed(game: Game, unit: Attachment) -> bool:
    names = ("destroyedWhenCapturedBy", "destroyedWhenCapturedFrom")
    is_always = any({*unit.words(name)} >= game.names["player"].keys() for name in names)
    if not is_always:
        unit.give_back(*names)
    return is_always


def _base(game: Game, unit: Attachment) -> dict[str, Any]:
    unit.used.update(("isFactory", "canProduceUnits", "isInfrastructure", "canBeDamaged"))
    unit.used.update(("movement", *_CONSTRUCTION))
    unit.used.update(name for name in ("attack", "defense") if not unit.number(name))
    unit.give_back(*(name for name in ("attack", "defense") if unit.number(name)))
    output = unit.number("canProduceXUnits", -1)
    return {
        "symbol": base_symbol(unit.target),
        "produces": True,
        "output": min(output, MAX_COUNT) if output > 0 else None,
        "when_captured": "is_razed" if _is_always_destroyed(game, unit) else "changes_hands",
    }


def _terms(game: Game, unit: Attachment) -> dict[str, Any]:
    most = unit.number("maxBuiltPerPlayer", -1)
    if most == 0:
        unit.give_back("maxBuiltPerPlayer")
    terms: dict[str, Any] = {"limit": min(most, MAX_COUNT) if most > 0 else None}
    only, never = unit.words("unitPlacementOnlyAllowedIn"), unit.words("unitPlacementRestrictions")
    least = unit.number("canOnlyBePlacedInTerritoryValuedAtX")
    if game.switch(PLACEMENT_RULES):
        terms |= {"only_in": game.areas(only, unit), "never_in": game.areas(never, unit)}
        terms["least_value"] = min(max(least, 0), limits.MAX_MONEY)
    else:
        unit.used.add("requiresUnits")
    return terms


def _unit(game: Game, name: str, unit: Attachment, deck_size: int) -> dict[str, Any]:
    def number(option: str, most: int, usual: int = 0, least: int = 0) -> int:
        value = unit.number(option, usual)
        return game.within(usual if value == -1 else value, least, most, f"{option} of {name}")

    element = "air" if unit.flag("isAir") else "sea" if unit.flag("isSea") else "land"
    is_aground = element == "sea" and not game.seas
    if is_aground:
        element = "land"
        game.note(
            "changed", "The map has no sea, so these ships are land units that never move", name
        )
    is_gun, is_sub = unit.flag("isAA"), unit.flag("isSub")
    has_two_hits = unit.flag("isTwoHit") or (
        game.switch("Two hit battleship") and name == "battleship"
    )
    hits = number("hitPoints", limits.MAX_HITS, 1, 1)
    fields: dict[str, Any] = {
        "element": element,
        "attack": number("attack", limits.MAX_DIE),
        "defence": number("defense", limits.MAX_DIE),
        "move": number("movement", limits.MAX_MOVE) * (not is_aground),
        "dice": max(1, number("attackRolls", limits.MAX_DICE, 1)),
        "defence_dice": max(1, number("defenseRolls", limits.MAX_DICE, 1)),
        "hits": 2 if has_two_hits else hits,
        "strikes_first": unit.flag("isFirstStrike", is_sub),
        "hits_aircraft": not is_sub,
        "hunts_submarines": unit.flag("isDestroyer"),
        "anti_air": number("attackAA", limits.MAX_DIE, 1) * unit.flag("isAAforCombatOnly", is_gun),
    }
    for field, option in (("attack", "attackRolls"), ("defence", "defenseRolls")):
        fields[field] *= unit.number(option, 1) != 0
    if fields["anti_air"]:
        unit.used.add("typeAA")
        # Each is asked for, so that each counts as read.
        if False in {unit.flag(option, is_gun) for option in _OTHER_FIRE}:
            game.note("changed", "These guns now fire at raiders and passing aircraft too", name)
    if unit.number("maxAAattacks", -1) != -1:
        unit.give_back("maxAAattacks")
    unit.used.update(("tuv", *_TECHNOLOGY_FLAGS))
    if not game.switch("Raids May Be Preceeded By Air Battles"):
        unit.used.update(_AIR_BATTLE)
    if element == "air":
        fields["raids"] = unit.flag("isStrategicBomber")
        fields["lands_on_carriers"] = unit.number("carrierCost", -1) >= 0
        unit.used.update(("isAirTransport", "transportCapacity"))
    elif element == "sea":
        fields["escapes"] = unit.flag("canEvade", is_sub)
        bombard = number("bombard", limits.MAX_DIE, fields["attack"])
        fields["bombard"] = bombard * unit.flag("canBombard")
        fields["hold"] = number("transportCapacity", limits.MAX_ROOM)
        fields["deck"] = min(limits.MAX_ROOM, max(0, unit.number("carrierCapacity")) // deck_size)
        unit.used.update(["isCombatTransport"] if fields["attack"] else [])
    else:
        fields |= _land_fields(game, unit, is_gun)
        fields["berths"] = number("transportCost", limits.MAX_ROOM)
    return fields | {"symbol": unit_symbol(name, fields)}


def _land_fields(game: Game, unit: Attachment, is_gun: bool) -> dict[str, Any]:
    marine = unit.text("isMarine").lower()
    bonus = int(marine) if is_number(marine) else int(marine == "true")
    fields: dict[str, Any] = {
        "blitzes": unit.flag("canBlitz"),
        "landing_bonus": game.within(bonus, -limits.MAX_DIE, limits.MAX_DIE, unit.target),
    }
    if unit.flag("isInfrastructure", is_gun or unit.flag("isFactory")):
        fields["role"] = "is_destroyed" if _is_always_destroyed(game, unit) else "is_captured"
        unit.used.update(("canNotMoveDuringCombatMove", "isAAmovement"))
    unit.give_back("isFactory")
    if unit.flag("isConstruction"):
        unit.used.update(_CONSTRUCTION)
        each_turn, most = (unit.number(option, 1) for option in _CONSTRUCTION[2:])
        fields["raised"] = min(max(each_turn, 1), limits.MAX_ROOM)
        is_limited = not game.switch("Unlimited Constructions") and 0 < most <= limits.MAX_ROOM
        fields["most_in_area"] = most if is_limited else None
    return fields
