"""The set-up. TripleA only lists what is in a sea, so troops are given ships here."""

from collections import Counter, defaultdict
from typing import Any

from engine.rulesets.conquest.board.standing import standing_refusal
from engine.rulesets.conquest.board.stowage import stowed
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.schema.board import ConquestForce
from engine.rulesets.conquest.schema.limits import MAX_HITS
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.triplea.game_xml import Node, node
from engine.rulesets.conquest.triplea.reading.game import Game
from engine.rulesets.conquest.triplea.reading.units import Catalogue
from model.edits.items import unused_id
from model.schema.board import MAX_COUNT

PLACEMENTS = "initialize/unitInitialize/unitPlacement"

_MOST_BASES = 20
_MOST_AFLOAT = 200


def place_bases(game: Game, catalogue: Catalogue, areas: dict[str, dict[str, Any]]) -> None:
    for element in game.xml.all(PLACEMENTS):
        name, place = game.named(element, "unitType", "unitType"), _place(game, element)
        if name not in catalogue.bases:
            continue
        area, count = areas[place], game.within(game.quantity(element), 0, _MOST_BASES, name)
        area["bases"] = area.get("bases", ()) + (game.id("bases", name),) * count
        if _owner(game, element) != area["owner"]:
            game.note("changed", "A factory now belongs to its territory's owner in", place)
        if game.quantity(element, "unitDamage"):
            game.note("kept", "Factories that start damaged, in", place)


def read_forces(
    game: Game, catalogue: Catalogue, board: ConquestScenario
) -> dict[str, ConquestForce]:
    stacks: dict[str, Counter[Unit]] = defaultdict(Counter)
    names = {}
    for element in game.xml.all(PLACEMENTS):
        name = element.get("unitType", "")
        if name in catalogue.units and (count := game.quantity(element)) > 0:
            hits = game.within(game.quantity(element, "hitsTaken"), 0, MAX_HITS - 1, name)
            unit = Unit(_owner(game, element), game.id("units", name), damage=hits)
            stacks[_place(game, element)][unit] += count
            names[unit] = name, element.get("owner") or None
            if game.quantity(element, "unitDamage") or (
                hits and board.options.repairs != "at_a_base"
            ):
                game.note("kept", "Units that start damaged, in", _place(game, element))
    for element in game.xml.all("initialize/unitInitialize/heldUnits"):
        game.note("kept", "Units that start off the map, for", element.get("player", ""))
    forces: dict[str, ConquestForce] = {}
    for place in (name for name in game.names["territory"] if name in stacks):
        berth = _Berth(board, game.id("areas", place), forces)
        for unit in sorted(stacks[place], key=berth.rank):
            count = game.within(stacks[place][unit], 1, MAX_COUNT, f"the units in {place}")
            if left := berth.take(unit, count):
                name, owner = names[unit]
                sentence = "Units with no ship, carrier or ground to stand on"
                game.note("kept", sentence, f"{left} {name} in {place}")
                game.unplaced.append(
                    node(
                        "unitPlacement", unitType=name, territory=place, quantity=left, owner=owner
                    )
                )
    return forces


def _place(game: Game, placement: Node) -> str:
    return game.named(placement, "territory", "territory")


def _owner(game: Game, placement: Node) -> str | None:
    has_owner = bool(placement.get("owner"))
    return game.id("powers", game.named(placement, "owner", "player")) if has_owner else None


class _Berth:
    """Puts units down in one area."""

    def __init__(
        self, board: ConquestScenario, area: str, forces: dict[str, ConquestForce]
    ) -> None:
        self._board, self._area, self._forces = board, area, forces
        self._is_sea = board.areas[area].kind == "sea"
        self._decks: Counter[str | None] = Counter()
        self._holds: dict[str, list[Unit]] = {}

    def rank(self, unit: Unit) -> tuple[bool, int, str, str]:
        """Ships come before what they carry, and large cargo before small."""
        kind = self._board.units[unit.type]
        return kind.element != "sea", -kind.berths * self._is_sea, unit.power or "", unit.type

    def take(self, unit: Unit, count: int) -> int:
        """Returns how many found no room."""
        kind, side = self._board.units[unit.type], self._side(unit.power)
        if self._is_sea and kind.element == "land":
            return self._embark(unit, count) if kind.berths else count
        if standing_refusal(self._board, unit.type, self._area):
            return count
        taken = count
        if self._is_sea and kind.element == "air":
            taken = min(count, self._decks[side])
            self._decks[side] -= taken
        if taken:
            key = self._add(unit, taken, area=self._area)
            if kind.element == "sea":
                self._decks[side] += kind.deck * taken
                self._holds |= {key: [unit] * min(taken, _MOST_AFLOAT)} if kind.hold else {}
        return count - taken

    def _embark(self, unit: Unit, count: int) -> int:
        owners = {key: self._forces[key].power for key in self._holds}
        friendly = (key for key in owners if self._side(owners[key]) == self._side(unit.power))
        for key in sorted(friendly, key=lambda key: owners[key] != unit.power):
            aboard = 0
            while aboard < count and (laden := stowed(self._board.units, self._holds[key], [unit])):
                self._holds[key], aboard = laden, aboard + 1
            if aboard:
                self._add(unit, aboard, aboard=key)
            count -= aboard
        return count

    def _side(self, power: str | None) -> str | None:
        return power and self._board.side_of(power)

    def _add(self, unit: Unit, count: int, **place: str) -> str:
        key = unused_id(self._forces, f"{self._area} {unit.type}")
        self._forces[key] = ConquestForce(unit=unit.type).changed(
            power=unit.power, count=count, damage=unit.damage, **place
        )
        return key
