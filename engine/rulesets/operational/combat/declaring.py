"""Declaring battles."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.rulesets.operational.board.position import Battle, Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.combat.muster import strength_of
from engine.rulesets.operational.orders import Orders, UnitOrder
from engine.rulesets.operational.supply.headquarters import FOCUSED_SHIFTS, attack_bonus, commands
from engine.rulesets.operational.supply.lines import Lines

_MOST_PER_HEXSIDE = 2


class Attack(UnitOrder):
    verb, rule, shape = "attack", "declaring battles", "hex_to_hex"
    out_of_reach = "A unit attacks an adjacent enemy hex, and not across a barred hexside."

    def unfit(self, unit: Unit) -> str:
        game = self.game
        if game.front(self.seat).hexes.isdisjoint(self.board.crossings[unit.hex]):
            return self.out_of_reach
        if unit.supply == "isolated":
            return "An isolated unit cannot attack."
        if game.is_resting(unit.hex):
            return "Its theatre rests in this turn."
        return "" if any(strength_of(game, unit, 0)) else "It has no attack strength."

    def targets(self, unit: Unit) -> int:
        return self.board.ground.spread(self.board.bit(unit.hex)) & self.game.front(self.seat).bits

    def barred(self, unit: Unit, area: str) -> str:
        game, battle = self.game, self.position.battles.get(area)
        beside = [
            each for each in game.named(battle.attackers if battle else ()) if each.hex == unit.hex
        ]
        sizes = [game.types[each.type].size for each in (*beside, unit)]
        if len(sizes) > _MOST_PER_HEXSIDE or len(sizes) - sizes.count("small") > 1:
            return "A hexside admits one Major attacker and one Small, or two Small."
        return ""

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Attack {self.game.place_name(area)} with {self.game.title(unit)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        battle = self.position.battles.get(area, Battle(area))
        self.position.battles[area] = battle._replace(attackers=(*battle.attackers, unit.id))
        self.game.tell("declare", unit, area=area, path=[unit.hex, area])


class Focus(UnitOrder):
    """The detail is the hex of the battle."""

    verb, rule = "focus", "attack bonus"
    kinds = ("headquarters",)

    def unfit(self, unit: Unit) -> str:
        return "" if unit.mode in FOCUSED_SHIFTS else "It has no bonus to give to one battle."

    def details(self, unit: Unit, area: str) -> Iterator[str]:
        for battle in self.position.battles.values():
            if not battle.focus and commands(self.lines, unit, self.game.named(battle.attackers)):
                yield battle.hex

    def label(self, unit: Unit, area: str, detail: str) -> str:
        game, shifts = self.game, FOCUSED_SHIFTS[unit.mode]
        return f"{game.title(unit)}: +{shifts} at {game.place_name(detail)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        self.position.battles[detail] = self.position.battles[detail]._replace(focus=unit.id)
        self.game.tell("focus", unit, area=detail)


@dataclass(frozen=True)
class DeclareBattles(Orders):
    name = "declare_battles"
    orders = (Attack, Focus)
    question = "Declare your attacks. No die is rolled until you have declared them all."
    closing = "Commit to these attacks"

    def needs_answer(self, game: War) -> bool:
        return bool(game.position.battles) or super().needs_answer(game)

    def run(self, game: War) -> None:
        super().run(game)
        lines, battles = Lines(game, self.seat), game.position.battles
        for area, battle in battles.items():
            battles[area] = battle._replace(bonus=attack_bonus(lines, battle))
