"""The game XML of an export.

It starts as the kept game, or as an empty one. That is read as an import would read it, and
amended wherever the scenario differs from the result. So what is not played stays as it was.
"""

import html
from collections import defaultdict

from engine.exchange import Names
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.triplea import game_xml
from engine.rulesets.conquest.triplea.game_xml import Node, node
from engine.rulesets.conquest.triplea.reading.game import MONEY, Game
from engine.rulesets.conquest.triplea.reading.goals import plain_text
from engine.rulesets.conquest.triplea.reading.options import REVISED
from engine.rulesets.conquest.triplea.reading.rules import NOT_STOCKED, read_rules
from engine.rulesets.conquest.triplea.reading.scenario import MESSAGES, NOTES
from engine.rulesets.conquest.triplea.text_files import read_properties
from engine.rulesets.conquest.triplea.writing.draft import Draft
from engine.rulesets.conquest.triplea.writing.following import drop, follow
from engine.rulesets.conquest.triplea.writing.goals import GoalWriter
from engine.rulesets.conquest.triplea.writing.losses import note_losses
from engine.rulesets.conquest.triplea.writing.names import Naming
from engine.rulesets.conquest.triplea.writing.set_up import SetUpWriter
from engine.rulesets.conquest.triplea.writing.settings import Settings, changed_properties
from engine.rulesets.conquest.triplea.writing.steps import DELEGATE_NAMES, write_steps
from model.adjacency import adjacent_pairs

_PLACE = "the game kept from TripleA"
_HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE game SYSTEM "game.dtd">\n'
_ALWAYS_ATTACHED = ("unitType", "territoryEffect")
_DECLARED = {
    "territory": ("map/territory", ("areas",)),
    "player": ("playerList/player", ("powers",)),
    "unitType": ("unitList/unit", ("units", "bases")),
    "resource": ("resourceList/resource", ("resources",)),
    "territoryEffect": ("territoryEffectList/territoryEffect", ("terrains",)),
}


