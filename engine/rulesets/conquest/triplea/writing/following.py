"""Carries renames, splits and deletions into the kept game."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from engine.rulesets.conquest.triplea.game_xml import Node, class_of, option_name
from engine.rulesets.conquest.triplea.reading.game import Key, key_of
from engine.rulesets.conquest.triplea.reading.units import is_number

Heirs: TypeAlias = Mapping[str, list[str]]
"""By old name, the new names. None are left of what was deleted. Other names stay as they are."""

_DECLARED = {
    "territory": "territory",
    "player": "player",
    "unit": "unitType",
    "resource": "resource",
    "territoryEffect": "territoryEffect",
}
_ATTRIBUTES = {
    "territory": "territory",
    **dict.fromkeys(("player", "owner", "player1", "player2"), "player"),
    "unitType": "unitType",
    "resource": "resource",
    "resourceOrUnit": "any",
}
_TERRITORY_LISTS = (
    *("territories", "unitPlacementRestrictions", "unitPlacementOnlyAllowedIn", "convoyAttached"),
)
_TERRITORY_FIRST = ("placement", "removeUnits", "changeOwnership")
_BATTLE_TERRITORIES_FROM = 4
_FIXED_PLACES = (
    *("changeOwnership", "relationship", "relationshipChange", "battle", "whenCapturedByGoesTo"),
    *("whenCapturedChangesInto", "whenHitPointsDamagedChangesInto", "receivesAbilityWhenWith"),
    *("whenHitPointsRepairedChangesInto", "capital", "originalOwner", "resource", "frontier"),
    *("productionRule", "requiresUnits", "consumesUnits", "createsUnitsList", "purchase"),
    *("createsResourcesList", "fuelCost", "costResources", "suicideAttackResources"),
    "productionPerXTerritories",
)
_FOR_ONE_UNIT = (
    "givesMovement",
    "Bonus",
    "rocketDiceNumber",
    "airborneCapacity",
    "AbilitiesGained",
)
"""How the names end of options that are given once for each unit type."""
_FREE_TEXT = (
    *("canalName", "constructionType", "typeAA", "bonusType", "text", "notification", "victory"),
    *("gameProperty", "when", "tech", "techs", "availableTech", "archeType", "side", "faction"),
)
_NAMING_ATTACHMENTS = (
    "conditions",
    "trigger",
    "activateTrigger",
    "support",
    "playerAttachmentName",
)
_LOGIC = ("Rules", "Trigger", "PoliticalAction", "UserAction", "UnitSupport", "Canal")
_ARTILLERY_SUPPORT = "supportAttachmentArtyOld"
_CLEARING = ("-reset-", "-clear-", "-")


def follow(game: Node, heirs: Mapping[str, Heirs]) -> list[str]:
    """`heirs` are by TripleA's kind of thing. Returns the attachments that had to go."""
    ids = {old: new for kind in heirs if kind != "territory" for old, new in heirs[kind].items()}
    kinds = {**heirs, "any": ids}
    for parent in [game, *game.all(".//*")]:
        if parent.tag in ("attachmentList", "attachment"):
            continue
        if parent.tag.endswith("Rule") and not all(
            _renamed(each, kinds) for each in parent.all("*")
        ):
            parent[:] = []
        elif not parent.tag.endswith("Rule"):
            parent[:] = [each for each in parent.all("*") if _renamed(each, kinds)]
    ids |= {name: [] for name in _tidy_production(game)}
    for setting in game.all("gamePlay/sequence/step/stepProperty"):
        names = (ids.get(name, [name])[:1] for name in setting.get("value", "").split(":"))
        setting.set("value", ":".join(name for found in names for name in found))
    lost, orphans = [], []
    for attachment in game.all("attachmentList/attachment"):
        kind, target, _ = key_of(attachment)
        new = heirs.get(kind, {}).get(target, [target])
        if not new:
            orphans.append(attachment)
            continue
        attachment.set("attachTo", new[0])
        if not _follow_options(attachment, heirs["territory"], ids):
            lost.append(attachment)
    gone = drop(game, [*orphans, *lost])
    is_plain = {id(each) for each in orphans if not _is_logic(each)}
    return [f"{key_of(each)[2]} of {key_of(each)[1]}" for each in gone if id(each) not in is_plain]


def drop(game: Node, doomed: Iterable[Node]) -> list[Node]:
    """Remove the attachments, and all that name one of them. Returns all that went."""
    gone, going = [], list(doomed)
    while going:
        gone += going
        marked = set(map(id, going))
        for listing in game.all("attachmentList"):
            listing[:] = [each for each in listing if id(each) not in marked]
        left = game.all("attachmentList/attachment")
        names = {each.get("name") for each in going} - {each.get("name") for each in left}
        going = [each for each in left if names and not names.isdisjoint(_named_by(each))]
    return gone


def attachments_at(game: Node, keys: Iterable[Key]) -> list[Node]:
    wanted = set(keys)
    return [each for each in game.all("attachmentList/attachment") if key_of(each) in wanted]


