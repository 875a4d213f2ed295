"""Income, reinforcements, and placing whatever arrives."""

from dataclasses import dataclass

from engine.play.steps import Step
from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.board.standing import STACKING
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.capture import enter
from engine.rulesets.operational.orders import Orders, UnitOrder
from engine.rulesets.operational.schema.boxes import ARRIVING, AVAILABLE, FLOWN


def arrive(game: War, unit: Unit, area: str | None = None) -> None:
    """In the given hex if it is friendly and has room, and otherwise in a box."""
    if unit.nation in game.position.collapsed:
        return
    kind = game.kinds[unit.type]
    game.tell("reinforcement", unit)
    if kind == "air":
        game.put(unit._replace(box=FLOWN if unit.lost else AVAILABLE, lost=min(unit.lost, 1)))
        return
    lost = min(unit.lost, len(game.types[unit.type].steps) - 1)
    waiting = game.put(unit._replace(box=ARRIVING, lost=lost))
    if area and can_stand(game, waiting, area):
        is_irregular = kind == "partisan_detachment" or game.is_partisan(unit)
        if is_irregular or game.are_friends(unit.power, game.owner(area)):
            set_down(game, waiting, area)


def can_stand(game: War, unit: Unit, area: str) -> bool:
    if not game.may_enter(unit, area):
        return False
    match game.kinds[unit.type]:
        case "combat":
            return game.has_room(area, unit.type)
        case "partisan_detachment":
            return True
        case "air":
            return False
        case kind:
            sites = game.board.anchorages if kind == "sea" else game.board.city_bits
            return bool(sites & game.board.bit(area)) and game.are_friends(
                unit.power, game.owner(area)
            )


def set_down(game: War, unit: Unit, area: str) -> None:
    game.tell("placed", unit, area=area)
    if game.kinds[unit.type] == "combat":
        enter(game, unit, (area,))
    else:
        game.put(unit._replace(hex=area, box=""))


@dataclass(frozen=True)
class Reinforce(Step[War]):
    name = "reinforce"
    power: str

    def run(self, game: War) -> None:
        income = game.scenario.powers[self.power].income.purse
        if game.round > 1 and any(income) and not game.options.seasons:
            game.gain(self.power, income)
            game.note("income", power=self.power, points=str(income))
        for due in game.scenario.reinforcements:
            if due.unit and due.power == self.power and due.turn <= game.round <= due.last_turn:
                for _ in range(due.count):
                    unit = game.new_unit(self.power, due.unit, due.nation)
                    arrive(game, unit._replace(name=due.name, lost=due.steps_lost), due.area)


class Place(UnitOrder):
    verb, rule, boxes, shape = "place", "reinforcements", (ARRIVING,), "to_hex"
    kinds = ("combat", "headquarters", "sea", "government", "partisan_detachment")
    out_of_reach = (
        "Units appear in supplied home cities, headquarters in any supplied city, fleets in "
        "anchorages, and partisans in their homeland outside enemy cities and zones."
    )

    def targets(self, unit: Unit) -> int:
        game, lines, kind = self.game, self.lines, self.game.kinds[unit.type]
        if kind == "headquarters":
            return lines.supplied_cities
        if kind == "sea":
            return lines.own & self.board.anchorages
        if kind == "partisan_detachment" and not game.options.partisans:
            return 0
        if kind == "partisan_detachment" or game.is_partisan(unit):
            return game.home_of(unit) & ~(lines.hostile | lines.front.bits | lines.front.zone_bits)
        return lines.supplied_cities & game.home_of(unit)

    def barred(self, unit: Unit, area: str) -> str:
        return "" if can_stand(self.game, unit, area) else STACKING

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Place {self.game.title(unit)} in {self.game.place_name(area)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        set_down(self.game, unit, area)


@dataclass(frozen=True)
class PlaceArrivals(Orders):
    name = "place_arrivals"
    orders = (Place,)
    question = "Place what has arrived."
    closing = "Keep the rest for a later turn"