class GameWriter:
    def __init__(self, scenario: ConquestScenario, wishes: Names) -> None:
        self.scenario = scenario
        self.kept_files = dict(scenario.triplea.files) if scenario.triplea else {}
        xml = game_xml.parse(scenario.triplea.game, _PLACE) if scenario.triplea else _empty_game()
        self.naming = Naming(scenario, xml, wishes, DELEGATE_NAMES)
        self.heirs = {kind: self._heirs(xml, *each) for kind, each in _DECLARED.items()}
        lost = follow(xml, self.heirs)
        self._follow_in_properties(xml)
        self._declare(xml)
        lost += self._drop_broken_canals(xml)
        self.draft = Draft(xml)
        if lost:
            self.draft.lose("Kept rules that depend on something that was deleted", *lost)
        self._amend()

    def kept_file(self, name: str) -> str:
        return next((text for each, text in self.kept_files.items() if each.lower() == name), "")

    def losses(self) -> list[str]:
        note_losses(self.draft, self.scenario, self._read()[1])
        return self.draft.losses()

    def notes(self) -> str:
        """As HTML."""
        kept = self.kept_file(NOTES) or Game(self.draft.xml, _PLACE, {}).setting("notes")
        briefing = self.scenario.briefing or self.scenario.description
        return kept if plain_text(kept) == briefing else html.escape(briefing).replace("\n", "<br>")

    def text(self, map_name: str) -> str:
        self.draft.set_property("mapName", map_name)
        self.draft.set_property("notes", self.notes())
        self.draft.finish()
        return _HEAD + game_xml.to_text(self.draft.xml)

    def _read(self) -> tuple[Game, ConquestScenario]:
        game = Game(self.draft.xml, _PLACE, self.naming.ids())
        return game, read_rules(game, read_properties(self.kept_file(MESSAGES)))

    def _amend(self) -> None:
        draft, new, naming = self.draft, self.scenario, self.naming
        ships = (key for key, name in naming.all("units").items() if name == "battleship")
        if any(new.units[key].hits != 2 for key in ships):
            draft.set_property("Two hit battleship", False)
        game, old = self._read()
        was_revised = game.switch(REVISED)
        before = Settings(old, naming).all()
        for key, options in Settings(new, naming).all().items():
            # TripleA needs one for every unit type and owned territory, even if it says nothing.
            is_missing = not draft.has(key) and (key[0] in _ALWAYS_ATTACHED or not new.triplea)
            is_taken = key[0] == "territory" and not draft.has(key)
            is_missing |= is_taken and _owner(old, naming, key[1]) != _owner(new, naming, key[1])
            if is_missing or options != before.get(key):
                draft.amend(key, before.get(key, {}) if draft.has(key) else {}, options)
        for name, value in changed_properties(old.options, new.options, was_revised).items():
            draft.set_property(name, value)
        if old.options.die_sides != new.options.die_sides:
            draft.xml.section("diceSides").set("value", str(new.options.die_sides))
        SetUpWriter(draft, game, old, new, naming).write()
        write_steps(draft, game, new, naming)
        GoalWriter(draft, game, new, naming).write(old)
        draft.xml.section("loader").attrib.setdefault("javaClass", "games.strategy.triplea.TripleA")
        info = draft.xml.section("info")
        info.attrib |= node("info", name=new.name, version=_version(new.version)).attrib

    def _heirs(self, xml: Node, path: str, collections: tuple[str, ...]) -> dict[str, list[str]]:
        found = self.naming.heirs(*collections)
        names = xml.names(path)
        is_item = [
            name for name in names if "resources" not in collections or name not in NOT_STOCKED
        ]
        return {name: found.get(name, []) for name in names if name in found or name in is_item}

    def _follow_in_properties(self, xml: Node) -> None:
        """Some are named after a player or an alliance, which is known by its members."""
        scenario, members = self.scenario, defaultdict(set)
        for element in xml.all("playerList/alliance"):
            members[element.get("alliance", "")].add(element.get("player", ""))
        sides = {
            frozenset(self.naming("powers", each) for each in scenario.powers_of(side)): side
            for side in scenario.playing_sides()
        }
        alliances = {
            name: self.naming.alliance(sides[frozenset(players)])
            for name, players in members.items()
            if frozenset(players) in sides
        }
        for element in xml.all("playerList/alliance"):
            element.set("alliance", alliances.get(name := element.get("alliance", ""), name))
        for element in xml.all("propertyList/property"):
            name = element.get("name", "")
            for old, new in alliances.items():
                if name.startswith(f"{old} ") and name.endswith((" VCs", " Economic Victory")):
                    element.set("name", new + name.removeprefix(old))
            if name.endswith(" bid") and (heirs := self.heirs["player"].get(name[: -len(" bid")])):
                element.set("name", f"{heirs[0]} bid")

    def _declare(self, xml: Node) -> None:
        naming = self.naming
        for path, collections in _DECLARED.values():
            listing, tag = path.split("/")
            declared = set(xml.names(path))
            for name in (name for each in collections for name in naming.all(each).values()):
                if name not in declared:
                    xml.section(listing).add(tag, name=name)
        seas = {
            name
            for key, name in naming.all("areas").items()
            if self.scenario.areas[key].kind == "sea"
        }
        for territory in xml.all("map/territory"):
            territory.attrib.pop("water", None)
            territory.attrib |= {"water": "true"} if territory.get("name") in seas else {}
        for first, second in adjacent_pairs(self.scenario):
            xml.section("map").add(
                "connection", t1=naming("areas", first), t2=naming("areas", second)
            )

    def _drop_broken_canals(self, xml: Node) -> list[str]:
        joined = {frozenset((each.get("t1"), each.get("t2"))) for each in xml.all("map/connection")}
        ends = defaultdict(list)
        for canal in xml.all("attachmentList/attachment/option[@name='canalName']/.."):
            ends[canal.all("option[@name='canalName']")[-1].get("value", "")].append(canal)
        broken = [
            name
            for name in ends
            if frozenset(each.get("attachTo") for each in ends[name]) not in joined
        ]
        drop(xml, [canal for name in broken for canal in ends[name]])
        return broken


def _owner(scenario: ConquestScenario, naming: Naming, territory: str) -> str | None:
    return scenario.areas[naming.id_of("areas", territory)].owner


def _version(text: str) -> str:
    """Old versions of TripleA take only numbers and dots."""
    parts = text.split(".")
    return text if all(part.isascii() and part.isdecimal() for part in parts) else "1"


def _empty_game() -> Node:
    game = node("game")
    game.section("resourceList").add("resource", name=MONEY)
    return game
