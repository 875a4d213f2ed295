"""Headquarters: their modes, relocation and dissolving, and the shifts that they give."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.play.steps import Step
from engine.rulesets.operational.board.position import Battle, Mode, Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.orders import Orders, UnitOrder
from engine.rulesets.operational.schema.boxes import ARRIVING
from engine.rulesets.operational.schema.points import Purse
from engine.rulesets.operational.supply.lines import OPERATIONAL, STRATEGIC, Lines

RELOCATION_COUNTDOWN, DISSOLVED_COUNTDOWN = 3, 4
BOOTY, ATTACK_MODE_PRICE = Purse(fuel=1), Purse(offensive=1)
MODE_NAMES: dict[str, str] = {
    "broad": "on a broad front (one shift in every battle)",
    "narrow": "on a narrow front (two shifts in one battle)",
    "single": "with one shift in one battle",
}
_MODE_LABELS = {"broad": "+1 in every battle", "narrow": "+2 in one", "single": "+1 in one battle"}
FOCUSED_SHIFTS: dict[Mode, int] = {"narrow": 2, "single": 1}


def dissolve(game: War, headquarters: Unit, captor: str | None) -> None:
    game.tell("dissolved", headquarters)
    game.put(game.put_in_box(headquarters, ARRIVING)._replace(countdown=DISSOLVED_COUNTDOWN))
    if captor:
        game.gain(captor, BOOTY)
        game.note("booty", power=captor, points=str(BOOTY))


def commands(lines: Lines, headquarters: Unit, units: Iterable[Unit]) -> bool:
    """Whether any of the units is within its printed radius."""
    types, board = lines.game.types, lines.board
    return any(
        lines.command(headquarters, types[unit.type].mobility == "motorised") & board.bit(unit.hex)
        for unit in units
    )


def attack_bonus(lines: Lines, battle: Battle) -> int:
    game, bonus = lines.game, 0
    for unit in game.units_of(lines.power, "headquarters"):
        shifts = (
            FOCUSED_SHIFTS.get(unit.mode, 0) if unit.id == battle.focus else unit.mode == "broad"
        )
        if shifts > bonus and commands(lines, unit, game.named(battle.attackers)):
            bonus = int(shifts)
    return bonus


class EnterAttackMode(UnitOrder):
    verb, rule = "attack_mode", "headquarters"
    kinds = ("headquarters",)

    @property
    def price(self) -> Purse:
        is_free = any(card.free_attack_modes for card in self.game.cards_of(self.seat))
        return Purse() if is_free else ATTACK_MODE_PRICE

    def unfit(self, unit: Unit) -> str:
        if unit.countdown:
            return "A headquarters with a countdown does not function."
        if not self.position.points[self.seat].covers(self.price):
            return "Attack mode costs an offensive point."
        if unit not in self.lines.headquarters:
            return "Only a supplied headquarters can enter attack mode."
        return "It is too stressed to attack." if self.lines.rank(unit) < OPERATIONAL else ""

    def details(self, unit: Unit, area: str) -> tuple[Mode, ...]:
        return ("broad", "narrow") if self.lines.rank(unit) == STRATEGIC else ("single",)

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return _MODE_LABELS[detail]

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        mode = next(mode for mode in self.details(unit, area) if mode == detail)
        self.game.gain(self.seat, self.price, -1)
        self.game.tell("attack_mode", self.game.put(unit._replace(mode=mode)), how=MODE_NAMES[mode])


class Relocate(UnitOrder):
    verb, rule = "relocate", "relocation"
    kinds, shape = ("headquarters",), "hex_to_hex"
    out_of_reach = "A headquarters relocates to another supplied friendly city."

    def targets(self, unit: Unit) -> int:
        return self.lines.supplied_cities & ~self.board.bit(unit.hex)

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Relocate {self.game.title(unit)} to {self.game.place_name(area)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        countdown = max(unit.countdown, RELOCATION_COUNTDOWN)
        moved = self.game.put(unit._replace(hex=area, countdown=countdown))
        self.game.tell("relocated", moved, path=[unit.hex, area])


@dataclass(frozen=True)
class Rebalance(Step[War]):
    name = "rebalance"
    power: str

    def run(self, game: War) -> None:
        for unit in game.units_of(self.power, "headquarters"):
            game.put(unit._replace(mode="balanced"))


@dataclass(frozen=True)
class DirectHeadquarters(Orders):
    name = "direct_headquarters"
    orders = (EnterAttackMode, Relocate)
    question = (
        "Put headquarters into attack mode, or relocate them. "
        f"One that relocates is idle for {RELOCATION_COUNTDOWN} turns."
    )
    closing = "Leave the rest balanced"