def _named_by(attachment: Node) -> list[str]:
    options = (
        each for each in attachment.all("option") if option_name(each) in _NAMING_ATTACHMENTS
    )
    texts = (each.get(part, "") for each in options for part in ("count", "value"))
    return [word.removeprefix("-") for text in texts for word in text.split(":")]


def _renamed(element: Node, heirs: Mapping[str, Heirs]) -> bool:
    """False if it names something that has gone."""
    named = {**_ATTRIBUTES, "name": _DECLARED.get(element.tag, "")}
    for attribute, name in element.items():
        new = heirs.get(named.get(attribute, ""), {}).get(name, [name])
        if not new:
            return False
        element.set(attribute, new[0])
    return True


def _tidy_production(game: Node) -> set[str]:
    """Remove what depends on a rule that has been emptied. Returns the names that have gone."""
    gone: set[str] = set()
    for production in game.all("production"):
        rules = {each.get("name") for each in production if each.tag.endswith("Rule") and len(each)}
        gone |= {each.get("name", "") for each in production if each.tag.endswith("Rule")} - rules
        for frontier in (each for each in production if each.tag.endswith("Frontier")):
            frontier[:] = [each for each in frontier if each.get("name") in rules]
            gone |= set() if len(frontier) else {frontier.get("name", "")}
        production[:] = [
            each
            for each in production
            if (each.get("frontier") not in gone if each.tag.startswith("player") else len(each))
        ]
    return gone


def _is_logic(attachment: Node) -> bool:
    kind = class_of(attachment).removesuffix("Attachment")
    return kind in _LOGIC and attachment.get("name") != "rulesAttachment"


def _follow_options(attachment: Node, territories: Heirs, ids: Heirs) -> bool:
    """False if it has lost its meaning: a condition without its territories would always hold."""
    options = attachment.all("option")
    left = [
        copy
        for option in options
        for copy, heirs in _for_each_heir(option, ids)
        if _follow_option(copy, territories, heirs)
    ]
    attachment[:] = left
    names_left = set(map(option_name, left))
    has_lost = any(option_name(option) not in names_left for option in options)
    return not (has_lost and _is_logic(attachment))


def _for_each_heir(option: Node, ids: Heirs) -> list[tuple[Node, Heirs]]:
    """A unit type that was copied has several, which some options cannot list together."""
    words = option.get("value", "").split(":")
    unit = next((word for word in words if len(ids.get(word, ())) > 1), None)
    if unit is None or not option_name(option).endswith(_FOR_ONE_UNIT):
        return [(option, ids)]
    return [(Node(option.tag, option.attrib), {**ids, unit: [heir]}) for heir in ids[unit]]


def _follow_supports(option: Node, ids: Heirs) -> bool:
    """TripleA makes a support of its own for each artillery unit, and names it after the unit."""
    left = []
    for word in option.get("value", "").split(":"):
        sign, stem, unit = word.partition(_ARTILLERY_SUPPORT)
        left += [sign + stem + heir for heir in ids.get(unit, [unit])[:1]]
    option.set("value", ":".join(left))
    return bool(left)


def _follow_option(option: Node, territories: Heirs, ids: Heirs) -> bool:
    name, attributes = option_name(option), ["count", "value"]
    if name.endswith("Property") and name != "gameProperty":
        name, attributes = option.get("value", ""), ["count"]
    if name == "support":
        return _follow_supports(option, ids)
    if name in _FREE_TEXT or name in _NAMING_ATTACHMENTS:
        return True
    is_listing = name in _TERRITORY_LISTS or name.endswith("Territories")
    count = option.get("count", "")
    if is_number(count) and len(attributes) > 1:
        attributes = ["value"]
    names_before = names_after = place = 0
    for attribute in (each for each in attributes if option.get(each)):
        words = []
        for written in option.get(attribute, "").split(":"):
            prefix = next((each for each in _CLEARING if written.startswith(each)), "")
            word = written.removeprefix(prefix)
            is_territory = (
                is_listing
                or (name in _TERRITORY_FIRST and place == 0)
                or (name == "battle" and place >= _BATTLE_TERRITORIES_FROM)
            )
            heirs = territories if is_territory else ids
            is_name = word in heirs or not (is_number(word) or word == "")
            new = heirs.get(word, [word])
            is_fixed = name in _FIXED_PLACES or (name in _TERRITORY_FIRST and place == 0)
            if is_fixed and not new:
                return False
            new = new[:1] if is_fixed or name in _TERRITORY_FIRST else new
            words += [prefix + each for each in new[:1]] + new[1:]
            place += is_name
            names_before, names_after = names_before + is_name, names_after + is_name * len(new)
        option.set(attribute, ":".join(words))
    if is_listing and is_number(count) and names_after != names_before:
        is_all = int(count) == names_before
        option.set("count", str(names_after if is_all else min(int(count), names_after)))
    return names_after == names_before or names_after > (name in _TERRITORY_FIRST)
